"""What the program remembers besides games."""

from binascii import crc32
from codecs import BOM_UTF8
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event

from .errors import StorageError, StorageReason
from .files import read_file, reporting_os_errors, write_file
from .gamefile import read_json
from .upgrade import upgrade_json

VERSION = 3
TEXT_SIZES = (100, 115, 130, 150)
MAX_EMOJI = 16


class Avatar(msgspec.Struct, frozen=True, omit_defaults=True):
    """A person's colour by its number, and the emoji or the photo's file that they chose.

    One that is `given` was not chosen by anybody.
    """

    colour: Annotated[int, msgspec.Meta(ge=0, lt=MAX_PLAYERS)] = 0
    emoji: Annotated[str, msgspec.Meta(max_length=MAX_EMOJI)] = ""
    photo: Annotated[str, msgspec.Meta(pattern=r"\A([0-9a-f]{8}\.png)?\Z")] = ""
    given: bool = False


# For backups: a name's key, its look, and the photo's PNG.
AvatarBackup = tuple[str, Avatar, bytes]


class Preferences(msgspec.Struct):
    """The stored preferences. The names of these fields are the file's format."""

    version: int = VERSION
    window: bytes = b""
    theme: Literal["system", "light", "dark"] = "system"
    text_size: Annotated[int, msgspec.Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    names: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_PLAYERS)] = ()
    rules: Rules = Rules()
    folder: str = ""
    tv_screen: str = ""
    # The screen that the TV view was left on, in the form of `tv_screen`; None if it was off.
    tv_left_on: str | None = None
    tv_dark: bool = True
    tv_shows_scoring: bool = True
    chart_gaps: bool = False
    sharing: bool = False
    tv_motion: bool = True
    # The CSV layouts that were last chosen, for one game and for several.
    csv_game: Literal["simple", "sheet", "rows"] = "simple"
    csv_games: Literal["results", "sheet", "rows"] = "results"
    # Empty for the system's.
    language: str = ""
    # By each name's key.
    looks: dict[str, Avatar] = {}
    # By a score sheet's shape: whether it is turned, and each place's field and player.
    layouts: dict[str, tuple[bool, dict[int, tuple[str, str]]]] = {}
    # What was answered when an import asked, by the key of each question.
    import_answers: dict[str, str] = {}


class _Header(msgspec.Struct):
    """The one field that every version of the preferences has."""

    version: int = VERSION


class PreferenceFile:
    """The preferences, and the file that they are read from and saved to.

    `values` are the defaults where the file cannot be used, and `failure` then says why.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "preferences.json"
        self.values = Preferences()
        self.changed = Event()
        self.failure: AppError | None = None
        try:
            with reporting_os_errors(self.path):
                data = read_file(self.path, 1) if self.path.exists() else b"{}"
            data = data.removeprefix(BOM_UTF8)
            if read_json(data, _Header).version > VERSION:
                raise StorageError(StorageReason.NEWER_VERSION, path=self.path)
            self.values = replace(
                read_json(upgrade_json(data, "rules"), Preferences), version=VERSION
            )
        except AppError as error:
            damaged = error.why in (StorageReason.DAMAGED_JSON, StorageReason.FILE_TOO_BIG)
            self.failure = (
                StorageError(StorageReason.DAMAGED_PREFERENCES, path=self.path)
                if damaged
                else error
            )

    def remember(self, **values: object) -> None:
        if (new := replace(self.values, **values)) != self.values:
            self.values = new
            self.changed.emit()

    def photo(self, file: str) -> bytes:
        return read_file(self.path.parent / "photos" / file, 1)

    def keep_photo(self, png: bytes) -> str:
        """Store a player's photo, and return the name of its file."""
        path = self.path.parent / "photos" / f"{crc32(png):08x}.png"
        with reporting_os_errors(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, png)
        return path.name

    def save(self) -> None:
        if self.failure and self.failure.why is StorageReason.NEWER_VERSION:
            return
        with reporting_os_errors(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        write_file(self.path, msgspec.json.encode(self.values))
