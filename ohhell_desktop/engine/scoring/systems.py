"""A game's scoring, which is a formula with streaks and named bonuses, and the listed systems."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from ohhell_desktop.engine.limits import (
    MAX_BONUSES,
    MAX_HAND_POINTS,
    MAX_HANDS,
    MAX_NAME,
    MAX_POINTS,
)
from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.engine.refusals import Refusal, Why

from .formula import HAND_WORDS, join_lines, parse_formula, split_lines, tokenize

Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
StreakLength = Annotated[int, Meta(ge=0, le=MAX_HANDS)]


def is_made(bid: int, tricks: int) -> bool:
    return bid == tricks


class HandContext(NamedTuple):
    """What a formula can know of a hand, in the order of `HAND_WORDS`."""

    cards: int
    players: int = 4
    hand: int = 1
    bids: int = 0
    makers: int = 0
    blind: bool = False
    forehead: bool = False
    misere: bool = False
    golden: bool = False


class Formula:
    """A parsed formula. `points` scores one entry, and `words` are the words that it uses."""

    def __init__(self, text: str) -> None:
        self._lines = parse_formula(text)
        self.words = frozenset(token.text for token in tokenize(text))
        self._named = [word in self.words for word in HAND_WORDS]
        # The same few bids and counts come up in hand after hand.
        self.points = lru_cache(20_000)(self._points)

    def relevant(self, hand: HandContext) -> tuple[int, ...]:
        """The hand's values, with 0 for any that are not used, so that more hit the cache."""
        return tuple(
            [value if named else 0 for value, named in zip(hand, self._named, strict=True)]
        )

    def _points(self, bid: int, tricks: int, bonus: int, wager: int, hand: tuple[int, ...]) -> int:
        values = bid, tricks, is_made(bid, tricks), abs(bid - tricks), bonus, wager, *hand
        for line, (condition, evaluate) in enumerate(self._lines, 1):  # noqa: B007
            try:
                if condition is None or condition(values):
                    if abs(points := evaluate(values)) <= MAX_HAND_POINTS:
                        return points
                    reason = "too many points"
                    break
            except ZeroDivisionError:
                reason = "divides by zero"
                break
        raise Refusal(Why.FORMULA_FAILS, reason=reason, line=line, bid=bid, tricks=tricks)


compile_formula = lru_cache(32)(Formula)


class Bonus(Struct, frozen=True):
    """A named bonus, such as Skull King's Pirate."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    points: Points


class Streaks(Struct, frozen=True):
    """A bonus for every Nth bid made in a row, a penalty for every Nth missed; N = 0 is off."""

    made_every: StreakLength = 0
    bonus: Points = 0
    missed_every: StreakLength = 0
    penalty: Points = 0
    one_card_resets: bool = False

    @property
    def counted(self) -> bool:
        return bool(self.made_every or self.missed_every)

    def extend(self, streak: int, made: bool, cards: int) -> int:
        """The streak after one more hand: made bids count up from 1, missed ones down from -1."""
        if cards == 1 and self.one_card_resets:
            return 0
        return max(streak, 0) + 1 if made else min(streak, 0) - 1

    def reward(self, streak: int) -> int:
        """How much better off the streak leaves a player."""
        if streak > 0 and self.made_every and streak % self.made_every == 0:
            return self.bonus
        if streak < 0 and self.missed_every and streak % self.missed_every == 0:
            return -self.penalty
        return 0


class Scoring(Struct, frozen=True):
    """How a game is scored. `bonuses` and `wagers` are the usual ones, which get a button each."""

    formula: str
    lowest_wins: bool = False
    streaks: Streaks = Streaks()
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=MAX_BONUSES)] = ()
    wagers: Annotated[tuple[Points, ...], Meta(max_length=MAX_BONUSES)] = ()

    def mentions(self, word: str) -> bool:
        return word in compile_formula(self.formula).words

    @property
    def direction(self) -> int:
        """1 where more points are better, -1 where fewer are."""
        return -1 if self.lowest_wins else 1

    def points(self, bid: int, tricks: int, cards: int) -> int:
        """What one hand scores, before streaks and adjustments."""
        hand = HandContext(cards, bids=bid, makers=is_made(bid, tricks))
        return compile_formula(self.formula).points(bid, tricks, 0, 0, hand)


SCORINGS: dict[str, Scoring] = {
    "tricks-plus-ten": Scoring("made: 10 + bid; tricks"),
    "exact-only": Scoring("made: 10 + bid; 0"),
    "squares": Scoring("made: 10 + bid * bid; -off * off"),
    "short-costs": Scoring("made: 10 + bid; tricks > bid: 0; -off"),
    "miss-costs": Scoring("made: 10 + bid; -off"),
    "rising-penalty": Scoring("made: 0; off * (off + 1) / 2", lowest_wins=True),
    "ten-a-trick": Scoring("made and bid = 0: 10; made: 10 * bid; -10 * off"),
    "five-and-ten": Scoring("made: 5 + 10 * bid; -5 - 5 * off"),
    "five-plus-bid": Scoring("made: 5 + bid; -off"),
    "wizard": Scoring("made: 20 + 10 * bid; -10 * off"),
    "rikiki": Scoring("made: 10 + 2 * bid; -2 * off"),
    "podrida": Scoring("made: 10 + 3 * bid; -3 * off"),
    "escalier": Scoring("made: 5 + 5 * bid; -5 * off"),
    "seven-truf": Scoring("made and bid = 0: 5 * cards; made: 10 * bid; tricks"),
}
ZERO_OPTIONS = "5", "5 + cards"
MADE_ZERO = "made and bid = 0"
CUSTOM = "custom"
# Stands for a system where a game's points are as a sheet had them.
WRITTEN = "written"


def with_zero(scoring: Scoring, points: str | None) -> Scoring:
    """The scoring with these points for a made zero.

    With None, a zero scores like any other bid.
    """
    lines = split_lines(scoring.formula)
    lines = lines[1:] if lines and lines[0][0] == MADE_ZERO else lines
    return replace(scoring, formula=join_lines([(MADE_ZERO, points), *lines] if points else lines))


@lru_cache(64)
def system_of(scoring: Scoring) -> str:
    """The id of the listed system that this is, a made zero and streaks aside."""
    own = with_zero(scoring, None).formula, scoring.lowest_wins
    same = (n for n, s in SCORINGS.items() if (with_zero(s, None).formula, s.lowest_wins) == own)
    return next(same, CUSTOM)


def parse_bonuses(text: str) -> tuple[Bonus, ...]:
    """Read a list such as `Pirate 30, Mad Rage -5`. A name may be left out."""
    bonuses = []
    for part in filter(None, map(clean_text, re.split("[,;]", text))):
        name, _, points = part.replace("−", "-").rpartition(" ")
        if not re.fullmatch(r"[-+]?[0-9]{1,4}", points) or len(name) > MAX_NAME:
            raise Refusal(Why.BONUS_SPELLING, part=part[:MAX_NAME])
        bonuses.append(Bonus(name, int(points)))
    if len(bonuses) > MAX_BONUSES:
        raise Refusal(Why.BONUS_SPELLING, part=bonuses[MAX_BONUSES].name)
    return tuple(bonuses)
