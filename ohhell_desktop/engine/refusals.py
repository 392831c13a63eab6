"""What the rules forbid."""

from enum import Enum, auto

from ohhell_desktop.errors import AppError


class Why(Enum):
    """Every reason for which the rules say no."""

    # Players
    PLAYER_COUNT = auto()
    NIGHT_SIZE = auto()
    EMPTY_NAME = auto()
    LONG_NAME = auto()
    SAME_NAME = auto()
    LONG_TEXT = auto()
    # Ladder and rules
    LADDER_SPELLING = auto()
    HAND_SIZE = auto()
    HAND_COUNT = auto()
    BOTTOM_ABOVE_TOP = auto()
    DECK_TOO_SMALL = auto()
    PACK_COUNT = auto()
    POINTS_RANGE = auto()
    BONUS_SPELLING = auto()
    KINDS_CLASH = auto()
    NO_SUCH_SUIT = auto()
    FORMULA_MISTAKE = auto()
    FORMULA_FAILS = auto()
    HANDS_LACK_COUNTS = auto()
    # Entries
    HOOKED = auto()
    BARRED = auto()
    ABOVE_CARDS = auto()
    NEEDS_COUNT = auto()
    NO_BIDS = auto()
    NOT_IN_FORMULA = auto()
    TOO_MANY_TRICKS = auto()
    MISSES_DO_NOT_FIT = auto()
    TRICKS_DO_NOT_ADD_UP = auto()
    GAME_OVER = auto()
    NOT_REACHED = auto()
    TRUMP_FIXED = auto()
    # Changes at the table
    HAND_STARTED = auto()
    NOT_IN_HAND = auto()
    NOT_IN_PLAY = auto()
    HAND_FULL = auto()
    NOTHING_SCORED = auto()
    NOTHING_TO_MEND = auto()
    # Stored games
    BROKEN_GAME = auto()


class Refusal(AppError):
    """Something that the rules do not allow. Nothing has changed when it is raised."""

    why: Why
