"""A game as versioned JSON: the `.ohhell` file, and the form that the library holds."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.errors import AppError

from .errors import StorageError, StorageReason
from .files import read_file, write_file
from .upgrade import upgrade_json

SHEET_SUFFIXES = ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt"
SUFFIX = ".ohhell"
# The one that the user saves, and those that are made after every game.
BACKUP_SUFFIXES = ".ohhell-backup", ".sqlite3"
_SQLITE = b"SQLite format 3\0"
VERSION = 3
# The first version whose scoring is a formula. Later ones have only added fields.
FORMULA_VERSION = 2
# The biggest game within the limits, with a full note on every entry, is about 2 MB.
MAX_MB = 10

T = TypeVar("T")


class _Header(msgspec.Struct):
    """The fields that every version of a game file has."""

    format: Literal["ohhell"]
    version: int


class _File(_Header):
    """A game file of the current version."""

    record: GameRecord


def read_json(data: bytes, kind: type[T]) -> T:
    """Decode JSON as this type, or raise a `StorageError` that says where it is damaged."""
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise StorageError(StorageReason.DAMAGED_JSON, where=str(error)[:200]) from error


def read_each(rows: Iterable[tuple[str, bytes]], kind: type[T], damaged: list[str]) -> list[T]:
    """Decode rows of a key and JSON. The keys of those that cannot be read go to `damaged`."""
    found = []
    for key, data in rows:
        try:
            found.append(read_json(data, kind))
        except AppError:
            damaged.append(key)
    return found


def encode(record: GameRecord) -> bytes:
    return msgspec.json.encode(_File("ohhell", VERSION, record))


def version_of(data: bytes) -> int:
    """The format version of a game file. One from a newer program is refused."""
    try:
        header = read_json(data, _Header)
    except AppError as error:
        if b'"ohhell"' in data[:100]:
            raise
        raise StorageError(StorageReason.NOT_A_GAME_FILE) from error
    if header.version > VERSION:
        raise StorageError(StorageReason.NEWER_VERSION)
    return header.version


def decode(data: bytes) -> GameRecord:
    """Read a game file of any version, and validate its game."""
    if version_of(data) < FORMULA_VERSION:
        data = upgrade_json(data, "record", "game", "rules")
    record = read_json(data, _File).record
    check_game(record.game)
    return record


def is_score_sheet(path: Path) -> bool:
    """Whether a file's name says that it is for the import."""
    return path.suffix.lower() in SHEET_SUFFIXES


def is_database(path: Path) -> bool:
    """Whether a file begins as a backup does, whatever it is called."""
    with suppress(OSError):
        # What is read from a pipe is gone.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_SQLITE)) == _SQLITE
    return False


def is_backup(path: Path) -> bool:
    """Whether a file is for restoring, by its name or by how it begins."""
    return path.suffix.lower() in BACKUP_SUFFIXES or is_database(path)


def load(path: Path) -> GameRecord:
    # Windows editors put a byte-order mark in front.
    return decode(read_file(path, MAX_MB).removeprefix(b"\xef\xbb\xbf"))


def save(path: Path, record: GameRecord) -> None:
    write_file(path, encode(record) + b"\n")
