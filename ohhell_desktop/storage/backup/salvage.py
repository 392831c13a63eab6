"""Reading the games of a library of which any page may be damaged or cut off."""

from collections.abc import Iterable
from typing import NamedTuple

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import DamagedLibraryError, StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import Rename
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.storage.library.versions import read_lineage

# Rows are numbered without gaps, so this many in a row that fail are taken for the end.
_GIVE_UP = 2000


class RowIndex(NamedTuple):
    """Each game's id with its row's number, and how many rows, at least, gave no id."""

    numbers: dict[str, int]
    unreadable: int


def find_rows(source: Library) -> Job[RowIndex]:
    """Find the games of a library, by its index or, if that is damaged, row by row."""
    try:
        return RowIndex(source.rows(), 0)
    except DamagedLibraryError:
        rows = yield from _row_by_row(source)
        if not rows.numbers:
            raise
        return rows


def _row_by_row(source: Library) -> Job[RowIndex]:
    """Find the games without the index of ids."""
    numbers: dict[str, int] = {}
    number = last_read = 0
    while number - last_read < _GIVE_UP:
        number += 1
        yield 0
        try:
            found = source.select("SELECT id FROM games WHERE rowid = ?", number)
        except DamagedLibraryError:
            continue
        if not found:
            return RowIndex(numbers, number - 1 - len(numbers))
        numbers[str(found[0][0])] = last_read = number
    return RowIndex(numbers, last_read + 1 - len(numbers))


def _read_game(source: Library, game_id: str, row: int) -> tuple[Timeline, bool]:
    """A game, and whether it was deleted. If its undo or the index is lost, its scores are not."""
    try:
        return source.get(game_id), source.is_deleted(game_id)
    except AppError as error:
        if error.why not in (StorageReason.LIBRARY_DAMAGED, StorageReason.NO_SUCH_GAME):
            raise
    with source.connected() as db:
        query = "SELECT CAST(record AS BLOB), deleted FROM games WHERE rowid = ?"
        record, deleted = db.execute(query, [row]).fetchone() or (None, False)
    timeline = Timeline(gamefile.decode(record or b""))
    timeline.lineage, timeline.versioned = read_lineage(record or b"", None), timeline.record
    return timeline, bool(deleted)


def read_game(
    source: Library, game_id: str, row: int, renames: Iterable[Rename] = ()
) -> tuple[Timeline, bool]:
    """A backup's game with the names that were corrected since, and whether it was deleted."""
    timeline, deleted = _read_game(source, game_id, row)
    for rename in renames:
        timeline.rename(rename.old, rename.new)
    return timeline, deleted
