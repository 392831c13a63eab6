"""A picture as a list of plain items, so that tests can measure a layout without painting it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from ohhell_desktop.engine.trump import Trump

from .theme import REGULAR, font

Align = Literal["left", "centre", "right"]

# Text that is too wide is narrowed this far before it is made smaller or cut short.
TIGHTEST = 0.8
_MEASURED_AT = 200


class Box(NamedTuple):
    """An area to lay things out in, with ways to cut it up. It draws nothing."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, sides: float, ends: float = 0) -> "Box":
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """Cut the box in two, and return the top part and the rest."""
        x, y, w, h = self
        return Box(x, y, w, height), Box(x, y + height, w, h - height)

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, width, h), Box(x + width, y, w - width, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]

    def centred(self, width: float) -> "Box":
        """The middle of the box, narrowed to this width if it is wider."""
        return self.inset(max(0, self.w - width) / 2)

    def square(self, side: float) -> "Box":
        """A square in the middle."""
        return self.inset((self.w - side) / 2, (self.h - side) / 2)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Text(NamedTuple):
    """One line in the middle of its box's height. `role` says what it is, for tests."""

    box: Box
    text: str
    size: int
    colour: str
    weight: int
    align: Align
    squeeze: float
    role: str


class Shape(NamedTuple):
    """A rectangle, which may be rounded, filled and outlined."""

    box: Box
    fill: str | None
    radius: float = 0
    outline: str | None = None
    thickness: float = 1


class Suit(NamedTuple):
    """The sign of a suit."""

    box: Box
    suit: Trump
    colour: str


class Stroke(NamedTuple):
    """A line through some points."""

    box: Box
    points: tuple[tuple[float, float], ...]
    colour: str
    thickness: float
    dashed: bool


class Picture(NamedTuple):
    """A PNG file's bytes, stretched to fill the box."""

    box: Box
    png: bytes


class ClickTarget(NamedTuple):
    """An area that draws nothing, in which a click asks for `action`."""

    box: Box
    action: object


Item = Text | Shape | Suit | Stroke | Picture | ClickTarget
Scene = list[Item]


@lru_cache(4096)
def is_numeric(text: str) -> bool:
    """Whether a text has no letters, and so is set with digits of even width."""
    return not any(character.isalpha() for character in text)


def font_for(text: str, size: int, weight: int) -> QFont:
    # Even digits keep columns of figures straight, but would widen the hyphen in a name.
    return font(size, weight, even_digits=is_numeric(text))


@lru_cache(8192)
def _advance(text: str, weight: int) -> float:
    return QFontMetricsF(font_for(text, _MEASURED_AT, weight)).horizontalAdvance(text)


def width_of(text: str, size: float, weight: int = REGULAR) -> float:
    """The width of a text in this type."""
    return _advance(text, weight) * size / _MEASURED_AT


@lru_cache(1024)
def elide(text: str, size: int, weight: int, width: float, middle: bool = False) -> str:
    """Cut a text short with an ellipsis, at its end or in its middle, to fit a width."""
    mode = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
    metrics = QFontMetricsF(font_for(text, _MEASURED_AT, weight))
    short = metrics.elidedText(text, mode, width * _MEASURED_AT / size)
    # The start of a number would be read as a smaller one.
    in_number = not middle and re.fullmatch(r"\d[.,]?\d.*|[.,]\d.*", text[max(0, len(short) - 2) :])
    return re.sub(r"[\d.,−+]*…\Z", "…", short) if in_number else short


def text(
    box: Box,
    words: str,
    size: float,
    colour: str,
    weight: int = REGULAR,
    align: Align = "centre",
    *,
    min_size: float | None = None,
    role: str = "",
) -> Text:
    """Make a text that fits its box: smaller down to `min_size`, then narrower, then cut.

    A number is never cut, but made smaller still.
    """
    pixels = max(1, round(size))
    width = width_of(words, pixels, weight)
    if width > box.w and min_size:
        pixels = max(1, round(min_size), min(pixels, int(pixels * box.w / width)))
        width = width_of(words, pixels, weight)
    if width * TIGHTEST > box.w:
        if is_numeric(words) and box.w > 0:
            pixels = max(1, int(pixels * box.w / TIGHTEST / width))
        else:
            words = elide(words, pixels, weight, box.w / TIGHTEST)
        width = width_of(words, pixels, weight)
    squeeze = box.w / width if width > box.w > 0 else 1
    return Text(box, words, pixels, colour, weight, align, squeeze, role)


def short_names(names: list[str], size: float, weight: int, width: float) -> list[str]:
    """Cut names to a width, and never two of them to the same thing."""
    return list(_short_names(tuple(names), round(size), weight, width / TIGHTEST))


@lru_cache(64)
def _short_names(names: tuple[str, ...], size: int, weight: int, width: float) -> tuple[str, ...]:
    def from_the_difference(name: str) -> str:
        others = [other for other in names if other != name]
        shared = max(n for n in range(len(name)) for other in others if other[:n] == name[:n])
        return elide(f"{name[0]}…{name[shared:].strip()}", size, weight, width)

    def numbered(name: str) -> str:
        return f"{name[0]}{names.index(name) + 1}"

    short = [elide(name, size, weight, width) for name in names]
    for way in lambda n: elide(n, size, weight, width, True), from_the_difference, numbered:
        short = [
            cut if cut == name or short.count(cut) == 1 else way(name)
            for name, cut in zip(names, short, strict=True)
        ]
    return tuple(short)


def wrap(
    words: str, size: float, weight: int, width: float, most: int, *, in_words: bool = False
) -> list[str]:
    """Break a text into up to `most` lines, of which the last takes whatever is left.

    `in_words` also breaks a word that is too long.
    """
    layout, lines = QTextLayout(words, font_for(words, _MEASURED_AT, weight)), list[str]()
    if in_words:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
    # Qt counts in UTF-16.
    units = words.encode("utf-16-le")
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _MEASURED_AT / size if len(lines) + 1 < most else 1e6)
        lines.append(units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return [line.strip() for line in lines]


def stroke(
    points: list[tuple[float, float]], colour: str, thickness: float, dashed: bool = False
) -> Stroke:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return Stroke(box.inset(-thickness, -thickness), tuple(points), colour, thickness, dashed)


def line_under(box: Box, colour: str, thickness: float = 1) -> Shape:
    """A line along the bottom of a box."""
    return Shape(Box(box.x, box.bottom - thickness, box.w, thickness), colour)
