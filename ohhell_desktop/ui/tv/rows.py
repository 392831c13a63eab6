"""Rows of the scoresheet, as the table page and the sheet page both show them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.game import Cell, Entry, Hand, Player
from ...engine.limits import MAX_HANDS, MAX_PLAYERS
from ...engine.scoresheet import Row, Score
from ...scorekeeping.picking import TrumpOf
from ...text import play
from ...text.names import kinds_of
from ...text.translate import minus
from ..drawing.scene import TIGHTEST, Box, Scene, Shape, Target, line_under, width_of
from ..drawing.suits import trump_sign
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme
from .content import SMALLEST, Content, legible

_PAD, _BETWEEN = 8, 10


class Lettering(NamedTuple):
    """What the rows of a page share. `widths` are those of `needed_widths`."""

    theme: Theme
    size: float
    widths: tuple[float, float]


def _result(entry: Entry | None) -> str:
    return "–" if entry is None else play.figures(entry)


@lru_cache(MAX_HANDS)
def _widest_result(hand: Hand) -> float:
    return max(width_of(_result(entry), SMALLEST, SEMIBOLD) for entry in hand.entries)


def needed_widths(rows: Iterable[Row]) -> tuple[float, float]:
    """Of the widest result and the widest total, in the smallest type."""
    results, totals = {width_of("0→0", SMALLEST, SEMIBOLD)}, {0}
    for row in rows:
        results.add(_widest_result(row.hand))
        totals.update(score.total for score in row.scores.values())
    return (
        max(results),
        max(width_of(minus(total), SMALLEST, BOLD) for total in (min(totals), max(totals))),
    )


def largest_type(widths: tuple[float, float], column: float) -> float:
    """The type that fits a result and a total side by side in a column; 0 if none does."""
    size = SMALLEST * (column - 2 * _PAD - _BETWEEN) / sum(widths)
    return max(size, SMALLEST) if size >= SMALLEST * TIGHTEST else 0


def sheet_row(
    content: Content,
    index: int,
    label: int,
    gutter: Box,
    columns: Sequence[tuple[Player, Box]],
    lettering: Lettering,
) -> Scene:
    """One hand, as high as `gutter`, which shows `label`. In a narrow column, totals go under."""
    (theme, size, _), row = lettering, content.sheet.rows[index]
    hand, whole = row.hand, gutter._replace(w=columns[-1][1].right - gutter.x)
    scene: Scene = []
    marks = content.sheet.game.marks(hand)
    if "tricks do not add up" in marks and not row.scores:
        scene.append(Shape(whole, theme.wrong, 6))
    elif index == content.sheet.hand:
        scene.append(Shape(whole, theme.now, 6))
    cards, rest = gutter.cut_left(gutter.w * (0.42 if label < 100 else 0.48))
    suit, mark = rest.cut_left(rest.w * 0.72)
    scene.append(legible(cards, str(label or ""), size, theme.soft, SEMIBOLD, "right"))
    if kinds_of(hand) and hand.trump == "none" and not marks:
        # Two sets of letters would run together.
        mark = rest.inset(4)
    elif hand.trump:
        scene.append(
            trump_sign(suit.inset(2), hand.trump, min(size * 0.85, suit.w - 8), theme, SMALLEST)
        )
    elif index in content.forgotten_trumps:
        scene.append(legible(suit, "?", SMALLEST, theme.soft))
    if marks:
        scene.append(legible(mark, "!", SMALLEST, theme.red, BOLD))
    elif kinds := kinds_of(hand):
        scene.append(legible(mark.inset(-4), kinds[0], SMALLEST, theme.amber, BOLD))
    scene.append(Target(gutter, TrumpOf(index)))
    if content.asked.picked and content.asked.place == TrumpOf(index):
        scene.append(Shape(gutter, None, 6, theme.amber, 3))
    for player, column in columns:
        box, entry = Box(column.x, gutter.y, column.w, gutter.h), hand.entry(player.id)
        start = 0 if entry else content.sheet.game.start_after(index, player.id)
        scene += _cell(index, player.id, entry, row.scores.get(player.id), start, box, lettering)
        if (cell := content.asked.cell) and (cell.hand, cell.player) == (index, player.id):
            scene.append(Shape(box, None, 6, theme.amber, 3))
    return scene


def _halves(box: Box, lettering: Lettering) -> tuple[Box, Box]:
    """For a result and a total, which stays nearer to it than to the neighbour's."""
    _, size, widths = lettering
    spare = box.w - 2 * _PAD - _BETWEEN - sum(widths) * size / SMALLEST
    inside = box.inset(_PAD + max(0, spare) / 3)
    if not largest_type(widths, box.w):
        return inside.cut_top(inside.h / 2)
    left, right = inside.cut_left((inside.w - _BETWEEN) * widths[0] / sum(widths))
    return left, right.cut_left(_BETWEEN)[1]


@lru_cache(2 * MAX_PLAYERS)
def column_heading(line: Box, result: str, total: str, lettering: Lettering) -> Scene:
    left, right = _halves(line, lettering)
    left, right = line._replace(x=left.x, w=right.right - left.x).columns(2, 6)
    return [
        legible(left, result, SMALLEST, lettering.theme.soft, align="left"),
        legible(right, total, SMALLEST, lettering.theme.soft, align="right"),
    ]


def _made(entry: Entry, box: Box, lettering: Lettering) -> Scene:
    """Ringed on green, as on the keeper's sheet."""
    theme, size, _ = lettering
    figure, height = str(entry.bid), min(box.h - 3, size * 1.25)
    width = min(box.w, max(height, width_of(figure, size, SEMIBOLD) + 14))
    ring, rest = box.inset(0, (box.h - height) / 2).cut_left(width)
    star = "*" * _result(entry).endswith("*")
    return [
        Shape(ring, theme.made, height / 2, theme.green, 2.5),
        legible(ring.inset(3), figure, size, theme.green, BOLD, role="made"),
        *[legible(rest, star, size, theme.green, SEMIBOLD, "left")] * bool(star),
    ]


# A key changes one cell at most, and a page holds up to a few hundred.
@lru_cache(512)
def _cell(
    index: int,
    player: int,
    entry: Entry | None,
    score: Score | None,
    start: int,
    box: Box,
    lettering: Lettering,
) -> Scene:
    """`start` is a late arrival's starting score."""
    theme, size, _ = lettering
    left, right = _halves(box, lettering)
    scene: Scene = [line_under(box, theme.rule, 2)]
    if entry and entry.made:
        scene += _made(entry, left, lettering)
    elif result := _result(entry):
        ink = theme.soft if score else theme.ink
        scene.append(legible(left, result, size, ink, REGULAR, "left"))
    if score:
        scene.append(legible(right, minus(score.total), size, theme.ink, BOLD, "right"))
    elif start:
        scene.append(legible(right, minus(start), size, theme.soft, REGULAR, "right"))
    bid, tricks = box.cut_left(left.x - box.x + size * 0.9)
    return [
        *scene,
        Target(bid, Cell(index, player, "bid")),
        Target(tricks, Cell(index, player, "tricks")),
    ]
