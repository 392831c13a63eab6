"""The TV's tables of people: all time, a season, and the night with who pays whom."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.stats.money import Payment
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.payments import payment_cards, rows_for
from ohhell_desktop.ui.drawing.ranking import heading_height, ranking, table_rows
from ohhell_desktop.ui.drawing.scene import Box, Scene, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, Theme

from . import header
from .content import LINE, SMALLEST, TvContent, tv_text

T = TypeVar("T")

# As low as a row is in the standings of twelve players.
_LOWEST_ROW = 60
_PAYMENT, _MOST_AT_FOOT, _GAP = 84, 6, 16


def league_page(content: TvContent, top: Box, box: Box) -> Scene:
    """Lay out the all-time table, or a season's in its place."""
    if content.league is None:
        scene = header.title(content, top, tr("All-time table"), "")
        return [*scene, tv_text(box, tr("Adding up the games…"), 48, content.theme.soft)]
    if isinstance(content.league, SeasonTable):
        return people_page(content, LeagueTable.of_season(content.league, dates=False), top, box)
    return people_page(content, LeagueTable.of_all_time(content.league), top, box)


def people_page(content: TvContent, table: LeagueTable, top: Box, box: Box) -> Scene:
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
    people = _even_pages(rows, int(room // _LOWEST_ROW))
    money = _even_pages(payments, 2 * int(box.h // _PAYMENT - 1))
    count = len(people) + len(money)
    at = content.turns % count
    if at < len(people):
        # A shorter last page keeps the height of the others' rows.
        filled = heading_height(style) + room * len(people[at]) / len(people[0])
        scene += ranking(box._replace(h=filled), people[at], style, headings)
    else:
        scene += _payments(content, money[at - len(people)], box)
    foot = foot.cut_top(8)[1]
    number = tr("Page {page} of {pages}", page=at + 1, pages=count) if count > 1 else ""
    note, corner = foot.cut_left(foot.w - (width_of(number, SMALLEST) + 24 if number else 0))
    if at < len(people):
        # The last note says why somebody has no place.
        words = table.notes[0 if people[at][-1].rank else -1]
        scene.append(tv_text(note, words, SMALLEST, theme.soft, align="left"))
    if number:
        scene.append(tv_text(corner, number, SMALLEST, theme.soft, align="right"))
    return scene


def _even_pages(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Share items out over the fewest pages, so that the last is not left nearly empty."""
    if not items:
        return []
    each = ceil(len(items) / ceil(len(items) / max(1, most)))
    return [items[start : start + each] for start in range(0, len(items), each)]


def payments_at_foot(
    payments: Sequence[Payment[str]], box: Box, across: int, theme: Theme
) -> tuple[Box, Scene]:
    """Draw the payments at the foot of a box. Returns the room above them, and their scene."""
    if not payments:
        return box, []
    rows = rows_for(payments, across)
    size = {1: 42, 2: 36}.get(rows, SMALLEST)
    above, foot = box.cut_top(box.h - rows * size * (1.6 if rows > 2 else 1.9) - _GAP)
    return above, payment_cards(payments, foot.cut_top(_GAP)[1], across, size, theme)


def _payments(content: TvContent, payments: Sequence[Payment[str]], box: Box) -> Scene:
    heading, box = box.cut_top(_PAYMENT)
    cards = box._replace(h=min(box.h, _PAYMENT * 1.3 * rows_for(payments, 2)))
    return [
        tv_text(heading, tr("Who pays whom"), 52, content.theme.soft, BOLD, "left"),
        *payment_cards(payments, cards, 2, 46, content.theme),
    ]
