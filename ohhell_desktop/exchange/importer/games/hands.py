"""One game's lines, gathered hand by hand and checked as they come."""

import sys
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from ohhell_desktop.engine.ladder import HAND_KINDS, HandKind, validate_kinds
from ohhell_desktop.engine.limits import MAX_CARDS, MAX_PLAYERS, MAX_POINTS
from ohhell_desktop.engine.names import clean_text, name_key, validate_names, validate_note
from ohhell_desktop.engine.rules import check_player_count
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.exchange.importer.cells.values import (
    Line,
    is_empty,
    is_portuguese,
    number,
    optional_number,
    trump,
)
from ohhell_desktop.exchange.importer.cells.words import is_mark, mark_of
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.readings.column_map import ABOUT
from ohhell_desktop.exchange.importer.report import PageReport, TableReport

_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")
_MAX_AMOUNT = 10**11
# Nearly every cell is one of these.
_COUNTS = {str(count): count for count in range(MAX_CARDS + 1)}
_AMOUNTS = {str(amount): amount for amount in range(-200, 1000)}

T = TypeVar("T")


@dataclass(slots=True)
class Played:
    """One player's line. `adjustment` and `points` include `start`, as in the file."""

    row: int
    bid: int | None = None
    tricks: int | None = None
    points: int | None = None
    total: int | None = None
    made: bool | None = None
    # An x, which some write for made and others for missed.
    crossed: bool = False
    # No points were written, in a hand that has some.
    blank: bool = False
    adjustment: int = 0
    start: int = 0
    note: str = ""
    dealer: str = ""
    bonus: int = 0
    wager: int = 0

    @property
    def has_result(self) -> bool:
        return self.tricks is not None or self.made is not None or self.crossed

    @property
    def has_play(self) -> bool:
        return self.bid is not None or self.has_result


@dataclass(slots=True)
class HandRows:
    """The lines of one hand. `cards` are 0 until they are known."""

    row: int
    cards: int = 0
    trump: Trump | None = None
    extra: bool = False
    kinds: tuple[HandKind, ...] = ()
    numbered: bool = True
    played: dict[str, Played] = field(default_factory=dict)

    @property
    def bare(self) -> bool:
        """Nothing but scores, so that it may be no hand at all."""
        return not (self.numbered or self.cards or any(p.has_play for p in self.played.values()))

    @property
    def scores(self) -> dict[str, int]:
        written = ((k, p.total if p.points is None else p.points) for k, p in self.played.items())
        return {key: score for key, score in written if score is not None}


def _agree(known: T | None, new: T | None, line: Line, hand: HandRows, column: str) -> T | None:
    if known is not None and new is not None and known != new:
        raise SheetError(ImportReason.ROWS_DISAGREE, row=line[0], other=hand.row, column=column)
    return new if known is None else known


def count_in(line: Line, column: str, least: int = 0) -> int | None:
    text = line[1].get(column, "")
    if (count := _COUNTS.get(text, -1)) >= least:
        return count
    return None if is_empty(text) else number(line, column, least, MAX_CARDS)


def amount_in(line: Line, column: str, most: int = _MAX_AMOUNT) -> int | None:
    if not (text := line[1].get(column)):
        return None
    if text in _AMOUNTS:
        return _AMOUNTS[text]
    return None if is_empty(text) else number(line, column, -most, most)


@lru_cache(256)
def key_of(written: str) -> str:
    return name_key(clean_text(written))


@lru_cache(256)
def _checked_name(written: str) -> str:
    return validate_names([written])[0]


