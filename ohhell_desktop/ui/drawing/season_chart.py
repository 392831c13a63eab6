"""A season's race: league points, day by day."""

from collections.abc import Mapping
from datetime import date
from math import ceil

from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.league_points import POINT
from ohhell_desktop.text.formats import format_date

from .chart import end_heights, player_line, value_axis
from .scene import Box, Scene, text, width_of
from .theme import Theme

_MOST_LINES, _MOST_POINTS = 8, 120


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
    plot, lines = axis.plot, []
    for career in careers:
        totals, total = {days[career.played[0].night] - 1: 0.0}, 0
        for game, earned in zip(career.played, career.earned, strict=True):
            total += earned
            totals[days[game.night]] = total / POINT
        totals[len(days)] = total / POINT
        points = [(plot.x + plot.w * n / len(days), axis.y(value)) for n, value in totals.items()]
        lines.append([points[0], *points[: 0 : -max(1, len(points) // _MOST_POINTS)][::-1]])
    heights = end_heights(lines, side + 2, graph.inset(0, side / 2 + 1))
    for career, points, y in reversed(list(zip(careers, lines, heights, strict=True))):
        disc = Box(box.right - side - 1, y - side / 2, side, side)
        scene += player_line(points, plot, disc, faces[career.name], size, theme)
    first, last = format_date(league.days[0]), format_date(league.days[-1])
    halves = below._replace(x=plot.x, w=plot.w).columns(2, size)
    if first != last and max(width_of(first, size), width_of(last, size)) <= halves[0].w:
        scene.append(text(halves[0], first, size, theme.soft, align="left"))
        scene.append(text(halves[1], last, size, theme.soft, align="right"))
    return scene
