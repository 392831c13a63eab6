"""What each column of a layout may hold, going by its heading and the kind of its cells."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, groupby, islice, pairwise
from statistics import mode, multimode

from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.exchange.importer.cells.dates import date_in, is_date, time_in
from ohhell_desktop.exchange.importer.cells.values import (
    has_number,
    number_in,
    parts,
    whole_number,
)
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
from ohhell_desktop.exchange.importer.column_map import ColumnMap, Meaning, Overrides
from ohhell_desktop.exchange.importer.drafts import key_of

from .blocks import is_ruler
from .headings import Column, holds_results, mostly
from .layouts import Layout, plain_rows
from .surprise import any_number
from .topics import LIKELY, POSSIBLE, UNLIKELY, UNUSUAL, Choices, Option, Options, Topic, options

UNUSED = "unused"
_MOST_TRICKS = 20
_BEYOND_CHANCE = 24
_TEXTS = "dealer", "trump", "title", "scoring", "rules", "finished", "winner"
_TWO_PARTS = (
    "bid/tricks tricks/bid bid/points bid/total points/total points/bid total/bid final/place"
)
_THREE_PARTS = "bid/tricks/points bid/tricks/total bid/points/total tricks/bid/points"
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


def _of_the_table(word: str, column: Column, *, listed: bool) -> Options:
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


def _of_a_player(word: str, column: Column) -> Options:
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


def _with_extras(found: Options, word: str, column: Column, lines: int) -> Options:
    """A figure here and there under an unknown word may be a bonus or a fine."""
    figures = sum(map(bool, _numbers(column)))
    if meaning_of(word) or not 0 < 4 * figures <= lines or set(_numbers(column)) <= {0, 1}:
        return found
    extras = {name: Option(POSSIBLE, hunch=True) for name in (UNUSED, "adjustment", "penalty")}
    return extras | {name: option for name, option in found.items() if name != UNUSED}


def _derived(layout: Layout, places: list[int]) -> tuple[set[int], set[int]]:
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


def _namesakes(layout: Layout) -> set[int]:
    """The columns of the second of two players with one name, who has them twice over."""
    owned: dict[str, list[int]] = {}
    for at, heading in enumerate(layout.headings[: len(layout.labels)]):
        if heading.owner:
            owned.setdefault(key_of(heading.owner), []).append(at)
    usual = min(multimode(map(len, owned.values())), default=0)
    return {
        at
        for own in owned.values()
        if [layout.labels[at] for at in own[:usual]] == [layout.labels[at] for at in own[usual:]]
        for at in own[usual:]
    }


def _as_player(name: str, column: Column, *, first: bool, derived: bool) -> Options:
    """The options of a heading that may be a player's name."""
    field = field_of(name)
    shared = _of_the_table(name, column, listed=False) if column else options(unused=LIKELY)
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