class GameRows:
    """The hands and details that a file has for one game."""

    def __init__(self, row: int, page: PageReport, table: TableReport) -> None:
        self.row, self.page, self.table, self.layout = row, page, table, table.layout
        self.about: dict[str, str] = {}
        # The row and the text of a date in a title.
        self.dated: tuple[int, str] | None = None
        # By name key.
        self.names: dict[str, str] = {}
        self.seats: dict[str, int] = {}
        self.columns: dict[str, int] = {}
        self.left: set[str] = set()
        self.totals: dict[str, int] = {}
        self.totals_above: dict[str, int] = {}
        self.hands: dict[int, HandRows] = {}
        # The hand of the last line, and whether the hands have come one after another.
        self.at: int | None = None
        self.in_order = True
        self.finals = self.layout.finals
        # The game from which only an empty row parts this one, and the one that it has gone into.
        self.above: GameRows | None = None
        self.joined: GameRows | None = None
        self._keys: dict[str, str] = {}
        self.portuguese = False
        # The fields that the game does without, since a cell of theirs cannot be read.
        self.spoilt: set[str] = set()
        # Which of the fields that may be left blank each player has a column for.
        self.fields: dict[str, frozenset[str]] = {}

    def hand_of(self, line: Line, hand_number: int) -> HandRows:
        """Take in what a row says of its game and its hand, which all its lines have alike."""
        row, cells = line
        if hand_number != self.at:
            self.in_order &= self.at is None or hand_number > self.at
            self.at = hand_number
        # Our own files say these in every row, or in none.
        if not (self.layout.is_own_export and self.hands):
            for column in ABOUT:
                if column not in self.about and cells.get(column):
                    self.about[column] = cells[column]
        hand = self.hands.get(hand_number)
        if hand is None:
            hand = self.hands[hand_number] = HandRows(row, numbered=bool(cells.get("hand")))
        if (cards := count_in(line, "cards", 1)) and cards != hand.cards:
            hand.cards = _agree(hand.cards or None, cards, line, hand, "cards") or 0
        if (suit := cells.get("trump")) and suit != hand.trump:
            hand.trump = _agree(hand.trump, trump(line), line, hand, "trump")
            self.portuguese |= is_portuguese(suit)
        if marks := cells.get("marks"):
            hand.extra |= "extra hand" in marks.lower()
        # Only in our own files, whose rules say what to make of them.
        if "rules" in cells and (kinds := cells.get("kind")):
            hand.kinds = validate_kinds([kind for kind in HAND_KINDS if kind in kinds.split()])
        return hand

    def add(self, line: Line, hand: HandRows) -> None:
        row, cells = line
        played = self._played(line)
        if "misere" in hand.kinds or "golden" in hand.kinds:
            played.bid = None
        if not (cells["player"] or played.has_play) and played.points is played.total is None:
            return
        key = self._keys.get(cells["player"]) or self._new_player(line)
        if key in hand.played:
            other = hand.played[key].row
            raise SheetError(ImportReason.PLAYER_TWICE, row=row, other=other, name=self.names[key])
        if (left := cells.get("left")) and left.lower() in _YES:
            self.left.add(key)
        hand.played[key] = played

    def _played(self, line: Line) -> Played:
        row, cells = line
        try:
            # Nearly every line of a large file is three plain numbers.
            played = Played(
                row, _COUNTS[cells["bid"]], _COUNTS[cells["tricks"]], _AMOUNTS[cells["points"]]
            )
        except KeyError:
            played = Played(row, count_in(line, "bid"), count_in(line, "tricks"))
            column = "final" if "final" in cells else "score" if "score" in cells else "points"
            played.points = amount_in(line, column)
        if played.points is None or not self.layout.is_own_export:
            played.total = self._spare_amount(line, "total")
        if played.tricks is None and not is_empty(mark := cells.get("made", "")):
            if not (is_mark(mark) or mark in ("0", "1")):
                raise SheetError(ImportReason.UNSURE_MARK, row=row, text=mark[:20])
            played.made = mark_of(mark)
            played.crossed = played.made is None
        if "adjustment" in cells and (cells["adjustment"] != "0" or cells.get("start")):
            played.adjustment = amount_in(line, "adjustment") or 0
            # In another tool's file, with no adjustments, it is something else, such as a time.
            played.start = amount_in(line, "start") or 0
        if note := cells.get("note"):
            played.note = validate_note(note)
        played.dealer = sys.intern(cells.get("dealer", ""))
        if cells.get("bonus") or cells.get("wager"):
            played.bonus = self._spare_amount(line, "bonus", MAX_POINTS) or 0
            played.wager = self._spare_amount(line, "wager", MAX_POINTS) or 0
        return played

    def _spare_amount(self, line: Line, column: str, most: int = _MAX_AMOUNT) -> int | None:
        """Misfits are looked for in a table's first rows only. These are the ones further down."""
        try:
            return amount_in(line, column, most)
        except SheetError:
            if self.layout.is_own_export or not self.layout.can_spare(column):
                raise
            self.spoilt.add(column)
            return None

    def _new_player(self, line: Line) -> str:
        written = line[1]["player"]
        if not written:
            raise SheetError(ImportReason.MISSING_VALUE, row=line[0], column="player")
        key = self._keys[written] = key_of(written)
        self.names.setdefault(key, _checked_name(written))
        self.fields[key] = _fields(tuple(line[1]))
        if len(self.names) > MAX_PLAYERS:
            check_player_count(len(self.names))
        self.columns.setdefault(key, int(line[1].get("column", 0)))
        if (seat := optional_number(line, "seat")) is not None:
            self.seats.setdefault(key, seat)
        return key

    def dealer(self, hand: HandRows) -> str | None:
        """Files give the dealer's name in every row, or say yes in the dealer's own row."""
        written = {played.dealer for played in hand.played.values()}
        if len(written) == 1 and (only := key_of(written.pop())) in self.names:
            return only
        said = {key: key_of(played.dealer) for key, played in hand.played.items()}
        named = {text for text in said.values() if text in self.names or not is_empty(text)}
        if not named <= self.names.keys():
            if not named <= {*_YES, *_NO}:
                unknown = min(named - self.names.keys())
                name = next(clean_text(hand.played[k].dealer) for k in said if said[k] == unknown)
                raise SheetError(ImportReason.UNKNOWN_DEALER, row=hand.row, name=name[:40])
            named = {key for key, text in said.items() if text in _YES}
        if len(named) > 1:
            last = max(played.row for played in hand.played.values())
            raise SheetError(ImportReason.ROWS_DISAGREE, row=last, other=hand.row, column="dealer")
        return named.pop() if named else None


@lru_cache(16)
def _fields(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset("points" if name == "score" else name for name in names)
