"""The ways in which a block can be a table: which way it runs, and whose its columns are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import get_args

from ohhell_desktop.engine.limits import MAX_HANDS
from ohhell_desktop.exchange.importer.cells.dates import DateOrder, is_date, pair_in
from ohhell_desktop.exchange.importer.cells.values import (
    has_number,
    is_empty,
    parts,
    trump_of,
    whole_number,
)
from ohhell_desktop.exchange.importer.cells.words import RESULTS, field_of, hint_of, meaning_of
from ohhell_desktop.exchange.importer.source.pages import SourceRow

from .blocks import Block, filled, is_name, is_ruler, is_text, is_words
from .folding import Row, folded, folds
from .headings import Column, Heading, heading_options

# No table of scores is wider than this, nor longer if its hands run across.
_MAX_WIDTH, _MAX_TURNED = 5 * MAX_HANDS + 100, 300
# A table is judged by its first rows, and the rest are read as those were.
_SAMPLE_ROWS, _SAMPLE_CELLS = 160, 3000
_FRACTION = re.compile(r"[-+]?\d+[.,](?!\d{3}$)\d*[1-9]\d*")


@dataclass(frozen=True, eq=False)
class Layout:
    """A block as a table with its hands running down, and one row for each.

    `numbers` are the rows of the page that make up its headings or, if it is `transposed`, its
    columns. `below` are the remarks under its last row.
    """

    headings: list[Heading]
    labels: tuple[str, ...]
    rows: list[Row]
    numbers: list[int]
    below: tuple[tuple[int, str], ...]
    transposed: bool
    depths: dict[int, int] = field(default_factory=dict)

    @property
    def sample(self) -> list[Row]:
        return _sample(self.rows)

    @property
    def is_listed(self) -> bool:
        """Whether each row is one player's."""
        return any(each.lists_names and not each.owner for each in self.headings)

    def columns(self) -> list[Column]:
        return _columns(self.rows, len(self.headings))


