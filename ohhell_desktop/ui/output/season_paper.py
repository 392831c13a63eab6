"""A season's table laid out for paper, with its chart."""

from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.text import league as words
from ohhell_desktop.ui.drawing.ranking import RankingStyle, heading_height, league_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.season_chart import season_chart
from ohhell_desktop.ui.drawing.theme import BOLD

from .paper import PAPER

_HEADING, _ROW, _FOOT, _CHART = 80, 32, 22, 260
_STYLE = RankingStyle(PAPER, largest=15, small=13, min_size=8)


def _heading(table: SeasonTable, top: Box) -> Scene:
    title, rest = top.cut_top(34)
    about = f"{words.season_dates(table.season)} · {words.so_far(table.league)}"
    return [
        text(title, table.season.name, 26, PAPER.ink, BOLD, "left", min_size=12),
        text(rest.cut_top(20)[0], about, 13, PAPER.soft, align="left"),
    ]


def pages(table: SeasonTable, avatars: Avatars, page: Box) -> list[Scene]:
    """Lay out a season's table. Its chart follows if the last page has room for it."""
    league, careers = table.league, list(table.league.careers.values())
    faces = avatars.in_table(career.name for career in careers)
    columns = words.league_columns("season", staked=league.staked)
    rows, headings = league_rows(careers, faces, columns, league)
    top, rest = page.cut_top(_HEADING)
    body, foot = rest.cut_top(rest.h - _FOOT)
    per_page = max(1, int((body.h - heading_height(_STYLE)) // _ROW))
    scenes, left = list[Scene](), body
    for start in range(0, len(rows), per_page):
        shown = rows[start : start + per_page]
        filled, left = body.cut_top(heading_height(_STYLE) + _ROW * len(shown))
        about = text(foot, words.how_points_go(table.season), 11, PAPER.soft, align="left")
        scenes.append([*_heading(table, top), about, *ranking(filled, shown, _STYLE, headings)])
    if scenes and left.h > _CHART:
        chart = left.inset(0, _ROW)
        scenes[-1] += season_chart(league, faces, chart.cut_top(min(chart.h, 420))[0], 12, PAPER)
    return scenes
