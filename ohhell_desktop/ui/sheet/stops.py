"""Where the keyboard's focus rests on the sheet."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ..widgets.voice import listening

_FROM_A_MENU = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.MenuBarFocusReason


class Stop(QWidget):
    """Unseen, it holds the focus for a table, of which a screen reader would else read the size,
    headings and whole rows at every move of the cursor. It says what it is `about` instead."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.about: Callable[[], str] = str
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if listening():
            # A menu's item is about to change the game, and that is what will be said.
            self.setAccessibleDescription("" if event.reason() in _FROM_A_MENU else self.about())
