"""Moves that only a night at several tables needs, and what a table's moves mean for the night."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry, Game, Hand
from ohhell_desktop.engine.moves.dealing import plan_hands
from ohhell_desktop.engine.names import name_key


def with_final_scores(game: Game, totals: Mapping[str, int]) -> Game:
    """Finish a game with these totals, by name, in place of its hands."""
    players = tuple(replace(player, start=0) for player in game.players)
    entries = tuple(Entry(player.id, points=totals[player.name]) for player in players)
    hands = (Hand(0, None, entries),)
    return replace(game, players=players, hands=hands, ended=True, totals_only=True)


def swap_seats(game: Game, one: str, other: str) -> Game:
    """Exchange two players' seats for the hands to come. Each keeps their score."""
    named = {player.name: player for player in game.players}
    named[one], named[other] = named[other], named[one]
    return plan_hands(replace(game, players=tuple(named.values())))


def corrected_names(before: Game, after: Game, known: Iterable[str]) -> dict[str, str]:
    """The names that a move has corrected, by the key of the old one.

    A change to the name of somebody else who is `known` puts that person in the seat instead.
    """
    old, taken = {player.id: player.name for player in before.players}, {*map(name_key, known)}
    return {
        name_key(old[player.id]): player.name
        for player in after.players
        if old.get(player.id, player.name) != player.name
        and name_key(player.name) not in taken - {name_key(old[player.id])}
    }


def who_is_here(people: Sequence[str], before: Game, after: Game) -> tuple[str, ...]:
    """The people at a night, once those who have joined or left a table have come or gone."""
    was, now = ({player.id for player in game.present} for game in (before, after))
    gone = {name_key(p.name) for p in before.present if p.id not in now}
    here = {name_key(name): name for name in people if name_key(name) not in gone}
    come = {name_key(p.name): p.name for p in after.present if p.id not in was}
    return tuple((here | come).values())
