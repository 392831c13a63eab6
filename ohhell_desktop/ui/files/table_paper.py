"""A season's table laid out for paper, with its chart."""

from collections.abc import Sequence

from ...scorekeeping.all_time import SeasonTable
from ...scorekeeping.looks import Face, Looks
from ...stats.careers import Career
from ...stats.league import League
from ...text import league as words
from ...text.money import balance
from ...text.translate import minus, ordinal, tr
from ..drawing.faces import portrait
from ..drawing.scene import Box, Scene, line_under, text
from ..drawing.season_chart import season_chart
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD
from .paper import PAPER

_HEADING, _ROW, _FOOT, _CHART = 70, 32, 22, 260


def _split(line: Box, figures: int) -> tuple[Box, Box, Box, list[Box]]:
    rank, rest = line.cut_left(40)
    moved, rest = rest.cut_left(40)
    name, rest = rest.cut_left(rest.w - figures * min(84, rest.w / (figures + 2)))
    return rank, moved, name, rest.columns(figures, 6)


def _row(league: League, career: Career, face: Face, line: Box) -> Scene:
    figures = [words.league_points(career.league_points)]
    figures += map(minus, (career.games, career.wins, career.points, career.rating))
    figures += [balance(career.money)] if league.staked else []
    rank, moved, name, places = _split(line, len(figures))
    disc, name = name.cut_left(30)
    ink = PAPER.red if (career.moved or 0) < 0 else PAPER.green
    return [
        line_under(line, PAPER.rule),
        text(rank, ordinal(career.rank), 13, PAPER.soft, SEMIBOLD, "left"),
        text(moved, words.moved(league, career), 12, ink, SEMIBOLD, "left", least=8),
        *portrait(disc.cut_left(24)[0].square(24), face, PAPER),
        text(name, career.name, 15, PAPER.ink, SEMIBOLD, "left", least=9),
        *(
            text(place, figure, 14, PAPER.ink, REGULAR if n else BOLD, "right", least=8)
            for n, (place, figure) in enumerate(zip(places, figures, strict=True))
        ),
    ]


def _heading(table: SeasonTable, top: Box, headings: Sequence[str]) -> Scene:
    title, rest = top.cut_top(34)
    about, line = rest.cut_top(20)[0], rest.cut_top(_HEADING - 34)[1]
    said = f"{words.dates(table.season)} · {words.so_far(table.league)}"
    places = zip(_split(line, len(headings))[3], headings, strict=True)
    return [
        text(title, table.season.name, 26, PAPER.ink, BOLD, "left", least=12),
        text(about, said, 13, PAPER.soft, align="left"),
        *(text(place, each, 12, PAPER.soft, align="right", least=8) for place, each in places),
        line_under(line, PAPER.ink),
    ]


def pages(table: SeasonTable, looks: Looks, page: Box) -> list[Scene]:
    """The chart follows where the last page has room for it."""
    league, careers = table.league, list(table.league.careers.values())
    faces = looks.in_table(career.name for career in careers)
    headings = [tr("League points"), tr("Games"), tr("Wins"), tr("Points"), tr("Rating")]
    headings += [tr("Money")] * league.staked
    top, rest = page.cut_top(_HEADING + _ROW)
    body, foot = rest.cut_top(rest.h - _FOOT)
    each, scenes, left = max(1, int(body.h // _ROW)), [], body
    for start in range(0, len(careers), each):
        scene, left = _heading(table, top, headings), body
        scene.append(text(foot, words.how_points_go(table.season), 11, PAPER.soft, align="left"))
        for career in careers[start : start + each]:
            line, left = left.cut_top(_ROW)
            scene += _row(league, career, faces[career.name], line)
        scenes.append(scene)
    if scenes and left.h > _CHART:
        chart = left.inset(0, _ROW)
        scenes[-1] += season_chart(league, faces, chart.cut_top(min(chart.h, 420))[0], 12, PAPER)
    return scenes
