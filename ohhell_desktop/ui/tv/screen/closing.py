"""Takes the TV's window away without losing a key."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ohhell_desktop.ui.widgets.system import on_macos

# The longest that it lives on, for the keys that are on their way to it.
LINGER_MS = 3000


def close_window(window: QWidget, pass_keys: Callable[[], None]) -> None:
    """Close the TV's window in the way that loses no key on this system.

    `pass_keys` activates another window, and is called if this one has the keys.
    """
    window.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    # The lambda also keeps Python from collecting the window sooner.
    QTimer.singleShot(LINGER_MS, window, lambda: window.deleteLater())
    if QGuiApplication.platformName() == "xcb":
        _Minimiser(window, pass_keys)
    elif on_macos() and window.isFullScreen():
        _SpaceLeaver(window, pass_keys)
    else:
        _hide(window, pass_keys)


def _hide(window: QWidget, pass_keys: Callable[[], None]) -> None:
    had_keys = window.isActiveWindow()
    window.hide()
    if had_keys:
        pass_keys()


class _SpaceLeaver(QObject):
    """Closes a full-screen window on macOS.

    On macOS a full-screen window has a Space of its own, which stays, black, if it is hidden. So it
    leaves full screen first, and is hidden when the system says that it has.
    """

    def __init__(self, window: QWidget, pass_keys: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._pass_keys = window, pass_keys
        window.windowHandle().installEventFilter(self)
        window.showNormal()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and event.spontaneous():
            QTimer.singleShot(0, self, self._step)
        return False

    def _step(self) -> None:
        if self._window.isFullScreen():
            # It was still on its way in.
            self._window.showNormal()
        else:
            _hide(self._window, self._pass_keys)


class _Minimiser(QObject):
    """Closes a window on X11 by minimising it first.

    On X11, keys go nowhere from the hiding of their window until the manager picks another. Qt
    cannot tell which window has them, because it takes a request to activate one as granted.
    Minimising is the manager's work too, done in the order asked: once the window is out of sight,
    the keys have moved and it can go.
    """

    def __init__(self, window: QWidget, pass_keys: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._pass_keys, self._requested = window, pass_keys, False
        window.windowHandle().installEventFilter(self)
        self._step_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            self._step_soon()
        return False

    def _step_soon(self) -> None:
        # Not at once: Qt reports a lost screen ahead of a change of focus that came before it.
        QTimer.singleShot(0, self, self._step)

    def _step(self) -> None:
        window = self._window
        # A window that has yet to appear cannot be minimised.
        in_sight = window.windowHandle().isExposed()
        if in_sight and not self._requested:
            self._requested = True
            if window.isActiveWindow():
                self._pass_keys()
            window.setWindowState(window.windowState() | Qt.WindowState.WindowMinimized)
        elif self._requested and not in_sight:
            window.deleteLater()
