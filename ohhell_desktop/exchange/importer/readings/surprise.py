"""How surprising numbers are, in bits, if they are of one kind or another.

One bit more is half as likely. Numbers that follow a pattern cost little, and others cost much.
"""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import pairwise, product
from math import gcd, lgamma, log, log2, sqrt

from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.scoring.systems import SCORINGS, Scoring

# How readily a column takes a value that it has not had yet.
_NOVELTY = 3
_SCORINGS = tuple(dict.fromkeys([*SCORINGS.values(), *(r.scoring for r in RULE_SETS.values())]))


def any_number(number: int) -> float:
    """A number of which nothing is known."""
    return 2 + 1.6 * log2(1 + abs(number)) + (1 if number < 0 else 0)


def _unit(numbers: Collection[int]) -> int:
    """Five or ten, if all the numbers are multiples of that."""
    return gcd(10, *numbers) if len(numbers) > 3 and gcd(5, *numbers) == 5 else 1


def recurring(numbers: Collection[int], first_time: Callable[[int], float]) -> float:
    """Numbers that are the cheaper the more often they have come."""
    repeats = sum(lgamma(times) + log(_NOVELTY) for times in Counter(numbers).values())
    order = lgamma(len(numbers) + _NOVELTY) - lgamma(_NOVELTY)
    return (order - repeats) / log(2) + sum(map(first_time, set(numbers)))


def _scattered(deviations: list[float], least: float) -> float:
    """Numbers that lie around a known middle, with a spread of at `least` so much."""
    spread = max(least, sqrt(sum(each * each for each in deviations) / len(deviations)))
    return sum(log2(2.5 * spread) + 0.72 * (each / spread) ** 2 for each in deviations)


def any_column(numbers: list[int]) -> float:
    """A column that has nothing to do with the game, but may have a pattern of its own."""
    if not numbers:
        return 0
    if (unit := _unit(numbers)) > 1 and any(numbers):
        return 2 + any_column([number // unit for number in numbers])
    middle = sum(numbers) / len(numbers)
    steps = [after - before for before, after in pairwise(numbers)]
    return min(
        recurring(numbers, any_number),
        2 + any_number(numbers[0]) + recurring(steps, any_number),
        2
        + any_number(round(middle))
        + _scattered([n - middle for n in numbers], 1 + abs(middle) / 20),
    )


def house_points(numbers: Collection[int]) -> Callable[[int], float]:
    """What a hand's points cost when first seen, under a scoring that is not listed."""
    unit = _unit(numbers)
    return lambda n: min(4 + abs(n / unit) / 8, 4 + any_number(n // unit)) + (1 if n < 0 else 0)


@cache
def _chances(scoring: Scoring) -> Counter[int]:
    """How often a scoring gives each number of points, with usual bids and misses."""
    weights: dict[int, float] = {}
    for cards, bid, off in product(range(1, 11), range(9), range(-4, 5)):
        if bid <= cards and 0 <= bid + off <= cards:
            points = scoring.points(bid, bid + off, cards)
            weights[points] = weights.get(points, 0) + 0.6**bid * 0.4 ** abs(off)
    whole = sum(weights.values())
    return Counter({points: round(10_000 * weight / whole) for points, weight in weights.items()})


@lru_cache(4096)
def _under_each_scoring(points: int) -> list[float]:
    slip = 2 ** -(4 + any_number(points))
    return [-log2(0.95 * _chances(each)[points] / 10_000 + slip) for each in _SCORINGS]


def listed_points(numbers: list[int]) -> tuple[float, Scoring]:
    """Hands' points with no bids beside them, under the listed scoring that suits them best."""
    each_way = [*map(sum, zip(*map(_under_each_scoring, numbers), strict=True))]
    return 3 + min(each_way), _SCORINGS[each_way.index(min(each_way))]


def hand_points(numbers: list[int]) -> float:
    """Hands' points with no bids beside them."""
    if not numbers:
        return 0
    return min(listed_points(numbers)[0], 6 + recurring(numbers, house_points(numbers)))


def final_scores(by_player: list[list[int]]) -> float:
    """Final scores, which lie around one middle or, over many games, around each player's own."""
    numbers = [number for own in by_player for number in own]
    if not numbers:
        return 0
    unit, middle = _unit(numbers), sum(numbers) / len(numbers)
    least = 1 + abs(middle) / 8
    together = _scattered([number - middle for number in numbers], least)
    means = [sum(own) / len(own) for own in by_player]
    apart = _scattered(
        [n - mean for own, mean in zip(by_player, means, strict=True) for n in own], least
    )
    apart += sum(4 + 0.72 * ((mean - middle) / (2 * least)) ** 2 for mean in means)
    # Few games end with scores that one hand could give.
    low = sum(abs(number) < 15 * unit for number in numbers)
    return 6 + min(together, apart) + low - len(numbers) * log2(unit)
