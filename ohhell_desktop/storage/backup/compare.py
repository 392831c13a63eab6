"""Finding what a backup has that a library lacks: whole games, or other versions of them."""

from binascii import crc32
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.errors import DamagedLibraryError
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import renames_since
from ohhell_desktop.storage.library.versions import merge_versions, read_lineage

from .salvage import find_rows, read_game


class MissingGames(NamedTuple):
    """A backup, with how many of its games the library lacks, and has in another version."""

    source: Path
    games: int
    versions: int = 0


def unseen_versions(library: Library, backup: Library) -> Job[set[str]]:
    """The ids of the games that both have, in a version that the library has never had."""
    ours = library.versions()
    try:
        theirs = backup.versions()
    except DamagedLibraryError:
        # With its index gone, any game may differ.
        return set(ours)
    differing = [game_id for game_id in theirs.keys() & ours if theirs[game_id] != ours[game_id]]
    unversioned = [game_id for game_id in differing if theirs[game_id] < 0]
    for game_id, record in backup.blobs("record", unversioned):
        theirs[game_id] = crc32(record)
        yield 0
    unseen = set()
    for game_id, lineage in library.blobs("lineage", differing):
        if theirs[game_id] not in read_lineage(b"", lineage):
            unseen.add(game_id)
        yield 0
    return unseen


def count_missing(library: Library, source: Path) -> Job[MissingGames]:
    """Compare a library with one backup. What is deleted there, or unreadable, is not counted."""
    games = versions = 0
    with closing(Library(source, read_only=True)) as backup:
        rows, _ = yield from find_rows(backup)
        lacking = rows.keys() - library.rows().keys()
        unseen = rows.keys() & (yield from unseen_versions(library, backup))
        renames = renames_since(library, backup) if unseen else []
        for game_id in lacking | unseen:
            yield 0
            with suppress(AppError):
                theirs, deleted = read_game(backup, game_id, rows[game_id], renames)
                ours = library.load(theirs.record.id)
                games += not deleted and ours is None
                versions += not deleted and ours is not None and bool(merge_versions(ours, theirs))
    return MissingGames(source, games, versions)
