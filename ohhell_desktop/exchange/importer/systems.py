"""Which known scoring gives the points that a sheet has."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.scoring.systems import (
    SCORINGS,
    ZERO_OPTIONS,
    Formula,
    HandContext,
    Scoring,
    with_zero,
)

_LISTED = (
    *SCORINGS.values(),
    *(with_zero(each, zero) for each in SCORINGS.values() for zero in ZERO_OPTIONS),
    *(rules.scoring for rules in RULE_SETS.values()),
)
CANDIDATES = tuple(dict.fromkeys(_LISTED))
# The engine keeps fewer formulas than are tried here in turn.
_formula = lru_cache(2 * len(CANDIDATES))(Formula)
# A scoring that explains this share is the table's, and the rest are slips of the pen.
ENOUGH = 0.8
# The most that a miss is taken to be, where the cards are not known.
_USUAL_CARDS = 13


class Result(NamedTuple):
    """One player's bid, result and points, for finding the scoring that gives them."""

    bid: int
    tricks: int | None
    made: bool | None
    cards: int
    points: int
    bonus: int = 0
    wager: int = 0


def points_for(scoring: Scoring, result: Result, tricks: int) -> int:
    """What a scoring gives for a result's bid with this many tricks."""
    hand = HandContext(result.cards, bids=result.bid, makers=result.bid == tricks)
    return _formula(scoring.formula).points(result.bid, tricks, result.bonus, result.wager, hand)


def possible_counts(result: Result) -> list[int]:
    """The trick counts that agree with what is known of a result."""
    if result.tricks is not None:
        return [result.tricks]
    counts = range(max(result.cards or _USUAL_CARDS, result.bid) + 1)
    return [count for count in counts if result.made in (None, count == result.bid)]


@lru_cache(50_000)
def fitting_counts(scoring: Scoring, result: Result) -> tuple[int, ...]:
    """The trick counts for which a scoring gives these points, with any bonus or without it."""
    wanted = (
        result.points,
        result.points - (0 if "bonus" in _formula(scoring.formula).words else result.bonus),
    )
    return tuple(n for n in possible_counts(result) if points_for(scoring, result, n) in wanted)


@lru_cache(5000)
def _outcomes(result: Result) -> list[tuple[bool, frozenset[int]]]:
    """For each candidate: whether it knows bonuses, and the points that it can give."""
    counts = possible_counts(result)
    return [
        (
            "bonus" in _formula(scoring.formula).words,
            frozenset(points_for(scoring, result, count) for count in counts),
        )
        for scoring in CANDIDATES
    ]


@lru_cache(20_000)
def _fits(result: Result) -> tuple[bool, ...]:
    """For each candidate, whether it can give the result's points."""
    return tuple(
        result.points in points or (not bonuses and result.points - result.bonus in points)
        for bonuses, points in _outcomes(result._replace(points=0))
    )


def explained(results: Iterable[Result]) -> list[int]:
    """For each of the `CANDIDATES`, how many of these results it gives the points of."""
    return [*map(sum, zip(*map(_fits, results), strict=True))]


def best_fit(results: list[Result]) -> tuple[Scoring, float]:
    """The scoring that explains most, and its share. Of equals, the first that needs no counts."""
    counts = explained(results)
    most = max(counts)
    best = [scoring for scoring, count in zip(CANDIDATES, counts, strict=True) if count == most]
    misses = {result._replace(made=False) for result in results if result.tricks is None}

    def needs_counts(scoring: Scoring) -> bool:
        return any(len({points_for(scoring, r, n) for n in possible_counts(r)}) > 1 for r in misses)

    return min(best, key=needs_counts), most / len(results)
