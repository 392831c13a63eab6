"""The TV's tables of people: all time, a season, and the night with who pays whom."""

from collections.abc import Sequence

from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.stats.money import Payment
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.payments import payment_cards, rows_for
from ohhell_desktop.ui.drawing.ranking import heading_height, ranking, table_rows
from ohhell_desktop.ui.drawing.scene import Box, Scene, width_of
from ohhell_desktop.ui.drawing.theme import BOLD

from . import header
from .content import LINE, SMALLEST, TvContent, tv_text
from .payments import payments_at_foot
from .turning import even_pages, page_number

# As low as a row is in the standings of twelve players.
_LOWEST_ROW = 60
_PAYMENT, _MOST_AT_FOOT = 84, 6


def league_page(content: TvContent, top: Box, box: Box) -> Scene:
    """Lay out the all-time table, or a season's in its place."""
    if content.league is None:
        scene = header.title(content, top, tr("All-time table"), "")
        return [*scene, tv_text(box, tr("Adding up the games…"), 48, content.theme.soft)]
    if isinstance(content.league, SeasonTable):
        return table_page(content, LeagueTable.of_season(content.league, dates=False), top, box)
    return table_page(content, LeagueTable.of_all_time(content.league), top, box)


def night_page(content: TvContent, night: NightStandings, top: Box, box: Box) -> Scene:
    """Lay out the night's standings, and who pays whom for all of it."""
    return table_page(content, LeagueTable.of_night(night), top, box)


def table_page(content: TvContent, table: LeagueTable, top: Box, box: Box) -> Scene:
    """Lay out a table of people. A long one turns its pages, and its payments follow them."""
    theme, style = content.theme, content.ranking_style
    scene = header.title(content, top, table.title, table.about)
    if not table.league.careers:
        return [*scene, tv_text(box, tr("Finish a game, and the table begins."), 48, theme.soft)]
    box, foot = box.cut_top(box.h - LINE - 8)
    faces = content.question.avatars.in_table(each.name for each in table.league.careers.values())
    rows, headings = table_rows(table, faces, brief=True)
    payments = table.payments
    if len(payments) <= _MOST_AT_FOOT:
        above, cards = payments_at_foot(payments, box, 3, theme)
        if above.h - heading_height(style) >= _LOWEST_ROW * len(rows):
            box, payments, scene = above, [], scene + cards
    room = box.h - heading_height(style)
    people = even_pages(rows, int(room // _LOWEST_ROW))
    money = even_pages(payments, 2 * int(box.h // _PAYMENT - 1))
    at = content.turns % (len(people) + len(money))
    if at < len(people):
        # A shorter last page keeps the height of the others' rows.
        filled = heading_height(style) + room * len(people[at]) / len(people[0])
        scene += ranking(box._replace(h=filled), people[at], style, headings)
    else:
        scene += _payments(content, money[at - len(people)], box)
    foot, number = foot.cut_top(8)[1], page_number(at, len(people) + len(money))
    note, corner = foot.cut_left(foot.w - (width_of(number, SMALLEST) + 24 if number else 0))
    if at < len(people):
        # The last note says why somebody has no place.
        words = table.notes[0 if people[at][-1].rank else -1]
        scene.append(tv_text(note, words, SMALLEST, theme.soft, align="left"))
    if number:
        scene.append(tv_text(corner, number, SMALLEST, theme.soft, align="right"))
    return scene


def _payments(content: TvContent, payments: Sequence[Payment[str]], box: Box) -> Scene:
    heading, box = box.cut_top(_PAYMENT)
    cards = box._replace(h=min(box.h, _PAYMENT * 1.3 * rows_for(payments, 2)))
    return [
        tv_text(heading, tr("Who pays whom"), 52, content.theme.soft, BOLD, "left"),
        *payment_cards(payments, cards, 2, 46, content.theme),
    ]
