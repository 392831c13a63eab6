"""Tells a screen reader of each change to the game."""

from PySide6.QtWidgets import QApplication

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.text.speech import narration, situation
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.voice import announce, screen_reader_active

from .grid.accessibility import FocusProxy


class Narrator:
    """Announces each change to the game while a screen reader is running.

    `sheet` says the whole situation when it gets the focus, as after a dialog.
    """

    def __init__(self, keeper: Keeper, sheet: FocusProxy) -> None:
        self._keeper, self._sheet = keeper, sheet
        self._before: tuple[str, Question] | None = None
        sheet.about = self._situation
        listen(sheet, self._tell, keeper.changed)

    def _move_on(self) -> tuple[str, Question] | None:
        """Note the game's id and its question as told, and return them."""
        question, record = self._keeper.question, self._keeper.open_game.record
        self._before = (record.id, question) if record and question else None
        return self._before

    def _situation(self) -> str:
        return situation(now[1]) if (now := self._move_on()) else ""

    def _tell(self) -> None:
        if not screen_reader_active():
            self._before = None
            return
        before, now = self._before, self._move_on()
        window = QApplication.activeWindow()
        if not now or not window or QApplication.activeModalWidget():
            return
        if before and before[0] == now[0]:
            announce(window, narration(before[1], now[1]))
        elif self._sheet.hasFocus():
            announce(window, situation(now[1]))
