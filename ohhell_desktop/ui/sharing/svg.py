"""A scene as SVG, item for item as `painting` paints it."""

from base64 import b64encode
from functools import lru_cache
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from ohhell_desktop.remote.views.tree import Attributes, Node
from ohhell_desktop.ui.drawing.painting import origin
from ohhell_desktop.ui.drawing.scene import (
    Box,
    ClickTarget,
    Item,
    Picture,
    Scene,
    Shape,
    Stroke,
    Suit,
    Text,
    is_numeric,
    width_of,
)
from ohhell_desktop.ui.drawing.suits import suit_path

_KIND = QPainterPath.ElementType
_COMMANDS = {_KIND.MoveToElement: "M", _KIND.LineToElement: "L", _KIND.CurveToElement: "C"}


def svg(scene: Scene, box: Box, style: str = "", more: Attributes | None = None) -> Node:
    """Turn a scene into an SVG element that shows `box`."""
    nodes = tuple(node for item in scene if (node := _node(item)))
    shown = " ".join(f"{each:g}" for each in box)
    return Node("svg", {"viewBox": shown, "class": style, **(more or {})}, nodes)


@lru_cache(4096)
def _node(item: Item) -> Node | None:
    match item:
        case Text():
            return _text(item) if item.text else None
        case Shape():
            return _shape(item)
        case Suit():
            return _suit(item)
        case Stroke():
            return _stroke(item)
        case Picture():
            data = "data:image/png;base64," + b64encode(item.png).decode()
            return Node("image", _place(item.box) | {"href": data, "preserveAspectRatio": "none"})
        case ClickTarget():
            return None


def _place(box: Box) -> Attributes:
    sides = box.x, box.y, max(0, box.w), max(0, box.h)
    return {k: round(v, 1) for k, v in zip(("x", "y", "width", "height"), sides, strict=True)}


def _text(item: Text) -> Node:
    x, y = origin(item)
    attributes: Attributes = {
        "x": round(x, 1),
        "y": round(y, 1),
        "fill": item.colour,
        "font-size": item.size,
        "font-weight": item.weight,
        # It keeps the width that it was laid out at, whatever font the browser ends up with.
        "textLength": round(width_of(item.text, item.size, item.weight) * item.squeeze, 1),
        "lengthAdjust": "spacingAndGlyphs",
    }
    if is_numeric(item.text):
        attributes["class"] = "even"
    return Node("text", attributes, (item.text,))


def _shape(item: Shape) -> Node:
    half = item.thickness / 2 if item.outline else 0
    attributes = _place(item.box.inset(half, half)) | {"fill": item.fill or "none"}
    if item.radius:
        attributes["rx"] = round(item.radius, 1)
    if item.outline:
        attributes |= {"stroke": item.outline, "stroke-width": item.thickness}
    return Node("rect", attributes)


def _suit(item: Suit) -> Node:
    path, (x, y, w, h) = suit_path(item.suit), item.box
    # PySide's type hints lack an element's fields.
    steps: list[Any] = [path.elementAt(index) for index in range(path.elementCount())]
    outline = " ".join(f"{_COMMANDS.get(s.type, '')}{s.x:.3f},{s.y:.3f}" for s in steps)
    attributes: Attributes = {
        "d": outline,
        "fill": item.colour,
        "fill-rule": "evenodd" if path.fillRule() == Qt.FillRule.OddEvenFill else "nonzero",
        "transform": f"matrix({w:.1f} 0 0 {h:.1f} {x:.1f} {y:.1f})",
    }
    return Node("path", attributes)


def _stroke(item: Stroke) -> Node:
    attributes: Attributes = {
        "points": " ".join(f"{x:.1f},{y:.1f}" for x, y in item.points),
        "stroke": item.colour,
        "stroke-width": item.thickness,
    }
    if item.dashed:
        attributes["stroke-dasharray"] = f"{2 * item.thickness:g} {2.5 * item.thickness:g}"
    return Node("polyline", attributes)
