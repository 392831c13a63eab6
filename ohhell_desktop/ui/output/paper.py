"""The scoresheet laid out for paper, with the standings and the chart."""

from functools import partial
from itertools import accumulate

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import WRITTEN
from ohhell_desktop.scorekeeping.avatars import Avatars, Faces
from ohhell_desktop.stats.money import game_payments
from ohhell_desktop.text import play, results
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.text.labels import scoring_name
from ohhell_desktop.text.money import format_money, pays, stake_sentence
from ohhell_desktop.text.rules import rules_in_brief
from ohhell_desktop.text.sheet import PLAYER_COLUMNS, CellDisplay, columns, sheet_row, total_cells
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.faces import sheet_name
from ohhell_desktop.ui.drawing.grid_metrics import GridMetrics, fit_grid
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, Text, text, wrap
from ohhell_desktop.ui.drawing.sheet_style import SheetStyle
from ohhell_desktop.ui.drawing.theme import BOLD, LIGHT, REGULAR, Theme

from .picture import standings

# Lengths are in the pixels of a 96 dpi screen.
DPI = 96
PAPER = LIGHT._replace(paper="#ffffff", desk="#ffffff", rule=LIGHT.edge)
_HEADING, _FOOT = 62, 22
_SMALLEST_TYPE = 10
_SUMMARY, _ABOVE_SUMMARY, _STANDING = 250, 18, 36
_NOTE_TYPE, _NOTE_LINE, _ABOVE_NOTES = 11, 15, 6


def framed(scenes: list[Scene], frame: Scene, foot: Box, size: int, theme: Theme) -> list[Scene]:
    """Give each page the `frame` that all have and, if there are several, its number."""
    if len(scenes) > 1:
        for number, scene in enumerate(scenes, 1):
            words = tr("Page {page} of {pages}", page=number, pages=len(scenes))
            scene.append(text(foot, words, size, theme.soft, align="right"))
    return [frame + scene for scene in scenes]


def _title(record: GameRecord, width: float) -> Text:
    box = Box(0, 0, width * 0.55, 32)
    return text(box, record.game.title or PRODUCT, 24, PAPER.ink, BOLD, "left", min_size=12)


def _heading(record: GameRecord, sheet: Scoresheet, box: Box, blank: bool) -> Scene:
    title = _title(record, box.w)
    first, second = box.cut_top(title.box.h)
    left, outcome = first.cut_left(title.box.w)
    game = record.game
    rules = scoring_name(WRITTEN) if game.as_written else rules_in_brief(game.rules)
    if game.totals_only:
        rules = tr("Final scores only")
    about = ([] if blank or not record.dated else [format_date(record.night)]) + [rules]
    scene: Scene = [
        title._replace(box=left),
        text(second.cut_top(20)[0], " · ".join(about), 13, PAPER.soft, align="left"),
    ]
    if sheet.finished:
        victory = results.victory(sheet)
        scene.append(text(outcome, victory, 24, PAPER.green, BOLD, "right", min_size=12))
    return scene


def _table(
    sheet: Scoresheet,
    faces: Faces,
    grid: GridMetrics,
    hands: range,
    box: Box,
    height: float,
    blank: bool,
) -> Scene:
    style, heads = SheetStyle(grid, PAPER), columns(sheet.game)
    lefts = list(accumulate(grid.widths, initial=box.x + grid.hand_width))
    shown = [index for index, width in enumerate(grid.widths) if width]

    def at(line: Box, index: int, span: int = 1) -> Box:
        return line._replace(x=lefts[index], w=lefts[index + span] - lefts[index])

    names, rest = box.cut_top(grid.names_height)
    # Grounds go first: a PDF reader rounds them outwards, over the lines beside them.
    grounds, scene = Scene(), style.caption(names.cut_left(grid.hand_width)[0], tr("Hand"))
    for hand in hands:
        (line, rest), cells = rest.cut_top(height), sheet_row(sheet, hand, live=False).cells
        number = line.cut_left(grid.hand_width)[0]
        parts = [style.hand_number(number, str(hand + 1), cells[0].state)]
        for i in shown:
            under = cells[i + 2] if grid.stacked and heads[i].player else None
            parts.append(style.cell(at(line, i), heads[i].holds, cells[i], under))
        grounds += [part[0] for part in parts]
        scene += [item for part in parts for item in part[1:]]
    last = hands.stop == len(sheet.rows)
    foot, rest = rest.cut_top(grid.totals_height if last else 0)
    totals, own = [CellDisplay()] * len(heads) if blank else total_cells(sheet), len(PLAYER_COLUMNS)
    for i in shown:
        scene += style.caption(at(names, i), heads[i].caption, heads[i].holds)
        if (player := heads[i].player) and heads[i].holds == "bid":
            place = at(names, i, own)
            scene += sheet_name(style, place, player, sheet.game.players, faces[player.id])
            if last:
                scene += style.total(at(foot, i, own), totals[i], totals[i + own - 1])
    if last:
        scene += style.foot(foot.cut_left(lefts[2] - box.x)[0], tr("Total"))
        for i in range(2 + own * len(sheet.game.players), len(heads)):
            scene += style.foot(at(foot, i), totals[i].text, divided=heads[i].holds == "bids")
    return [*grounds, *scene, Shape(box.cut_top(rest.y - box.y)[0], None, 0, PAPER.edge)]


