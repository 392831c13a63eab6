"""The family's records, and which of them a game breaks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ohhell_desktop.jobs import Job

if TYPE_CHECKING:
    from .outcome import GameCategory, Outcome


class RecordKind(Enum):
    """What a record can be held for."""

    BEST_TOTAL = auto()
    LONGEST_STREAK = auto()
    HIGHEST_BID_MADE = auto()


class BrokenRecord(NamedTuple):
    """A record that a game has broken: by whom, with what, and what it was `before`."""

    kind: RecordKind
    names: tuple[str, ...]
    amount: int
    before: int


class BestResult(NamedTuple):
    """A game's best result of one kind. A total compares only within its `category` of game."""

    kind: RecordKind
    category: GameCategory | None
    amount: int
    game: Outcome

    @property
    def names(self) -> tuple[str, ...]:
        figure, top = {
            RecordKind.BEST_TOTAL: ("rank", self.game.seats[0].rank),
            RecordKind.LONGEST_STREAK: ("streak", self.amount),
            RecordKind.HIGHEST_BID_MADE: ("highest_made", self.amount),
        }[self.kind]
        return tuple(seat.name for seat in self.game.seats if getattr(seat, figure) == top)

    def beats(self, other: BestResult) -> bool:
        return (self.amount - other.amount) * (self.category.direction if self.category else 1) > 0


def _best_results(game: Outcome) -> Iterator[BestResult]:
    if game.category:
        yield BestResult(RecordKind.BEST_TOTAL, game.category, game.seats[0].total, game)
    if any(seat.bid_on for seat in game.seats):
        yield BestResult(RecordKind.LONGEST_STREAK, None, max([s.streak for s in game.seats]), game)
        yield BestResult(
            RecordKind.HIGHEST_BID_MADE, None, max([s.highest_made for s in game.seats]), game
        )


def standing_records(
    games: Iterable[Outcome],
) -> Job[dict[tuple[RecordKind, GameCategory | None], BestResult]]:
    """The records after these games, given oldest first.

    Each stays with its holder until beaten.
    """
    held: dict[tuple[RecordKind, GameCategory | None], BestResult] = {}
    for game in games:
        for best in _best_results(game):
            if best.beats(held.setdefault(field := (best.kind, best.category), best)):
                held[field] = best
        yield 1
    return held


def broken_records(tonight: Outcome, earlier: Iterable[Outcome]) -> Job[list[BrokenRecord]]:
    """The records of the `earlier` games that a game beats. With nothing to beat, there is none."""
    held = yield from standing_records(earlier)
    return [
        BrokenRecord(best.kind, best.names, best.amount, old.amount)
        for best in _best_results(tonight)
        if (old := held.get((best.kind, best.category))) and best.beats(old)
    ]
