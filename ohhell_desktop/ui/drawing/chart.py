"""Line charts: a game's race, hand by hand; a season's, day by day; and their axes."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
from math import ceil
from typing import NamedTuple

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Face, Faces
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.league_points import POINT
from ohhell_desktop.text.formats import format_date, format_number
from ohhell_desktop.text.i18n import tr

from .faces import line_colour, portrait
from .scene import Box, Scene, Shape, line_under, short_names, stroke, text, width_of
from .theme import SEMIBOLD, Theme

# Thin lines are harder to tell apart than discs, so the later colours are dashed as well.
_SOLID_LINES = 6

Points = list[tuple[float, float]]
_MOST_LINES, _MOST_POINTS = 8, 120


class Axis(NamedTuple):
    """The vertical scale of a chart, from `low` at the bottom of `plot` to `high` at its top."""

    plot: Box
    low: int
    high: int

    def y(self, value: float) -> float:
        return self.plot.bottom - self.plot.h * (value - self.low) / (self.high - self.low)


def _round_step(span: float, most: float) -> int:
    """The smallest of 1, 2, 5, 10… that cuts a span into `most` parts or fewer."""
    steps = (factor * 10**power for power in count() for factor in (1, 2, 5))
    return int(next(step for step in steps if span / step <= max(most, 1)))


def value_axis(box: Box, values: Sequence[int], size: float, theme: Theme) -> tuple[Axis, Scene]:
    """Choose a scale of round numbers for these values, and draw its labels and lines."""
    step = _round_step(max(values) - min(values), min(7, box.h / size / 2.5))
    low, high = min(values) // step * step, -(-max(values) // step) * step
    ticks = range(low, max(high, low + step) + 1, step)
    labels, plot = box.cut_left(max(width_of(format_number(t), size) for t in ticks) + size * 0.7)
    axis = Axis(plot.inset(0, size * 0.65), ticks[0], ticks[-1])
    scene: Scene = []
    for tick in ticks:
        y = axis.y(tick)
        label = Box(labels.x, y - size * 0.6, labels.w - size * 0.5, size * 1.2)
        scene.append(text(label, format_number(tick), size, theme.soft, align="right"))
        grid = Box(plot.x, y, plot.w, 0)
        scene.append(line_under(grid, theme.rule if tick else theme.edge, max(1, size / 15)))
    return axis, scene


def _end_heights(lines: Sequence[Points], gap: float, room: Box) -> list[float]:
    """The heights of the lines' labels, from the top: as near their ends as `gap` allows."""
    heights, above = list[float](), room.y - gap
    for to_come, points in zip(reversed(range(len(lines))), lines, strict=True):
        above = min(max(points[-1][1], above + gap), room.bottom - to_come * gap)
        heights.append(above)
    return heights


def _player_line(
    points: Points, plot: Box, disc: Box, face: Face, size: float, theme: Theme
) -> Scene:
    """Draw a player's line, and a thin one that leads from its end to their face in `disc`."""
    colour, middle = line_colour(face, theme), (disc.x + disc.w / 2, disc.y + disc.h / 2)
    return [
        stroke(points, colour, size * 0.19, dashed=face.number >= _SOLID_LINES),
        stroke([points[-1], (plot.right, points[-1][1]), middle], colour, size * 0.06),
        *portrait(disc, face, theme, size * 0.94),
    ]


def _series(sheet: Scoresheet, gaps: bool) -> dict[int, list[tuple[int, int]]]:
    """For each player, (hand, value) from the hand before their first to their last."""
    game = sheet.game
    moments = [(0, {player.id: player.start for player in game.players})]
    moments += [(number, row.totals) for number, row in enumerate(sheet.rows, 1) if row.scores]
    spans = {}
    for player in game.players:
        rows = ((i, sheet.rows[n - 1]) for i, (n, _) in enumerate(moments) if n)
        played = [i for i, row in rows if player.id in row.scores]
        last = played[-1] if played and player.left else len(moments) - 1
        spans[player.id] = range(played[0] - 1 if played else last, last + 1)
    series: dict[int, list[tuple[int, int]]] = {player.id: [] for player in game.players}
    sign = game.rules.scoring.direction
    for index, (number, totals) in enumerate(moments):
        here = {who: total for who, total in totals.items() if index in spans[who]}
        lead = max((sign * total for total in here.values()), default=0)
        for who, total in here.items():
            series[who].append((number, sign * total - lead if gaps else total))
    return series


