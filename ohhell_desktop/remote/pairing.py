"""Who may change what, and where the game is shared. It is stored, so that it outlasts a crash."""

import secrets
import time
from pathlib import Path

import msgspec

from ohhell_desktop.engine.limits import MAX_AT_NIGHT, MIN_AT_TABLE
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.storage.files import atomic_replace, read_file, reporting_os_errors
from ohhell_desktop.storage.gamefile import read_json

from . import limits

_FILE = "sharing.json"
# Many homes hand out the same addresses, so an address alone does not prove the same network.
_ONE_EVENING = 6 * 3600


def new_secret() -> str:
    return secrets.token_hex(limits.SECRET_BYTES)


def _table_secrets() -> list[str]:
    return [new_secret() for _ in range(MAX_AT_NIGHT // MIN_AT_TABLE)]


def same_secret(given: str, secret: str) -> bool:
    """Compare secrets in a time that does not depend on where they differ."""
    return given.isascii() and secrets.compare_digest(given, secret)


class Seat(msgspec.Struct, frozen=True):
    """The player whom a phone bids for: a game's id, and their id while they are in that game.

    `taken_in` is the game and hand in which the phone was let in, if bids had been made by then.
    """

    game: str = ""
    player: int | None = None
    taken_in: tuple[str, int] | None = None


class Pairing(msgspec.Struct):
    """Where the game is shared, and the secrets that let phones in.

    `seats` has a secret for each name that may bid from a phone, and `players` has each
    such secret's player, whom it follows when names change.
    """

    address: str = ""
    port: int = 0
    # Whether it is kept off the loopback address, which is otherwise served too.
    alone: bool = False
    keeper: str = msgspec.field(default_factory=new_secret)
    # The keeper's secret for each table of a night, from table 1 on.
    tables: list[str] = msgspec.field(default_factory=_table_secrets)
    # How many of them were in use when this was saved, for the command line to print.
    table_count: int = 0
    seats: dict[str, str] = {}
    players: dict[str, Seat] = {}
    saved: float = 0

    @property
    def watch_link(self) -> str:
        return f"http://{self.address}:{self.port}/"

    @property
    def keep_link(self) -> str:
        # A browser never sends what follows the #, so no link or log can carry it off.
        return f"{self.watch_link}keep#{self.keeper}"

    def table_link(self, number: int) -> str:
        return f"{self.watch_link}keep#{self.tables[number - 1]}"

    @property
    def recent(self) -> bool:
        return abs(time.time() - self.saved) < _ONE_EVENING

    def save(self, folder: Path) -> None:
        self.saved = time.time()
        with reporting_os_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with atomic_replace(folder / _FILE) as draft:
            draft.touch(0o600)
            draft.write_bytes(msgspec.json.encode(self))


def load(folder: Path) -> Pairing:
    """Read the stored pairing, or make a new one if there is none."""
    path = folder / _FILE
    return read_json(read_file(path, 1), Pairing) if path.exists() else Pairing()


def forget(folder: Path) -> None:
    """Delete the stored pairing."""
    with reporting_os_errors(folder):
        (folder / _FILE).unlink(missing_ok=True)


def saved_after(folder: Path, moment: float) -> Pairing:
    """Wait for the open window to store a pairing, when a second start has asked it to share."""
    deadline = time.monotonic() + limits.SECONDS
    while (pairing := load(folder)).saved < moment:
        if time.monotonic() > deadline:
            raise KeepingError(KeepingReason.NOT_SHARED)
        time.sleep(0.02)
    return pairing
