"""Cutting a page into blocks, each of which may be one table."""

import hashlib
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.values import has_number, is_away, is_empty, number_in
from ohhell_desktop.exchange.importer.cells.words import (
    RESULTS,
    field_of,
    hint_of,
    is_mark,
    numbered,
    owner_and_word,
)
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.source.pages import SourceRow

# Cells in rows that have no number, each of which may begin a table.
MAX_OTHER_CELLS = 1_000_000
_FIRST_HEADINGS = "hand", "cards", "player", "date", "game"


@dataclass(frozen=True, eq=False)
class Block:
    """A run of rows with numbers, under the `head` of titles and headings that leads into it.

    `shift` is how many columns of the page are to its left.
    """

    head: list[SourceRow]
    body: list[SourceRow]
    shift: int = 0

    @property
    def headings(self) -> list[SourceRow]:
        """The rows of the head that may be headings of columns."""
        return [row for row in self.head if is_words(row[1])]

    @property
    def runs_across(self) -> bool:
        """Whether its head numbers the hands, or dates the games, from left to right."""
        return any(is_ruler(cells) for _, cells in self.head)

    @property
    def labels(self) -> set[str]:
        """The names and other words at the start of its first rows."""
        return {cell for _, cells in self.body[:20] for cell in cells[:3] if is_name(cell)}

    @property
    def is_small_list(self) -> bool:
        """Whether it is a few things with a figure or two each, such as the rules or the snacks."""
        fields = {field_of(cell) for _, cells in self.head for cell in cells}
        narrow = all(len(filled(cells)) < 5 for _, cells in self.body[:20])
        counted = self.runs_across or fields & {"hand", "cards", "date", "game", "bid", "player"}
        return narrow and not counted and 2 * len(self.labels) > len(self.body) < 20

    @property
    def subject(self) -> str:
        """A title such as "Bids", which says what all its numbers are."""
        titles = (filled(cells) for _, cells in self.head)
        words = [each[0] for each in titles if len(each) == 1 and field_of(each[0]) in RESULTS]
        return words[-1] if words else ""


def filled(cells: list[str]) -> list[str]:
    """The cells that hold something."""
    return [cell for cell in cells if cell and (cell.istitle() or not is_empty(cell))]


def is_name(text: str) -> bool:
    """Whether a text may be somebody's name, and is no usual heading."""
    if (is_empty(text) and not text.istitle()) or has_number(text) or field_of(text):
        return False
    owner = owner_and_word(text)[0]
    return not (numbered(owner or text)[0] or date_in(text) or owner.isdigit())


def is_text(cells: list[str]) -> bool:
    """Whether a row has no scores. A remark that stands apart on the right may have a number."""
    first = next((at for at, cell in enumerate(cells) if has_number(cell)), None)
    if first is not None:
        before = cells[:first]
        return len(filled(before)) > 3 and before[-2] == "" and len(filled(cells[first:])) < 2
    marks = sum(map(is_mark, texts := filled(cells)))
    label = field_of(texts[0]) if texts else ""
    # J, N and Y may be initials, but marks are of two kinds only. "Made" may also label them.
    if len(set(filter(is_mark, texts[1:] if label else texts))) > 2 or label == "hand":
        return True
    return marks < 2 or len(texts) - marks > min(2, marks - 1)


def is_words(cells: list[str]) -> bool:
    """Whether a row may be a heading."""
    return is_text(cells) and len(filled(cells)) > 1


def is_ruler(cells: list[str]) -> bool:
    """Whether a row counts hands or cards from left to right, or lists dates."""
    texts = filled(cells[1:])
    if sum(bool(date_in(t) or numbered(owner_and_word(t)[0] or t)[0]) for t in texts) > 1:
        return True
    numbers = [number for text in texts if (number := number_in(text)) is not None]
    steps = [b - a for a, b in pairwise(number for number, _ in groupby(numbers))]
    if len(steps) < (1 if field_of(cells[0]) in _FIRST_HEADINGS else 2):
        return False
    return min(numbers) > 0 and sum(abs(step) != 1 for step in steps) <= len(steps) // 6


def _leads(row: SourceRow, head: list[SourceRow], block: Block | None) -> bool:
    """Whether a row of numbers is the heading of a table that runs across."""
    label = row[1][0]
    apart = block is None or bool(head) or row[0] > block.body[-1][0] + 1
    if any(field_of(cell) == "player" for cell in row[1][:2]):
        return is_ruler(row[1])
    if label[:1].isdigit() or hint_of(label) in ("place", "start", "total"):
        return False
    if field_of(label) in _FIRST_HEADINGS or not label:
        return (apart or bool(label)) and is_ruler(row[1]) and not _is_headed(head, row)
    # Among rows that run down, a few numbers in steps may be chance.
    chance = block and block.headings and not block.runs_across and len(set(row[1])) < 6
    return apart and not chance and not _is_headed(head, row) and is_ruler(row[1])


def _is_headed(head: list[SourceRow], row: SourceRow) -> bool:
    """Whether the row just above has words over most of this one."""
    if not head or not is_words(above := head[-1][1]) or is_ruler(above):
        return False
    return field_of(above[0]) not in ("trump", "dealer") and _covers(above, row[1])


