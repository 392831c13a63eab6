"""League points, in whole parts so that they add up exactly."""

from functools import lru_cache
from math import lcm

from ohhell_desktop.engine.limits import MAX_PLAYERS

# Any number of tied players can share this many parts.
POINT = lcm(*range(1, MAX_PLAYERS + 1))


@lru_cache(1024)
def points_out_of_100(ranks: tuple[int, ...]) -> tuple[int, ...]:
    """100 for a win and 0 for last, at a table of any size, in parts of `POINT`."""
    return tuple(100 * beaten // (len(ranks) - 1) for beaten in league_points(ranks))


@lru_cache(1024)
def league_points(ranks: tuple[int, ...], by_place: tuple[int, ...] = ()) -> tuple[int, ...]:
    """The league points for each of a game's ranks, in parts of `POINT`.

    Tied players share their places' points. With no list `by_place`, a place is worth the players
    below it: 1 for each beaten, and ½ for a tie.
    """
    worth = by_place or tuple(reversed(range(len(ranks))))
    order = sorted(ranks)
    shares = ((order.index(rank), order.count(rank)) for rank in ranks)
    return tuple(POINT * sum(worth[first : first + tied]) // tied for first, tied in shares)
