"""Tabs that leave the keys with the game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTabBar

from ..drawing.theme import scaled

_WIDEST = 340


class Tabs(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setDrawBase(False)
        self.hide()

    def tabSizeHint(self, index: int) -> QSize:
        size = super().tabSizeHint(index)
        return QSize(min(size.width(), scaled(_WIDEST)), size.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A hand on the touchpad must not send the next bid to another table.
        event.ignore()
