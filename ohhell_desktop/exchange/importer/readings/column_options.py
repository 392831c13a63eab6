"""What a column may hold, going by its heading and the kind of its cells."""

from collections import Counter
from itertools import groupby, pairwise
from statistics import mode

from ohhell_desktop.exchange.importer.cells.dates import date_in, is_date, time_in
from ohhell_desktop.exchange.importer.cells.values import has_number, number_in, parts, whole_number
from ohhell_desktop.exchange.importer.cells.words import (
    EXTRAS,
    OF_A_PLAYER,
    SCORES,
    field_of,
    hint_of,
    is_loose,
    is_mark,
    is_occasion,
    key,
    meaning_of,
    numbered,
    rank_of,
)

from .blocks import is_ruler
from .headings import Column, mostly
from .topics import LIKELY, POSSIBLE, UNLIKELY, UNUSED, UNUSUAL, Option, Options, options

_MOST_TRICKS = 20
_TEXTS = "dealer", "trump", "title", "scoring", "rules", "finished", "winner"
_TWO_PARTS = (
    "bid/tricks tricks/bid bid/points bid/total points/total points/bid total/bid final/place"
)
_THREE_PARTS = "bid/tricks/points bid/tricks/total bid/points/total tricks/bid/points"


def _numbers(column: Column) -> list[int]:
    return [number for cell in column if (number := whole_number(cell)) is not None]


def _counting(column: Column) -> Options:
    """The options of a column that goes in steps, as hands, cards and games do."""
    numbers = [number for cell in column if (number := number_in(cell)) is not None]
    runs = [number for number, _ in groupby(numbers)]
    steps = [after - before for before, after in pairwise(runs)]
    if 2 * len(numbers) <= len(column) or min(numbers) < 0 or min(numbers) > _MOST_TRICKS:
        return {}
    found: Options = {}
    if 2 * steps.count(1) > len(steps):
        found |= options(hand=LIKELY)
        if len(runs) < len(numbers):
            found |= options(game=POSSIBLE)
    turns = sum(before * after < 0 for before, after in pairwise(steps))
    ladder = 2 * sum(abs(step) <= 2 for step in steps) > len(steps) >= 2 * turns
    if ladder and min(numbers) > 0 and (min(steps) < 0 or min(numbers) < 4):
        found |= options(cards=LIKELY) | (options(hand=POSSIBLE) if set(steps) == {-1} else {})
    return found


def table_options(word: str, column: Column, *, listed: bool) -> Options:
    """The options of a column that is about the hand or the game."""
    field, unused = meaning_of(word), options(unused=LIKELY)
    if field in ("hand", "cards") and field_of(word) and mostly(column, number_in):
        other = {name: Option(1) for name in _counting(column) if name in ("hand", "cards")}
        return (
            options(**{field: LIKELY}) | (other if field == "hand" else {}) | _unless_counts(column)
        )
    if mostly(column, date_in) or (
        field == "date" and (mostly(column, is_date) or _is_plain(word))
    ):
        return options(date=LIKELY, unused=UNLIKELY)
    if field in ("game", "table"):
        return options(**{field: LIKELY}, unused=UNLIKELY if _is_plain(word) else POSSIBLE)
    if field in _TEXTS and not mostly(column, has_number):
        return options(**{field: LIKELY}) | unused
    if field in ("time", "start", "date") and mostly(column, time_in):
        return options(time=LIKELY) | unused
    if is_occasion(word):
        alone = len(set(column)) == len(column) and not listed
        return options(title=LIKELY) if alone else options(game=LIKELY, unused=POSSIBLE)
    kind, count = Counter(numbered(cell)[0] for cell in column).most_common(1)[0]
    if kind and 2 * count > len(column):
        return options(**{kind: LIKELY}) | _counting(column) | options(unused=UNUSUAL)
    if field in ("", "hand", "player") and (counting := _counting(column)):
        return counting | options(unused=POSSIBLE)
    return options(unused=UNLIKELY if field == "player" else LIKELY)


def _is_plain(word: str) -> bool:
    return not is_loose(word)


def _unless_counts(column: Column) -> Options:
    """A column of hands that does not count them says how many there were."""
    return options(unused=UNLIKELY if _counting(column) else LIKELY)


