"""Puts the guards against held keys and stray clicks on every window that takes the keys."""

from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

from ohhell_desktop.ui.widgets.clicks import ClickGuard

from .held_keys import HeldKeys


class InputGuards(QObject):
    """Installs `ClickGuard` and `HeldKeys` on each window as it gets the focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clicks, self._keys = ClickGuard(self), HeldKeys(self)
        cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(self._guard)

    def _guard(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self.clicks)
            window.installEventFilter(self._keys)
