"""The TV's tables of people: all time, a season, and the night with who pays whom."""

from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import league_columns, so_far
from ohhell_desktop.text.night import title
from ohhell_desktop.ui.drawing.ranking import league_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene

from . import header
from .content import LINE, TvContent, tv_text
from .payments import payments_at_foot

_MOST_ON_THE_TABLE = 12


def league_page(content: TvContent, top: Box, box: Box) -> Scene:
    """Lay out the all-time table, or a season's in its place."""
    league, theme, games = content.league, content.theme, ""
    if league:
        count = trn("{n} finished game", "{n} finished games", league.games)
        games = so_far(league) if content.season else count
    scene = header.title(content, top, content.season or tr("All-time table"), games)
    if not league or not league.careers:
        said = tr("Finish a game, and the table begins.") if league else tr("Adding up the games…")
        return [*scene, tv_text(box, said, 48, theme.soft)]
    careers = list(league.careers.values())[:_MOST_ON_THE_TABLE]
    faces = content.question.avatars.in_table(career.name for career in careers)
    columns = league_columns(
        "season" if content.season else "all-time", staked=league.staked, brief=True
    )
    rows, headings = league_rows(careers, faces, columns, league if content.season else None)
    return scene + ranking(box, rows, content.ranking_style, headings)


# A face needs a line this high. The window lists any payments beyond the most.
_FOR_A_FACE, _MOST_PAYMENTS = 46, 20


def night_page(content: TvContent, night: NightStandings, top: Box, box: Box) -> Scene:
    """Lay out the night's standings, and who pays whom for all of it."""
    games = trn("{n} finished game", "{n} finished games", night.games)
    scene = header.title(content, top, title(night), games)
    if len(payments := night.payments) <= _MOST_PAYMENTS:
        box, cards = payments_at_foot(payments, box, 3 if len(payments) < 7 else 4, content.theme)
        scene += cards
    room = box.h - LINE - 8
    shown = night.people[: int(room // LINE)]
    faces = content.question.avatars.in_table(each.name for each in night.people)
    if room / len(shown) < _FOR_A_FACE:
        faces = {}
    rows, headings = league_rows(shown, faces, league_columns("night", staked=night.staked))
    return scene + ranking(box, rows, content.ranking_style, headings)
