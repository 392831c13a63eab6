from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from ohhell_desktop.ui.shell.input.guards import HeldKeys


class Timed(QKeyEvent):
    def timestamp(self):
        return 5000


def test_a_key_that_went_by_way_of_a_screen_reader_counts_each_time(qapp, monkeypatch):
    """On X11 only the shortcut's check has a time; the press and release are copies without."""
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    guard, key = HeldKeys(None), (Qt.Key.Key_3, Qt.KeyboardModifier.NoModifier, "3")
    press = [
        Timed(QEvent.Type.ShortcutOverride, *key),
        QKeyEvent(QEvent.Type.KeyPress, *key),
        QKeyEvent(QEvent.Type.KeyRelease, *key),
    ]
    assert not any(guard.eventFilter(qapp, event) for event in press * 2)
