"""Painting the items of a scene."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPaintDevice, QPainter, QPainterPath, QPen

from .scene import Box, Item, Picture, Shape, Stroke, Suit, Text, font_for, width_of
from .suits import suit_path
from .theme import colour, font

_CAP_HEIGHT = 0.727
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SMOOTH, _LEFT_TO_RIGHT = QPainter.RenderHint.Antialiasing, Qt.LayoutDirection.LeftToRight


def origin(item: Text, width: float | None = None) -> tuple[float, float]:
    """Where the text's baseline starts. `width` is for type other than it was laid out in."""
    x, y, w, h = item.box
    spare = w - (width or width_of(item.text, item.size, item.weight)) * item.squeeze
    return x + spare * _SHIFT[item.align], y + (h + item.size * _CAP_HEIGHT) / 2


def ink_box(item: Text) -> Box:
    """What the letters can cover, with their accents and tails."""
    (x, baseline), size = origin(item), item.size
    width = width_of(item.text, size, item.weight) * item.squeeze
    # Digits have neither, and are the largest things drawn.
    above, below = (0.85, 0.1) if item.text.isdigit() and item.text.isascii() else (1.25, 0.5)
    return Box(x - size * 0.15, baseline - size * above, width + size * 0.3, size * (above + below))


def paint(painter: QPainter, items: Iterable[Item], *, searchable: bool = False) -> None:
    """Paint the items of a scene.

    `searchable` is for a PDF, whose text must read back as written.
    """
    painter.setRenderHint(_SMOOTH)
    # Else a sentence that starts with an Arabic or Hebrew name would be turned round.
    painter.setLayoutDirection(_LEFT_TO_RIGHT)
    for item in items:
        match item:
            case Text():
                _text(painter, item, searchable)
            case Shape():
                _shape(painter, item)
            case Suit():
                painter.save()
                painter.translate(item.box.x, item.box.y)
                painter.scale(item.box.w, item.box.h)
                painter.fillPath(suit_path(item.suit), colour(item.colour))
                painter.restore()
            case Stroke():
                _stroke(painter, item)
            case Picture():
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(*item.box), _image(item.png))


def paint_on(device: QPaintDevice, items: Iterable[Item], zoom: float = 1) -> None:
    """Paint the items of a scene on a widget or an image."""
    with QPainter(device) as painter:
        painter.scale(zoom, zoom)
        paint(painter, items)


def as_png(image: QImage) -> bytes:
    """An image as the bytes of a PNG file."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


@lru_cache(32)
def _image(png: bytes) -> QImage:
    return QImage.fromData(png)


@cache
def _plain_font(size: int, weight: int) -> QFont:
    """The font for a PDF.

    Inter's even digits and raised punctuation would go into a PDF as private-use characters.
    """
    face = QFont(font(size, weight))
    face.setFeature(QFont.Tag("calt"), 0)
    return face


def _text(painter: QPainter, item: Text, searchable: bool) -> None:
    if searchable:
        face = _plain_font(item.size, item.weight)
        x, y = origin(item, QFontMetricsF(face).horizontalAdvance(item.text))
    else:
        face, (x, y) = font_for(item.text, item.size, item.weight), origin(item)
    painter.setFont(face)
    painter.setPen(colour(item.colour))
    if item.squeeze == 1:
        painter.drawText(QPointF(x, y), item.text)
        return
    painter.save()
    painter.scale(item.squeeze, 1)
    painter.drawText(QPointF(x / item.squeeze, y), item.text)
    painter.restore()


def _shape(painter: QPainter, item: Shape) -> None:
    if item.fill and not item.radius and not item.outline:
        painter.fillRect(QRectF(*item.box), colour(item.fill))
        return
    # An outline is filled, not stroked: Qt takes several times as long over a rounded stroke.
    edge = item.thickness if item.outline else 0
    outside = _rounded(item.box, item.radius)
    inside = _rounded(item.box.inset(edge, edge), item.radius - edge)
    if item.outline:
        if not item.fill:
            outside.addPath(inside)
        painter.fillPath(outside, colour(item.outline))
    if item.fill:
        painter.fillPath(inside, colour(item.fill))


def _rounded(box: Box, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(*box), radius, radius)
    return path


def _stroke(painter: QPainter, item: Stroke) -> None:
    pen = QPen(colour(item.colour), item.thickness)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if item.dashed:
        pen.setDashPattern([2, 2.5])
    painter.setPen(pen)
    painter.drawPolyline([QPointF(*point) for point in item.points])
