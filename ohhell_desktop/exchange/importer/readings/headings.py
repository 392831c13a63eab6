"""The ways in which one or two rows of headings can say whose each column is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.values import has_number, is_away, trump_of
from ohhell_desktop.exchange.importer.cells.words import (
    OF_A_PLAYER,
    RESULTS,
    field_of,
    hint_of,
    is_mark,
    key,
    meaning_of,
    numbered,
    owner_and_word,
    rank_of,
    splits,
)

from .blocks import is_name

# The cells of a column that are not empty.
Column = list[str]


class Heading(NamedTuple):
    """Whose a column may be, and the word for what it holds. Either may be empty.

    A column that `lists_names` has the players in its cells, and its `owner` is then only a seat.
    """

    owner: str
    word: str
    lists_names: bool = False


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    """Whether more than half of a column's cells pass a test."""
    return 2 * sum(bool(test(cell)) for cell in column) > len(column)


def holds_results(column: Column) -> bool:
    """Whether a column is mostly numbers, or marks for made and missed."""
    return mostly(column, lambda cell: has_number(cell) or is_mark(cell) or is_away(cell))


def is_plain_name(text: str) -> bool:
    """Whether nothing in a text suggests that it is anything but a name."""
    return is_name(text) and not hint_of(text)


def _holds_names(column: Column) -> bool:
    others = (has_number, date_in, is_mark, trump_of, lambda cell: numbered(cell)[0])
    initials = mostly(column, lambda cell: len(cell) == 1 and cell.isalpha())
    initials = initials and not any(map(has_number, column))
    return len(set(column)) > 1 and (initials or not any(mostly(column, t) for t in others))


def heading_options(rows: list[list[str]], columns: list[Column]) -> Iterator[list[Heading]]:
    """Every way to give the columns to players that these headings allow."""
    top, bottom = rows[0], rows[-1]
    if len(rows) > 1 and (paired := list(_paired(top, bottom))):
        yield from paired
        if 3 * sum(bool(each.owner) for each in paired[0]) > 2 * sum(map(holds_results, columns)):
            return
    lines = [bottom]
    if sum(bool(high and not low) for high, low in zip(top, bottom, strict=True)) > 1:
        lines = [[low or high for high, low in zip(top, bottom, strict=True)]]
    elif len(rows) > 1 and [*map(bool, top[1:])] == [*map(bool, bottom[1:])]:
        lines += [] if any(map(date_in, top)) else [top]
    for line in lines:
        if seats := _seats(line, columns):
            yield seats
            continue
        yield from _listed(line, columns)
        if joined := _with_known_words(line):
            yield joined
        if 2 * sum(bool(each.owner) for each in joined) <= sum(map(holds_results, columns)):
            yield from list(_with_unknown_words(line)) or _bare_names(line, columns)


def _paired(top: list[str], bottom: list[str]) -> Iterator[list[Heading]]:
    """Names over words that come again under each, or words over names that do."""
    counts = Counter(key(cell) or cell for cell in bottom if field_of(cell) != "hand")
    again = [at for at, cell in enumerate(bottom) if cell and counts[key(cell) or cell] > 1]
    upper = [cell for cell in top[again[0] : again[-1] + 1] if cell] if again else []
    upper = list(dict.fromkeys(upper))
    if len(upper) < 2:
        return
    pairs, seen, over = [], Counter[str](), ""
    for at, (high, low) in enumerate(zip(top, bottom, strict=True)):
        over, word = high or over, key(low) or low
        if at in again and counts[word] == len(upper):
            # A name may stand over the middle of its columns.
            pairs.append((upper[seen[word]], low))
            seen[word] += 1
        elif at in again or (at > again[0] and meaning_of(low) in OF_A_PLAYER and over in upper):
            pairs.append((over, low))
        else:
            pairs.append(("", low or high))
    if not mostly(upper, lambda cell: field_of(cell) in RESULTS) or all(map(field_of, bottom)):
        yield [Heading(*pair) for pair in pairs]
    if not any(field_of(bottom[at]) in RESULTS and rank_of(bottom[at]) < 2 for at in again):
        yield [Heading(low, high) if high else Heading("", low) for high, low in pairs]