class Columns:
    """The topics about a layout's columns, and the map that a choice for each of them gives.

    `subject` is a title that says what all the players' numbers are.
    """

    def __init__(self, layout: Layout, subject: str, told: Overrides | None) -> None:
        self.layout, self._told = layout, told.meanings if told else {}
        self._overridden = told is not None
        self.cells = layout.columns()
        self._owners: dict[int, str] = {}
        self._slots: dict[tuple[int, str, int], list[int]] = {}
        self._namesakes = _namesakes(layout)
        self._find_slots()
        single = len(self._slots) == 1
        self.derived, self._suspect = _derived(layout, sorted(self._owners) if single else [])
        self.topics = [*self._player_topics(single=single), *self._column_topics(subject)]
        headed = zip(layout.headings, self.cells, strict=True)
        scores = (column for each, column in headed if meaning_of(each.word) not in EXTRAS)
        bracketed = (cell for column in scores for cell in column if cell[0] + cell[-1] == "()")
        if example := next(filter(whole_number, bracketed), ""):
            self.topics.append(Topic("brackets", options(minus=LIKELY, plus=1), subject=example))

    def _find_slots(self) -> None:
        """Group the columns that hold the same for each player."""
        layout, spelt, seen = self.layout, dict[str, str](), Counter[object]()
        for at, (owner, word, lists_names) in enumerate(layout.headings):
            if not owner or lists_names:
                continue
            owner = f"{owner} 2" if at % len(layout.labels) in self._namesakes else owner
            self._owners[at] = spelt.setdefault(key_of(owner), clean_text(owner))
            kind = (at // len(layout.labels), field_of(word) or key(word))
            nth = seen[self._owners[at], kind]
            seen[self._owners[at], kind] += 1
            self._slots.setdefault((*kind, nth), []).append(at)
        for slot, places in list(self._slots.items()):
            stray = len(places) < 2 and slot[1] not in OF_A_PLAYER and not hint_of(slot[1])
            if stray or not any(self.cells[at] for at in places):
                del self._slots[slot]
                self._owners = {at: name for at, name in self._owners.items() if at not in places}

    def _player_topics(self, *, single: bool) -> Iterator[Topic]:
        owned: dict[str, list[int]] = {}
        for at, name in self._owners.items():
            owned.setdefault(name, []).append(at)
        usual = mode(map(len, owned.values())) if owned else 0
        for seat, (name, places) in enumerate(owned.items()):
            column = self.cells[places[0]]
            if name.isdigit() or any(at in self._told for at in places):
                continue
            if not any(self.cells[at] for at in places):
                found = options(player=LIKELY)
            elif places[0] in self._namesakes:
                found = dict.fromkeys(("player", UNUSED), Option(UNLIKELY, hunch=True))
            elif single or meaning_of(name) or 2 * len(places) <= usual:
                # A column that counts the hands or their cards has few gaps.
                first = seat < 2 and 2 * len(column) > len(plain_rows(self.layout.rows))
                found = _as_player(name, column, first=first, derived=places[0] in self.derived)
                if places[0] in self._suspect and found.get("player") == Option(LIKELY):
                    found |= {"player": Option(LIKELY, True), UNUSED: Option(POSSIBLE, True)}
            else:
                continue
            yield Topic("player", found, tuple(places), name, name)

    def _column_topics(self, subject: str) -> Iterator[Topic]:
        layout, lines = self.layout, len(self.layout.sample)
        players = [at for at, name in self._owners.items() if not meaning_of(name)]
        for places in self._slots.values():
            word = layout.headings[places[0]].word or (subject if len(self._slots) == 1 else "")
            column = [
                cell for at in places if at in players or not players for cell in self.cells[at]
            ]
            found = _of_a_player(word, column or self.cells[places[0]])
            if len(self._slots) > 1:
                found = _with_extras(found, word, column, lines * len(places))
            elif meaning_of(word) not in ("bid", "tricks") and not mostly(column, parts):
                found = {name: option for name, option in found.items() if name in SCORES} or found
            yield self._topic(found, places, word)
        for at, (owner, word, lists_names) in enumerate(layout.headings):
            if at not in self._owners and not lists_names and (column := self.cells[at]):
                yield self._topic(self._options(at, word or owner, column), [at], word)

    def _options(self, place: int, word: str, column: Column) -> Options:
        listed = self.layout.is_listed
        # Over the names down the side, "Player" says nothing of the row that it stands in.
        word = "" if self.layout.transposed and field_of(word) == "player" else word
        found = _of_the_table(word, column, listed=listed)
        if not listed:
            titles = not place and not meaning_of(word) and len(set(column)) == len(column) > 1
            if titles and list(found) == [UNUSED] and not mostly(column, has_number):
                return options(title=LIKELY)
            return found
        if field_of(word) == "dealer":
            return options(dealer=LIKELY, unused=LIKELY)
        if "time" not in found and (holds_results(column) or meaning_of(word) == "note"):
            if meaning_of(word) in ("seat", "place", *OF_A_PLAYER):
                return _of_a_player(word, column)
            if "date" not in found and not field_of(word):
                own = _with_extras(
                    _of_a_player(word, column), word, column, len(self.layout.sample)
                )
                return {name: each for name, each in found.items() if name != UNUSED} | own
        return found

    def _topic(self, found: Options, places: Sequence[int], word: str) -> Topic:
        if (told := self._told.get(places[0])) and told.field not in ("score", "number"):
            same = all(self._told.get(at, Meaning("?")).field == told.field for at in places)
            found = options(**{told.field or UNUSED: LIKELY}) if same else found
        subject = word or self.layout.labels[places[0] % len(self.layout.labels)]
        return Topic("column", found, tuple(places), subject, word or f"column-{places[0] + 1}")

    def column_map(self, choices: Choices) -> ColumnMap:
        """The meanings that these choices give, with what the user has said on top."""
        layout = self.layout
        meanings = [
            Meaning("player", each.owner) if each.lists_names else Meaning()
            for each in layout.headings
        ]
        # Whether somebody is a player at all has the last word over their columns.
        for topic, choice in sorted(choices.items(), key=lambda each: each[0].kind == "player"):
            for nth, at in enumerate(topic.places):
                if topic.kind == "column":
                    meanings[at] = Meaning(choice, self._owners.get(at, ""))
                elif choice != "player":
                    meanings[at] = Meaning(UNUSED if nth else choice)
        for at, (name, player) in self._told.items():
            if 0 <= at < len(meanings):
                guess = meanings[at].field if name in ("score", "number") else name
                theirs = self._owners.get(at, "") if guess.split("/")[0] in OF_A_PLAYER else ""
                meanings[at] = Meaning(guess, player or theirs)
        idle = {UNUSED}
        if any(meaning.field.startswith("final") for meaning in meanings):
            idle |= {"bid", "tricks", "made", "points", "total", "dealer", "trump"}
        used = tuple(Meaning() if meaning.field in idle else meaning for meaning in meanings)
        return ColumnMap(used, layout.labels, layout.transposed, layout.depths, self._overridden)
