"""The rules as they stand in the dialog."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSignalBlocker, Signal

from ohhell_desktop.engine.ladder import Rung
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.formula import tokenize
from ohhell_desktop.errors import AppError


def _with(value: Any, path: list[str], new: object) -> Any:
    first, *rest = path
    return replace(value, **{first: _with(getattr(value, first), rest, new) if rest else new})


class Draft(QObject):
    """The rules that the dialog is editing.

    A path such as `ladder.top` names one option. In mid-game, `dealt` are the game's hands.
    """

    changed = Signal()
    # After `changed`, once every control has followed it.
    shown = Signal()
    # Another rule set was chosen. `changed` follows.
    replaced = Signal()

    def __init__(
        self, parent: QObject, rules: Rules, players: int, dealt: tuple[Rung, ...] = ()
    ) -> None:
        super().__init__(parent)
        self.rules = rules
        self.players = players
        self.dealt = dealt
        # The rule set that changes are measured from.
        self.base = Rules()

    @property
    def agreed(self) -> Rules:
        """The rules to play by.

        The way of settling is kept while a stake is retyped, and dropped here.
        """
        return self.rules if self.rules.stake else self.rules.without_money

    def get(self, path: str) -> Any:
        return attrgetter(path)(self.rules)

    def put(self, path: str, value: Any) -> None:
        if path == "trump.suits" and value != self.rules.trump.suits:
            # The suits that the other options name give way to the new ones.
            path, value = "trump", self.rules.trump.with_suits(value)
        self.set_rules(_with(self.rules, path.split("."), value))

    def differs(self, path: str) -> bool:
        return bool(self.get(path) != attrgetter(path)(self.base))

    def reset(self, paths: Iterable[str]) -> None:
        """Give these options the values that they have in the rule set."""
        with QSignalBlocker(self):
            for path in paths:
                self.put(path, attrgetter(path)(self.base))
        self.refresh()

    def refresh(self) -> None:
        self.changed.emit()
        self.shown.emit()

    def set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.refresh()

    def set_players(self, players: int) -> None:
        self.players = players
        self.refresh()

    def mentions(self, word: str) -> bool:
        """Whether the formula has a word in it, even while it has a mistake."""
        return any(token.text == word for token in tokenize(self.rules.scoring.formula))

    @property
    def most_cards(self) -> int:
        """The biggest hand that the deck can deal to this table."""
        return max(1, min(MAX_CARDS, self.rules.deck.most_each(self.players)))

    def rungs(self) -> tuple[Rung, ...]:
        """The ladder, dealable or not; empty where it makes no sense."""
        try:
            return self.dealt or self.rules.rungs(self.players)
        except AppError:
            # The dialog gives the reason, beside its Start button.
            return ()
