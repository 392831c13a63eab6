"""The seasons in the library."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ohhell_desktop.engine.limits import MAX_NAME, MAX_PLAYERS, MAX_POINTS
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.gamefile import read_each

from .database import Database

PlacePoints = Annotated[int, Meta(ge=0, le=MAX_POINTS)]


class Season(Struct, frozen=True, omit_defaults=True):
    """A named stretch of days with a table of its own.

    Both days count. `group` has name keys as sheets spell them; with none, everybody is in.
    `points` are the league points by place. With none, a game is scored `out_of_100`, or else each
    player beaten is worth one.
    """

    id: str
    name: str
    first: date
    last: date
    group: tuple[str, ...] = ()
    points: Annotated[tuple[PlacePoints, ...], Meta(max_length=MAX_PLAYERS)] = ()
    out_of_100: bool = False


def saved_seasons(library: Database, damaged: list[str]) -> list[Season]:
    """The seasons, the latest first.

    The ids of those that cannot be read are added to `damaged`.
    """
    found = read_each(library.read_table("seasons", "season"), Season, damaged)
    return sorted(found, key=lambda season: season.first, reverse=True)


def write_seasons(db: sqlite3.Connection, seasons: Sequence[Season]) -> None:
    rows = [(season.id, msgspec.json.encode(season)) for season in seasons]
    db.executemany("INSERT OR REPLACE INTO seasons VALUES (?, ?)", rows)


def save_season(library: Database, season: Season) -> None:
    """Save a season, or refuse its name or dates."""
    name = clean_text(season.name)
    if not name_key(name) or len(name) > MAX_NAME:
        raise StorageError(StorageReason.SEASON_NAME, limit=MAX_NAME)
    others = (other for other in saved_seasons(library, []) if other.id != season.id)
    if name_key(name) in (name_key(other.name) for other in others):
        raise StorageError(StorageReason.SEASON_NAME_TAKEN, name=name)
    if season.last < season.first:
        raise StorageError(StorageReason.SEASON_DATES)
    with library.transaction() as db:
        write_seasons(db, [replace(season, name=name)])


def delete_season(library: Database, season: Season) -> None:
    library.execute("DELETE FROM seasons WHERE key = ?", [[season.id]])


def add_missing_seasons(library: Database, seasons: Sequence[Season]) -> None:
    """Add the seasons that the library lacks. One that was renamed or made again is not lacking."""
    held = {key for each in saved_seasons(library, []) for key in (each.id, name_key(each.name))}
    if lacking := [each for each in seasons if held.isdisjoint((each.id, name_key(each.name)))]:
        with library.transaction() as db:
            write_seasons(db, lacking)
