"""The computer's screens. They are known by name: a QScreen that is kept can die under us."""

from typing import cast

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from ohhell_desktop.ui.widgets.system import on_wayland

# Stands for a screen's name where the user places the window.
IN_A_WINDOW = "(window)"
# Plugging in a screen fires a burst of signals.
_BURST_MS = 300


def other_screens(window: QWidget) -> dict[str, QRect]:
    """The screens that do not show a window. A mirror of its screen does show it."""
    # Wayland tells a window its screen, but not its position.
    under = None if on_wayland() else QGuiApplication.screenAt(window.geometry().center())
    own = under or window.screen()
    places = {screen.name(): screen.geometry() for screen in QGuiApplication.screens()}
    return {name: place for name, place in places.items() if not place.intersects(own.geometry())}


class ScreenWatcher(QObject):
    """Signals when a screen is removed, and once after each burst of changes to the screens."""

    removed = Signal(str)
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._burst = QTimer(self, interval=_BURST_MS, singleShot=True)
        self._burst.timeout.connect(self.changed)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.screenAdded.connect(self._added)
        app.screenRemoved.connect(self._removed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._moved)

    def _added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._moved)
        self._moved()

    def _removed(self, screen: QScreen) -> None:
        self.removed.emit(screen.name())
        self._moved()

    def _moved(self) -> None:
        self._burst.start()
