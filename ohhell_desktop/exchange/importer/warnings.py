"""What was taken in, but should be told."""

from enum import Enum
from typing import NamedTuple


class WarningKind(Enum):
    """Every kind of `SheetWarning`."""

    HOOK_BROKEN = "hook broken"
    TRICKS_DO_NOT_ADD_UP = "tricks do not add up"
    ABOVE_CARDS = "more than the cards"
    HAND_UNFINISHED = "hand unfinished"
    HANDS_MISSING = "hands missing"
    POINTS_DIFFER = "points differ"
    POINTS_KEPT = "points kept"
    NO_SCORING_FITS = "no scoring fits"
    TOTALS_DIFFER = "totals differ"
    BROKEN_OFF = "broken off"
    LOWEST_WINS = "lowest wins"
    SIMILAR_NAME = "similar name"


class SheetWarning(NamedTuple):
    """Something odd about a game that was imported. `hand` is the hand's number in the file."""

    kind: WarningKind
    hand: int = 0
    names: tuple[str, ...] = ()
