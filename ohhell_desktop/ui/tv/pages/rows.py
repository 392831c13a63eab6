"""Rows of the scoresheet, as the table page and the sheet page both show them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ohhell_desktop.engine.game import Cell, Hand, Player
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PLAYERS
from ohhell_desktop.engine.scoresheet import Row
from ohhell_desktop.scorekeeping.selection import TrumpOf
from ohhell_desktop.text import play
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.sheet import PlayerCells, SheetRow, sheet_row
from ohhell_desktop.ui.drawing.scene import (
    TIGHTEST,
    Box,
    ClickTarget,
    Scene,
    Shape,
    line_under,
    width_of,
)
from ohhell_desktop.ui.drawing.suits import trump_sign
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme

from .content import SMALLEST, TvContent, tv_text

_PAD, _BETWEEN = 8, 10


class RowStyle(NamedTuple):
    """What the rows of a page share. `widths` are those of `needed_widths`."""

    theme: Theme
    size: float
    widths: tuple[float, float]


@lru_cache(MAX_HANDS)
def _widest_result(hand: Hand) -> float:
    return max(width_of(play.bid_and_tricks(entry), SMALLEST, SEMIBOLD) for entry in hand.entries)


def needed_widths(rows: Iterable[Row]) -> tuple[float, float]:
    """The widths of the widest result and the widest total, in the smallest type."""
    results, totals = {width_of("0→0", SMALLEST, SEMIBOLD)}, {0}
    for row in rows:
        results.add(_widest_result(row.hand))
        totals.update(score.total for score in row.scores.values())
    extremes = format_number(min(totals)), format_number(max(totals))
    return max(results), max(width_of(total, SMALLEST, BOLD) for total in extremes)


def largest_type(widths: tuple[float, float], column: float) -> float:
    """The type that fits a result and a total side by side in a column; 0 if none does."""
    size = SMALLEST * (column - 2 * _PAD - _BETWEEN) / sum(widths)
    return max(size, SMALLEST) if size >= SMALLEST * TIGHTEST else 0


def _gutter(row: SheetRow, label: int, box: Box, style: RowStyle) -> Scene:
    """The start of a row: `label`, the trump, and a sign for a broken rule or a special hand."""
    theme, size, _ = style
    number, rest = box.cut_left(box.w * (0.42 if label < 100 else 0.48))
    suit, mark = rest.cut_left(rest.w * 0.72)
    scene: Scene = [tv_text(number, str(label or ""), size, theme.soft, SEMIBOLD, "right")]
    if row.kind.text and row.trump.trump == "none" and not row.bids.warning:
        # Two sets of letters would run together.
        mark = rest.inset(4)
    elif trump := row.trump.trump:
        side = min(size * 0.85, suit.w - 8)
        scene.append(trump_sign(suit.inset(2), trump, side, theme, SMALLEST))
    elif row.trump.forgotten:
        scene.append(tv_text(suit, row.trump.text, SMALLEST, theme.soft))
    if row.bids.warning:
        scene.append(tv_text(mark, "!", SMALLEST, theme.red, BOLD))
    elif row.kind.text:
        scene.append(tv_text(mark.inset(-4), row.kind.text[0], SMALLEST, theme.amber, BOLD))
    return scene


def draw_row(
    content: TvContent,
    index: int,
    label: int,
    gutter: Box,
    columns: Sequence[tuple[Player, Box]],
    style: RowStyle,
) -> Scene:
    """Draw one hand, as high as `gutter`, which shows `label`."""
    theme, question = style.theme, content.question
    row = sheet_row(content.sheet, index, forgotten=index in content.forgotten_trumps)
    scene: Scene = []
    if ground := {"miscounted": theme.wrong, "in play": theme.now}.get(row.cards.state):
        scene.append(Shape(gutter._replace(w=columns[-1][1].right - gutter.x), ground, 6))
    scene += [*_gutter(row, label, gutter, style), ClickTarget(gutter, TrumpOf(index))]
    if question.picked and question.place == TrumpOf(index):
        scene.append(Shape(gutter, None, 6, theme.amber, 3))
    for player, column in columns:
        box = Box(column.x, gutter.y, column.w, gutter.h)
        scene += _cell(index, player.id, row.players[player.id], box, style)
        if (cell := question.cell) and (cell.hand, cell.player) == (index, player.id):
            scene.append(Shape(box, None, 6, theme.amber, 3))
    return scene


def _halves(box: Box, style: RowStyle) -> tuple[Box, Box]:
    """The places of a result and of its total, which stays nearer to it than to the neighbour's."""
    _, size, widths = style
    spare = box.w - 2 * _PAD - _BETWEEN - sum(widths) * size / SMALLEST
    inside = box.inset(_PAD + max(0, spare) / 3)
    if not largest_type(widths, box.w):
        return inside.cut_top(inside.h / 2)
    left, right = inside.cut_left((inside.w - _BETWEEN) * widths[0] / sum(widths))
    return left, right.cut_left(_BETWEEN)[1]


@lru_cache(2 * MAX_PLAYERS)
def column_heading(line: Box, result: str, total: str, style: RowStyle) -> Scene:
    """Draw the captions over one player's results and totals."""
    left, right = _halves(line, style)
    left, right = line._replace(x=left.x, w=right.right - left.x).columns(2, 6)
    return [
        tv_text(left, result, SMALLEST, style.theme.soft, align="left"),
        tv_text(right, total, SMALLEST, style.theme.soft, align="right"),
    ]


def _made(cells: PlayerCells, box: Box, style: RowStyle) -> Scene:
    """Draw a made bid ringed on green, as on the keeper's sheet."""
    theme, size, _ = style
    figure, height = cells.bid.text, min(box.h - 3, size * 1.25)
    width = min(box.w, max(height, width_of(figure, size, SEMIBOLD) + 14))
    ring, rest = box.inset(0, (box.h - height) / 2).cut_left(width)
    scene: Scene = [
        Shape(ring, theme.made, height / 2, theme.green, 2.5),
        tv_text(ring.inset(3), figure, size, theme.green, BOLD, role="made"),
    ]
    if cells.brief.endswith("*"):
        scene.append(tv_text(rest, "*", size, theme.green, SEMIBOLD, "left"))
    return scene


# A key changes one cell at most, and a page holds up to a few hundred.
@lru_cache(512)
def _cell(index: int, player: int, cells: PlayerCells, box: Box, style: RowStyle) -> Scene:
    """Draw one player's result and total. In a narrow column, the total goes underneath."""
    theme, size, _ = style
    left, right = _halves(box, style)
    scene: Scene = [line_under(box, theme.rule, 2)]
    if cells.made:
        scene += _made(cells, left, style)
    elif cells.brief:
        ink = theme.soft if cells.bid.state == "scored" else theme.ink
        scene.append(tv_text(left, cells.brief, size, ink, REGULAR, "left"))
    if cells.total.text:
        ink, weight = (theme.soft, REGULAR) if cells.total.aside else (theme.ink, BOLD)
        scene.append(tv_text(right, cells.total.text, size, ink, weight, "right"))
    bid, tricks = box.cut_left(left.x - box.x + size * 0.9)
    return [
        *scene,
        ClickTarget(bid, Cell(index, player, "bid")),
        ClickTarget(tricks, Cell(index, player, "tricks")),
    ]
