"""Telling from one or two rows of headings, and the cells below, what each column holds."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise

from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.exchange.escaping import unescape_formula
from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.values import has_number, is_empty, try_parse_int
from ohhell_desktop.exchange.importer.cells.words import (
    OF_A_PLAYER,
    RESULTS,
    field_of,
    is_mark,
    is_occasion,
    key,
    numbered,
    owner_and_word,
    rank_of,
)

from .column_map import Meaning

# The cells of a column that are not empty.
Column = list[str]
NUMBER = "number"
# A column that says what its row holds: the bids, the tricks or the points.
WHAT = "what"


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in column) > len(column)


def is_name(text: str) -> bool:
    if (is_empty(text) and not text.istitle()) or has_number(text) or field_of(text):
        return False
    owner = owner_and_word(text)[0]
    return not (numbered(owner or text)[0] or date_in(text) or owner.isdigit())


def has_own_headings(heading: list[str]) -> bool:
    return {"scoring", "rules", "finished"} <= set(map(key, heading))


def what_word(text: str) -> str:
    """The field in `Bid` or `Round 2 bid`."""
    owner, word = owner_and_word(text)
    found = field_of(text) or (field_of(word) if owner.isdigit() or numbered(owner)[0] else "")
    return found if found in OF_A_PLAYER else ""


def paired(top: list[str], bottom: list[str]) -> list[tuple[str, str]] | None:
    """Each column's player and word, where one row has the names and the other what is theirs."""
    counts = Counter(
        key(cell) for cell in bottom if cell and field_of(cell) not in ("hand", "cards")
    )
    repeated = [bool(cell) and counts[key(cell)] > 1 for cell in bottom]
    if not any(repeated):
        return None
    start = repeated.index(True)
    above = [cell for cell in top[start:] if cell]
    names = list(dict.fromkeys(filter(is_name, above)))
    words_above = not names and any(field_of(cell) in RESULTS for cell in above)
    if len(names) < 2 and not words_above:
        return None
    pairs, seen, over = [], Counter[str](), ""
    for index, (high, low) in enumerate(zip(top, bottom, strict=True)):
        over = high or over
        if index < start or not low:
            pairs.append(("", low or (high if not is_name(high) else "")))
        elif words_above:
            pairs.append((low, over) if is_name(low) else ("", low))
        elif counts[key(low)] == len(names):
            # A name may stand over the middle of its columns.
            pairs.append((names[seen[key(low)]], low))
            seen[key(low)] += 1
        else:
            theirs = is_name(over) and (repeated[index] or field_of(low) in OF_A_PLAYER)
            pairs.append((over if theirs else "", low))
    return pairs


def unpaired(heading: list[str], columns: list[Column]) -> list[tuple[str, str]]:
    """The same for one row: `Ann bid`, or a name and then columns that have no name."""
    is_own_export = has_own_headings(heading)
    pairs = []
    for cell in heading:
        owner, word = owner_and_word(
            unescape_formula(" ".join(cell.split())), is_own_export=is_own_export
        )
        whole = not owner or not (is_own_export or (not field_of(cell) and is_name(owner)))
        pairs.append(("", cell) if whole else (owner, word))
    owners = {owner for owner, word in pairs if owner and field_of(word) in RESULTS}
    plain = Counter(field_of(word) for owner, word in pairs if not owner)
    listed = any(
        field_of(cell) == "player" and mostly(column, is_name)
        for cell, column in zip(heading, columns, strict=True)
    )
    if plain["player"] == 1 and (listed or any(plain[f] for f in RESULTS)) and len(owners) < 2:
        return [("", cell) for cell in heading]
    if plain["player"] == 1 and plain["bid"] and plain["tricks"]:
        return [("", cell) for cell in heading]
    if len(owners) > 1:
        return _with_bare_names(pairs, columns, owners)
    return _by_names(heading, columns, plain)


def _with_bare_names(
    pairs: list[tuple[str, str]], columns: list[Column], owners: set[str]
) -> list[tuple[str, str]]:
    """`Ann` beside `Ann bid` is hers too. So is `Player 1`, over names, beside `Score 1`."""
    found = []
    for (owner, word), column in zip(pairs, columns, strict=True):
        prefix = next((each for each in owners if f"{word} ".startswith(f"{each} ")), "")
        if not owner and prefix and column and not field_of(word):
            named = word == prefix and mostly(column, is_name) and not mostly(column, is_mark)
            owner, word = prefix, "player" if named else ""
        found.append((owner, word))
    return found


def _by_names(
    heading: list[str], columns: list[Column], plain: Counter[str]
) -> list[tuple[str, str]]:
    pairs, owner = [], ""
    seats = [re.fullmatch(r"(\D+?)[ _]?(\d\d?)", cell) for cell in heading]
    in_cells = sum(
        bool(seat and field_of(seat[1]) == "player" and column and mostly(column, is_name))
        for seat, column in zip(seats, columns, strict=True)
    )
    for index, (cell, column) in enumerate(zip(heading, columns, strict=True)):
        numbers = not column or mostly(column, lambda text: has_number(text) or is_mark(text))
        if in_cells > 1:
            seat = seats[index]
            pairs.append((seat[2], seat[1]) if seat and field_of(seat[1]) else ("", cell))
        elif is_name(cell) and numbers and not (index == 0 and _counts_hands(column, 3)):
            owner = cell
            pairs.append((owner, ""))
        elif not cell or (field_of(cell) in OF_A_PLAYER and plain[field_of(cell)] > 1):
            pairs.append((owner, cell))
        else:
            owner = ""
            pairs.append(("", cell))
    # `Ann A, Ann B, Bob A, Bob B` are two players, whatever A and B stand for.
    halves = [name.rpartition(" ") for name, _ in pairs if name]
    firsts, lasts = {each[0] for each in halves}, {each[2] for each in halves}
    if "" not in firsts and 1 < len(firsts) < len(halves) == len(firsts) * len(lasts):
        return [(name.rpartition(" ")[0], word) for name, word in pairs]
    return pairs


