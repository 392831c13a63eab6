"""The rules of Oh Hell, with no Qt, no I/O and no clock.

What this module exports is the project's Python interface: see docs/python.md.
"""

from .game import Cell, Game
from .moves.dealing import new_game
from .moves.entries import enter, set_trump
from .presets import RULE_SETS
from .refusals import Refusal, Why
from .scoresheet import Scoresheet
from .scoring.systems import SCORINGS

__all__ = [
    "RULE_SETS",
    "SCORINGS",
    "Cell",
    "Game",
    "Refusal",
    "Scoresheet",
    "Why",
    "enter",
    "new_game",
    "set_trump",
]
