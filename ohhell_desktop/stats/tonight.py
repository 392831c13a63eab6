"""The games of one night, added up."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from typing import NamedTuple

from msgspec import Struct

from ..engine.names import name_key
from ..engine.scoresheet import Scoresheet
from .money import Payment, payments, took_part, winnings

_MORNING = time(6)


def night_of(started: datetime) -> date:
    """A night runs until six in the morning. Midnight sharp is a date with no time."""
    late = time() < started.time() < _MORNING
    return date.fromordinal(max(1, started.toordinal() - late))


class Tally(Struct):
    """One person's night. `halves` are league points, doubled."""

    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    halves: int = 0
    cents: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.halves, self.wins


class Night(NamedTuple):
    """`people` are best first, and `games` counts those that are finished."""

    day: date
    games: int
    people: list[Tally]
    for_money: bool

    def rank(self, tally: Tally) -> int:
        return 1 + sum(other.merit > tally.merit for other in self.people)

    @property
    def payments(self) -> list[Payment[str]]:
        return payments({each.name: each.cents for each in self.people})


def add_up(day: date, sheets: Iterable[Scoresheet], person: Callable[[str], str]) -> Night:
    """`person` says whom a written name means."""
    finished = [sheet for sheet in sheets if sheet.finished]
    people: dict[str, Tally] = {}
    for sheet in finished:
        table, cents = took_part(sheet), winnings(sheet)
        taken = {name_key(player.name) for player in sheet.game.players}
        for player, total, rank, _ in table:
            # Two merged spellings at one table are two people after all.
            name = person(player.name)
            name = player.name if name_key(name) in taken - {name_key(player.name)} else name
            taken.add(name_key(name))
            tally = people.setdefault(name_key(name), Tally(name))
            tally.games += 1
            tally.wins += rank == 1
            tally.points += total
            tally.halves += sum((rank < other.rank) + (rank <= other.rank) for other in table) - 1
            tally.cents += cents[player.id]
    best_first = sorted(people.values(), key=lambda tally: tally.merit, reverse=True)
    return Night(day, len(finished), best_first, any(s.game.rules.stake for s in finished))
