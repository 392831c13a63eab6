"""The computer's screens. They are known by name: a QScreen that is kept can die under us."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ohhell_desktop.ui.widgets.system import on_wayland

# Stands for a screen's name where the user places the window.
IN_A_WINDOW = "(window)"


def other_screens(window: QWidget) -> dict[str, QRect]:
    """The screens that do not show a window. A mirror of its screen does show it."""
    # Wayland tells a window its screen, but not its position.
    under = None if on_wayland() else QGuiApplication.screenAt(window.geometry().center())
    own = under or window.screen()
    places = {screen.name(): screen.geometry() for screen in QGuiApplication.screens()}
    return {name: place for name, place in places.items() if not place.intersects(own.geometry())}
