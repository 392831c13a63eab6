"""What can go wrong with files and the library."""

from enum import Enum, auto

from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.errors import AppError


class StorageReason(Enum):
    """Every reason for a `StorageError`."""

    DAMAGED_JSON = auto()
    DAMAGED_UNDO = auto()
    DAMAGED_RULES = auto()
    DAMAGED_PREFERENCES = auto()
    NOT_A_GAME_FILE = auto()
    IS_THE_LIBRARY = auto()
    NOT_A_BACKUP = auto()
    DAMAGED_BACKUP = auto()
    NEWER_VERSION = auto()
    FILE_TOO_BIG = auto()
    FILE_IN_USE = auto()
    FILE_ERROR = auto()
    LIBRARY_ERROR = auto()
    LIBRARY_DAMAGED = auto()
    NO_SUCH_GAME = auto()
    NO_GAMES = auto()
    GAMES_LEFT_OUT = auto()
    SAME_TABLE = auto()
    SOMEBODY_ELSE = auto()
    ANOTHER_WINDOW = auto()
    RULES_NAME_TAKEN = auto()
    NO_SUCH_RULES = auto()
    SEASON_NAME = auto()
    SEASON_NAME_TAKEN = auto()
    SEASON_DATES = auto()
    NO_SUCH_SEASON = auto()
    DAMAGED_SEASON = auto()
    NO_SUCH_NIGHT = auto()
    DAMAGED_NIGHT = auto()


class StorageError(AppError):
    """Something could not be read or written."""

    why: StorageReason


class DamagedLibraryError(StorageError):
    """The file of a library or a backup is not as it was written."""


def is_damaged_game(error: AppError) -> bool:
    """Whether one game is at fault, and not the library that holds it."""
    return isinstance(error, Refusal) or error.why in (
        StorageReason.DAMAGED_JSON,
        StorageReason.NOT_A_GAME_FILE,
    )
