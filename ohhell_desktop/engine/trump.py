"""Suits and trump, and the hands in which the rules decide it."""

from itertools import cycle
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from .limits import MAX_FACTOR
from .refusals import Refusal, Why

Trump = Literal[
    "spades", "hearts", "diamonds", "clubs", "coins", "cups", "swords", "batons", "acorns",
    "leaves", "bells", "red", "orange", "yellow", "green", "blue", "purple", "black", "none",
]  # fmt: skip
ALL_TRUMPS: tuple[Trump, ...] = get_args(Trump)
Suits = Literal["french", "spanish", "german", "four-colours", "six-colours"]
SUITS: dict[Suits, tuple[Trump, ...]] = {
    "french": ("spades", "hearts", "diamonds", "clubs"),
    "spanish": ("coins", "cups", "swords", "batons"),
    "german": ("acorns", "leaves", "hearts", "bells"),
    "four-colours": ("green", "purple", "yellow", "black"),
    "six-colours": ("red", "orange", "yellow", "green", "blue", "purple"),
}
TRUMPS: tuple[Trump, ...] = (*SUITS["french"], "none")
COLOURS = {*SUITS["four-colours"], *SUITS["six-colours"]}
MAX_ROTATION = 10
# Who leads, or chooses trump. Of equal bidders, the earliest is the highest.
SeatRole = Literal["left", "dealer", "highest-bidder"]
Factor = Annotated[int, Meta(ge=1, le=MAX_FACTOR)]


class TrumpRule(Struct, frozen=True):
    """How each hand's trump is decided.

    `factors` multiply a hand's points, and are in the order of the suits.
    """

    mode: Literal["turned", "chosen", "rotation", "always", "never"] = "turned"
    rotation: Annotated[tuple[Trump, ...], Meta(min_length=1, max_length=MAX_ROTATION)] = TRUMPS
    suit: Trump = "spades"
    from_last_card: bool = False
    none_in_last: bool = False
    none_in_biggest: bool = False
    suits: Suits = "french"
    chooser: SeatRole = "left"
    factors: Annotated[tuple[Factor, ...], Meta(max_length=6)] = ()

    @property
    def trumps(self) -> tuple[Trump, ...]:
        return *SUITS[self.suits], "none"

    def factor(self, trump: Trump | None) -> int:
        return next(
            (f for s, f in zip(SUITS[self.suits], self.factors, strict=False) if s == trump), 1
        )

    def check_suit(self, trump: Trump) -> None:
        if trump not in self.trumps:
            raise Refusal(Why.NO_SUCH_SUIT, suit=trump)

    def with_suits(self, suits: Suits) -> "TrumpRule":
        """The same rule for another kind of cards. Each suit gives way to the one in its place."""
        new = dict(zip(SUITS[self.suits], cycle(SUITS[suits])))
        rotation = tuple(new.get(suit, "none") for suit in self.rotation)
        suit = new.get(self.suit, SUITS[suits][0])
        return replace(self, suits=suits, suit=suit, rotation=rotation, factors=())

    def fixed(self, index: int, *, whole_deck: bool, last: bool, biggest: bool) -> Trump | None:
        """The trump that the rules give a hand, or None where the keeper enters it."""
        if (last and self.none_in_last) or (biggest and self.none_in_biggest):
            return "none"
        match self.mode:
            case "turned":
                return "none" if whole_deck and not self.from_last_card else None
            case "chosen":
                return None
            case "rotation":
                return self.rotation[index % len(self.rotation)]
            case "always":
                return self.suit
            case "never":
                return "none"
