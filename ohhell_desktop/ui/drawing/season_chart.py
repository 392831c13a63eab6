"""A season's race: league points, day by day."""

from collections.abc import Mapping
from datetime import date
from math import ceil

from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.league_points import POINT
from ohhell_desktop.text.formats import format_date

from .chart import value_axis
from .faces import line_colour, portrait
from .scene import Box, Scene, stroke, text, width_of
from .theme import Theme

_MOST_LINES, _MOST_POINTS = 8, 120
# As in a game's chart.
_SOLID_LINES = 6


def season_chart(
    league: League, faces: Mapping[str, Face], box: Box, size: float, theme: Theme
) -> Scene:
    """Draw a line for each of the first few in a table, ending in a face. `faces` are by name."""
    side = size * 1.9
    days: dict[date | None, int] = {day: number for number, day in enumerate(league.days, 1)}
    graph, below = box.cut_top(box.h - size * 1.6)
    careers = list(league.careers.values())[: min(_MOST_LINES, int(graph.h // (side + 2)))]
    if not careers:
        return []
    top = max(1, ceil(careers[0].league_points))
    axis, scene = value_axis(graph.cut_left(graph.w - side * 1.6)[0], [0, top], size, theme)
    plot, above = axis.plot, box.y - side / 2 - 2
    lines: Scene = []
    for place, career in enumerate(careers):
        totals, total = {days[career.played[0].night] - 1: 0.0}, 0
        for game, earned in zip(career.played, career.earned, strict=True):
            total += earned
            totals[days[game.night]] = total / POINT
        totals[len(days)] = total / POINT
        points = [(plot.x + plot.w * n / len(days), axis.y(value)) for n, value in totals.items()]
        points = [points[0], *points[: 0 : -max(1, len(points) // _MOST_POINTS)][::-1]]
        lowest = graph.bottom - (len(careers) - place - 0.5) * (side + 2)
        above = min(max(points[-1][1], above + side + 2), lowest)
        face, end = faces[career.name], (box.right - side / 2 - 1, above)
        colour = line_colour(face, theme)
        lines[:0] = [
            stroke(points, colour, size * 0.19, face.number >= _SOLID_LINES),
            stroke([points[-1], (end[0] - side / 2, end[1])], colour, size * 0.07),
            *portrait(Box(*end, 0, 0).square(side), face, theme),
        ]
    first, last = format_date(league.days[0]), format_date(league.days[-1])
    halves = below._replace(x=plot.x, w=plot.w).columns(2, size)
    if first != last and max(width_of(first, size), width_of(last, size)) <= halves[0].w:
        scene.append(text(halves[0], first, size, theme.soft, align="left"))
        scene.append(text(halves[1], last, size, theme.soft, align="right"))
    return scene + lines
