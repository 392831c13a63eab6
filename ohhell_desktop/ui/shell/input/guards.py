"""The guards against held keys and stray clicks, on every window that takes the keys."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from ohhell_desktop.ui.widgets.clicks import ClickGuard
from ohhell_desktop.ui.widgets.controls import ENTER

from .keys import game_character

_KEY = Qt.Key
_ARROWS = _KEY.Key_Left, _KEY.Key_Right, _KEY.Key_Up, _KEY.Key_Down
_MOVING = *_ARROWS, _KEY.Key_PageUp, _KEY.Key_PageDown, _KEY.Key_Tab
# No keyboard starts to repeat sooner.
_HELD_MS = 150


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


class HeldKeys(QObject):
    """Drops the repeats of a held key, so that a resting hand cannot fill the sheet or empty it.

    It filters whole windows, ahead of their shortcuts.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at: dict[int, int] = {}
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key = event.nativeScanCode() or event.key()
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at[key] = event.timestamp()
        elif not self._is_repeat(key, event):
            self._pressed_at[key] = event.timestamp()
        elif not _may_repeat(event):
            # Accepting the override keeps the key from being a shortcut.
            event.accept()
            return True
        return False

    def _is_repeat(self, key: int, event: QKeyEvent) -> bool:
        # With a screen reader running, Qt shows it each key and then sends a copy with no time.
        if QGuiApplication.platformName() != "xcb" or not event.timestamp():
            return event.isAutoRepeat()
        # X11 repeats a key as a release and a press with one time. Qt only guesses at that: on a
        # busy computer it misses some, and it takes a quick second press for one.
        now = event.timestamp()
        never_rose = event.isAutoRepeat() or self._released_at.get(key) == now
        return never_rose and not 0 <= now - self._pressed_at.get(key, -_HELD_MS) < _HELD_MS


def _may_repeat(event: QKeyEvent) -> bool:
    if isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox):
        return event.key() not in ENTER
    return event.key() in _MOVING and not game_character(event)
