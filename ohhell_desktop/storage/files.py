"""The data folder, and reading and writing whole files."""

import errno
import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from ohhell_desktop.engine.limits import MAX_FILE_MB
from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.jobs import Job

from .errors import StorageError, StorageReason

WINDOWS = os.name == "nt"
LIBRARY_NAME = "library.sqlite3"
_LOG_BYTES = 1_000_000
# How the names of the files begin that this run of the program is still writing.
_OWN_DRAFTS = f".ohhell-{os.urandom(4).hex()}-"


def data_folder() -> Path:
    """The folder in which the program stores everything."""
    if chosen := os.environ.get("OHHELL_DATA_DIR"):
        return Path(chosen).absolute()

    return user_data_path("ohhell", appauthor=False)


@contextmanager
def reporting_os_errors(path: Path) -> Iterator[None]:
    """Turn the system's error about a file into a `StorageError` that names the file."""
    try:
        yield
    except OSError as error:
        # This is all that Windows says of a file that Excel has open.
        if isinstance(error, PermissionError) and WINDOWS and os.path.isfile(path):  # noqa: PTH113
            raise StorageError(StorageReason.FILE_IN_USE, path=path) from error
        raise StorageError(
            StorageReason.FILE_ERROR, path=path, cause=error.strerror or error
        ) from error


def read_file(path: Path, limit_mb: int = MAX_FILE_MB) -> bytes:
    """Read a whole file, or refuse one that is bigger than the limit."""
    limit = limit_mb * 1_000_000
    with reporting_os_errors(path), path.open("rb") as file:
        # A pipe has no size until it is read.
        if path.stat().st_size > limit or len(data := file.read(limit + 1)) > limit:
            raise StorageError(StorageReason.FILE_TOO_BIG, limit=limit_mb)
    return data


@contextmanager
def atomic_replace(path: Path) -> Iterator[Path]:
    """Yield a path to write, which replaces `path` only once it is whole and on the disk."""
    with reporting_os_errors(path):
        target = Path(os.path.realpath(path))
        draft = target.parent / f"{_OWN_DRAFTS}{os.urandom(4).hex()}.part"
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        # Replacing asks only the folder's permission, and would get round the file's own.
        if mode is not None:
            target.open("rb+").close()
            if not mode & 0o222:
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            # Some disks, such as a memory stick's, have one fixed mode and refuse a chmod.
            if mode is not None and mode != stat.S_IMODE(draft.stat().st_mode):
                draft.chmod(mode)
            draft.replace(target)
        except BaseException:
            if draft.exists():
                draft.unlink()
            raise


def remove_stale_drafts(folder: Path) -> None:
    """Delete the half-written files that a killed program has left in one of our own folders."""
    with reporting_os_errors(folder):
        for path in folder.glob(".ohhell-*.part*"):
            if not path.name.startswith(_OWN_DRAFTS):
                path.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    with reporting_os_errors(path):
        if os.path.realpath(path) == os.path.realpath(data_folder() / LIBRARY_NAME):
            raise StorageError(StorageReason.IS_THE_LIBRARY, path=path)
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, is written to and never replaced.
            yield path
            return
    with atomic_replace(path) as draft:
        yield draft


def write_file(path: Path, data: bytes) -> None:
    """Write a file whole, or not at all."""
    with _writing(path) as target:
        target.write_bytes(data)


def copy_file(source: Path, target: Path) -> Job[None]:
    """Copy a file whole, or not at all."""
    with reporting_os_errors(source), source.open("rb") as read, _writing(target) as draft:
        size = source.stat().st_size
        with draft.open("wb") as written:
            while piece := read.read(2**20):
                written.write(piece)
                yield read.tell() / size


@contextmanager
def writing_csv(path: Path) -> Iterator[Callable[[str], object]]:
    """Yield a function that writes a CSV file in pieces.

    The file begins with a byte-order mark, without which Excel garbles names.
    """
    with _writing(path) as target, target.open("w", encoding="utf-8-sig", newline="") as file:
        yield file.write


def append_to_log(path: Path, text: str) -> None:
    """Add to a log. A full one is kept as a second file, in place of the one before it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _LOG_BYTES:
        path.replace(f"{path}.1")
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(text + "\n")


def safe_name(text: str) -> str:
    """Text made fit to be part of a file's name on every system."""
    return clean_text(re.sub(r'[<>:"/\\|?*]', " ", text))[:50].rstrip(". ")


def file_name(record: GameRecord, suffix: str) -> str:
    """A name for a game's file that every system takes."""
    about = record.game.title or ", ".join(player.name for player in record.game.players)
    when = f"{record.night} {record.started:%H.%M}" if record.has_time else record.night
    return " ".join(f"Oh Hell {when or ''} {safe_name(about)}".split()) + suffix
