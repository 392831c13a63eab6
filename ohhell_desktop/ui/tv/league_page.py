"""The all-time table, or a season's in its place."""

from ...stats.careers import Career
from ...stats.league import League
from ...text import league as words
from ...text.money import balance
from ...text.translate import percent, tr, trn
from ..drawing.scene import Box, Scene
from . import header
from .content import Content, legible
from .ranking import Ranked, ranking

_MOST_ON_THE_TABLE = 12


def _columns(content: Content, league: League, career: Career) -> list[tuple[str, str]]:
    both = [(tr("Games"), str(career.games)), (tr("Wins"), str(career.wins))]
    if not content.season:
        made = tr("Bids made"), percent(career.made.percent)
        return [*both, made, (tr("Rating"), str(career.rating))]
    money = [(tr("Money"), balance(career.money))] if league.staked else []
    points = tr("League points"), words.league_points(career.league_points)
    return [("", words.moved(league, career)), *both, *money, points]


def league_page(content: Content, top: Box, box: Box) -> Scene:
    league, theme, games = content.league, content.theme, ""
    if league:
        count = trn("{n} finished game", "{n} finished games", league.games)
        games = words.so_far(league) if content.season else count
    scene = header.title(content, top, content.season or tr("All-time table"), games)
    if not league or not league.careers:
        said = tr("Finish a game, and the table begins.") if league else tr("Adding up the games…")
        return [*scene, legible(box, said, 48, theme.soft)]
    careers = list(league.careers.values())[:_MOST_ON_THE_TABLE]
    faces = content.asked.looks.in_table(career.name for career in careers)
    rows = [tuple(zip(*_columns(content, league, each), strict=True)) for each in careers]
    people = [
        Ranked(career.rank, career.name, figures, faces[career.name])
        for career, (_, figures) in zip(careers, rows, strict=True)
    ]
    return scene + ranking(box, rows[0][0], people, theme)
