"""When a game will end, and the form that fits its hands to a time."""

from datetime import datetime, timedelta

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ohhell_desktop import clock
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.stats.pace import ladder_within, time_for
from ohhell_desktop.text import clock as words
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.formats import parse_time
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.theme import SEMIBOLD

from .controls import Label, complain, link
from .dialogs import FormDialog
from .layout import STRETCH, column, row

_BETWEEN_GAMES = timedelta(minutes=5)


class TimeUntilEdit(QLineEdit):
    """A field for the time of day by which to finish.

    At eight in the evening, 10:30 is in two and a half hours, and 00:30 in four and a half.
    """

    # With the time from now until then.
    typed = Signal(object)

    def __init__(self) -> None:
        super().__init__(placeholderText="22:30")
        self.setProperty("plain", True)
        self.textChanged.connect(self._read)

    def _read(self, text: str) -> None:
        try:
            at = parse_time(text)
        except AppError as error:
            complain(self, error_message(error))
            return
        complain(self, "")
        if at is not None:
            either_half = 1 <= at.hour <= 12 and "m" not in text.lower() and text[0] != "0"
            cycle, now = timedelta(hours=12 if either_half else 24), clock.now()
            until = (datetime.combine(now, at) - now) % cycle
            # A time that has just gone by is not tomorrow's.
            self.typed.emit(until if until < cycle * 0.75 else timedelta())


class FinishTime(QWidget):
    """Says when the games will end, and proposes the ladder that ends by another time."""

    # With the ladder.
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.pace = 1.0
        self._rules, self._players, self._games = Rules(), 0, 1
        self._said = Label(tone="soft")
        # Translators: by a time of day, which the user then types.
        ask = link(tr("Finish by…"), self._ask)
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
        edit, proposal = TimeUntilEdit(), Label(weight=SEMIBOLD)
        form.field(tr("Time"), edit)
        form.body.addWidget(proposal)
        ladder: Ladder | None = None

        def propose(until: timedelta) -> None:
            nonlocal ladder
            ladder = self._fitting(until)
            none = tr("Not even the shortest game ends by then.")
            proposal.set_text(self._describe(ladder) if ladder else none)
            take.setEnabled(ladder is not None)

        edit.typed.connect(propose)
        take = form.ask(tr("Play these hands"), lambda: self.chosen.emit(ladder))
        take.setEnabled(False)
