"""The games of one night, added up: its standings and its money."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.jobs import run_job

from .careers import Career
from .league import League, build_league
from .money import Payment, payments, pot_winnings
from .outcome import Outcome


class NightStandings(NamedTuple):
    """A night's table. `people` are best first, and `games` counts those that are finished.

    A `final` has decided the first places, and gives no league points. With a `pot`, the money is
    what each has won from it, less the entry.
    """

    day: date
    games: int
    people: list[Career]
    staked: bool
    final: Outcome | None = None
    pot: bool = False

    @property
    def league(self) -> League:
        careers = {name_key(each.name): each for each in self.people}
        return League(self.games, careers, [self.day], self.staked)

    @property
    def payments(self) -> list[Payment[str]]:
        """The payments that settle the night. Tables that never mixed pay among themselves."""
        circles = [self.people] if self.pot or self.final else self._circles()
        return [paid for c in circles for paid in payments({each.name: each.money for each in c})]

    def _circles(self) -> list[list[Career]]:
        circles: list[list[Career]] = []
        for person in self.people:
            games = {game.id for game in person.played if game.staked}
            met = [c for c in circles if any(g.id in games for each in c for g in each.played)]
            circles = [c for c in circles if c not in met] + [[*chain(*met), person]]
        return circles

    def with_pot(self, entry: int, prizes: Sequence[int]) -> "NightStandings":
        """Share out a pot, into which everybody who has played has paid."""
        ranks = [each.rank for each in self.people]
        for person, cents in zip(self.people, pot_winnings(ranks, entry, prizes), strict=True):
            person.money += cents
        return self._replace(staked=True, pot=True)


def names_of_the_night(
    tables: Sequence[Sequence[str]], person: Callable[[str], str]
) -> Callable[[str], str]:
    """Say whom a written name means in one night's games. `person` knows the merged spellings.

    Those count as one, under the first that was written, unless two of them shared a table.
    """
    first: dict[str, str] = {}
    apart = set()
    for names in tables:
        keys = [name_key(person(name)) for name in names]
        apart |= {key for key in keys if keys.count(key) > 1}
        for key, name in zip(keys, names, strict=True):
            if first.setdefault(key, name).islower():
                first[key] = name
    return lambda name: name if (key := name_key(person(name))) in apart else first.get(key, name)


def linked_games(
    games: Sequence[Outcome], names: Iterable[str], person: Callable[[str], str]
) -> list[Outcome]:
    """The games that have one of these players, or a player of another such game."""
    people, linked = {name_key(person(name)) for name in names}, list[Outcome]()
    rest = {at: {name_key(person(s.name)) for s in game.seats} for at, game in enumerate(games)}
    while joining := [at for at, keys in rest.items() if keys & people]:
        for at in joining:
            people |= rest.pop(at)
            linked.append(games[at])
    return linked


def night_standings(
    day: date,
    games: Sequence[Outcome],
    person: Callable[[str], str] = str,
    *,
    direction: int = 1,
    final: Outcome | None = None,
) -> NightStandings:
    """Add up a night's games. `direction` is −1 where the lowest total wins.

    Equal league points go by wins, then by the sum of totals, and are then shared.
    """
    played = [*games, final] if final else games
    who = names_of_the_night([[seat.name for seat in game.seats] for game in played], person)
    table = run_job(build_league(played, who, (), out_of_100=True))

    def merit(career: Career) -> tuple[object, ...]:
        if career.played[-1] is final:
            return (0, career.seats[-1].rank)
        return 1, -career.league_points, -career.wins, -direction * career.points

    for career in table.careers.values():
        if career.played[-1] is final:
            career.earned[-1] = 0
    people = sorted(table.careers.values(), key=merit)
    merits = [merit(career) for career in people]
    for career, own in zip(people, merits, strict=True):
        career.rank = merits.index(own) + 1
    return NightStandings(day, table.games, people, table.staked, final)
