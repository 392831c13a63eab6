"""Working out the layout of the table that begins at a row."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby, zip_longest
from statistics import mean

from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS
from ohhell_desktop.exchange.importer.cells.dates import date_in, without_time
from ohhell_desktop.exchange.importer.cells.values import has_number, is_empty, try_parse_int
from ohhell_desktop.exchange.importer.cells.words import (
    RESULTS,
    SCORES,
    field_of,
    in_plain_words,
    is_mark,
    is_occasion,
    key,
    numbered,
    owner_and_word,
    rank_of,
)
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.source.pages import SourceRow

from .column_map import Ambiguity, ColumnMap, Meaning, Overrides, Reader
from .folding import fold
from .headings import NUMBER, Column, has_own_headings, is_name, meanings, mostly, paired, unpaired
from .invalid_columns import drop_invalid_columns
from .unlabelled import settle

_MAX_TURNED = 5 * MAX_PLAYERS + 6, 5 * MAX_HANDS + 6
_LEAST_FINAL = 15


def is_words(cells: list[str]) -> bool:
    """Whether a row may be a heading."""
    filled = [text for cell in cells if (text := cell.strip())]
    if len(filled) < 2 or any(map(has_number, filled)):
        return False
    marks = sum(map(is_mark, filled))
    return marks < 2 or len(filled) - marks > min(2, marks - 1)


def _squared(rows: list[SourceRow]) -> list[SourceRow]:
    tidied = [(number, [cell.strip() for cell in cells]) for number, cells in rows]
    for _, cells in tidied:
        while cells and not cells[-1]:
            cells.pop()
    width = max(len(cells) for _, cells in tidied)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in tidied]


def turn(rows: list[SourceRow]) -> list[SourceRow]:
    """Columns as rows, numbered from 1. Those that are empty go."""
    columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
    transposed = enumerate(([cell.strip() for cell in each] for each in columns), 1)
    return [(number, cells) for number, cells in transposed if any(cells)]


def _columns(body: list[SourceRow], width: int) -> list[Column]:
    return [[c[i] for _, c in body if not is_empty(c[i])] for i in range(width)]


def _edge(heading: list[str], rows: list[SourceRow]) -> int | None:
    """Where another table begins: after an empty column, with a word that begins one."""
    for index in range(3, len(heading)):
        word = field_of(heading[index])
        again = word in ("hand", "cards", "date") and word in map(field_of, heading[:index])
        begins = again or word == "player" or key(heading[index]) in ("rank", "place")
        if begins and not any(cells[index - 1] for _, cells in rows):
            return index if sum(map(bool, heading[:index])) > 2 else None
    return None


def detect_by_rows(rows: list[SourceRow], *, transposed: bool = False) -> ColumnMap | None:
    """The layout under one or two rows of headings. It may still be in `doubt`."""
    if len(rows) < 2 or not is_words(rows[0][1]):
        return None
    rows = _squared(rows)
    if not has_own_headings(rows[0][1]):
        rows = [*zip((n for n, _ in rows), in_plain_words([c for _, c in rows]), strict=True)]
    count = 2 if is_words(rows[1][1]) and len(rows) > 2 else 1
    edge = None if transposed else _edge(rows[0][1], rows) or _edge(rows[count - 1][1], rows)
    rows = [(number, cells[:edge]) for number, cells in rows]
    top, heading, body = rows[0][1], rows[count - 1][1], rows[count:]
    is_own_export = has_own_headings(heading)
    hands = [row for row in body if is_own_export or not any(map(_ends_table, row[1][:2]))]
    columns = _columns(hands if 2 * len(hands) > len(body) else body, len(heading))
    pairs = paired(top, heading) if count == 2 else unpaired(heading, columns)
    runs_across = max(sum(map(_labels_hand, row)) for row in (top, heading)) > 1
    if pairs is None or (runs_across and not is_own_export):
        return None
    labels = [
        " ".join(filter(None, pair)) for pair in zip(*(c for _, c in rows[:count]), strict=True)
    ]
    layout = ColumnMap(
        meanings(pairs, columns, is_own_export=is_own_export),
        labels,
        count,
        transposed,
        edge=edge,
        is_own_export=is_own_export,
    )
    if not _trim(layout, columns):
        return None
    figures = any(
        field_of(cell) == "figure" and not meaning.field
        for cell, meaning in zip(heading, layout.meanings, strict=True)
    )
    if figures and not layout.has("hand", "cards", "date"):
        return None
    layout.rows = fold(layout, body)
    reader = Reader(layout)
    sample = [cells for _, cells in layout.rows or body if not reader.footer(cells)]
    drop_invalid_columns(layout, sample)
    if transposed and layout.rows is None:
        layout.rows = body
    if layout.has(NUMBER) and not (sample and settle(layout, sample)):
        layout.doubt = Ambiguity(ImportReason.UNSURE_COLUMNS)
    elif not is_own_export:
        _find_flags(layout, sample)
    if not layout.doubt and not is_usable(layout):
        return None
    finish(layout, sample)
    return layout


def _labels_hand(cell: str) -> bool:
    return bool(numbered(cell)[0] or numbered(owner_and_word(cell)[0])[0] or date_in(cell))


def _ends_table(cell: str) -> bool:
    return field_of(cell) in ("total", "figure", "other")


def _trim(layout: ColumnMap, columns: list[Column]) -> bool:
    """The last player has no more columns than the others. False if that leaves numbers over."""
    owned: dict[str, list[int]] = {}
    for index, meaning in enumerate(layout.meanings):
        if meaning.player:
            owned.setdefault(meaning.player, []).append(index)
    if not owned:
        return True
    *others, last = owned.values()
    beyond = last[max(map(len, others), default=0) :]
    beyond = [index for index in beyond if layout.meanings[index].field == NUMBER]
    for index in beyond:
        layout.meanings[index] = Meaning()
    playing = sum(any(columns[index] for index in own) for own in owned.values())
    return playing >= MIN_PLAYERS and sum(bool(columns[index]) for index in beyond) <= 1


def _find_flags(layout: ColumnMap, sample: list[list[str]]) -> None:
    """Ones and zeros under `Made` are yes and no, where the bids go higher."""
    places = layout.places("tricks")
    results = [try_parse_int(row[i]) for row in sample for i in places if row[i]]
    bids = [try_parse_int(row[i]) or 0 for row in sample for i in layout.places("bid")]
    counted = any("trick" in key(layout.labels[i % layout.width]) for i in places)
    if len(results) > 8 and set(results) <= {0, 1} and max(bids, default=0) > 1 and not counted:
        for index in places:
            if layout.meanings[index].field == "tricks":
                layout.meanings[index] = layout.meanings[index]._replace(field="made")


def is_usable(layout: ColumnMap) -> bool:
    players = {each.player for each in layout.meanings if each.player and each.field}
    named = len(players) >= MIN_PLAYERS or (not players and layout.has("player"))
    return named and layout.has(*SCORES, "bid")


def finish(layout: ColumnMap, sample: list[list[str]]) -> None:
    """What follows from the meanings, whether they were guessed or told."""
    layout.doubt = layout.doubt or _doubt(layout)
    layout.high = layout.by_occasion = False
    if layout.is_own_export:
        return
    sample = (
        [row for row in sample if Reader(layout).has_scores(row)] if len(sample) < 4 else sample
    )
    wide = any(meaning.player for meaning in layout.meanings)
    names = [row[i] for i in layout.places("player")[:1] for row in sample if not wide]
    layout.names_once = layout.has("hand", "cards") and 2 * names.count("") >= len(names) > 0
    if layout.has("final", "hand", "cards", "bid", "tricks", "made"):
        layout.finals = layout.has("final")
        return
    marks = [i for name in ("game", "table", "date", "title") for i in layout.places(name)]
    labels, label = [], [""] * len(marks)
    for row in sample:
        label = [without_time(row[i]) or old for i, old in zip(marks, label, strict=True)]
        labels.append(tuple(label))
    if wide:
        # A night has a few games, and a game more hands than that.
        games = len(list(groupby(labels)))
        layout.finals = len(sample) <= 3 * games if marks else len(sample) == 1
    else:
        most = Counter(zip(labels, names, strict=False)).most_common(1)
        layout.finals = not most or most[0][1] <= (3 if marks else 1)
    layout.high = not layout.finals and _too_high(layout, sample, labels, len(set(names)) or 1)
    layout.finals |= layout.high
    numbers_games = any(not is_occasion(layout.labels[i]) for i in layout.places("game"))
    if layout.has("date", "game", "title") and not (layout.finals or numbers_games):
        headings = (layout.labels[i % layout.width] for n in SCORES for i in layout.places(n))
        layout.finals = (
            all("final" in key(heading) for heading in headings) and not layout.overrides
        )
        layout.by_occasion = not layout.finals


def _too_high(
    layout: ColumnMap, sample: list[list[str]], labels: list[tuple[str, ...]], players: int
) -> bool:
    """Whether these are final scores: hands have misses, and running totals have a low end."""
    places = [i for name in SCORES for i in layout.places(name)]
    if layout.overrides or len({layout.meanings[i].field for i in places}) > 1:
        return False
    every, firsts, lasts = [], [], []
    for _, run in groupby(zip(labels, sample, strict=True), lambda each: each[0]):
        rows = [[n for i in places if (n := try_parse_int(row[i])) is not None] for _, row in run]
        rows = [row for row in rows if row]
        every += [score for row in rows for score in row]
        firsts += [score for row in rows[:players] for score in row]
        lasts += [score for row in rows[-players:] for score in row]
    return all(
        10 * sum(score < _LEAST_FINAL for score in each) < len(each)
        and mean(each) > 0.6 * mean(every)
        for each in (every, firsts, lasts)
    )


def _doubt(layout: ColumnMap) -> Ambiguity | None:
    """Refuse a layout under which a number could be taken for another, or passed over."""
    counts = Counter(meaning for meaning in layout.meanings if meaning.field)
    for index, meaning in enumerate(layout.meanings):
        if counts[meaning] > 1:
            column = layout.labels[index % layout.width] or meaning.field
            return Ambiguity(ImportReason.TWO_COLUMNS, column=column[:40])
    players = {meaning.player for meaning in counts if meaning.field in RESULTS}
    for name in ("bid", "tricks"):
        lacking = sorted(player for player in players if Meaning(name, player) not in counts)
        if 0 < len(lacking) < len(players):
            return Ambiguity(ImportReason.COLUMN_LACKING, column=f"{lacking[0][:40]} {name}")
    return None


def across(rows: list[SourceRow], *, headed: bool) -> ColumnMap | None:
    """A table with the players down the side. It must number its hands if it is to be `headed`."""
    if len(rows) < 2 or len(rows) > _MAX_TURNED[0] or max(len(c) for _, c in rows) > _MAX_TURNED[1]:
        return None
    transposed = turn(rows)
    layout = detect_by_rows(transposed, transposed=True) if transposed else None
    if layout is None or not any(meaning.player for meaning in layout.meanings):
        return None
    if layout.has("hand", "cards", "date", "game") or layout.depths:
        # Else the first row is a title that happens to have two cells.
        return layout if layout.meanings[0].field or sum(map(bool, rows[0][1])) > 3 else None
    body = [cell for _, cells in transposed[layout.headings :] for cell in cells if cell]
    bare = len(transposed) > 3 and mostly(body, lambda cell: has_number(cell) or is_mark(cell))
    return layout if bare and not headed and layout.meanings[0].player else None


def blank(rows: list[SourceRow], *, transposed: bool) -> ColumnMap:
    """For the user to fill in: the known headings over a table that has no guess."""
    rows = _squared(turn(rows) if transposed else rows)
    count = next((n for n, (_, cells) in enumerate(rows[:2]) if any(map(has_number, cells))), 2)
    labels = [
        " ".join(filter(None, (c[i] for _, c in rows[:count]))) for i in range(len(rows[0][1]))
    ]
    found = [Meaning() for _ in labels]
    for index in sorted(range(len(labels)), key=lambda index: rank_of(labels[index])):
        meaning = Meaning(field_of(labels[index]))
        if meaning.field not in ("other", "figure") and meaning not in found:
            found[index] = meaning
    return ColumnMap(found, labels, count, transposed, rows[count:] if transposed else None)


def shapes(rows: list[SourceRow]) -> tuple[str, str]:
    """What tells this table again: with the names in its first row, and whoever plays."""
    cells = _squared(rows[:1])[0][1]
    exact = [re.sub(r"\d+", "0", cell.casefold()) for cell in cells]
    general = [
        "*" if is_name(cell) and " " not in cell else e
        for cell, e in zip(cells, exact, strict=True)
    ]
    first, second = (hashlib.sha256(ascii(e).encode()).hexdigest()[:16] for e in (exact, general))
    return first, f"{second}*"


def as_told(rows: list[SourceRow], guess: ColumnMap | None, overrides: Overrides) -> ColumnMap:
    layout = guess if guess and guess.transposed == overrides.transposed else None
    layout = layout or (
        across(rows, headed=False) if overrides.transposed else detect_by_rows(rows)
    )
    layout = layout or blank(rows, transposed=overrides.transposed)
    for index, (name, player) in overrides.meanings.items():
        if 0 <= index < len(layout.meanings):
            theirs = layout.meanings[index].player if name in (*RESULTS, "bonus") else ""
            layout.meanings[index] = Meaning(name, player or theirs)
    layout.overrides, layout.guessed, layout.doubt = True, False, None
    if layout.has(NUMBER) or not is_usable(layout):
        layout.doubt = Ambiguity(ImportReason.UNSURE_COLUMNS)
    body = layout.rows or _squared(rows)[layout.headings :]
    finish(layout, [cells for _, cells in body if not Reader(layout).footer(cells)][:MAX_HANDS])
    return layout


def told_of(rows: list[SourceRow], known: Mapping[str, Overrides]) -> Overrides | None:
    return next((known[shape] for shape in shapes(rows) if shape in known), None) if known else None
