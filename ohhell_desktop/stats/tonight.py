"""The games of one night, added up as a season's are."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from ohhell_desktop.jobs import run_job

from .careers import Career
from .league import build_league
from .money import Payment, payments
from .outcome import Outcome


class NightStandings(NamedTuple):
    """A night's table. `people` are best first, and `games` counts those that are finished."""

    day: date
    games: int
    people: list[Career]
    staked: bool

    @property
    def payments(self) -> list[Payment[str]]:
        """The payments that settle the night. Tables that never mixed pay among themselves."""
        circles: list[list[Career]] = []
        for person in self.people:
            games = {game.id for game in person.played if game.staked}
            met = [c for c in circles if any(g.id in games for each in c for g in each.played)]
            circles = [c for c in circles if c not in met] + [[*chain(*met), person]]
        return [paid for c in circles for paid in payments({each.name: each.money for each in c})]


def night_standings(
    day: date, games: Sequence[Outcome], person: Callable[[str], str]
) -> NightStandings:
    """Add up a night's games. `person` says whom a written name means."""
    table = run_job(build_league(games, person, points=()))
    return NightStandings(day, table.games, list(table.careers.values()), table.staked)
