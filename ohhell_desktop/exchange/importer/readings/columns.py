"""The topics about a layout's columns: whose each one is, and what it holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mode, multimode

from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.exchange.importer.cells.values import has_number, parts, whole_number
from ohhell_desktop.exchange.importer.cells.words import (
    EXTRAS,
    OF_A_PLAYER,
    SCORES,
    field_of,
    hint_of,
    key,
    meaning_of,
)
from ohhell_desktop.exchange.importer.column_map import ColumnMap, Meaning, Overrides
from ohhell_desktop.exchange.importer.drafts import key_of

from .column_options import entry_options, name_options, table_options, with_extras
from .derived import derived_columns
from .headings import Column, holds_results, mostly
from .layouts import Layout, plain_rows
from .topics import LIKELY, POSSIBLE, UNLIKELY, UNUSED, Choices, Option, Options, Topic, options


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
        self.derived, self._suspect = derived_columns(
            layout, sorted(self._owners) if single else []
        )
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
                found = name_options(name, column, first=first, derived=places[0] in self.derived)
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
            found = entry_options(word, column or self.cells[places[0]])
            if len(self._slots) > 1:
                found = with_extras(found, word, column, lines * len(places))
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
        found = table_options(word, column, listed=listed)
        if not listed:
            titles = not place and not meaning_of(word) and len(set(column)) == len(column) > 1
            if titles and list(found) == [UNUSED] and not mostly(column, has_number):
                return options(title=LIKELY)
            return found
        if field_of(word) == "dealer":
            return options(dealer=LIKELY, unused=LIKELY)
        if "time" not in found and (holds_results(column) or meaning_of(word) == "note"):
            if meaning_of(word) in ("seat", "place", *OF_A_PLAYER):
                return entry_options(word, column)
            if "date" not in found and not field_of(word):
                own = with_extras(
                    entry_options(word, column), word, column, len(self.layout.sample)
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
