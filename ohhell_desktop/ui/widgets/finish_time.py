"""When a game will end, and the form that fits its hands to a time."""

from datetime import datetime, timedelta

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ohhell_desktop import clock
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.stats.pace import ladder_within, time_for
from ohhell_desktop.text import clock as words
from ohhell_desktop.text.formats import parse_time
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.theme import SEMIBOLD

from .controls import Label, button, line_edit
from .dialogs import FormDialog
from .layout import STRETCH, column, row

_BETWEEN_GAMES = timedelta(minutes=5)


def time_until(text: str) -> timedelta | None:
    """The time from now until a typed time of day, or None if nothing is typed.

    At eight in the evening, 10:30 is in two and a half hours, and 00:30 in four and a half.
    """
    if (at := parse_time(text)) is None:
        return None
    now = clock.now()
    either_half = 1 <= at.hour <= 12 and "m" not in text.lower() and not text.startswith("0")
    until = (datetime.combine(now, at) - now) % timedelta(hours=12 if either_half else 24)
    # A time that has just gone by is not tomorrow's.
    return until if until < timedelta(hours=11 if either_half else 16) else timedelta()


class FinishTime(QWidget):
    """Says when the games will end, and proposes the ladder that ends by another time."""

    # With the ladder.
    chosen = Signal(object)

    def __init__(self, pace: float = 1) -> None:
        super().__init__()
        self.pace = pace
        self._rules, self._players, self._games = Rules(), 0, 1
        self._said = Label(tone="soft")
        # Translators: by a time of day, which the user then types.
        ask = button(tr("Finish by…"), self._ask)
        self.setLayout(column(self._said, row(ask, STRETCH), gap=4))
        self.hide()

    def show_games(self, rules: Rules | None, players: int = 0, games: int = 1) -> None:
        """Say how long so many games take. It is not known without rules that can be played."""
        known = rules is not None and rules.end == "ladder" and games > 0
        self.setVisible(known)
        if rules and known:
            self._rules, self._players, self._games = rules, players, games
            self._said.set_text(words.takes(self._time(rules.ladder)))

    def _sizes(self, ladder: Ladder) -> list[int]:
        return [rung.cards for rung in replace(self._rules, ladder=ladder).rungs(self._players)]

    def _time(self, ladder: Ladder) -> timedelta:
        each = time_for(self._sizes(ladder), self._players, self.pace)
        return each * self._games + _BETWEEN_GAMES * (self._games - 1)

    def _fitting(self, until: timedelta) -> Ladder | None:
        each = (until - _BETWEEN_GAMES * (self._games - 1)) / self._games
        return ladder_within(self._rules, self._players, each, self.pace)

    def _describe(self, ladder: Ladder) -> str:
        sizes = self._sizes(ladder)
        hands = trn("{n} hand", "{n} hands", len(sizes))
        return f"{hands}: {', '.join(map(str, sizes))}\n{words.takes(self._time(ladder))}"

    def _ask(self) -> None:
        form = FormDialog(self.window(), tr("Finish by"), tr("When should you be finished?"))
        edit, proposal = line_edit(tr("Time"), hint="22:30"), Label(weight=SEMIBOLD)
        form.field(tr("Time"), edit)
        form.body.addWidget(proposal)

        def propose() -> Ladder | None:
            until = time_until(edit.text())
            ladder = None if until is None else self._fitting(until)
            none = "" if until is None else tr("Not even the shortest game ends by then.")
            proposal.set_text(self._describe(ladder) if ladder else none)
            return ladder

        def propose_if_typed() -> None:
            try:
                propose()
            except AppError:
                # It may be half typed. The button says what is wrong with it.
                proposal.clear()

        def take() -> None:
            if ladder := propose():
                self.chosen.emit(ladder)
                form.accept()

        edit.textChanged.connect(propose_if_typed)
        form.add_button(tr("Play these hands"), lambda: form.attempt(take), primary=True)
        form.show()