def _notes(record: GameRecord, sheet: Scoresheet, width: float) -> list[str]:
    """The lines under the sheet: a title too long for the heading, each star, and who pays whom."""
    game = record.game
    notes = [game.title] if game.title and _title(record, width).text != game.title else []
    for number, hand in enumerate(game.hands, 1):
        for entry in hand.entries:
            if extras := ", ".join(play.extras(entry)):
                facts = {"hand": number, "name": game.player(entry.player).name, "extras": extras}
                notes.append("* " + tr("Hand {hand}, {name}: {extras}", **facts))
    if payments := game_payments(sheet):
        notes.append(stake_sentence(game.rules))
        notes += [
            f"{pays(each.payer, each.payee)}: {format_money(each.cents)}" for each in payments
        ]
    return [
        line
        for note in notes
        for line in wrap(note, _NOTE_TYPE, REGULAR, width, len(note), in_words=True)
    ]


def _notes_height(lines: list[str]) -> int:
    return _ABOVE_NOTES + _NOTE_LINE * len(lines) if lines else 0


def _write_notes(lines: list[str], box: Box) -> Scene:
    """Draw as many of the lines as the box has room for, as an item each."""
    scene, box = Scene(), box.cut_top(_ABOVE_NOTES)[1]
    for words in lines[: max(0, int(box.h // _NOTE_LINE))]:
        line, box = box.cut_top(_NOTE_LINE)
        scene.append(text(line, words, _NOTE_TYPE, PAPER.soft, align="left", role="note"))
    return scene


def _summary(sheet: Scoresheet, faces: Faces, box: Box) -> Scene:
    """Draw the standings and the chart: side by side in a low box, else one above the other."""
    count, box = len(faces), box.cut_top(_ABOVE_SUMMARY)[1]
    if box.h < box.w * 0.55:
        across = 1 if count * _STANDING * 0.85 <= box.h else 2
        table, chart = box.cut_left(box.w * (0.4 if across == 1 else 0.55))
        table = table._replace(h=min(table.h, -(-count // across) * _STANDING * 1.3))
        chart = chart.cut_left(_ABOVE_SUMMARY)[1]
    else:
        across = 2
        table, chart = box.cut_top(min(box.h / 2, -(-count // across) * _STANDING * 1.3))
        chart = chart.cut_top(_ABOVE_SUMMARY)[1]
    scene = standings(sheet, faces, table, PAPER, across)
    if not sheet.game.totals_only:
        scene += race_chart(sheet, faces, chart, _NOTE_TYPE, PAPER, False)
    return scene


def pages(
    record: GameRecord, page: Box, faces: Faces | None = None, blank: bool = False
) -> list[Scene]:
    """Lay out a game as a scene for each page.

    A long game goes on over more pages, each with the names. Notes and a summary follow.
    """
    sheet, hands = Scoresheet(record.game), len(record.game.hands)
    faces = faces or Avatars().of_game(record.game)
    top, rest = page.cut_top(_HEADING)
    body, foot = rest.cut_top(rest.h - _FOOT)
    notes, summed_up = _notes(record, sheet, body.w), sheet.scored_hands > 0
    # The sheet makes way for a few notes. More would shrink it, so they run on over the page.
    for_sheet = body.h - (_notes_height(notes) if _notes_height(notes) < body.h / 4 else 0)
    above_summary = for_sheet - _SUMMARY
    fit = partial(fit_grid, sheet.game, body.w, least=_SMALLEST_TYPE)
    if summed_up and fit(above_summary).height(hands) <= above_summary:
        for_sheet = above_summary
    grid = fit(for_sheet)
    frame = grid.names_height + grid.totals_height
    room = for_sheet - frame
    # Handwriting needs more room than type.
    roomy = max(48 if blank else 0, grid.row_height + grid.em)
    height = max(grid.row_height, min(room // hands, roomy))
    each = max(1, int(room // height))
    spans = [range(start, min(hands, start + each)) for start in range(0, hands, each)]
    if record.game.totals_only:
        scenes, left = [Scene()], body
    else:
        scenes = [_table(sheet, faces, grid, span, body, height, blank) for span in spans]
        left = body.cut_top(frame + len(spans[-1]) * height)[1]
    written = _write_notes(notes, left)
    scenes[-1] += written
    # The page has room for a line, unless the printer's paper is a label.
    while (notes := notes[len(written) :]) and (written := _write_notes(notes, left := body)):
        scenes.append(written)
    if summed_up:
        left = left.cut_top(_notes_height([""] * len(written)))[1]
        if left.h < _SUMMARY - 1:
            scenes.append([])
            left = body
        scenes[-1] += _summary(sheet, faces, left)
    return framed(scenes, _heading(record, sheet, top, blank), foot, _NOTE_TYPE, PAPER)
