"""The scoresheet's type size and column widths, for the window and for paper."""

from itertools import accumulate, pairwise
from typing import NamedTuple

# Widths and heights in ems.
_HAND, _BEFORE, _AFTER = 2.7, (2.4, 2.2), (4.2, 4.8)
_PLAYER = {False: (3.0, 1.85, 2.05, 2.7), True: (2.8, 2.8, 0, 0)}
_POINTS = 0, 0, 2.4, 2.9
_ROW = {False: 1.6, True: 2.8}
_NAMES, _TOTALS = 2.9, {False: 3.0, True: 3.5}
_LARGEST = 54
# Two lines to a hand are a little harder to read, so their type must be this much larger.
_WORTH_STACKING = 1.3


class GridMetrics(NamedTuple):
    """The scoresheet's type size, `em`, and the widths of its columns.

    `stacked` puts points and total under bid and tricks, and gives their columns no width.
    """

    em: float
    stacked: bool
    hand_width: int
    widths: tuple[int, ...]
    # No bids or tricks are known, so their columns have no width.
    points_only: bool = False

    @property
    def row_height(self) -> int:
        """The least height of a row. Rows share whatever is left."""
        return int(self.em * _ROW[self.stacked])

    @property
    def names_height(self) -> int:
        return round(self.em * _NAMES)

    @property
    def totals_height(self) -> int:
        return round(self.em * _TOTALS[self.stacked])

    def height(self, hands: int) -> int:
        return self.names_height + hands * self.row_height + self.totals_height


def fit_grid(
    players: int, hands: int, width: float, height: float, least: float, kinds: bool = False
) -> GridMetrics:
    """The metrics with the largest type that shows the whole game.

    Where none does, the type is a little larger than `least`, and the sheet scrolls.
    """
    after = _AFTER if kinds else _AFTER[:1]
    fixed = _HAND + sum(_BEFORE + after)
    by_width = {s: width / (fixed + players * sum(_PLAYER[s])) for s in _PLAYER}
    by_height = {s: (height - hands) / (hands * _ROW[s] + _NAMES + _TOTALS[s]) for s in _ROW}
    largest = {s: min(by_width[s], by_height[s], _LARGEST) for s in _ROW}
    stacked = (
        by_width[False] < least or largest[True] > max(largest[False], least) * _WORTH_STACKING
    )
    # A game that has to scroll anyway may as well be easy to read.
    em = by_height[stacked] if by_height[stacked] >= least else least * 1.2
    em = max(least, min(em, by_width[stacked], _LARGEST))

    wider = max(1, (width / em - fixed) / players / sum(_PLAYER[stacked]))
    ems = _HAND, *_BEFORE, *[each * wider for each in _PLAYER[stacked]] * players, *after
    return _grid(em, stacked, ems)


def fit_points(
    players: int, hands: int, width: float, height: float, least: float, dealt: bool
) -> GridMetrics:
    """The metrics for a game of points only.

    Cards and trump get a width only if any were `dealt`.
    """
    before = _BEFORE if dealt else (0, 0)
    fixed = _HAND + sum(before)
    by_height = (height - hands) / (hands * _ROW[False] + _NAMES + _TOTALS[False])
    by_width = width / (fixed + players * sum(_POINTS))
    em = max(least, min(by_height if by_height >= least else least * 1.2, by_width, _LARGEST / 2))
    wider = max(1, (width / em - fixed) / players / sum(_POINTS))
    ems = _HAND, *before, *[each * wider for each in _POINTS] * players, 0
    return _grid(em, False, ems)._replace(points_only=True)


def _grid(em: float, stacked: bool, ems: tuple[float, ...]) -> GridMetrics:
    edges = [int(edge * em + 0.01) for edge in accumulate(ems)]
    return GridMetrics(
        em, stacked, edges[0], tuple(right - left for left, right in pairwise(edges))
    )
