"""Making one row of a hand that takes several."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ohhell_desktop.exchange.importer.cells.values import has_number
from ohhell_desktop.exchange.importer.cells.words import (
    OF_A_PLAYER,
    field_of,
    hint_of,
    numbered,
    owner_and_word,
)

_MAX_DEPTH = 4


class Row(NamedTuple):
    """A row of a table's body, with the remarks and the empty rows (`gap`) that lead up to it."""

    number: int
    cells: list[str]
    gap: bool = False
    notes: tuple[tuple[int, str], ...] = ()


class Fold(NamedTuple):
    """Rows in groups, each by its place in its hand, with the word for each place.

    `column` is where those words stand, if anywhere.
    """

    groups: list[dict[int, Row]]
    words: list[str]
    column: int | None = None


def folds(rows: list[Row], own: list[int]) -> Iterator[Fold | None]:
    """The ways to group rows into hands. None is a row for each. `own` are the players' columns."""
    leading = range(min(own[0], 3))
    for column in leading:
        if fold := _by_words(rows, column):
            yield fold
            if any(field_of(word) for word in fold.words):
                return
    yield None
    marked = [at for at in leading if any(row.cells[at] for row in rows[:8])]
    if marked:
        yield from _by_labels(rows, marked[0])
        return
    # With nothing to go by, a hand's rows may still take turns.
    for depth in range(2, _MAX_DEPTH):
        if 3 * depth <= len(rows) <= 200 and not any(row.gap for row in rows[1:depth]):
            whole = len(rows) - len(rows) % depth
            groups = [dict(enumerate(rows[at : at + depth])) for at in range(0, whole, depth)]
            yield Fold([*groups, *({depth - 1: row} for row in rows[whole:])], [""] * depth)


def _word(cell: str) -> str:
    """The word in `Bid` or in `Round 2 bid`."""
    owner, word = owner_and_word(cell)
    if has_number(cell) or numbered(cell)[0]:
        return ""
    return word if owner.isdigit() or numbered(owner)[0] else cell


def _by_words(rows: list[Row], column: int) -> Fold | None:
    """Rows that say what they hold. A word that comes again begins the next hand."""
    written = [_word(row.cells[column]) for row in rows]
    counts = Counter(filter(None, written[:200]))
    most = max(counts.values(), default=0)
    words = [word for word, count in counts.items() if 2 * count > most]
    known = sum(field_of(word) in OF_A_PLAYER for word in words)
    if not 1 < len(words) <= _MAX_DEPTH or (known < 2 and most < 3):
        return None
    if 3 * sum(counts[word] for word in words) < 2 * len(written[:200]):
        return None
    groups: list[dict[int, Row]] = []
    closed = True
    for row, word in zip(rows, written, strict=True):
        level = words.index(word) if word in words else len(words) - 1
        if closed or word not in words or level <= max(groups[-1]):
            groups.append({})
        groups[-1][level], closed = row, word not in words
    return Fold(groups, words, column)


def _by_labels(rows: list[Row], column: int) -> Iterator[Fold]:
    """Rows that do not: a hand goes on until the next is numbered."""
    groups: list[list[Row]] = []
    for row in rows:
        label = row.cells[column]
        if (
            not groups
            or (label and label != groups[-1][0].cells[column])
            or hint_of(label) == "total"
        ):
            groups.append([])
        groups[-1].append(row)
    depth, count = Counter(map(len, groups)).most_common(1)[0]
    if 1 < depth <= _MAX_DEPTH and count > 1:
        # What follows a hand with no number, such as the totals, is a row of its own.
        parts = [
            part
            for group in groups
            for part in (dict(enumerate(group[:depth])), *({depth - 1: r} for r in group[depth:]))
        ]
        yield Fold(parts, [""] * depth)


def folded(fold: Fold, own: list[int], width: int) -> list[Row]:
    """One row for each group, with the players' cells of each level after those of the last."""
    rows = []
    for group in fold.groups:
        cells = [""] * (len(fold.words) * width)
        for level, row in group.items():
            for at, cell in enumerate(row.cells):
                place = at + level * width if at in own else at
                if at == fold.column and _word(cell) in fold.words:
                    cell = owner_and_word(cell)[0] if _word(cell) != cell else ""
                cells[place] = cells[place] or cell
        rows.append(next(iter(group.values()))._replace(cells=cells))
    return rows
