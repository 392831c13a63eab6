"""Icons for buttons and lists."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap

from ohhell_desktop.resource_files import resource
from ohhell_desktop.scorekeeping.avatars import Face

from .faces import portrait
from .painting import paint_on
from .scene import Box, Scene, Shape, text
from .theme import BOLD, current_theme


def tool_icon(name: str) -> QIcon:
    """An icon from `resources/icons`. Their one colour shows on both themes."""
    return QIcon(str(resource(f"icons/{name}.svg")))


def face_icon(face: Face, *, plain: bool = False) -> QIcon:
    """A player's face as an icon. A `plain` one has no colour."""
    box, theme = Box(0, 0, 48, 48), current_theme()
    grey: Scene = [Shape(box, theme.rule, 24), text(box, face.sign, 28, theme.ink, BOLD)]
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    paint_on(pixmap, grey if plain else portrait(box, face, theme), zoom=2)
    icon = QIcon(pixmap)
    # A list would tint the chosen row's icon.
    icon.addPixmap(icon.pixmap(96), QIcon.Mode.Selected)
    return icon
