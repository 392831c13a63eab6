"""The games of one night, added up as a season's are."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from ..engine.outcome import Outcome
from ..jobs import finish
from .careers import Career
from .league import league
from .payments import Payment, payments


class Night(NamedTuple):
    """`people` are best first, and `games` counts those that are finished."""

    day: date
    games: int
    people: list[Career]
    staked: bool

    @property
    def payments(self) -> list[Payment[str]]:
        return payments({each.name: each.money for each in self.people})


def add_up(day: date, games: Sequence[Outcome], person: Callable[[str], str]) -> Night:
    """`person` says whom a written name means."""
    table = finish(league(games, person, points=()))
    return Night(day, table.games, list(table.careers.values()), table.staked)
