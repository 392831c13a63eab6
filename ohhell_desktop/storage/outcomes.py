"""The outcomes that the library keeps, so that no table has to score every game again."""

import logging
from collections.abc import Sequence

import msgspec

from ..engine.outcome import COUNTING, Outcome, outcome_of
from ..jobs import Job, part
from ..problems import Problem
from . import gamefile
from .faults import Fault, StorageError
from .library import Library

_BATCH = 500
_KEPT = """SELECT games.rowid, id, CAST(outcome AS BLOB) FROM games
    LEFT JOIN outcomes ON game = id AND counting = ?
    WHERE games.rowid > ? AND NOT deleted ORDER BY games.rowid LIMIT ?"""
# The game may have changed since it was read.
_KEEP = """INSERT OR REPLACE INTO outcomes
    SELECT id, ?, ? FROM games WHERE id = ? AND CAST(record AS BLOB) = ?"""
_decode = msgspec.msgpack.Decoder(Outcome | None).decode
_log = logging.getLogger(__name__)


def outcomes(library: Library, damaged: list[str]) -> Job[list[Outcome]]:
    """Of every finished game, oldest first. What is missing or unreadable is counted and kept."""
    with library.connected() as db:
        (rows,) = db.execute("SELECT coalesce(max(rowid), 0) FROM games").fetchone()
    found: dict[str, Outcome | None] = {}
    lacking, row = list[str](), 0
    while row < rows:
        # In batches, so that a long read never keeps the window from saving.
        with library.connected() as db:
            batch = db.execute(_KEPT, (COUNTING, row, _BATCH)).fetchall()
        for _, game_id, data in batch:
            try:
                found[game_id] = _decode(data or b"")
            except (msgspec.DecodeError, UnicodeDecodeError):
                found[game_id] = None
                lacking.append(game_id)
        row = batch[-1][0] if batch else rows
        yield min(row / rows, 1) / 10
    found |= yield from part(_count_again(library, lacking, damaged), 0.1, 1)
    return sorted(filter(None, found.values()), key=lambda outcome: outcome.started)


def _count_again(
    library: Library, ids: Sequence[str], damaged: list[str]
) -> Job[dict[str, Outcome | None]]:
    counted: dict[str, Outcome | None] = {}
    rows, keeping = [], True
    for done, (game_id, data) in enumerate(library.blobs("record", ids), 1):
        try:
            counted[game_id] = outcome_of(gamefile.decode(data))
        except Problem:
            damaged.append(game_id)
        else:
            rows.append((COUNTING, msgspec.msgpack.encode(counted[game_id]), game_id, data))
        if rows and (len(rows) == _BATCH or done == len(ids)):
            keeping = keeping and _keep(library, rows)
            rows = []
        yield done / len(ids)
    return counted


def _keep(library: Library, rows: Sequence[tuple[int, bytes, str, bytes]]) -> bool:
    """A library that is busy, full or read-only still gives its table, only slower."""
    try:
        with library.transaction() as db:
            db.executemany(_KEEP, rows)
    except StorageError as error:
        if error.why is not Fault.LIBRARY_ERROR:
            raise
        _log.info("The counted games are not kept: %s", error.__cause__)
        return False
    return True
