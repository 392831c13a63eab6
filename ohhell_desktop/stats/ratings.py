"""A rating from finishing places, which weighs a win by whom it was against.

It is Weng and Lin's Bradley–Terry update (2011), with the usual constants. A game is the average
of the meetings with every rival, so it weighs the same at any table. Plackett–Luce, the usual
model, marks down everyone who plays at big tables.
"""

from collections.abc import Sequence
from math import exp, sqrt

# Floats throughout, which Python works on much faster than on a mixture with whole numbers.
NEWCOMER = 1000.0
_SPREAD = 25.0
# A skill, and the variance of what is known about it.
_UNKNOWN = 25.0, (25 / 3) ** 2
# The variance of two players' luck in one game, and of a skill's drift between games.
_LUCK, _DRIFT = 2 * (25 / 6) ** 2, (25 / 300) ** 2


class Ratings:
    """Everybody's rating, updated game by game."""

    def __init__(self) -> None:
        self._skills: dict[str, tuple[float, float]] = {}

    def rate(self, people: Sequence[str], ranks: Sequence[int]) -> list[int]:
        """Take in one game, and give these people's ratings after it."""
        # Each is a rank, a skill, a variance, and sums of surprise and of what was learnt.
        table: list[list[float]] = []
        for key, rank in zip(people, ranks, strict=True):
            skill, variance = self._skills.get(key, _UNKNOWN)
            variance += _DRIFT
            surprises = lessons = 0.0
            for rival in table:
                their_rank, their_skill, their_variance, _, _ = rival
                squared = variance + their_variance + _LUCK
                spread = sqrt(squared)
                chance = 1.0 / (1.0 + exp((their_skill - skill) / spread))
                result = 0.0 if rank > their_rank else 1.0 if rank < their_rank else 0.5
                surprise = (result - chance) / spread
                lesson = chance * (1.0 - chance) / (squared * spread)
                surprises += surprise
                lessons += lesson
                rival[3] -= surprise
                rival[4] += lesson
            table.append([rank, skill, variance, surprises, lessons])
        after, rivals = [], len(table) - 1.0
        for key, (_, skill, variance, surprises, lessons) in zip(people, table, strict=True):
            skill += variance * surprises / rivals
            variance *= 1.0 - variance * sqrt(variance) * lessons / rivals
            self._skills[key] = skill, variance
            # The skill that the games so far make nearly certain starts at 0.
            after.append(round(NEWCOMER + _SPREAD * (skill - 3.0 * sqrt(variance))))
        return after
