"""Reading a table's cells by its column map, into a line of figures for each hand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import time
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.cells.dates import date_in, time_in, without_time
from ohhell_desktop.exchange.importer.cells.values import (
    has_number,
    is_away,
    is_empty,
    number_in,
    parts,
    whole_number,
)
from ohhell_desktop.exchange.importer.cells.words import (
    OF_A_PLAYER,
    field_of,
    hint_of,
    is_mark,
    mark_of,
    numbered,
)
from ohhell_desktop.exchange.importer.column_map import ColumnMap
from ohhell_desktop.exchange.importer.drafts import Played, key_of
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError

from .folding import Row

_OWN = {*OF_A_PLAYER, "player", "seat", "place"}
_MORNING = time(6)
_YES = "yes", "y", "true", "1", "x", "*", "d", "✓"


@dataclass
class Line:
    """The players' figures in one hand, or in a row such as the totals.

    `label` is a word that stands where a hand's number would. `about` are the other cells by field.
    """

    row: int
    number: int | None
    cards: int
    label: str
    about: dict[str, str]
    gap: bool
    notes: tuple[tuple[int, str], ...]
    played: dict[str, Played] = field(default_factory=dict)

    @cached_property
    def scores(self) -> dict[str, int]:
        """Each player's one figure: the score, or whatever number stands alone in their cells."""
        found = {}
        for key, each in self.played.items():
            counts = [count for count in (each.bid, each.tricks) if count is not None]
            figures = [each.total, each.points, *(counts if len(counts) == 1 else ())]
            if (figure := next((n for n in figures if n is not None), None)) is not None:
                found[key] = figure
        return found