def _covers(heading: list[str], cells: list[str]) -> bool:
    """Whether a heading reaches over most of a row."""
    reach, width = (
        max((at + 1 for at, cell in enumerate(each) if cell), default=0)
        for each in (heading, cells)
    )
    return reach >= 0.6 * width or len(filled(heading)) > 3


def _is_unlike(new: Block, block: Block) -> bool:
    """Whether a row has a word where those above have numbers, or is a word and one number."""
    cells, above = new.body[0][1], [row for _, row in block.body[:5]]
    if sum(map(has_number, cells)) > 2 or any(is_name(cell) for row in above for cell in row[:3]):
        return False
    names = [
        cell for cell in cells[:3] if filled([cell]) and not (has_number(cell) or is_away(cell))
    ]
    in_heading = any(name in block.headings[-1][1] + block.headings[0][1] for name in names)
    return (in_heading and all(map(is_name, names))) or bool(
        names and new.head and len(filled(cells)) < 3
    )


def _opens_table(new: Block, block: Block) -> bool:
    """Whether the head of `new` begins another table, and is no remark inside `block`."""
    gap = (new.head or new.body)[0][0] > block.body[-1][0] + 1
    if new.runs_across or (new.subject and new.subject != block.subject and new.headings):
        return True
    if not new.headings:
        return gap and (not block.headings or block.runs_across or _is_unlike(new, block))
    old, words = ([filled(cells) for _, cells in each.headings[-2:]] for each in (block, new))
    repeats = len(set(words[-1])) < len(words[-1])
    if words[-1:] == old[-1:] and (words == old or not repeats):
        return False
    first = field_of(words[-1][0])
    if not gap and block.runs_across and first in ("trump", "dealer", "other"):
        return False
    varied = gap or first in _FIRST_HEADINGS or len({w for each in words for w in each}) > 2
    return varied and any(_covers(cells, new.body[0][1]) for _, cells in new.headings)


def find_blocks(rows: Iterable[SourceRow], shift: int = 0) -> Iterator[Block | None]:
    """The blocks from top to bottom. None comes for every row, so that the work can be stopped."""
    block: Block | None = None
    head: list[SourceRow] = []
    other_cells = 0
    for number, cells in rows:
        yield None
        # All the rows are kept, and most of their cells are the same few texts.
        row = number, [*map(sys.intern, cells)]
        if is_text(row[1]) or _leads(row, head, block):
            head.append(row)
            if (other_cells := other_cells + len(row[1])) > MAX_OTHER_CELLS:
                raise SheetError(ImportReason.TOO_MUCH_ELSE, row=row[0], limit=MAX_OTHER_CELLS)
            continue
        apart = block is None or head or row[0] > block.body[-1][0] + 1
        if block and not (apart and _opens_table(Block(head, [row]), block)):
            block.body.extend([*head, row])
        else:
            # Remarks that follow a table at once, such as "Winner: Ann", are still its own.
            while block and head[1:] and _trails(head, block):
                block.body.append(head.pop(0))
            yield from _side_by_side(block) if block else ()
            block = Block(head, [row], shift)
        head = []
    if block:
        block.body.extend(head)
        yield from _side_by_side(block)


def _trails(head: list[SourceRow], block: Block) -> bool:
    gaps = any(below[0] > above[0] + 1 for above, below in pairwise(head[:6]))
    return head[0][0] == block.body[-1][0] + 1 and gaps


def _edges(block: Block) -> list[int]:
    """The columns at which another table begins beside the first."""
    headings = [cells for _, cells in block.headings[-2:]]
    if not headings or block.shift or block.runs_across:
        return []
    top, bottom, rows = headings[0], headings[-1], [*block.headings[-2:], *block.body[:50]]
    # Names come again under each of several words, and words under each of several names.
    titled = top is bottom or not any(is_name(cell) or field_of(cell) for cell in top)
    edges = [0]
    for at, cell in enumerate(bottom):
        own = bottom[edges[-1] : at]
        word = field_of(cell)
        if not cell or len(before := filled(own)) < 2:
            continue
        apart = not any(cells[at - 1] for _, cells in rows if at <= len(cells))
        again = cell == before[0] and (word in ("hand", "cards") or (apart and titled and not word))
        lists = word == "player" or hint_of(cell) == "place" or word == field_of(before[0]) != ""
        if len(filled(bottom[at:])) > 1 and (again or (apart and lists and word not in RESULTS)):
            edges.append(at)
    return edges[1:]


def _side_by_side(block: Block) -> Iterator[Block | None]:
    if not (edges := _edges(block)):
        yield block
        return
    for start, end in pairwise([0, *edges, None]):
        head, body = (
            [(number, cells[start:end]) for number, cells in rows if any(cells[start:end])]
            for rows in (block.head, block.body)
        )
        if start:
            yield from find_blocks([*head, *body], start)
        elif body:
            yield Block(head, body)


def shapes(first_row: list[str]) -> tuple[str, str]:
    """What tells a table again: with the names in its first row, and whoever plays."""
    cells = first_row[: max((at + 1 for at, cell in enumerate(first_row) if cell), default=0)]
    exact = [re.sub(r"\d+", "0", cell.casefold()) for cell in cells]
    general = [
        "*" if is_name(cell) and " " not in cell else spelt
        for cell, spelt in zip(cells, exact, strict=True)
    ]
    return digest(exact), f"{digest(general)}*"


def digest(value: object) -> str:
    """A short text that stands for a value in the preferences."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