def entry_options(word: str, column: Column) -> Options:
    """The options of a column of players' numbers or marks."""
    field, numbers = meaning_of(word), _numbers(column)
    if mostly(column, parts):
        if any(is_mark(piece) for cell in column for piece in parts(cell)):
            return options(**{"bid/made": LIKELY})
        ways = _THREE_PARTS if mode(len(parts(cell)) for cell in column) > 2 else _TWO_PARTS
        return {way: Option(UNUSUAL if way[:6] == "tricks" else LIKELY) for way in ways.split()}
    if not any(map(has_number, column)) or (
        mostly(column, is_mark) and max(numbers, default=0) < 2
    ):
        marks = mostly(column, is_mark) and field in ("", "tricks", "other")
        found = options(made=LIKELY if field == "tricks" else 1) if marks else {}
        return (
            found
            | (options(note=LIKELY) if field == "note" else {})
            | options(unused=UNLIKELY if marks and field == "tricks" else 2)
        )
    if field in ("seat", "place", "start", "wager", *EXTRAS):
        bids = options(bid=POSSIBLE) if field == "wager" else {}
        return options(**{field: LIKELY}) | bids | options(unused=UNLIKELY)
    if field and field not in OF_A_PLAYER and field_of(word):
        return options(unused=LIKELY)
    return _by_size(word, numbers, len(column))


def _by_size(word: str, numbers: list[int], cells: int) -> Options:
    """The options of a column of plain numbers. The heading is evidence, and not a verdict."""
    field = meaning_of(word)
    small = sum(0 <= number <= _MOST_TRICKS for number in numbers) >= 0.8 * len(numbers)
    flags = options(made=2) if set(numbers) <= {0, 1} and cells > 5 else {}
    if field == "points":
        return options(points=LIKELY, total=2, final=LIKELY, unused=UNLIKELY)
    if field == "total":
        final = "final" in key(word)
        late = options(total=UNUSUAL if final else LIKELY, final=LIKELY)
        return late | options(points=UNUSUAL, unused=UNUSUAL)
    scores = options(points=2, total=2, final=2)
    if field in ("bid", "tricks"):
        loose = scores if rank_of(word) > 1 or not small else {}
        unlike = {name: Option(UNLIKELY if small else POSSIBLE) for name in loose}
        return (
            options(**{field: LIKELY})
            | (flags if field == "tricks" else {})
            | unlike
            | options(unused=UNLIKELY)
        )
    counts = options(bid=2, tricks=2) | flags if small else {}
    if field:
        return options(unused=LIKELY) | {name: Option(UNUSUAL) for name in counts | scores}
    places = options(place=POSSIBLE) if small and min(numbers, default=0) == 1 else {}
    return counts | scores | places | options(unused=POSSIBLE)


def with_extras(found: Options, word: str, column: Column, lines: int) -> Options:
    """A figure here and there under an unknown word may be a bonus or a fine."""
    figures = sum(map(bool, _numbers(column)))
    if meaning_of(word) or not 0 < 4 * figures <= lines or set(_numbers(column)) <= {0, 1}:
        return found
    extras = {name: Option(POSSIBLE, hunch=True) for name in (UNUSED, "adjustment", "penalty")}
    return extras | {name: option for name, option in found.items() if name != UNUSED}


def name_options(name: str, column: Column, *, first: bool, derived: bool) -> Options:
    """The options of a heading that may be a player's name."""
    field = field_of(name)
    shared = table_options(name, column, listed=False) if column else options(unused=LIKELY)
    if field in ("hand", "cards", "date", "game", "table") and not is_loose(name):
        return shared
    if field in ("other", "figure") or hint_of(name) or field in SCORES:
        return shared | {"player": Option(UNLIKELY, hunch=True)}
    if field:
        counts = field in shared or (first and is_ruler(["", *column]))
        others = shared if counts else {UNUSED: Option(UNUSUAL, hunch=not derived)}
        return others | options(player=POSSIBLE)
    # Names are seldom written like "Wine bottles".
    phrase = name[0].isupper() and " " in name and name.split()[-1].islower()
    player = options(player=POSSIBLE if phrase or any(map(str.isdigit, name)) else LIKELY)
    counting = {
        choice: Option(option.against + (1 if first else UNLIKELY))
        for choice, option in shared.items()
        if choice != UNUSED and is_ruler(["", *column])
    }
    unused = {UNUSED: Option(UNUSUAL + POSSIBLE, hunch=True)}
    if derived or phrase:
        return player | options(unused=UNUSUAL) | counting
    return counting | player | unused if first else player | counting | unused
