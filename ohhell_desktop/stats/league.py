"""A table of people: for all time, a period or a season."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.jobs import Job

from .careers import Career
from .league_points import league_points, points_out_of_100
from .outcome import Outcome
from .ratings import Ratings

TABLE_COLUMNS = (
    *("rank", "player", "rating", "games", "wins", "average_place", "average_table_size"),
    *("bids", "bids_made", "zero_bids", "zero_bids_made", "hooked_bids", "hooked_bids_made"),
    *("overbids", "underbids", "best_streak"),
)
LEAGUE_COLUMNS = (*TABLE_COLUMNS, "points", "league_points", "money")


def round_points(points: Fraction) -> int | float:
    """League points as a number for a CSV file, with two decimals at most."""
    return points.numerator if points.denominator == 1 else round(float(points), 2)


class League(NamedTuple):
    """A table of people over some games.

    `careers` are by name key, the first in the table first. `days` are the days of play.
    """

    games: int
    careers: dict[str, Career]
    days: Sequence[date] = ()
    staked: bool = False

    def table(self) -> list[tuple[object, ...]]:
        """A row a person, under `LEAGUE_COLUMNS`."""
        return [
            (
                *(c.rank, c.name, c.rating, c.games, c.wins),
                *(round(c.average_place, 2), round(c.average_table, 2)),
                *(n for s in (c.made, c.zero_bids, c.as_hooked) for n in (s.of, s.count)),
                *(c.overbids, c.underbids, c.best("streak")),
                *(c.points, round_points(c.league_points), Decimal(c.money).scaleb(-2)),
            )
            for c in self.careers.values()
        ]


def _people(
    written: Sequence[str], person: Callable[[str], tuple[str, str]]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The keys and names of those at one table."""
    people = [person(name) for name in written]
    keys = [key for key, _ in people]
    # Two merged spellings at one table are two people after all, and each goes by their own name.
    people = [
        found if keys.count(found[0]) == 1 else (name_key(name), name)
        for name, found in zip(written, people, strict=True)
    ]
    return tuple(key for key, _ in people), tuple(name for _, name in people)


def build_league(
    games: Sequence[Outcome],
    person: Callable[[str], str],
    points: tuple[int, ...] | None = None,
    *,
    out_of_100: bool = False,
) -> Job[League]:
    """Add up games, given oldest first. `person` says whom a written name means.

    A season gives its `points` by place, and is ranked by league points and not by rating.
    Where it lists none, a game is scored `out_of_100`, or else by the players beaten.
    """
    careers: dict[str, Career] = {}
    ratings, known = Ratings(), cache(lambda written: (name_key(name := person(written)), name))
    # The same few people finish in the same order again and again.
    people = cache(partial(_people, person=known))
    earn = points_out_of_100 if out_of_100 else partial(league_points, by_place=points or ())
    for done, game in enumerate(games):
        seats = game.seats
        keys, names = people(tuple([seat.name for seat in seats]))
        ranks = tuple([seat.rank for seat in seats])
        after, earned = ratings.rate(keys, ranks), earn(ranks)
        for key, name, seat, rating, share in zip(keys, names, seats, after, earned, strict=True):
            career = careers.get(key) or careers.setdefault(key, Career(name))
            if not name.islower():
                career.name = name
            career.played.append(game)
            career.seats.append(seat)
            career.tables.append(keys)
            career.ratings.append(rating)
            career.earned.append(share)
        if done % 50 == 0:
            yield done / len(games)
    days = sorted({night for game in games if (night := game.night)})
    _rank(careers, days[-1] if days else date.max, by_rating=points is None)
    order = sorted(careers.items(), key=lambda each: (each[1].rank, -each[1].rating))
    return League(len(games), dict(order), days, any(game.staked for game in games))


def _ranks(figures: Mapping[str, int]) -> dict[str, int]:
    """The rank of each figure, highest first. Equal figures share a rank."""
    ranks: dict[int, int] = {}
    for place, figure in enumerate(sorted(figures.values(), reverse=True), 1):
        ranks.setdefault(figure, place)
    return {key: ranks[figure] for key, figure in figures.items()}


def _rank(careers: Mapping[str, Career], last_day: date, *, by_rating: bool) -> None:
    now, before = {}, {}
    for key, career in careers.items():
        games = career.games
        while games and career.played[games - 1].night == last_day:
            games -= 1
        now[key] = career.rating if by_rating else sum(career.earned)
        if games:
            before[key] = career.ratings[games - 1] if by_rating else sum(career.earned[:games])
    earlier = _ranks(before)
    for key, rank in _ranks(now).items():
        careers[key].rank = rank
        careers[key].moved = earlier[key] - rank if key in earlier else None
