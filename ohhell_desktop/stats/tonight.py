"""The games of one night, added up as a season's are."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import chain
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
        """Nobody pays somebody from a table that the night never mixed with theirs."""
        circles: list[list[Career]] = []
        for person in self.people:
            games = {game.id for game in person.played if game.staked}
            met = [c for c in circles if any(g.id in games for each in c for g in each.played)]
            circles = [c for c in circles if c not in met] + [[*chain(*met), person]]
        return [paid for c in circles for paid in payments({each.name: each.money for each in c})]


def add_up(day: date, games: Sequence[Outcome], person: Callable[[str], str]) -> Night:
    """`person` says whom a written name means."""
    table = finish(league(games, person, points=()))
    return Night(day, table.games, list(table.careers.values()), table.staked)
