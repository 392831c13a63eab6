"""Which version of a game is which.

Every save that changes a game gives it a new version: a checksum of the game and of the version
before. A game's lineage lists all that it has had, so a copy whose version is in the list holds
nothing new. A game that no save of this format has touched has one version, its own checksum.
"""

import sqlite3
import struct
from binascii import crc32
from typing import Literal

from ohhell_desktop.errors import AppError
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import is_damaged_game

from .undo import Timeline

# The first format of the library that stores versions.
VERSIONED = 4

StoredVersion = Literal["nothing", "the last", "another seen", "unseen"]


def pack_lineage(lineage: list[int]) -> bytes:
    return struct.pack(f"<{len(lineage)}I", *lineage)


def read_lineage(record: bytes, stored: bytes | None) -> list[int]:
    """The versions of a stored game, oldest first."""
    count = len(stored or b"") // 4
    return list(struct.unpack_from(f"<{count}I", stored or b"")) or [crc32(record)]


def prepare_save(db: sqlite3.Connection, timeline: Timeline, record: bytes) -> StoredVersion:
    """Give a game its next version, and say what the library holds of it.

    `record` is the game encoded. This must be called inside the transaction that writes it.
    """
    query = "SELECT CAST(record AS BLOB), CAST(lineage AS BLOB) FROM games WHERE id = ?"
    data, stored = db.execute(query, [timeline.record.id]).fetchone() or (b"", None)
    held = read_lineage(data, stored) if data else []
    relation = _relation(timeline, data, held)
    if relation == "another seen":
        timeline.lineage = list(dict.fromkeys(held + timeline.lineage))
    if timeline.record != timeline.versioned:
        timeline.versioned = timeline.record
        timeline.lineage.append(crc32(record, timeline.lineage[-1] if timeline.lineage else 0))
    if relation == "unseen":
        # This game lives on under a new id, so its versions in the backups are not lost ones.
        query = "UPDATE games SET lineage = ?, version = ? WHERE id = ?"
        lineage = [version for version in timeline.lineage[:-1] if version not in held] + held
        db.execute(query, [pack_lineage(lineage), held[-1], timeline.record.id])
    return relation


def _relation(timeline: Timeline, data: bytes, held: list[int]) -> StoredVersion:
    if not held:
        return "nothing"
    if held[-1] in timeline.lineage:
        return "the last" if held[-1] == timeline.lineage[-1] else "another seen"
    try:
        return "another seen" if gamefile.decode(data) == timeline.record else "unseen"
    except AppError as error:
        return "nothing" if is_damaged_game(error) else "unseen"


def merge_versions(ours: Timeline, theirs: Timeline) -> Timeline | None:
    """One game with all that two copies have, or None if `theirs` has nothing new.

    Where each copy has gone its own way, the one with more numbers is shown, and one step of undo
    leads to the other. `ours` may be changed.
    """
    same_date = ours.record.order_played == theirs.record.order_played
    if theirs.lineage[-1] in ours.lineage or (theirs.game == ours.game and same_date):
        return None
    if ours.lineage[-1] in theirs.lineage:
        merged = theirs
    elif len(theirs.lineage) == 1 and (ours.can_redo or theirs.game == ours.game):
        # With no lineage to go by, only more entries show that a copy is the later one.
        return None
    elif theirs.came_from(ours.game):
        merged = theirs
    elif len(theirs.lineage) == 1 or ours.came_from(theirs.game):
        return None
    else:
        merged, own, ours_is_further = ours, ours.game, ours.is_past(theirs.game)
        merged.push(theirs.game)
        if ours_is_further:
            merged.push(own)
        else:
            merged.record = theirs.record
    merged.versioned = None
    merged.lineage = list(dict.fromkeys(ours.lineage + theirs.lineage))
    return merged
