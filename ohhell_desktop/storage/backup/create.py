"""Making backups, and pruning old ones."""

import re
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from threading import Event

import msgspec

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.storage.errors import DamagedLibraryError
from ohhell_desktop.storage.files import atomic_replace, remove_stale_drafts, reporting_os_errors
from ohhell_desktop.storage.library.database import Database
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.preferences import AvatarBackup

from .compare import count_missing

KEEP_NEWEST = 5
KEEP_MONTHS = 12
# Few enough pages a step that a save never waits long for the copy.
_PAGES = 256
_ROLLING = re.compile(r"library-\d{4}-\d\d-\d\d-\d{6}-\d{6}\.sqlite3")


class _Cancelled(Exception):
    """Stops SQLite's copying from its progress callback."""


def time_stamp() -> str:
    """The present moment, in a form for file names that sorts by time."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"


def list_backups(library: Database) -> list[Path]:
    """The library's backup files, newest first."""
    with reporting_os_errors(library.backup_folder):
        found = library.backup_folder.glob("*.sqlite3")
        return sorted(found, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)


def _add_avatars(copy: sqlite3.Connection, avatars: Sequence[AvatarBackup]) -> None:
    copy.execute("CREATE TABLE IF NOT EXISTS looks (key TEXT PRIMARY KEY, look BLOB, photo BLOB)")
    rows = [(key, msgspec.json.encode(avatar), photo) for key, avatar, photo in avatars]
    with copy:
        copy.executemany("INSERT OR REPLACE INTO looks VALUES (?, ?, ?)", rows)


def _copy(
    source: Path, target: Path, avatars: Sequence[AvatarBackup], done: list[float], cancelled: Event
) -> None:
    def report(_status: int, left: int, pages: int) -> None:
        done[0] = 1 - left / max(pages, 1)
        if cancelled.is_set():
            raise _Cancelled

    with (
        closing(Database(source)) as library,
        atomic_replace(target) as draft,
        library.connected() as db,
        closing(sqlite3.connect(draft)) as copy,
    ):
        db.backup(copy, pages=_PAGES, progress=report, sleep=0.01)
        # A damaged library must never roll the good backups away.
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise library.damaged(verdict)
        if avatars:
            _add_avatars(copy, avatars)


def back_up(library: Database, avatars: Sequence[AvatarBackup] = ()) -> Job[Path]:
    """Copy the library with these avatars, check the copy, and prune the oldest backups."""
    folder = library.backup_folder
    with reporting_os_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    target, done, cancelled = folder / f"library-{time_stamp()}.sqlite3", [0.0], Event()
    with ThreadPoolExecutor(1) as pool:
        copying = pool.submit(_copy, library.path, target, avatars, done, cancelled)
        try:
            while wait([copying], timeout=0.002).not_done:
                yield done[0]
        finally:
            cancelled.set()
    try:
        copying.result()
    except DamagedLibraryError:
        # Told here, and not on the other thread.
        library.damage_found.emit()
        raise
    yield from subjob(_prune(target), 1, 1)
    return target


def _prune(newest: Path) -> Job[None]:
    """Keep the newest few, the last one of each recent month, and any with a lost version."""
    with reporting_os_errors(newest.parent):
        # Not a copy that somebody has renamed to keep it.
        rolling = sorted(path for path in newest.parent.iterdir() if _ROLLING.fullmatch(path.name))
        months = {path.name[: len("library-2000-01")]: path for path in rolling}
        # With the clock set back, the one just made is not the last by name.
        keep = {newest, *rolling[-KEEP_NEWEST:], *list(months.values())[-KEEP_MONTHS:]}
        for path in set(rolling) - keep:
            if not (yield from _holds_more(path, newest)):
                path.unlink()
    remove_stale_drafts(newest.parent)


def _holds_more(path: Path, newest: Path) -> Job[bool]:
    """Whether a backup has a game, or a version of one, that the newest backup lacks."""
    with closing(Library(newest, read_only=True)) as library:
        try:
            missing = yield from count_missing(library, path)
        except DamagedLibraryError:
            return False
    return bool(missing.games or missing.versions)


def newest_good_backup(library: Database) -> Path | None:
    """The newest backup that is undamaged and has a game in it."""
    for path in list_backups(library):
        with suppress(AppError), closing(Library(path, read_only=True)) as backup:
            if backup.select("PRAGMA quick_check(1)") == [("ok",)] and backup.latest():
                return path
    return None
