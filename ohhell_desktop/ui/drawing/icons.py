"""Icons for buttons and lists, painted from scenes."""

from math import cos, radians, sin

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from ...scorekeeping.looks import Face
from .faces import portrait
from .painting import paint
from .scene import Box, Scene, Shape, stroke, text
from .theme import BOLD, ICON, current_theme

_Line = list[tuple[float, float]]


def _arc(x: float, y: float, radius: float, start: int, end: int) -> _Line:
    turns = map(radians, range(start, end + 1, 30))
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def _line(*numbers: float) -> _Line:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


# In a square of side 16.
_UNDO = [_line(5, 2, 2, 5.5, 5, 9), [(2, 5.5), *_arc(10, 9.5, 4, -90, 90), (6, 13.5)]]
_TOOLS = {
    "new": [
        _line(3, 1, 13, 1, 13, 15, 3, 15, 3, 1),
        _line(8, 5.5, 8, 10.5),
        _line(5.5, 8, 10.5, 8),
    ],
    "rules": [
        *(_line(1.5, y, 14.5, y) for y in (3, 8, 13)),
        *(_line(x, y - 1.7, x, y + 1.7) for x, y in ((10, 3), (5, 8), (11, 13))),
    ],
    "undo": _UNDO,
    "redo": [[(16 - x, y) for x, y in line] for line in _UNDO],
    "chart": [_line(1.5, 1.5, 1.5, 14.5, 14.5, 14.5), _line(4.5, 11, 7.5, 6.5, 10, 9, 14, 3.5)],
    "history": [_arc(8, 8, 6.8, 0, 360), _line(8, 4.5, 8, 8, 10.5, 10)],
    "export": [
        _line(2, 10, 2, 14.5, 14, 14.5, 14, 10),
        _line(8, 10.5, 8, 1.5),
        _line(4.5, 5, 8, 1.5, 11.5, 5),
    ],
    "phone": [_line(4, 1, 12, 1, 12, 15, 4, 15, 4, 1), _line(7.2, 12, 8.8, 12)],
    "tv": [_line(1, 2.5, 15, 2.5, 15, 11.5, 1, 11.5, 1, 2.5), _line(5, 14.5, 11, 14.5)],
}


def _icon(scene: Scene, side: int, zoom: int) -> QIcon:
    pixmap = QPixmap(side * zoom, side * zoom)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(zoom, zoom)
        paint(painter, scene)
    return QIcon(pixmap)


def tool_icon(name: str) -> QIcon:
    return _icon([stroke(line, ICON, 1.6) for line in _TOOLS[name]], 16, 2)


def face_icon(face: Face, *, plain: bool = False) -> QIcon:
    """A `plain` one has no colour."""
    box, theme = Box(0, 0, 48, 48), current_theme()
    grey: Scene = [Shape(box, theme.rule, 24), text(box, face.sign, 28, theme.ink, BOLD)]
    icon = _icon(grey if plain else portrait(box, face, theme), 48, 2)
    # A list would tint the chosen row's icon.
    icon.addPixmap(icon.pixmap(96), QIcon.Mode.Selected)
    return icon