def _steps(column: Column) -> list[int]:
    numbers = (try_parse_int(numbered(cell)[1] or cell) for cell in column)
    runs = [number for number, _ in groupby(numbers) if number is not None]
    return [after - before for before, after in pairwise(runs)]


def _counts_hands(column: Column, least: int) -> bool:
    steps = _steps(column)
    # A player's 10, 11, 10 go in such steps too.
    counts = len(set(column)) > 4 or any(try_parse_int(cell) in (1, 2, 3) for cell in column)
    return counts and len(steps) >= least - 1 and set(steps) <= {1, -1}


def _is_ladder(column: Column) -> bool:
    steps = _steps(column)
    return bool(steps) and min(steps) == -1 and ((-1, -1) in pairwise(steps) or steps[0] == -1)


def _by_cells(column: Column, label: str) -> str:
    """What a column holds that has no known heading and is nobody's."""
    if not column:
        return ""
    if mostly(column, what_word):
        return WHAT
    name, count = Counter(numbered(cell)[0] for cell in column).most_common(1)[0]
    if name and 2 * count > len(column):
        return name
    if mostly(column, date_in):
        return "date"
    if mostly(column, has_number):
        steps = _steps(column)
        if _is_ladder(column):
            return "cards"
        counts = steps and steps.count(1) > 0.7 * len(steps)
        return (
            "hand" if counts or (not label and not steps and try_parse_int(column[0]) == 1) else ""
        )
    return ""


def meanings(
    pairs: list[tuple[str, str]], columns: list[Column], *, is_own_export: bool
) -> list[Meaning]:
    spelt: dict[str, str] = {}
    found = []
    for (owner, word), column in zip(pairs, columns, strict=True):
        name = field_of(word)
        if owner:
            owner = spelt.setdefault(name_key(clean_text(owner)), clean_text(owner))
            name = name if name in (*OF_A_PLAYER, "player") else NUMBER
        elif not is_own_export and column and name != "player" and mostly(column, what_word):
            name = WHAT if name in ("", "hand", "other", *RESULTS) else name
        if name == "tricks" and _holds_marks(word, column, is_own_export=is_own_export):
            name = "made"
        found.append(Meaning("" if name in ("other", "figure") else name, owner))
    wide = any(meaning.player for meaning in found)
    if wide:
        theirs = (*OF_A_PLAYER, "player", "seat")
        found = [each if each.player or each.field not in theirs else Meaning() for each in found]
    _keep_the_best(found, [word for _, word in pairs])
    if not is_own_export:
        _fill_in(found, pairs, columns, wide=wide)
    return found


def _holds_marks(word: str, column: Column, *, is_own_export: bool) -> bool:
    return key(word) == "made" if is_own_export else bool(column) and mostly(column, is_mark)


def _keep_the_best(found: list[Meaning], words: list[str]) -> None:
    """Of two words for one field, the more usual has it. The same word twice is left to refuse."""
    best: dict[Meaning, str] = {}
    for index in sorted(range(len(found)), key=lambda index: rank_of(words[index])):
        meaning, word = found[index], key(words[index])
        if meaning.field not in ("", NUMBER) and best.setdefault(meaning, word) != word:
            total = meaning._replace(field="total")
            # Taken as the total, it is at least held against the points.
            found[index] = total if meaning.field == "points" and total not in found else Meaning()


def _fill_in(
    found: list[Meaning], pairs: list[tuple[str, str]], columns: list[Column], *, wide: bool
) -> None:
    first = next((i for i, each in enumerate(found) if each.player or each.field in RESULTS), 0)
    for index, (column, (_, word)) in enumerate(zip(columns[:first], pairs, strict=False)):
        if found[index].field or field_of(word) in ("other", "figure"):
            continue
        name = _by_cells(column, word)
        if name == "hand" and Meaning("hand") in found:
            name = "" if word else "cards"
        if not name and column and mostly(column, is_name):
            name = "title" if wide and index == 0 and len(set(column)) == len(column) else ""
            name = name if wide else "player"
        if name and Meaning(name) not in found:
            found[index] = Meaning(name)
    if not {each.field for each in found} & {"hand", "cards", "bid", "tricks", "made", "game"}:
        _find_occasion(found, [word for _, word in pairs[:first]], columns, wide=wide)
    if Meaning("hand") in found and Meaning("cards") not in found:
        # Many call a round by its cards.
        index = found.index(Meaning("hand"))
        if _is_ladder(columns[index]):
            found[index] = Meaning("cards")


def _find_occasion(
    found: list[Meaning], words: list[str], columns: list[Column], *, wide: bool
) -> None:
    """With no hands, a night, a week or a year tells the games apart."""
    for index, (word, column) in enumerate(zip(words, columns, strict=False)):
        if is_occasion(word) and column and not found[index].field:
            name = (
                "title"
                if wide and len(set(column)) == len(column) == max(map(len, columns))
                else "game"
            )
            name = "date" if all(map(date_in, column)) else name
            if Meaning(name) not in found:
                found[index] = Meaning(name)
                return