def race_chart(
    sheet: Scoresheet, faces: Faces, box: Box, size: float, theme: Theme, gaps: bool
) -> Scene:
    """Draw the totals hand by hand, or the gaps to the leader.

    Each line ends in its player's name.
    """
    if not sheet.scored_hands:
        words = tr("The chart begins when a hand has been scored.")
        return [text(box, words, size * 1.3, theme.soft, min_size=size)]
    series, players = _series(sheet, gaps), sheet.game.players
    name_size = min(size * 1.2, max(size, box.h / len(players) / 1.5))
    figures = {who: format_number(points[-1][1]) for who, points in series.items()}
    figure_width = max(width_of(figure, name_size, SEMIBOLD) for figure in figures.values()) + 2
    name_width = min(box.w / 5, max(width_of(p.name, name_size, SEMIBOLD) for p in players) + 2)
    names = short_names([player.name for player in players], name_size, SEMIBOLD, name_width)

    graph, _ = box.cut_left(box.w - name_width - figure_width - size * 3.4)
    graph, below = graph.cut_top(graph.h - size * 1.4)
    values = [value for points in series.values() for _, value in points]
    axis, scene = value_axis(graph, [0, *values], size, theme)
    plot, hands = axis.plot, max(points[-1][0] for points in series.values())

    def x(hand: int) -> float:
        return plot.x + plot.w * hand / hands

    caption = Box(box.x, below.y, width_of(tr("Hand"), size) + 2, below.h)
    scene.append(text(caption, tr("Hand"), size, theme.soft, align="left"))
    step = _round_step(hands, plot.w / size / 2.6)
    for hand in range(step, hands + 1, step):
        label = Box(x(hand) - size * 1.1, below.y, size * 2.2, below.h)
        if label.x > caption.right:
            scene.append(text(label, str(hand), size, theme.soft))

    ranked = sorted(zip(players, names, strict=True), key=lambda each: -series[each[0].id][-1][1])
    lines = [[(x(hand), axis.y(value)) for hand, value in series[p.id]] for p, _ in ranked]
    heights = _end_heights(lines, name_size * 1.3, graph.inset(0, name_size * 0.7))
    for (player, name), points, y in reversed(list(zip(ranked, lines, heights, strict=True))):
        face, dot = faces[player.id], size * 0.45
        disc = Box(plot.right + size * 1.85, y, 0, 0).square(name_size * 1.26)
        label = Box(plot.right + size * 2.9, y - name_size * 0.6, name_width, name_size * 1.2)
        figure = label._replace(x=box.right - figure_width, w=figure_width)
        scene += [
            *_player_line(points, plot, disc, face, size, theme),
            Shape(Box(*points[-1], 0, 0).square(dot), line_colour(face, theme), dot / 2),
            text(label, name, name_size, theme.ink, SEMIBOLD, "left", role="name"),
            text(figure, figures[player.id], name_size, theme.ink, SEMIBOLD, "right"),
        ]
    return scene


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
    heights = _end_heights(lines, side + 2, graph.inset(0, side / 2 + 1))
    for career, points, y in reversed(list(zip(careers, lines, heights, strict=True))):
        disc = Box(box.right - side - 1, y - side / 2, side, side)
        scene += _player_line(points, plot, disc, faces[career.name], size, theme)
    first, last = format_date(league.days[0]), format_date(league.days[-1])
    halves = below._replace(x=plot.x, w=plot.w).columns(2, size)
    if first != last and max(width_of(first, size), width_of(last, size)) <= halves[0].w:
        scene.append(text(halves[0], first, size, theme.soft, align="left"))
        scene.append(text(halves[1], last, size, theme.soft, align="right"))
    return scene
