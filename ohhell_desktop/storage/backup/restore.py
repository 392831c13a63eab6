"""Bringing games back from a backup or a damaged library."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.storage.files import reporting_os_errors
from ohhell_desktop.storage.gamefile import read_json
from ohhell_desktop.storage.library.database import Database, has_table
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.seasons import add_missing_seasons, saved_seasons
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.storage.preferences import Avatar, AvatarBackup

from .create import list_backups, time_stamp
from .salvage import find_rows, read_game


class RestoreResult(NamedTuple):
    """How many games a restore brought back, and how many things it could not read."""

    games: int
    unreadable: int


class MissingGames(NamedTuple):
    """A backup, and how many games it has that the library lacks."""

    source: Path
    games: int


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
    """The newest copy with games that the library lacks. Deleting only hides, so they were lost."""
    with reporting_os_errors(library.path.parent):
        # A library that was set aside counts too: bringing it over may have been cut short.
        sources = [*list_backups(library), *library.path.parent.glob("damaged-*.sqlite3")]
        sources.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    known = set(library.every_id()) if sources else set()
    for done, source in enumerate(sources):
        yield done / len(sources)
        games = 0
        # What can't be read can't be offered.
        with closing(Library(source, read_only=True)) as copy, suppress(AppError):
            rows, _ = yield from find_rows(copy)
            for game_id in rows.keys() - known:
                yield done / len(sources)
                with suppress(AppError):
                    timeline, deleted = read_game(copy, game_id, rows[game_id])
                    games += not deleted and timeline.record.id not in known
                    known.add(game_id)
        if games:
            return MissingGames(source, games)
    return None


def restore(library: Library, source: Path) -> Job[RestoreResult]:
    """Bring back what the library lacks or cannot read. Nothing that it has is overwritten."""
    with reporting_os_errors(source):
        source.stat()
    with closing(Library(source, read_only=True)) as backup:
        rows, unreadable = yield from find_rows(backup)
        held = set(library.every_id())
        found: list[Timeline] = []
        hidden, undelete = [], []
        for done, (game_id, row) in enumerate(rows.items()):
            yield done / len(rows) / 2
            lacking = library.game(game_id) is None
            if not lacking and not library.is_deleted(game_id):
                continue
            try:
                timeline, was_deleted = read_game(backup, game_id, row)
            except AppError:
                unreadable += 1
                continue
            if lacking and not (was_deleted and game_id in held):
                found.append(timeline)
                if was_deleted:
                    hidden.append(timeline)
            elif not was_deleted:
                undelete.append(game_id)
        yield from subjob(library.add(found), 0.5, 1)
        library.set_deleted(undelete, False)
        library.set_deleted([timeline.record.id for timeline in hidden], True)
        for table in ("rule_sets", "aliases"):
            try:
                with backup.connected() as db:
                    values = db.execute(f"SELECT * FROM {table}").fetchall()
            except AppError:
                unreadable += 1
                continue
            with library.transaction() as db:
                db.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", values)
        damaged: list[str] = []
        try:
            seasons = saved_seasons(backup, damaged)
        except AppError:
            unreadable += 1
        else:
            unreadable += len(damaged)
            add_missing_seasons(library, seasons)
    return RestoreResult(len(found) - len(hidden) + len(undelete), unreadable)


def avatars_in(source: Path, damaged: list[str]) -> list[AvatarBackup]:
    """The avatars in a backup. The keys of those that cannot be read are added to `damaged`."""
    query = "SELECT CAST(key AS TEXT), CAST(look AS BLOB), CAST(photo AS BLOB) FROM looks"
    with closing(Database(source, read_only=True)) as backup, backup.connected() as db:
        rows = db.execute(query).fetchall() if has_table(db, "looks") else []
    avatars = []
    for key, avatar, photo in rows:
        try:
            avatars.append((str(key), read_json(avatar or b"", Avatar), photo or b""))
        except AppError:
            damaged.append(str(key))
    return avatars
