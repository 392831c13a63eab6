"""The draw: who sits where, so that people meet as few of the same others as can be."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, permutations
from math import exp
from operator import itemgetter
from random import Random

from ohhell_desktop.jobs import Job

# A round's tables, each with its people in seat order. The first seat deals first.
Seating = tuple[tuple[str, ...], ...]

_STEPS_A_SEAT, _MOST_STEPS = 2500, 250_000
# In repeats: how much worse a draw may readily get, at the start of the search and at its end.
_HOT, _COLD = 0.4, 0.12
_TRIES_AT_DEALING = 50


class _Search:
    """Simulated annealing over swaps within a round. People are numbers here.

    A pair that meets k times makes k(k−1)/2 repeats. Sitting at a smaller table is counted in the
    same way, and only decides between draws with equally many repeats.
    """

    def __init__(self, people: int, sizes: Sequence[int]) -> None:
        self._sizes = sizes
        self._met = [[0] * people for _ in range(people)]
        self._at_smaller = [0] * people
        self._repeats = self._unfairness = 0
        # Fixed, so that a draw is always as good. The caller shuffles the people.
        self._random = Random(0)

    def count(self, table: Sequence[int], *, smaller: bool) -> None:
        """Take note of people who sit together."""
        for one, other in permutations(table, 2):
            self._repeats += self._met[one][other] if one < other else 0
            self._met[one][other] += 1
        for one in table if smaller else ():
            self._unfairness += self._at_smaller[one]
            self._at_smaller[one] += 1

    def _any_round(self) -> list[list[int]]:
        order = self._random.sample(range(len(self._met)), len(self._met))
        ends = zip(accumulate(self._sizes), self._sizes, strict=True)
        tables = [order[end - size : end] for end, size in ends]
        for table in tables:
            self.count(table, smaller=len(table) < self._sizes[0])
        return tables

    def _exchange(self, leaving: int, coming: int, staying: Sequence[int]) -> None:
        for other in staying:
            self._met[leaving][other] = self._met[other][leaving] = self._met[leaving][other] - 1
            self._met[coming][other] = self._met[other][coming] = self._met[coming][other] + 1

    def _try_swap(self, larger: list[int], smaller: list[int], heat: float) -> None:
        """Swap somebody of each table if that is better, and now and then if it is worse."""
        chance = self._random.random
        one = larger.pop(int(chance() * len(larger)))
        two = smaller.pop(int(chance() * len(smaller)))
        met_one, met_two = self._met[one], self._met[two]
        repeats = len(larger) + len(smaller)
        for other in larger:
            repeats += met_two[other] - met_one[other]
        for other in smaller:
            repeats += met_one[other] - met_two[other]
        uneven = len(smaller) < len(larger)
        unfairness = self._at_smaller[one] - self._at_smaller[two] + 1 if uneven else 0
        worse = repeats + unfairness / 4
        if worse <= 0 or chance() < exp(-worse / heat):
            self._exchange(one, two, larger)
            self._exchange(two, one, smaller)
            if uneven:
                self._at_smaller[one] += 1
                self._at_smaller[two] -= 1
            self._repeats += repeats
            self._unfairness += unfairness
            one, two = two, one
        larger.append(one)
        smaller.append(two)

    def run(self, rounds: int) -> Job[list[list[list[int]]]]:
        """Draw so many rounds, and return the best draw that was seen."""
        draw = [self._any_round() for _ in range(rounds)]
        pairs = [(a, b) for tables in draw for at, a in enumerate(tables) for b in tables[at + 1 :]]
        steps = min(_MOST_STEPS, _STEPS_A_SEAT * len(self._met) * rounds) if pairs else 0
        best, least = _copy(draw), (self._repeats, self._unfairness)
        for step in range(steps):
            self._try_swap(*self._random.choice(pairs), _HOT + (_COLD - _HOT) * step / steps)
            if (self._repeats, self._unfairness) < least:
                best, least = _copy(draw), (self._repeats, self._unfairness)
            if least == (0, 0):
                break
            if step % 500 == 0:
                yield step / steps
        return best


def _copy(draw: list[list[list[int]]]) -> list[list[list[int]]]:
    return [[list(table) for table in tables] for tables in draw]


def share_first_deal(
    rounds: Sequence[Seating], played: Sequence[Seating], random: Random
) -> tuple[Seating, ...]:
    """Order each table's seats, so that the first deal goes to those who have had it least."""

    def attempt() -> tuple[int, tuple[Seating, ...]]:
        deals = Counter(table[0] for seating in played for table in seating)

        def seated(table: Sequence[str]) -> tuple[str, ...]:
            people = random.sample(table, len(table))
            dealer = min(people, key=deals.__getitem__)
            deals[dealer] += 1
            return dealer, *(name for name in people if name != dealer)

        draw = tuple(tuple(map(seated, seating)) for seating in rounds)
        return sum(count**2 for count in deals.values()), draw

    return min((attempt() for _ in range(_TRIES_AT_DEALING)), key=itemgetter(0))[1]


def draw_rounds(
    people: Sequence[str],
    sizes: Sequence[int],
    rounds: int,
    played: Sequence[Seating],
    random: Random,
) -> Job[tuple[Seating, ...]]:
    """Draw all the rounds to come together, counting who has met in those that were `played`."""
    names = random.sample(people, len(people))
    search = _Search(len(names), sizes)
    for seating in played:
        for table in seating:
            still_here = [names.index(name) for name in table if name in names]
            search.count(still_here, smaller=len(table) < max(map(len, seating)))
    draw = yield from search.run(rounds)
    named = [tuple(tuple(names[n] for n in table) for table in tables) for tables in draw]
    return share_first_deal(named, played, random)