def _listed(line: list[str], columns: list[Column]) -> Iterator[list[Heading]]:
    """A row for each player, whose names are in one column."""
    texts = [at for at, column in enumerate(columns) if column and not mostly(column, has_number)]
    named = sorted(
        (at for at in texts if field_of(line[at]) == "player"), key=lambda at: rank_of(line[at])
    )
    unknown = [at for at in texts if not meaning_of(line[at]) and _holds_names(columns[at])]
    if (
        sum(bool(date_in(cell) or numbered(owner_and_word(cell)[0] or cell)[0]) for cell in line)
        < 2
    ):
        for place in named[:1] or unknown[:3]:
            yield [Heading("", cell, at == place) for at, cell in enumerate(line)]


def _seats(line: list[str], columns: list[Column]) -> list[Heading]:
    """Several columns of names, each followed by that player's numbers."""
    places = [
        at
        for at, column in enumerate(columns[:-1])
        if column and mostly(column, is_name) and not holds_results(column)
        if holds_results(columns[at + 1]) and field_of(line[at]) not in ("dealer", "trump")
    ]
    after = Counter(_without_seat(line[at + 1]) for at in places)
    places = [at for at in places if after[_without_seat(line[at + 1])] > 1]
    if len(places) < 2 or not {line[at + 1] for at in places}.isdisjoint(columns[places[0]]):
        return []
    size = places[1] - places[0]
    headings = [Heading("", cell) for cell in line]
    for seat, place in enumerate(places, 1):
        headings[place] = Heading(str(seat), line[place], lists_names=True)
        for at in range(place + 1, min(place + size, len(line))):
            headings[at] = Heading(str(seat), _without_seat(line[at]))
    return headings


def _without_seat(heading: str) -> str:
    return owner_and_word(heading)[1] or re.sub(r"[ _]*\d+[ _]*", "", heading)


def _with_known_words(line: list[str]) -> list[Heading]:
    """Headings such as `Ann bid`. `Ann` or `Ann fines` beside them is hers too."""
    split = [("", "") if field_of(cell) else owner_and_word(cell) for cell in line]
    words = Counter(owner for owner, word in split if field_of(word) in RESULTS)
    owners = [
        owner
        for owner, count in words.items()
        if not (numbered(owner)[0] or owner.isdigit()) and (count > 1 or not hint_of(owner))
    ]
    if len(owners) < 2:
        return []
    headings = []
    for cell, (owner, word) in zip(line, split, strict=True):
        if owner not in owners:
            starts = (each for each in owners if re.match(rf"{re.escape(each)}\b", cell, re.I))
            owner = max(starts, key=len, default="")
            word = re.sub(r"^['’]s\b", "", cell[len(owner) :]).strip(" _-:()") if owner else cell
        headings.append(Heading(owner, word))
    return headings


def _with_unknown_words(line: list[str]) -> Iterator[list[Heading]]:
    """`Ann A, Ann B, Bob A, Bob B` are two players, or else A and B are."""
    for way in 0, 1:
        halves = [(splits(cell)[way:] or [("", "")])[0] for cell in line]
        owners, words = (Counter(filter(None, each)) for each in zip(*halves, strict=True))
        grid = [owners[owner] > 1 and words[word] > 1 for owner, word in halves]
        if sum(grid) > 3 and len({half for half in halves if half[0]}) == owners.total():
            yield [
                Heading(*half) if fits else Heading("", cell)
                for cell, half, fits in zip(line, halves, grid, strict=True)
            ]


def _bare_names(line: list[str], columns: list[Column]) -> Iterator[list[Heading]]:
    """Names alone, each perhaps followed by columns with no heading or with the same ones."""
    counts = Counter(line)
    results = [holds_results(column) and not mostly(column, date_in) for column in columns]
    once = [at for at, cell in enumerate(line) if results[at] and cell and counts[cell] == 1]
    last = max((at for at in once if is_plain_name(line[at])), default=len(line))
    words = {"", *(cell for cell in line[last:] if counts[cell] > 1 and line.index(cell) > 0)}
    # Unless it follows every name, a name that comes twice is two players.
    if len([at for at in once if line[at + 1 : at + 2] and line[at + 1] in words - {""}]) < 2:
        words = {""}
    headings, owner = [], ""
    for at, cell in enumerate(line):
        if cell in words:
            headings.append(Heading(owner if results[at] else "", cell))
            continue
        unused = not columns[at] and is_plain_name(cell)
        marks_only = mostly(columns[at], is_mark) and not any(map(has_number, columns[at]))
        owner = cell if (results[at] and not marks_only) or unused else ""
        headings.append(Heading(owner, "" if owner else cell))
    if any(is_plain_name(each.owner) for each in headings):
        yield headings
