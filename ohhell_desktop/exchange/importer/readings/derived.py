"""The columns that are worked out from the players' scores, and so are nobody's own."""

from collections.abc import Callable
from itertools import accumulate, combinations, islice

from ohhell_desktop.exchange.importer.cells.values import whole_number

from .layouts import Layout, plain_rows
from .surprise import any_number

_BEYOND_CHANCE = 24
# What a column may be of the players' scores in the same row.
_FIGURES: tuple[Callable[[list[int]], float], ...] = (
    sum,
    max,
    min,
    len,
    lambda scores: sum(scores) / len(scores),
    lambda scores: max(scores) - min(scores),
    lambda scores: max(scores) - sorted(scores)[-2],
    lambda scores: sum(score > 0 for score in scores),
    lambda scores: sum(score >= 10 for score in scores),
)


def derived_columns(layout: Layout, places: list[int]) -> tuple[set[int], set[int]]:
    """The columns that surely are the sum, best, margin or count of others, and that may be."""
    rows = [[whole_number(row.cells[at]) for at in places] for row in plain_rows(layout.rows)[:12]]
    rows = [row for row in rows if sum(number is not None for number in row) > 1]
    # The last row may hold totals that nothing labels.
    rows = rows[:-1] if len(rows) > 4 else rows
    if len(rows) < 2 or len(places) > 30:
        return set(), set()
    sums = list(
        accumulate(rows, lambda a, b: [(x or 0) + (y or 0) for x, y in zip(a, b, strict=True)])
    )
    count = len(places)
    runs = [(a, b) for a in range(min(4, count)) for b in range(max(a + 2, count - 4), count + 1)]
    found = [
        (places[at], places[start:end])
        for start, end in runs
        for at in (*range(start), *range(end, count))
        for source in (rows, sums)
        if _follows([row[at] for row in rows], [row[start:end] for row in source])
    ]
    # A couple's or a team's score is the sum of two.
    for first, second, both in combinations(range(min(count, 12)), 3) if len(rows) > 3 else ():
        if all(row[both] == (row[first] or 0) + (row[second] or 0) for row in rows):
            found.append((places[both], []))
    # A few small numbers may agree with some figure by chance.
    bits = {at: sum(map(any_number, {row[n] or 0 for row in rows})) for n, at in enumerate(places)}
    # Somebody who always leads has the same column as the best score, so each explains the other.
    following = {at for at, _ in found}
    sure = {at for at, run in found if bits[at] > _BEYOND_CHANCE and following.isdisjoint(run)}
    likely = {at for at in following if len(rows) > 3 and bits[at] + 3 * len(rows) > _BEYOND_CHANCE}
    return sure, likely - sure


def _follows(column: list[int | None], rows: list[list[int | None]]) -> bool:
    """Whether one figure of each row's scores gives the column, but for a slip."""
    pairs = [
        (number or 0, [score for score in row if score is not None])
        for number, row in zip(column, rows, strict=True)
    ]
    for figure in _FIGURES:
        misses = (1 for n, scores in pairs if len(scores) < 2 or abs(figure(scores) - n) > 0.5)
        if next(islice(misses, len(pairs) // 8, None), None) is None:
            return True
    return False