@dataclass(eq=False)
class Lines:
    """A table's lines, in runs. No game reaches from one run into the next."""

    runs: list[list[Line]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    faults: list[AppError] = field(default_factory=list)
    # Rows that belong to nobody, and how many lines stood out of their order.
    strays: list[Row] = field(default_factory=list)
    moved: int = 0


def read_played(row: int, cells: Iterable[tuple[str, str]]) -> Played:
    """One player's figures, from the field and the text of each of their cells."""
    return Played(row, **_figures(tuple(cells)))


@lru_cache(4096)
def _figures(cells: tuple[tuple[str, str], ...]) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for name, text in cells:
        if name == "note":
            figures[name] = text
        elif name == "made":
            figures[name] = mark_of(text)
            figures["crossed"] = text in "xX"
            if not (is_mark(text) or text in "01" or is_empty(text) or is_away(text)):
                figures["unread"] = name, text
        elif (number := whole_number(text)) is None:
            if not (is_empty(text) or is_away(text)) and (
                name != "total" or "unread" not in figures
            ):
                figures["unread"] = name, text
        elif name in ("penalty", "adjustment"):
            amount = -abs(number) if name == "penalty" else number
            figures["adjustment"] = figures.get("adjustment", 0) + amount
        else:
            figures["points" if name == "final" else name] = number
    return figures


def _apart(cells: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The same cells, with one such as 2/1 as two."""
    for name, text in cells:
        names = name.split("/")
        if len(names) == 1 or len(pieces := parts(text)) == len(names):
            yield from [(name, text)] if len(names) == 1 else zip(names, pieces, strict=True)
        elif whole_number(text) is not None:
            # It is a bid that waits for its result, or it stands in a row of totals.
            yield "bid", text
        else:
            yield names[0], text


class LineReader:
    """Gathers rows into `lines`, whether a row has all the players or only one.

    `numbers` are the rows of the page that a transposed table's columns came from.
    """

    def __init__(self, columns: ColumnMap, numbers: list[int], *, brackets_negate: bool) -> None:
        self._columns, self._numbers, self._brackets_negate = columns, numbers, brackets_negate
        self._seats: dict[str, list[tuple[str, int]]] = {}
        self._shared: dict[str, int] = {}
        self._name_at: dict[str, int] = {}
        for at, (name, player) in enumerate(columns.meanings):
            if name == "player":
                self._name_at[player] = at
            elif name.split("/")[0] in _OWN and name != "left":
                self._seats.setdefault(player, []).append((name, at))
            elif name:
                self._shared[name] = at
        self._listed = "" in self._name_at
        self._several = any("/" in meaning.field for meaning in columns.meanings)
        first = min((at for own in self._seats.values() for _, at in own), default=0)
        self._leading = [at for at in range(first) if at not in self._name_at.values()]
        self._lines = Lines()
        # People write these on the first row only.
        self._above = dict.fromkeys(("game", "table", "date", "title", "player"), "")
        self._open: dict[tuple[str, ...], tuple[list[Line], dict[object, Line]]] = {}
        self._last: Line | None = None
        self._turns, self._by_player = Counter[object](), False

    def read(self, rows: list[Row]) -> Iterator[Lines | None]:
        """Yield None now and then, so that the work can be stopped, and at last the lines."""
        if self._listed:
            names = [row.cells[self._name_at[""]] for row in rows[:50]]
            same = sum(below in (above, "") for above, below in pairwise(names))
            self._by_player = 2 * same > len(names)
        for done, row in enumerate(rows, 1):
            self._take(row)
            if done % 200 == 0:
                yield None
        for run in self._lines.runs:
            numbers = [line.number for line in run if line.number is not None]
            if len(set(numbers)) == len(numbers) and numbers != sorted(numbers):
                self._lines.moved += len(numbers)
                ordered = iter(sorted((e for e in run if e.number is not None), key=_number))
                run[:] = [line if line.number is None else next(ordered) for line in run]
        yield self._lines

    def _take(self, row: Row) -> None:
        line = self._line(row)
        players = list(self._players(row))
        if self._listed and not players:
            self._lines.strays.append(row)
            return
        target = self._place(line, players[0][0] if self._listed else None)
        for key, played in players:
            if other := target.played.get(key):
                name = self._lines.names[key]
                self._fault(ImportReason.PLAYER_TWICE, row=played.row, other=other.row, name=name)
            target.played[key] = played
        if target is not line:
            if line.cards and target.cards and line.cards != target.cards:
                self._fault(
                    ImportReason.ROWS_DISAGREE, row=line.row, other=target.row, column="cards"
                )
            target.cards = target.cards or line.cards
            target.about = line.about | target.about
        if self._listed and line.about.get("dealer", "").lower() in _YES:
            target.about["dealer"] = self._lines.names[players[0][0]]
        self._last = target

    def _fault(self, why: ImportReason, **facts: object) -> None:
        self._lines.faults.append(SheetError(why, **facts))

    def _line(self, row: Row) -> Line:
        cells = row.cells
        about = {name: cells[at] for name, at in self._shared.items() if not is_empty(cells[at])}
        hand, cards = about.pop("hand", ""), about.pop("cards", "")
        for kind, number_text in (numbered(text) for _, text in row.notes):
            hand = hand or (number_text if kind == "hand" else "")
        label = "" if hand.isdigit() else self._label(cells, hand or cards)
        if label:
            about = {name: text for name, text in about.items() if text != label}
            if hint_of(label) not in ("", "hand"):
                hand = cards = ""
        number, size = number_in(hand) if hand else None, number_in(cards) if cards else None
        return Line(row.number, number, size or 0, label, about, row.gap, row.notes)

    def _label(self, cells: list[str], counted: str) -> str:
        """The word that sets a row apart from the hands, if it has one."""
        if counted:
            plain = has_number(counted) or numbered(counted)[0]
            return "" if plain or (number_in(counted) and not hint_of(counted)) else counted
        for at in self._leading:
            text, name = cells[at], self._columns.meanings[at].field
            if is_empty(text) or has_number(text) or date_in(text) or numbered(text)[0]:
                continue
            if name == "date" and not any(map(str.isdigit, text)):
                return text
            if field_of(text) == "total" or (hint_of(text) and name not in ("dealer", "trump")):
                return text
        return ""

    def _players(self, row: Row) -> Iterator[tuple[str, Played]]:
        for seat, own in self._seats.items():
            cells = [(name, text) for name, at in own if (text := row.cells[at])]
            number = row.number
            if self._columns.transposed:
                number = self._numbers[own[0][1] % self._columns.width]
            name = self._name(seat, row, number) if cells or self._listed else ""
            if not name:
                continue
            if not self._brackets_negate:
                cells = [(each, text if parts(text) else text.strip("()")) for each, text in cells]
            played = read_played(number, _apart(cells) if self._several else cells)
            if self._listed or played != Played(number):
                self._lines.names.setdefault(key := key_of(name), name)
                yield key, played

    def _name(self, seat: str, row: Row, number: int) -> str:
        if seat not in self._name_at:
            return seat
        name = row.cells[self._name_at[seat]]
        if self._by_player:
            name = self._above["player"] = name or self._above["player"]
        if field_of(name) == "total" and hint_of(name) and len(name) > 3:
            return ""
        counted = any(row.cells[at].isdigit() for n, at in self._shared.items() if n == "hand")
        lacking = not name and (counted or seat) and "total" not in map(field_of, row.cells)
        if lacking and any(row.cells[at] for _, at in self._seats[seat]):
            self._fault(ImportReason.MISSING_VALUE, row=number, column="player")
        return name

    def _game_key(self, line: Line) -> tuple[str, ...]:
        above, about = self._above, line.about
        # A game that runs past midnight keeps its date.
        late = (time_in(about.get("date", "")) or _MORNING) < _MORNING
        if late and self._last and (line.number or 0) >= max(2, self._last.number or 0):
            about["date"] = above["date"] or about["date"]
        for name in "game", "table", "date", "title":
            above[name] = about.get(name) or above[name]
        if above["date"] and "date" not in about:
            about["date above"] = above["date"]
        title = above["title"] if self._listed else ""
        return above["game"].lower(), above["table"], without_time(above["date"]), title

    def _place(self, line: Line, player: str | None) -> Line:
        """The line that a row's figures go into: its own, or that of its hand's first row."""
        key = self._game_key(line)
        if player is not None and line.number is None and not line.label:
            if self._by_player:
                self._turns[key, player] += 1
                line.number = self._turns[key, player]
            elif (last := self._last) and self._goes_on(last, line, player, key):
                return last
        run, known = self._open.get(key, ([], {}))
        mark = line.number if line.number is not None else line.label
        earlier = known.get(mark) if mark != "" else None
        if earlier and player is not None and player not in earlier.played:
            moved_on = (
                earlier is not self._last and (line.gap or line.notes) and not self._by_player
            )
            if not moved_on:
                return earlier
        again = False
        if earlier and line.number is not None:
            # When the first hand's number comes round again, another game begins.
            first = next((each for each in run if each.number is not None), None)
            again = earlier is first and (len(known) > 1 or player is None)
            if player is not None and not again:
                return earlier
        if again or not run:
            run, known = self._open[key] = [], {}
            self._lines.runs.append(run)
        run.append(line)
        known[mark] = line
        return line

    def _goes_on(self, last: Line, line: Line, player: str, key: tuple[str, ...]) -> bool:
        """Whether a row with no number of its own is one more player's in the hand above."""
        same_game = key in self._open and self._open[key][0][-1] is last
        same_cards = not (line.cards and last.cards) or line.cards == last.cards
        return same_game and same_cards and player not in last.played and not line.notes


def _number(line: Line) -> int:
    return line.number or 0
