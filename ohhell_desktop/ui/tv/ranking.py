"""A list of people, best first, with columns of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from ...scorekeeping.looks import Face
from ...text.translate import ordinal
from ..drawing.faces import portrait
from ..drawing.scene import Box, Scene, Shape, line_under, short_names, width_of
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme
from .content import LINE, SMALLEST, legible


class Ranked(NamedTuple):
    rank: int
    name: str
    figures: tuple[str, ...]
    face: Face | None


def ranking(box: Box, headings: Sequence[str], people: Sequence[Ranked], theme: Theme) -> Scene:
    """The last column is the figure that ranks them."""
    head, box = box.cut_top(LINE + 8)
    height = min(box.h / len(people), 300)
    size = max(SMALLEST, min(height * 0.62, 76))
    least, side = max(SMALLEST, size * 0.55), min(height - 8, 104)

    small, ranks = max(SMALLEST, size * 0.65), max(size * 1.9, 84)

    def width(column: int, size: float, weight: int) -> float:
        widest = max(width_of(each.figures[column], size, weight) for each in people)
        return min(300, max(widest, width_of(headings[column], SMALLEST))) + 2

    widths = [
        *(width(n, small, REGULAR) for n in range(len(headings) - 1)),
        width(-1, size * 1.1, BOLD),
    ]
    # Names that are short leave their room to the gaps between the columns.
    longest = max(width_of(each.name, size, SEMIBOLD) for each in people)
    spare = box.w - 40 - ranks - side * 1.3 - sum(widths) - longest
    gap = max(36, min(spare / len(widths) - 1, 110))

    def split(line: Box) -> tuple[Box, Box, list[Box]]:
        rank, rest = line.inset(20).cut_left(ranks)
        name, rest = rest.cut_left(rest.w - sum(widths) - gap * len(widths))
        figures = []
        for wide in widths:
            figure, rest = rest.cut_left(gap)[1].cut_left(wide)
            figures.append(figure)
        return rank, name.cut_left(side * 1.3)[1], figures

    scene: Scene = [
        legible(place, heading, SMALLEST, theme.soft, align="right")
        for place, heading in zip(split(head)[2], headings, strict=True)
    ]
    names = short_names([each.name for each in people], least, SEMIBOLD, split(head)[1].w - 1)
    for each, name in zip(people, names, strict=True):
        line, box = box.cut_top(height)
        rank, place, figures = split(line)
        first = each.rank == 1
        scene.append(
            Shape(line.inset(0, 2), theme.now, 14) if first else line_under(line, theme.rule, 2)
        )
        if each.face:
            disc = place._replace(x=place.x - side * 1.3, w=side).square(side)
            scene += portrait(disc, each.face, theme, SMALLEST)
        scene.append(
            legible(
                rank,
                ordinal(each.rank),
                small,
                theme.amber if first else theme.soft,
                SEMIBOLD,
                "left",
            )
        )
        scene.append(
            legible(place, name, size, theme.ink, SEMIBOLD, "left", least=least, role="name")
        )
        for column, figure in zip(figures[:-1], each.figures, strict=False):
            scene.append(legible(column, figure, small, theme.soft, REGULAR, "right"))
        scene.append(
            legible(
                figures[-1], each.figures[-1], size * 1.1, theme.ink, BOLD, "right", role="total"
            )
        )
    return scene
