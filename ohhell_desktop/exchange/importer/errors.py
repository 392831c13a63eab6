"""Why a score sheet cannot be imported."""

from enum import Enum, auto

from ohhell_desktop.errors import AppError


class ImportReason(Enum):
    """Every reason for a `SheetError`."""

    NOT_TEXT = auto()
    OTHER_FORMAT = auto()
    QUESTION = auto()
    SAVED_GAME = auto()
    NO_FILES = auto()
    BAD_WORKBOOK = auto()
    WORKBOOK_NOT_OPENED = auto()
    LOCKED_WORKBOOK = auto()
    HUGE_WORKBOOK = auto()
    NO_VALUE = auto()
    NO_HEADER = auto()
    COLUMN_LACKING = auto()
    UNSURE_COLUMNS = auto()
    UNSURE_MARK = auto()
    IN_SHEET = auto()
    TWO_COLUMNS = auto()
    NO_ROWS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_GAMES = auto()
    TOO_MUCH_ELSE = auto()
    OPEN_QUOTE = auto()
    ROW_TOO_LONG = auto()
    BAD_ROW = auto()
    LONG_ROW = auto()
    IN_ROW = auto()
    FRACTIONS = auto()
    NOT_A_NUMBER = auto()
    OUT_OF_RANGE = auto()
    MISSING_VALUE = auto()
    NOT_A_DATE = auto()
    AMBIGUOUS_DATE = auto()
    NOT_RULES = auto()
    PLAYER_TWICE = auto()
    LONE_PLAYER = auto()
    ROWS_DISAGREE = auto()
    SCORING_UNKNOWN = auto()


class SheetError(AppError):
    """A file that cannot be read with certainty. Nothing of it is imported."""

    why: ImportReason


def in_row(row: int, refusal: AppError) -> AppError:
    """The refusal with the row that it is about, unless it has one or is about the whole file."""
    if "row" in refusal.facts or refusal.why in (
        ImportReason.QUESTION,
        ImportReason.SCORING_UNKNOWN,
    ):
        return refusal
    return SheetError(ImportReason.IN_ROW, row=row, refusal=refusal)
