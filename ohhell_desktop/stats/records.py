"""The family's records, and which of them a game breaks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..jobs import Job

if TYPE_CHECKING:
    from ..engine.outcome import Kind, Outcome


class Feat(Enum):
    BEST_TOTAL = auto()
    LONGEST_STREAK = auto()
    HIGHEST_BID_MADE = auto()


class Broken(NamedTuple):
    feat: Feat
    names: tuple[str, ...]
    amount: int
    before: int


class Mark(NamedTuple):
    """A game's best at one feat. A total compares only within its `kind` of game."""

    feat: Feat
    kind: Kind | None
    amount: int
    game: Outcome

    @property
    def names(self) -> tuple[str, ...]:
        figure, best = {
            Feat.BEST_TOTAL: ("rank", self.game.seats[0].rank),
            Feat.LONGEST_STREAK: ("streak", self.amount),
            Feat.HIGHEST_BID_MADE: ("highest_made", self.amount),
        }[self.feat]
        return tuple(seat.name for seat in self.game.seats if getattr(seat, figure) == best)

    def beats(self, other: Mark) -> bool:
        return (self.amount - other.amount) * (self.kind.direction if self.kind else 1) > 0


def _marks(game: Outcome) -> Iterator[Mark]:
    if game.kind:
        yield Mark(Feat.BEST_TOTAL, game.kind, game.seats[0].total, game)
    if any(seat.bid_on for seat in game.seats):
        yield Mark(Feat.LONGEST_STREAK, None, max([s.streak for s in game.seats]), game)
        yield Mark(Feat.HIGHEST_BID_MADE, None, max([s.highest_made for s in game.seats]), game)


def standing_records(games: Iterable[Outcome]) -> Job[dict[tuple[Feat, Kind | None], Mark]]:
    """Of games given oldest first. A record stays with whoever set it until it is beaten."""
    held: dict[tuple[Feat, Kind | None], Mark] = {}
    for game in games:
        for mark in _marks(game):
            if mark.beats(held.setdefault(field := (mark.feat, mark.kind), mark)):
                held[field] = mark
        yield 1
    return held


def broken_records(tonight: Outcome, earlier: Iterable[Outcome]) -> Job[list[Broken]]:
    """With nothing to beat, there is no record."""
    held = yield from standing_records(earlier)
    return [
        Broken(mark.feat, mark.names, mark.amount, old.amount)
        for mark in _marks(tonight)
        if (old := held.get((mark.feat, mark.kind))) and mark.beats(old)
    ]
