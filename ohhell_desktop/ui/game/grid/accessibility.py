"""The sheet for a screen reader: where the focus rests on it, and what is said of each change."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.text.speech import narration, situation
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.voice import announce, screen_reader_active

_FROM_A_MENU = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.MenuBarFocusReason


class FocusProxy(QWidget):
    """An unseen widget that holds the focus for a table, and says what it is `about`.

    With the focus in the table itself, a screen reader would read its size, headings and whole rows
    at every move of the cursor.
    """

    def __init__(self, parent: QWidget, name: str, about: Callable[[], str] = str) -> None:
        super().__init__(parent)
        self.about = about
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if screen_reader_active():
            # A menu's item is about to change the game, and that is what will be said.
            self.setAccessibleDescription("" if event.reason() in _FROM_A_MENU else self.about())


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
