"""The outcomes that the library keeps, so that no table has to score every game again."""

import logging
from collections.abc import Sequence
from operator import attrgetter

import msgspec

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.stats.outcome import OUTCOME_VERSION, Outcome, outcome_of
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageError, StorageReason

from .games import Library

_BATCH = 500
_STORED = f"(SELECT outcome FROM outcomes WHERE game = id AND counting = {OUTCOME_VERSION})"
# The game may have changed since it was read.
_INSERT = """INSERT OR REPLACE INTO outcomes
    SELECT id, ?, ? FROM games WHERE id = ? AND CAST(record AS BLOB) = ?"""
_decode = msgspec.msgpack.Decoder(Outcome | None).decode
_log = logging.getLogger(__name__)


def load_outcomes(library: Library, damaged: list[str]) -> Job[list[Outcome]]:
    """The outcome of every finished game, oldest first.

    Any that is missing is computed and stored.
    """
    found: dict[str, Outcome | None] = {}
    ids, lacking = library.ids(), []
    for done, (game_id, data) in enumerate(library.blobs(_STORED, ids)):
        try:
            found[game_id] = _decode(data)
        except (msgspec.DecodeError, UnicodeDecodeError):
            found[game_id] = None
            lacking.append(game_id)
        if done % _BATCH == 0:
            yield done / len(ids) / 10
    found |= yield from subjob(_recompute(library, lacking, damaged), 0.1, 1)
    return sorted(filter(None, found.values()), key=attrgetter("order_played"))


def _recompute(
    library: Library, ids: Sequence[str], damaged: list[str]
) -> Job[dict[str, Outcome | None]]:
    counted: dict[str, Outcome | None] = {}
    rows, keeping = [], True
    for done, (game_id, data) in enumerate(library.blobs("record", ids), 1):
        try:
            counted[game_id] = outcome_of(gamefile.decode(data))
        except AppError:
            damaged.append(game_id)
        else:
            rows.append((OUTCOME_VERSION, msgspec.msgpack.encode(counted[game_id]), game_id, data))
        if rows and (len(rows) == _BATCH or done == len(ids)):
            keeping = keeping and _store(library, rows)
            rows = []
        yield done / len(ids)
    return counted


def _store(library: Library, rows: Sequence[tuple[int, bytes, str, bytes]]) -> bool:
    """Store outcomes, and return whether that worked.

    A library that is busy, full or read-only still gives its table, only slower.
    """
    try:
        library.execute(_INSERT, rows)
    except StorageError as error:
        if error.why is not StorageReason.LIBRARY_ERROR:
            raise
        _log.info("The counted games are not kept: %s", error.__cause__)
        return False
    return True
