"""The library's SQLite file: opening it, its versions, and transactions."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ohhell_desktop.events import Event
from ohhell_desktop.storage.errors import DamagedLibraryError, StorageError, StorageReason
from ohhell_desktop.storage.files import atomic_replace, reporting_os_errors

# One entry a format version. Never change an entry that has been released: add another.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, changed INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
            cursor INTEGER NOT NULL, summary BLOB NOT NULL, record BLOB NOT NULL)""",
        "CREATE INDEX games_by_change ON games (changed)",
        """CREATE TABLE steps (
            game TEXT NOT NULL, number INTEGER NOT NULL, changes BLOB NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID""",
        "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE rule_sets (key TEXT PRIMARY KEY, rules BLOB NOT NULL)",
        "CREATE TABLE aliases (key TEXT PRIMARY KEY, name TEXT NOT NULL)",
    ),
    # The tables stay. Games and rules are upgraded as they are read: see upgrade.py.
    (),
    (
        "CREATE TABLE seasons (key TEXT PRIMARY KEY, season BLOB NOT NULL)",
        """CREATE TABLE outcomes (
            game TEXT PRIMARY KEY, counting INTEGER NOT NULL, outcome BLOB NOT NULL)""",
        # Whoever changes a game, what was counted from it goes in the same commit.
        """CREATE TRIGGER recount AFTER UPDATE OF record ON games
            BEGIN DELETE FROM outcomes WHERE game = old.id; END""",
    ),
    (
        # Which version of a game a row holds, and those that it came from: see versions.py.
        "ALTER TABLE games ADD COLUMN version INTEGER",
        "ALTER TABLE games ADD COLUMN lineage BLOB",
        "CREATE INDEX games_by_version ON games (id, version, changed)",
        "CREATE TABLE renames (key TEXT PRIMARY KEY, old TEXT NOT NULL, new TEXT NOT NULL)",
        "CREATE TABLE nights (key TEXT PRIMARY KEY, night BLOB NOT NULL)",
    ),
]

# Our SQL is fixed, so an error in it or a broken constraint means that
# the tables are not as they were written.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


def _stamp(path: Path) -> tuple[int, ...]:
    """What changes when a file is written, replaced or removed."""
    try:
        now = os.stat(path)  # noqa: PTH116
    except OSError:
        # Opening the file gives the cause, if it is more than absent.
        return ()
    return now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns


class Database:
    """A connection to the library's file.

    Opens the file when it is first needed, and again after an error or a change from outside.
    `lock_timeout` is how many seconds to wait for another program that is using the file.
    """

    def __init__(self, path: Path, lock_timeout: float = 10, *, read_only: bool = False) -> None:
        self.path = path
        self._lock_timeout = lock_timeout
        self._read_only = read_only
        self._connection: sqlite3.Connection | None = None
        self._patient = True
        # A backup is read as it is, so its version can be an old one.
        self.version = len(MIGRATIONS)
        self._left_as: tuple[int, ...] | None = None
        self.damage_found = Event()
        self.changed_outside = Event()

    @property
    def backup_folder(self) -> Path:
        return self.path.parent / "backups"

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def wait_for_others(self, patient: bool) -> None:
        """Set whether to wait for another program that has the file locked, or to fail at once."""
        if patient != self._patient:
            self._patient = patient
            self.close()

    def damaged(self, cause: object) -> StorageError:
        self.damage_found.emit()
        return DamagedLibraryError(StorageReason.LIBRARY_DAMAGED, path=self.path, cause=cause)

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        self._notice_changes()
        try:
            yield self._connection or self._connect()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self.close()
            # A message that is not UTF-8 quotes a damaged part of the file.
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGE or isinstance(error, UnicodeDecodeError):
                raise self.damaged(error) from error
            raise StorageError(StorageReason.LIBRARY_ERROR, path=self.path, cause=error) from error
        except BaseException:
            # Closing rolls back whatever was begun.
            self.close()
            raise
        self._left_as = _stamp(self.path)

    def _notice_changes(self) -> None:
        # SQLite would go on with a file that was removed, and would trust its cached pages
        # after another library with as many commits was copied into this one.
        if self._connection and self._connection.in_transaction:
            return
        before, self._left_as = self._left_as, _stamp(self.path)
        if before is not None and before != self._left_as:
            self.close()
            self.changed_outside.emit()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        with self.connected() as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield db
            db.execute("COMMIT")

    def select(self, query: str, *values: object) -> list[Any]:
        with self.connected() as db:
            return db.execute(query, values).fetchall()

    def execute(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        """Run a statement for each of these rows of values, all in one commit."""
        with self.transaction() as db:
            db.executemany(statement, rows)

    def read_table(self, table: str, *columns: str) -> list[Any]:
        """Each row's key as text and these columns as bytes, oldest first."""
        # A backup is read as it is, so it may be older than the table.
        if self._read_only and not self.select("SELECT 1 FROM sqlite_master WHERE name = ?", table):
            return []
        cells = ", ".join(f"CAST(coalesce({column}, '') AS BLOB)" for column in columns)
        query = f"SELECT CAST(key AS TEXT), {cells} FROM {table} WHERE key NOTNULL ORDER BY rowid"
        return self.select(query)

    def _connect(self) -> sqlite3.Connection:
        if not self._read_only:
            with reporting_os_errors(self.path.parent):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        timeout = self._lock_timeout if self._patient else 0
        db = sqlite3.connect(self.path, timeout=timeout, isolation_level=None)
        self._connection = db
        # One garbled id or name must not fail the query for all the others.
        db.text_factory = lambda data: data.decode(errors="replace")
        if self._read_only:
            # Without this, SQLite reads nothing of a file that is shorter than its header says.
            db.execute("PRAGMA writable_schema = ON")
        # The journal stays the default one: in WAL mode a full disk cannot even be read.
        # Removing it is the commit, which only EXTRA syncs.
        db.execute("PRAGMA synchronous = EXTRA")
        # A plain fsync on macOS leaves the data in the drive's cache. Other systems ignore this.
        db.execute("PRAGMA fullfsync = ON")
        db.execute(f"PRAGMA query_only = {self._read_only}")
        version = self._version(db)
        self.version = version if self._read_only else len(MIGRATIONS)
        if version < len(MIGRATIONS) and not self._read_only:
            if version:
                self._back_up_version(db, version)
            db.execute("BEGIN IMMEDIATE")
            # Another program may have got here first.
            for statements in MIGRATIONS[self._version(db) :]:
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            db.execute("COMMIT")
        return db

    def _back_up_version(self, db: sqlite3.Connection, version: int) -> None:
        with reporting_os_errors(self.backup_folder):
            self.backup_folder.mkdir(exist_ok=True)
        target = self.backup_folder / f"before-upgrade-from-{version}.sqlite3"
        with atomic_replace(target) as draft, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(StorageReason.NEWER_VERSION, path=self.path)
        if version < 0:
            raise self.damaged(f"version {version}")
        return version
