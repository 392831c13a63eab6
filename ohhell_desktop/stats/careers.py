"""One person's finished games, added up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from operator import attrgetter

from ohhell_desktop.engine.limits import MAX_CARDS

from .league_points import POINT
from .outcome import Outcome, PlayerResult


@dataclass(slots=True)
class Ratio:
    """So many out of so many: every figure keeps what it rests on."""

    count: int = 0
    of: int = 0

    @property
    def percent(self) -> float | None:
        return 100 * self.count / self.of if self.of else None


@dataclass(slots=True)
class HeadToHead:
    """How often a person finished ahead of, level with and behind one rival."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass
class Career:
    """One person's results over the games of a table.

    The lists have an item a game, oldest first. Each figure is added up when first wanted. `tables`
    are the name keys of each game's seats, and `earned` is in parts of a league point.
    """

    name: str
    played: list[Outcome] = field(default_factory=list)
    seats: list[PlayerResult] = field(default_factory=list)
    tables: list[tuple[str, ...]] = field(default_factory=list)
    ratings: list[int] = field(default_factory=list)
    earned: list[int] = field(default_factory=list)
    rank: int = 1
    # Places gained on the last day of play. None for somebody who was not in the table before.
    moved: int | None = None
    # Bids made in a hundred, above what everybody makes with the same bids. None on too few bids.
    above_usual: float | None = None
    # Whether the person has not played for a year.
    absent: bool = False

    def _sum(self, figure: str) -> int:
        return sum(map(attrgetter(figure), self.seats))

    def best(self, figure: str) -> int:
        most: int = max(map(attrgetter(figure), self.seats))
        return most

    @property
    def games(self) -> int:
        return len(self.seats)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @cached_property
    def wins(self) -> int:
        return [seat.rank for seat in self.seats].count(1)

    @cached_property
    def points(self) -> int:
        return self._sum("total")

    @cached_property
    def league_points(self) -> Fraction:
        return Fraction(sum(self.earned), POINT)

    @cached_property
    def money(self) -> int:
        return self._sum("money")

    @cached_property
    def average_place(self) -> float:
        return self._sum("rank") / self.games

    @property
    def average_table(self) -> float:
        return sum(map(len, self.tables)) / self.games

    @cached_property
    def _hand_sizes(self) -> tuple[bytes, bytes]:
        seats = self.seats
        return b"".join([s.made_on for s in seats]), b"".join([s.bid_on for s in seats])

    @property
    def made(self) -> Ratio:
        return Ratio(*map(len, self._hand_sizes))

    @cached_property
    def by_size(self) -> dict[int, Ratio]:
        made, bid = self._hand_sizes
        sizes = (cards for cards in range(1, MAX_CARDS + 1) if cards in bid)
        return {cards: Ratio(made.count(cards), bid.count(cards)) for cards in sizes}

    @property
    def zero_bids(self) -> Ratio:
        made = b"".join([seat.bids_made for seat in self.seats])
        return Ratio(made.count(0), b"".join([seat.bids for seat in self.seats]).count(0))

    @property
    def as_hooked(self) -> Ratio:
        return Ratio(self._sum("hooked_bids_made"), self._sum("hooked_bids"))

    @property
    def overbids(self) -> int:
        return self._sum("overbids")

    @property
    def underbids(self) -> int:
        return self._sum("underbids")

    @cached_property
    def against(self) -> dict[str, HeadToHead]:
        """The person's meetings with each rival, by the rival's name key."""
        met = defaultdict[str, HeadToHead](HeadToHead)
        for game, own, keys in zip(self.played, self.seats, self.tables, strict=True):
            for key, rival in zip(keys, game.seats, strict=True):
                if own.rank < rival.rank:
                    met[key].ahead += 1
                elif own.rank > rival.rank:
                    met[key].behind += 1
                elif rival is not own:
                    met[key].level += 1
        return dict(met)

    @cached_property
    def best_total(self) -> tuple[int, Outcome] | None:
        """The best total and its game, in the category that the person has played most."""
        kinds = Counter(game.category for game in self.played if game.category)
        for category, _ in kinds.most_common(1):
            games = zip(self.seats, self.played, strict=True)
            totals = [(seat.total, game) for seat, game in games if game.category == category]
            return max(totals, key=lambda each: each[0] * category.direction)
        return None
