"""The rules as they stand in the dialog."""

from operator import attrgetter
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ohhell_desktop.engine.ladder import Rung
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.formula import tokenize
from ohhell_desktop.errors import AppError


def _with(value: Any, path: list[str], new: object) -> Any:
    first, *rest = path
    return replace(value, **{first: _with(getattr(value, first), rest, new) if rest else new})


# Fields that are shown only while the formula has this word.
_ASKED_BY = {"scoring.bonuses": "bonus", "scoring.wagers": "wager"}


class Draft(QObject):
    """The rules that the dialog is editing.

    A path such as `ladder.top` names one option. In mid-game, `dealt` are the game's hands.
    """

    changed = Signal()

    def __init__(
        self, parent: QObject, rules: Rules, players: int, dealt: tuple[Rung, ...] = ()
    ) -> None:
        super().__init__(parent)
        self.rules = rules
        self.players = players
        self.dealt = dealt
        # What is wrong with text that spells no value, by its option's path.
        self.text_errors: dict[str, AppError] = {}

    @property
    def agreed(self) -> Rules:
        """The rules to play by.

        The way of settling is kept while a stake is retyped, and dropped here.
        """
        return self.rules if self.rules.stake else self.rules.without_money

    def get(self, path: str) -> Any:
        return attrgetter(path)(self.rules)

    def put(self, path: str, value: object) -> None:
        self.set_rules(_with(self.rules, path.split("."), value))

    def set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.changed.emit()

    def check(self) -> None:
        """Refuse what is misspelt, unless its field is out of sight, and impossible rules."""
        for path, refusal in self.text_errors.items():
            if path not in _ASKED_BY or self.mentions(_ASKED_BY[path]):
                raise refusal
        self.rules.check()

    def set_players(self, players: int) -> None:
        self.players = players
        self.changed.emit()

    def mentions(self, word: str) -> bool:
        """Whether the formula has a word in it, even while it has a mistake."""
        return any(token.text == word for token in tokenize(self.rules.scoring.formula))

    def rungs(self) -> tuple[Rung, ...]:
        """The ladder, dealable or not; empty where it makes no sense."""
        try:
            return self.dealt or self.rules.rungs(self.players)
        except AppError:
            # The dialog gives the reason, beside its Start button.
            return ()
