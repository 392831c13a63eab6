"""The scoresheet's type size and column widths, for the window and for paper."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from ohhell_desktop.engine.game import Game
from ohhell_desktop.text.sheet import has_kinds

# Lengths are in ems: the hand's number, its cards and trump, its bids and kind, and the names.
_HAND, _BEFORE, _AFTER, _NAMES = 2.7, (2.4, 2.2), (4.2, 4.8), 2.9
# Two lines to a hand are a little harder to read, so their type must be this much larger.
_WORTH_STACKING = 1.3


class _Arrangement(NamedTuple):
    """The widths of a player's four columns, the heights of a row and of the totals."""

    player: tuple[float, ...]
    row: float = 1.6
    totals: float = 3.0
    largest_type: float = 54


_ONE_LINE = _Arrangement((3.0, 1.85, 2.05, 2.7))
_STACKED = _Arrangement((2.8, 2.8, 0, 0), row=2.8, totals=3.5)
_POINTS_ONLY = _Arrangement((0, 0, 2.4, 2.9), largest_type=27)


class GridMetrics(NamedTuple):
    """The scoresheet's type size, `em`, and the sizes of its columns and rows.

    `stacked` puts points and total under bid and tricks, and `points_only` leaves bid and tricks
    out. A column that is not shown has no width. Rows are at least `row_height` high.
    """

    em: float
    stacked: bool = False
    points_only: bool = False
    hand_width: int = 0
    widths: tuple[int, ...] = ()
    names_height: int = 0
    row_height: int = 0
    totals_height: int = 0

    def height(self, hands: int) -> int:
        return self.names_height + hands * self.row_height + self.totals_height


def fit_grid(
    game: Game, width: float, height: float, least: float, *, points_only: bool = False
) -> GridMetrics:
    """The metrics with the largest type that shows the whole game.

    Where none does, the type is a little larger than `least`, and the sheet scrolls.
    """
    players, hands = len(game.players), len(game.hands)
    dealt = not points_only or any(hand.cards or hand.trump for hand in game.hands)
    before = _BEFORE if dealt else (0, 0)
    after = (0,) if points_only else _AFTER if has_kinds(game) else _AFTER[:1]
    fixed = _HAND + sum(before + after)

    def by_width(way: _Arrangement) -> float:
        return min(way.largest_type, width / (fixed + players * sum(way.player)))

    def by_height(way: _Arrangement) -> float:
        return (height - hands) / (hands * way.row + _NAMES + way.totals)

    one_line, two_lines = (min(by_width(way), by_height(way)) for way in (_ONE_LINE, _STACKED))
    stacked = by_width(_ONE_LINE) < least or two_lines > max(one_line, least) * _WORTH_STACKING
    way = _POINTS_ONLY if points_only else _STACKED if stacked else _ONE_LINE
    # A game that has to scroll anyway may as well be easy to read.
    em = by_height(way) if by_height(way) >= least else least * 1.2
    em = max(least, min(em, by_width(way)))

    wider = max(1, (width / em - fixed) / players / sum(way.player))
    ems = _HAND, *before, *[each * wider for each in way.player] * players, *after
    edges = [int(edge * em + 0.01) for edge in accumulate(ems)]
    widths = tuple(right - left for left, right in pairwise(edges))
    heights = round(em * _NAMES), int(em * way.row), round(em * way.totals)
    return GridMetrics(em, way is _STACKED, points_only, edges[0], widths, *heights)
