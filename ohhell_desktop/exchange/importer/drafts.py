"""A game as a sheet has it, before it is given rules and a scoring."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import Struct

from ohhell_desktop.engine.names import clean_text, name_key

from .warnings import SheetWarning

# A figure for each player, by the key of the name.
Scores = dict[str, int]


class Played(Struct, gc=False):
    """One player's figures in one hand. `points` include the `adjustment`, but not the `start`."""

    row: int
    bid: int | None = None
    tricks: int | None = None
    made: bool | None = None
    points: int | None = None
    total: int | None = None
    adjustment: int = 0
    start: int = 0
    bonus: int = 0
    wager: int = 0
    note: str = ""
    place: int | None = None
    seat: int | None = None
    # An x, which some write for made and others for missed.
    crossed: bool = False
    # The field and the text of a cell that could not be read.
    unread: tuple[str, str] | None = None

    @property
    def has_result(self) -> bool:
        return self.tricks is not None or self.made is not None or self.crossed

    @property
    def has_play(self) -> bool:
        return self.bid is not None or self.has_result


@dataclass(slots=True)
class DraftHand:
    """One hand: its `number` and `cards` where known, its other cells by field, and its players."""

    row: int
    number: int | None
    cards: int
    about: dict[str, str]
    played: dict[str, Played]


@dataclass(eq=False)
class Draft:
    """One game. Players are known by the keys of their names, and `names` has them in order."""

    row: int
    names: dict[str, str]
    hands: list[DraftHand]
    # The fields that the sheet has columns for, and the cells that describe the whole game.
    fields: set[str]
    about: dict[str, str]
    # Whether its one hand holds the final scores.
    finals: bool = False
    # The totals and the places that the sheet itself gives.
    stated: Scores = field(default_factory=dict)
    places: Scores = field(default_factory=dict)
    # With no word to say that they are places, 4, 3, 2 and 1 may be league points.
    places_named: bool = True
    # The cards of the hands that were written down but never played; 0 where not known.
    unplayed: list[int] = field(default_factory=list)
    # The titles and remarks around it, each with its row.
    notes: list[tuple[int, str]] = field(default_factory=list)
    finished: bool = True
    lowest_wins: bool | None = None
    # Whether it is from one of our own exports, which alone say who left.
    ours: bool = False
    left: set[str] = field(default_factory=set)
    warnings: list[SheetWarning] = field(default_factory=list)

    def lines(self) -> Iterator[Played]:
        return (played for hand in self.hands for played in hand.played.values())

    def totals(self) -> Scores:
        """Each player's total, as far as the sheet gives points."""
        totals: Scores = {}
        for hand in self.hands:
            for key, played in hand.played.items():
                totals[key] = totals.get(key, 0) + (played.points or 0) + played.start
        return totals


@lru_cache(1024)
def key_of(written: str) -> str:
    """The key by which a name in a cell is compared."""
    return name_key(clean_text(written))


def ranks(totals: Scores, *, lowest_wins: bool = False) -> Scores:
    """Each player's place, from 1. Equal totals share one."""
    order = sorted(totals.values(), reverse=not lowest_wins)
    return {key: order.index(total) + 1 for key, total in totals.items()}


def leaders(totals: Scores, *, lowest_wins: bool = False) -> list[str]:
    """Those with the best total."""
    best = (min if lowest_wins else max)(totals.values(), default=0)
    return [key for key, total in totals.items() if total == best]
