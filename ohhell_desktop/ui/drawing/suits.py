"""Suits as outlines: the font lacks them, and systems draw them as emoji."""

from functools import cache
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QTransform

from ohhell_desktop.engine.trump import COLOURS, SUITS, Trump
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import trump_name

from .scene import Box, Item, Suit, text
from .theme import BOLD, SEMIBOLD, Theme, font

_Half = tuple[tuple[float, ...], ...]


def _straight(*corners: float) -> _Half:
    points = list(zip(corners[::2], corners[1::2], strict=True))
    return points[0], *((*start, *end, *end) for start, end in pairwise(points))


# Each outline is a start and the cubic curves of its right half, in a square of side 1.
_STEM = (0.5, 0.45), (0.52, 0.75, 0.56, 0.9, 0.68, 0.98), (0.6, 0.98, 0.55, 0.98, 0.5, 0.98)
_HALVES: dict[str, list[_Half]] = {
    "hearts": [
        ((0.5, 0.26), (0.58, 0.0, 0.97, 0.02, 0.97, 0.34), (0.97, 0.58, 0.66, 0.74, 0.5, 0.98))
    ],
    "diamonds": [
        ((0.5, 0.0), (0.61, 0.19, 0.75, 0.36, 0.9, 0.5), (0.75, 0.64, 0.61, 0.81, 0.5, 1.0))
    ],
    "spades": [
        ((0.5, 0.0), (0.64, 0.21, 0.95, 0.37, 0.95, 0.59), (0.95, 0.84, 0.6, 0.86, 0.5, 0.62)),
        _STEM,
    ],
    "clubs": [_STEM],
    "cups": [
        ((0.5, 0.02), (0.6, 0.02, 0.8, 0.02, 0.88, 0.02), (0.88, 0.4, 0.72, 0.58, 0.5, 0.6)),
        _straight(0.5, 0.5, 0.57, 0.5, 0.57, 0.82, 0.8, 0.92, 0.8, 1.0, 0.5, 1.0),
    ],
    "swords": [
        _straight(0.5, 0.0, 0.61, 0.16, 0.61, 0.66, 0.5, 0.66),
        _straight(0.5, 0.64, 0.82, 0.64, 0.82, 0.75, 0.57, 0.75, 0.57, 1.0, 0.5, 1.0),
    ],
    "batons": [((0.5, 0.0), (0.8, 0.0, 0.72, 0.3, 0.63, 0.55), (0.56, 0.75, 0.62, 1.0, 0.5, 1.0))],
    "acorns": [
        ((0.5, 0.0), (0.7, 0.06, 0.77, 0.25, 0.77, 0.48), (0.7, 0.48, 0.6, 0.48, 0.5, 0.48)),
        ((0.5, 0.54), (0.6, 0.54, 0.8, 0.54, 0.86, 0.54), (0.86, 0.78, 0.68, 0.86, 0.5, 0.86)),
        _straight(0.5, 0.8, 0.56, 0.8, 0.56, 1.0, 0.5, 1.0),
    ],
    "leaves": [
        ((0.5, 0.0), (0.6, 0.14, 0.84, 0.26, 0.84, 0.52), (0.84, 0.72, 0.64, 0.82, 0.5, 0.82)),
        _straight(0.5, 0.7, 0.54, 0.7, 0.54, 1.0, 0.5, 1.0),
    ],
    "bells": [
        ((0.5, 0.04), (0.84, 0.06, 0.7, 0.56, 0.94, 0.78), (0.8, 0.78, 0.6, 0.78, 0.5, 0.78)),
    ],
}
# Middles and radii.
_DISCS = {
    "clubs": [(0.5, 0.24, 0.22), (0.24, 0.58, 0.22), (0.76, 0.58, 0.22), (0.5, 0.5, 0.12)],
    "batons": [(0.72, 0.36, 0.08), (0.32, 0.54, 0.08)],
    "bells": [(0.5, 0.88, 0.12)],
    "coins": [(0.5, 0.5, 0.48), (0.5, 0.5, 0.35), (0.5, 0.5, 0.22)],
}
_HUES = {"hearts": "red", "diamonds": "red", "cups": "red", "coins": "yellow", "bells": "yellow"}
_HUES |= {"swords": "blue", "batons": "green", "leaves": "green", "acorns": "orange"}


def _mirrored(half: _Half) -> QPainterPath:
    path = QPainterPath(QPointF(*half[0]))
    for curve in half[1:]:
        path.cubicTo(*curve)
    ends = [half[0], *(curve[4:] for curve in half[1:-1])]
    for (x1, y1, x2, y2, _, _), (x, y) in zip(half[:0:-1], ends[::-1], strict=True):
        path.cubicTo(1 - x2, y2, 1 - x1, y1, 1 - x, y)
    return path


def _lettered(letter: str) -> QPainterPath:
    glyph, tile = QPainterPath(), QPainterPath()
    glyph.addText(0, 0, font(76, BOLD), letter)
    glyph.translate(QPointF(50, 50) - glyph.boundingRect().center())
    tile.addRoundedRect(0, 0, 100, 100, 22, 22)
    return QTransform.fromScale(0.01, 0.01).map(tile.subtracted(glyph))


@cache
def suit_path(suit: Trump) -> QPainterPath:
    """A suit's outline, in a square of side 1."""
    if suit in COLOURS:
        return _lettered(trump_name(suit)[0])
    path = QPainterPath()
    # A coin's discs leave a ring between them.
    path.setFillRule(Qt.FillRule.OddEvenFill if suit == "coins" else Qt.FillRule.WindingFill)
    for x, y, radius in _DISCS.get(suit, ()):
        path.addEllipse(QPointF(x, y), radius, radius)
    for half in _HALVES.get(suit, ()):
        path.addPath(_mirrored(half))
    return path


def trump_sign(box: Box, trump: Trump, size: float, theme: Theme, min_size: float = 0) -> Item:
    """Draw a suit, or letters for no trump, which are never smaller than `min_size`."""
    if trump == "none":
        return text(box, tr("NT"), max(min_size, size * 0.8), theme.soft, SEMIBOLD)
    hues = dict[str, str](zip(SUITS["six-colours"], theme.suits, strict=True))
    return Suit(box.square(size), trump, hues.get(_HUES.get(trump, trump), theme.ink))
