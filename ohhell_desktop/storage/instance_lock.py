"""One window a library. A second start leaves its request for the first, and ends."""

import os
import sqlite3
import time
from pathlib import Path

import msgspec

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.errors import AppError

from .files import read_file, reporting_os_errors, write_file
from .gamefile import read_json


class StartRequest(msgspec.Struct):
    """What a start of the program asks for: a new game, a file, or only the window."""

    game: Game | None = None
    # As the system's bytes, since a file's name need not be valid text.
    file: bytes | None = None
    tv: bool = False
    # The address, which may be empty, and the port.
    share: tuple[str, int] | None = None
    # The plan of a night at several tables, as JSON, so that no other start loads its code.
    night: bytes | None = None


class InstanceLock:
    """The lock that allows one window for a library.

    It is SQLite's own file lock, which every system lets go of when a program dies.
    """

    def __init__(self, folder: Path) -> None:
        self.inbox = folder / "inbox"
        self._path = folder / "window.lock"
        self._held: sqlite3.Connection | None = None

    @property
    def held(self) -> bool:
        return self._held is not None

    def taken_by_another(self) -> bool:
        """Take the lock if it is free, and return whether another window has it.

        Where it cannot be made, no game can be written either.
        """
        if self._held:
            return False
        db = None
        try:
            self.inbox.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            db.execute("PRAGMA journal_mode = OFF")
            # Of two that start at once, exactly one gets this lock.
            db.execute("BEGIN IMMEDIATE")
            # On a read-only disk that passes and locks nothing. This fails, and is never committed.
            db.execute("PRAGMA user_version = 1")
        except (OSError, sqlite3.Error) as error:
            if db:
                db.close()
            return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        self._held = db
        return False

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None

    def hand_over(self, request: StartRequest, seconds: float = 5) -> bool:
        """Leave a request for the first window. False if that window closed without taking it."""
        # Windows starts a program for each of several files within one tick of its clock.
        path = self.inbox / f"{time.time_ns()}-{os.urandom(4).hex()}.json"
        write_file(path, msgspec.json.encode(request))
        deadline = time.monotonic() + seconds
        while path.exists() and time.monotonic() < deadline:
            if not self.taken_by_another():
                path.unlink(missing_ok=True)
                return False
            time.sleep(0.02)
        return True

    def take_requests(self) -> list[StartRequest]:
        """Take the requests that later starts have left.

        A request that cannot be read is refused once, in a call of its own.
        """
        requests: list[StartRequest] = []
        with reporting_os_errors(self.inbox):
            for path in sorted(self.inbox.glob("*.json")):
                try:
                    request = read_json(read_file(path), StartRequest)
                    if request.game:
                        check_game(request.game)
                except AppError:
                    if requests:
                        break
                    path.unlink()
                    raise
                path.unlink()
                requests.append(request)
        return requests
