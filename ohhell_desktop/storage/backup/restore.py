"""Bringing games back from a backup or a damaged library."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple, TypeVar

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.files import reporting_os_errors
from ohhell_desktop.storage.gamefile import is_database, read_each
from ohhell_desktop.storage.library.database import Database
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import (
    People,
    Rename,
    renamed_aliases,
    renamed_season,
    renames_since,
    saved_aliases,
)
from ohhell_desktop.storage.library.rule_sets import add_missing_rule_sets, saved_rule_sets
from ohhell_desktop.storage.library.seasons import add_missing_seasons, saved_seasons
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.storage.library.versions import merge_versions
from ohhell_desktop.storage.preferences import Avatar, AvatarBackup

from .compare import MissingGames, count_missing, unseen_versions
from .create import list_backups, time_stamp
from .salvage import find_rows, read_game

T = TypeVar("T")


class RestoreResult(NamedTuple):
    """How many games a restore brought back, and how many things it could not read.

    `merged` of those games had been changed here too, and now hold both versions.
    """

    games: int
    unreadable: int
    merged: int = 0
    faces_lost: bool = False


def set_aside(library: Database) -> Path:
    """Move a damaged library out of the way, whole, so that a new one can begin."""
    library.close()
    aside = library.path.with_name(f"damaged-{time_stamp()}.sqlite3")
    with reporting_os_errors(library.path):
        # The journal first: left behind, it would be played into the new library.
        for ending in ("-journal", ""):
            if (path := Path(f"{library.path}{ending}")).exists():
                path.rename(f"{aside}{ending}")
    return aside


def find_missing_games(library: Library) -> Job[MissingGames | None]:
    """The newest copy with a game or a version that the library lacks, and so has lost."""
    with reporting_os_errors(library.path.parent):
        # A library that was set aside counts too: bringing it over may have been cut short.
        sources = [*list_backups(library), *library.path.parent.glob("damaged-*.sqlite3")]
        sources.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    for source in sources:
        # What can't be read can't be offered.
        with suppress(AppError):
            missing = yield from count_missing(library, source)
            if missing.games or missing.versions:
                return missing
    return None


def check_backup(source: Path) -> None:
    """Refuse a file that this program did not make."""
    with reporting_os_errors(source):
        source.open("rb").close()
    kinds: dict[str, str] = {}
    if is_database(source):
        with closing(Database(source, read_only=True)) as backup:
            kinds = dict(backup.select("SELECT name, type FROM sqlite_master"))
            if not any(kinds):
                raise backup.damaged("no tables")
    # A backup has no views, and reading one could go on for ever.
    if not {"games", "rule_sets"} <= kinds.keys() or "view" in kinds.values():
        raise StorageError(StorageReason.NOT_A_BACKUP, name=source.name)


def restore(library: Library, source: Path) -> Job[RestoreResult]:
    """Bring back what the library lacks, cannot read, has deleted, or has in another version.

    No version that it has is lost: see `merge_versions`.
    """
    with reporting_os_errors(source):
        source.stat()
    with closing(Library(source, read_only=True)) as backup:
        rows, unreadable = yield from find_rows(backup)
        # Both then know everybody by the same name, and only real changes tell games apart.
        own_renames = renames_since(library, backup)
        for rename in renames_since(backup, library):
            yield from subjob(People(library).apply(rename), 0, 0)
        games = yield from _restore_games(library, backup, rows, own_renames)
        unreadable += games.unreadable + _restore_the_rest(library, backup, own_renames)
    return games._replace(unreadable=unreadable)


def _restore_games(
    library: Library, backup: Library, rows: dict[str, int], renames: list[Rename]
) -> Job[RestoreResult]:
    held, unseen = library.rows(), (yield from unseen_versions(library, backup))
    found, hidden = list[Timeline](), list[Timeline]()
    undelete: list[str] = []
    unreadable = both = 0
    for done, (game_id, row) in enumerate(rows.items()):
        yield done / len(rows) / 2
        ours, deleted_here = library.load_if_sound(game_id), library.is_deleted(game_id)
        if ours and game_id not in unseen and not deleted_here:
            continue
        try:
            theirs, deleted_there = read_game(backup, game_id, row, renames)
            merged = merge_versions(ours, theirs) if ours else None
        except AppError:
            unreadable += 1
            continue
        if deleted_there and (deleted_here or not ours):
            # The game stays deleted, but its later entries are kept.
            if merged or game_id not in held:
                hidden.append(merged or theirs)
        elif merged or not ours:
            found.append(merged or theirs)
            both += ours is not None and merged is ours
        elif deleted_here:
            undelete.append(game_id)
    yield from subjob(library.add(found + hidden), 0.5, 1)
    library.set_deleted(undelete, False)
    library.set_deleted([timeline.record.id for timeline in hidden], True)
    return RestoreResult(len(found) + len(undelete), unreadable, both)


def _restore_the_rest(library: Library, backup: Library, renames: list[Rename]) -> int:
    """Add the rule sets, merges, seasons and nights that are lacking. Count what is unreadable."""
    from ohhell_desktop.storage.library.nights import add_missing_nights, saved_nights

    damaged: list[str] = []

    def salvaged(read: Callable[[Database, list[str]], Iterable[T]]) -> list[T]:
        try:
            return list(read(backup, damaged))
        except AppError:
            damaged.append(backup.path.name)
            return []

    add_missing_rule_sets(library, salvaged(saved_rule_sets))
    aliases = dict(salvaged(lambda *_: saved_aliases(backup).items()))
    People(library).adopt(reduce(renamed_aliases, renames, aliases))
    names = [(rename.old, rename.new) for rename in renames]
    add_missing_nights(library, [night.renamed(names) for night in salvaged(saved_nights)])
    seasons = [reduce(renamed_season, renames, each) for each in salvaged(saved_seasons)]
    add_missing_seasons(library, seasons)
    return len(damaged)


def avatars_in(source: Path, damaged: list[str]) -> list[AvatarBackup]:
    """The avatars in a backup. The keys of those that cannot be read are added to `damaged`."""
    with closing(Database(source, read_only=True)) as backup:
        rows = backup.read_table("looks", "look", "photo")
    return [
        (key, avatar, photo)
        for key, data, photo in rows
        for avatar in read_each([(key, data)], Avatar, damaged)
    ]
