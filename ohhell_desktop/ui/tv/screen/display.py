"""Puts the TV's window on a screen, and keeps it there as screens come and go."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.tv.state import TvState
from ohhell_desktop.ui.tv.window import TvWindow
from ohhell_desktop.ui.widgets.awake import StayAwake
from ohhell_desktop.ui.widgets.controls import timer
from ohhell_desktop.ui.widgets.system import on_wayland

from .closing import close_window
from .screens import IN_A_WINDOW, other_screens

_FOCUS_MS = 300
# Plugging in a screen fires a burst of signals.
_BURST_MS = 300

# Makes a window for the pages, and is told whether it will cover the main window.
WindowMaker = Callable[[TvState, bool], TvWindow]


class TvDisplay(QObject):
    """The TV from `turn_on` to `turn_off`, even while it is unplugged and has no window."""

    turned_off = Signal()
    # With its screen's name, which is empty while it covers the main window.
    placed = Signal(str)

    def __init__(self, main: QWidget, pages: TvState, make: WindowMaker) -> None:
        super().__init__(main)
        self._main, self.pages, self._make_window = main, pages, make
        self.window: TvWindow | None = None
        # The screen that it is on, or waits for; None while it covers the main window.
        self._screen: str | None = None
        self._place = QRect()
        self._others: set[str] = set()
        self._awake = StayAwake(self)
        self._awake.refused.connect(self._may_sleep)
        self._burst = timer(self, _BURST_MS, self._follow_screens)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.screenAdded.connect(self._screen_added)
        app.screenRemoved.connect(self._screen_removed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._screens_changed)
        if on_wayland():
            # A new window learns its screen late, and it may be the one that the view has taken.
            main.windowHandle().screenChanged.connect(self._burst.timeout)

    def turn_on(self, screen: str | None) -> None:
        """Show the TV's window on the screen with this name or, with None, over the main window."""
        self._close_window()
        others = other_screens(self._main)
        self._screen, self._others = screen, set(others)
        if screen not in (None, IN_A_WINDOW, *others):
            self._wait_for_screen()
            return
        window = self.window = self._make_window(self.pages, screen is None)
        window.off_wanted.connect(self.turn_off)
        self.pages.notices.withdraw("tv")
        self._awake.start()
        self.placed.emit(screen or "")
        if screen == IN_A_WINDOW:
            window.resize(960, 540)
            window.show()
            return
        self._place = others[screen] if screen else self._main.screen().geometry()
        # Setting the screen alone opens the window on the laptop. On Wayland, which ignores
        # positions, this is how Qt picks the output to fill.
        window.setGeometry(self._place)
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not window.alone)
        window.showFullScreen()
        (window if window.alone else self._main).activateWindow()
        # Window managers focus a full-screen window as it appears, whatever it asked for.
        QTimer.singleShot(_FOCUS_MS, self, self._give_back_keys)

    def _may_sleep(self) -> None:
        warning = tr(
            "This computer won’t keep the TV awake. If it goes dark, "
            "lengthen the time before the display sleeps in the system’s settings."
        )
        self.pages.notices.post("tv", warning, state="may sleep")

    def _give_back_keys(self) -> None:
        if self.window and self.window.isActiveWindow() and not self.window.alone:
            self._main.activateWindow()

    def turn_off(self) -> None:
        self._close_window()
        # Until this object is deleted, no screen that comes or goes may bring the TV back.
        self._screen = None
        self._burst.blockSignals(True)
        self.pages.notices.withdraw("tv")
        self.turned_off.emit()
        self.deleteLater()

    def _close_window(self) -> None:
        self._awake.stop()
        if window := self.window:
            self.window = None
            window.off_wanted.disconnect(self.turn_off)
            window.retire()
            close_window(window, lambda: (self.window or self._main).activateWindow())

    def _screens_changed(self) -> None:
        self._burst.start()

    def _screen_added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._screens_changed)
        self._burst.start()

    def _screen_removed(self, screen: QScreen) -> None:
        # At once, or the window lands on top of the main one.
        if screen.name() == self._screen:
            self._wait_for_screen()
        self._burst.start()

    def _wait_for_screen(self) -> None:
        self._close_window()
        waiting = tr("The TV is unplugged. The scores go back on it when it returns.")
        self.pages.notices.post("tv", waiting)

    def _follow_screens(self) -> None:
        others = other_screens(self._main)
        arrived, self._others = sorted(others.keys() - self._others), set(others)
        if self._screen == IN_A_WINDOW:
            return
        if self._screen in others:
            if self.window is None or others[self._screen] != self._place:
                self.turn_on(self._screen)
        elif arrived:
            # The TV is back on another socket, or has been plugged in at last.
            self.turn_on(arrived[0])
        elif self._screen:
            self._wait_for_screen()