def _sample(rows: list[Row]) -> list[Row]:
    return rows[: max(20, min(_SAMPLE_ROWS, _SAMPLE_CELLS // len(rows[0].cells)))] if rows else []


def plain_rows(rows: list[Row]) -> list[Row]:
    """The first rows, without those whose labels say that they are totals or the like."""
    sample = _sample(rows)
    plain = [row for row in sample if hint_of(row.cells[0] or row.cells[1]) in ("", "hand")]
    return plain if 2 * len(plain) > len(sample) else sample


def _columns(rows: list[Row], width: int) -> list[Column]:
    sample = [row.cells for row in plain_rows(rows)]
    return [[cells[at] for cells in sample if not is_empty(cells[at])] for at in range(width)]


def note_of(row: SourceRow) -> tuple[int, str]:
    """A row as a remark: its number, and its cells as one text."""
    return row[0], " ".join(" ".join(row[1]).split())


def layouts_of(block: Block, *, transposed: bool | None = None) -> Iterator[Layout]:
    """Every table that a block may be. The user may have said whether it is `transposed`."""
    if transposed is None and (_is_league_table(block) or fraction_in(block.body)):
        return
    for each in _with_pairs(block):
        if not transposed and (headings := each.headings[-2:]):
            body = [row for row in each.head if row[0] > headings[-1][0]] + each.body
            above = [row for row in each.head if row[0] < headings[-1][0]]
            yield from _tables(headings, body, above, [number for number, _ in headings], False)
        if transposed or (transposed is None and _may_run_across(each)):
            yield from _turned(each)


def fraction_in(rows: list[SourceRow]) -> tuple[int, str] | None:
    """The row and the text of the first fraction, where most numbers are such and so no scores."""
    numbers = [(row, cell) for row, cells in rows[:30] for cell in cells if has_number(cell)]
    whole = sum(bool(whole_number(cell) or parts(cell)) for _, cell in numbers)
    fractions = [each for each in numbers if _FRACTION.fullmatch(each[1])]
    return fractions[0] if len(fractions) > whole else None


def _is_league_table(block: Block) -> bool:
    fields = {field_of(cell) for _, cells in block.headings[-1:] for cell in cells}
    # "Played" heads a count of games as often as it heads dates.
    dated = "date" in fields and any(is_date(cell) for _, row in block.body[:5] for cell in row)
    of_games = block.runs_across or dated or fields & {"hand", "cards", "game"}
    return {"player", "figure"} <= fields and not of_games


def _may_run_across(block: Block) -> bool:
    fields = {field_of(cell) for _, cells in block.headings[-1:] for cell in cells}
    labels = [next(iter(filled(cells)), "") for _, cells in block.body[:20]]
    if block.runs_across:
        return True
    listed = "player" in fields and fields & {"hand", "cards", "date", "game", *RESULTS} - {"total"}
    # A single letter may be an initial, but the suits' names are nobody's.
    names = [each for each in labels if is_name(each) and not (each[1:] and trump_of(each))]
    return not listed and len(names) > max(1, len(labels) // 5)


def _with_pairs(block: Block) -> Iterator[Block]:
    """The block itself or, where a spreadsheet took 2/1 for a date, with each order undone."""
    heading = block.head[-1][1] if block.head else []
    dating = {at for at, cell in enumerate(heading) if field_of(cell) == "date"}

    def undone(cells: list[str], order: DateOrder) -> list[str]:
        return [
            cell if at in dating or not at else pair_in(cell, order) or cell
            for at, cell in enumerate(cells)
        ]

    rows = [(cells, undone(cells, "day-first")) for _, cells in block.body[:20]]
    if not any(old != new and sum(bool(parts(cell)) for cell in new) > 1 for old, new in rows):
        yield block
        return
    for order in get_args(DateOrder):
        yield replace(block, body=[(number, undone(cells, order)) for number, cells in block.body])


def _turned(block: Block) -> Iterator[Layout]:
    """The tables with the players down the side."""
    every = [*block.head, *block.body]
    if len(every) > _MAX_TURNED:
        return
    widest = max(len(filled(cells)) for _, cells in every)
    rows = [
        (number, cells)
        for number, cells in every
        if not is_text(cells) or is_ruler(cells) or 2 * len(filled(cells)) > widest
    ]
    columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
    turned = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
    # The names may come after a column of places, and be followed by one of words.
    first = next((at for at, (_, cells) in enumerate(turned[:3]) if is_words(cells)), None)
    if first is None:
        return
    count = 2 if turned[first + 2 :] and is_words(turned[first + 1][1]) else 1
    headings, body = turned[first : first + count], turned[first + count :]
    remarks = [row for row in every if row not in rows]
    yield from _tables(headings, body, remarks, [number for number, _ in rows], True)


def _body(
    body: list[SourceRow], above: list[SourceRow], width: int
) -> tuple[list[Row], tuple[tuple[int, str], ...]]:
    """The rows with numbers, all as wide as the table, and the remarks below the last."""
    rows, notes, gap = [], [*map(note_of, above)], False
    for at, (number, cells) in enumerate(body):
        gap |= at > 0 and number > body[at - 1][0] + 1
        if is_text(cells):
            notes.append(note_of((number, cells)))
        else:
            rows.append(Row(number, cells[:width] + [""] * (width - len(cells)), gap, tuple(notes)))
            notes, gap = [], False
    return rows, tuple(notes)


def _tables(
    head: list[SourceRow],
    body: list[SourceRow],
    above: list[SourceRow],
    numbers: list[int],
    transposed: bool,
) -> Iterator[Layout]:
    reaches = (at + 1 for _, cells in head + body[:1000] for at, cell in enumerate(cells) if cell)
    if not 1 < (width := max(reaches)) <= _MAX_WIDTH:
        return
    rows, below = _body(body, above, width)
    lines = [cells[:width] + [""] * (width - len(cells)) for _, cells in head]
    for headings in heading_options(lines, _columns(rows, width)) if rows else ():
        used = {text for each in headings for text in each[:2]}
        both = len(lines) > 1 and sum(cell in used for cell in filled(lines[0])) > 1
        labels = tuple(
            " ".join(filter(None, cells)) for cells in zip(*lines[-1 - both :], strict=True)
        )
        first = numbers if transposed else numbers[-1 - both :]
        yield from _folded(Layout(headings, labels, rows, first, below, transposed))


def _folded(layout: Layout) -> Iterator[Layout]:
    """The layout as it is, or with several rows to a hand."""
    headings, columns = layout.headings, layout.columns()
    own = [
        at
        for at, each in enumerate(headings)
        if each.owner and meaning_of(each.owner) in ("", "bid", "tricks")
    ]
    if layout.is_listed or not own or any(headings[at].word for at in own):
        yield layout
        return
    # A first column under an unknown word may number the hands.
    while own[2:] and is_ruler(["", *columns[own[0]]]):
        own.pop(0)
    own = [at for at, each in enumerate(headings) if at >= own[0] and each.owner]
    for fold in folds(layout.rows, own):
        if fold is None:
            yield layout
            continue
        deeper = [
            Heading(each.owner, word) if at in own else Heading("", "" if level else _label(each))
            for level, word in enumerate(fold.words)
            for at, each in enumerate(headings)
        ]
        depths = {row.number: level for group in fold.groups for level, row in group.items()}
        rows = folded(fold, own, len(headings))
        yield replace(layout, headings=deeper, rows=rows, depths=depths)


def _label(heading: Heading) -> str:
    return heading.word or heading.owner


def blank_layout(block: Block, *, transposed: bool) -> Layout | None:
    """A block whose headings make no table, for the user to explain column by column."""
    rows = [*block.headings[-1:], *block.body]
    numbers = [number for number, _ in (rows if transposed else rows[:1])]
    if transposed:
        columns = zip_longest(*(cells for _, cells in rows[:_MAX_TURNED]), fillvalue="")
        rows = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
    width = min(_MAX_WIDTH, max(len(cells) for _, cells in rows[:1000]))
    head = rows[0][1] if is_text(rows[0][1]) else []
    labels = tuple(head[:width] + [""] * (width - len(head)))
    body, below = _body(rows[1:] if head else rows, [], width)
    headings = [Heading("", label) for label in labels]
    return (
        Layout(headings, labels, body, numbers, below, transposed) if width > 1 and body else None
    )
