"""Where the keyboard's focus rests on the sheet."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ohhell_desktop.ui.widgets.voice import screen_reader_active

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
