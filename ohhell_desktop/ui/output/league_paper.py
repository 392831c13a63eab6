"""A table of people laid out for paper or as a picture, with its payments or its chart."""

from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.chart import season_chart
from ohhell_desktop.ui.drawing.payments import payment_cards, rows_for
from ohhell_desktop.ui.drawing.ranking import RankingStyle, heading_height, ranking, table_rows
from ohhell_desktop.ui.drawing.scene import Box, Scene, text, wrap
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, Theme

from .paper import PAPER, framed
from .picture import THEME

_HEADING, _ROW, _CHART = 72, 36, 300
_ABOVE_PAYMENTS, _PAYMENT, _ACROSS = 48, 30, 2
_NOTE_TYPE, _NOTE_LINE = 12, 17
# A picture is a narrow page that is as long as its table, within what a chat will take.
_PICTURE_WIDTH, _PICTURE_MARGIN, _LONGEST_PICTURE = 540, 24, 4000


def _style(theme: Theme) -> RankingStyle:
    return RankingStyle(theme, largest=18, small=13, min_size=8)


def _notes(table: LeagueTable, width: float) -> list[str]:
    return [line for note in table.notes for line in wrap(note, _NOTE_TYPE, REGULAR, width, 4)]


def _frame(table: LeagueTable, page: Box, theme: Theme) -> tuple[Scene, Box]:
    """Draw what every page has above and below. Returns it with the room between."""
    top, rest = page.cut_top(_HEADING)
    title, about = top.cut_top(38)
    notes = _notes(table, page.w)
    body, foot = rest.cut_top(rest.h - _NOTE_LINE * (len(notes) + 1))
    scene: Scene = [
        text(title, table.title, 30, theme.ink, BOLD, "left", min_size=12),
        text(about.cut_top(20)[0], table.about, 14, theme.soft, align="left", min_size=9),
    ]
    for words in notes:
        foot = foot.cut_top(_NOTE_LINE)[1]
        scene.append(text(foot._replace(h=_NOTE_LINE), words, _NOTE_TYPE, theme.soft, align="left"))
    return scene, body


def _with_payments(
    scenes: list[Scene], table: LeagueTable, left: Box, body: Box, theme: Theme
) -> None:
    """Add who pays whom in the room that is `left` on the last page, and go on over more."""
    payments = table.payments
    while payments:
        if left.h < _ABOVE_PAYMENTS + _PAYMENT * min(3, rows_for(payments, _ACROSS)):
            scenes.append([])
            left = body
        heading, room = left.cut_top(_ABOVE_PAYMENTS)
        count = _ACROSS * max(1, int(room.h // _PAYMENT))
        shown, payments = payments[:count], payments[count:]
        cards, left = room.cut_top(_PAYMENT * rows_for(shown, _ACROSS))
        scenes[-1] += [
            text(heading.cut_top(14)[1], tr("Who pays whom"), 17, theme.ink, BOLD, "left"),
            *payment_cards(shown, cards, _ACROSS, 14, theme),
        ]


def pages(
    table: LeagueTable, avatars: Avatars, page: Box, theme: Theme = PAPER, *, brief: bool = False
) -> list[Scene]:
    """Lay out a table of people. A season's chart follows if the last page has room for it."""
    faces = avatars.in_table(career.name for career in table.league.careers.values())
    rows, headings = table_rows(table, faces, brief=brief)
    style, (frame, body) = _style(theme), _frame(table, page, theme)
    per_page = max(1, int((body.h - heading_height(style)) // _ROW))
    scenes, left = list[Scene](), body
    for start in range(0, len(rows) or 1, per_page):
        shown = rows[start : start + per_page]
        filled, left = body.cut_top(heading_height(style) + _ROW * len(shown))
        scenes.append(ranking(filled, shown, style, headings))
    _with_payments(scenes, table, left, body, theme)
    if table.span == "season" and left.h >= _CHART:
        chart = left.cut_top(_ROW)[1]._replace(h=min(left.h - _ROW, 420))
        scenes[-1] += season_chart(table.league, faces, chart, 12, theme)
    return framed(scenes, frame, body._replace(y=body.bottom, h=_NOTE_LINE), _NOTE_TYPE, theme)


def picture(table: LeagueTable, avatars: Avatars) -> tuple[Box, Scene]:
    """Lay out a table of people as an upright picture, and return its size and scene."""
    width = _PICTURE_WIDTH - 2 * _PICTURE_MARGIN
    height = _HEADING + heading_height(_style(THEME)) + _ROW * len(table.league.careers)
    if table.payments:
        height += _ABOVE_PAYMENTS + _PAYMENT * rows_for(table.payments, _ACROSS)
    if table.span == "season":
        height += _CHART
    height += _NOTE_LINE * (len(_notes(table, width)) + 1) + 2 * _PICTURE_MARGIN
    box = Box(0, 0, _PICTURE_WIDTH, min(int(height) + 1, _LONGEST_PICTURE))
    page = box.inset(_PICTURE_MARGIN, _PICTURE_MARGIN)
    return box, pages(table, avatars, page, THEME, brief=True)[0]
