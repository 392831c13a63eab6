"""The nights at several tables in the library. Their games are stored like any others."""

import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.night.draw import Seating
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.gamefile import read_each

from .database import Database


class NightRecord(Struct, frozen=True, omit_defaults=True):
    """A night at several tables, as far as it has come.

    `games` has the ids of each round that is seated, and `draw` the seats of rounds to come, where
    they are drawn already. `saves` tells the later of two copies.
    """

    id: str
    day: date
    plan: NightPlan
    games: tuple[tuple[str, ...], ...] = ()
    draw: tuple[Seating, ...] = ()
    ended: bool = False
    saves: int = 0

    def renamed(self, names: Iterable[tuple[str, str]]) -> "NightRecord":
        """The night with each old name corrected to the new, unless both are here."""
        lists = [self.plan.people, *(table for seating in self.draw for table in seating)]
        for old, new in names:
            if name_key(new) not in {*map(name_key, lists[0])} - {name_key(old)}:
                lists = [
                    tuple(new if name_key(n) == name_key(old) else n for n in t) for t in lists
                ]
        tables = iter(lists[1:])
        draw = tuple(tuple(next(tables) for _ in seating) for seating in self.draw)
        return replace(self, plan=replace(self.plan, people=lists[0]), draw=draw)


def saved_nights(library: Database, damaged: list[str]) -> list[NightRecord]:
    """The nights, oldest first. The ids of those that cannot be read are added to `damaged`."""
    found = read_each(library.read_table("nights", "night"), NightRecord, damaged)
    return sorted(found, key=lambda night: night.day)


def load_night(library: Database, night_id: str) -> NightRecord | None:
    """The night with this id. A game that came as a file may name one that is not here."""
    damaged: list[str] = []
    found = next((each for each in saved_nights(library, damaged) if each.id == night_id), None)
    if night_id in damaged:
        raise StorageError(StorageReason.DAMAGED_NIGHT)
    return found


def write_nights(db: sqlite3.Connection, nights: Iterable[NightRecord]) -> None:
    db.executemany(
        "INSERT INTO nights VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET night = excluded.night",
        [(night.id, msgspec.json.encode(night)) for night in nights],
    )


def add_missing_nights(library: Database, nights: Sequence[NightRecord]) -> None:
    """Add the nights that the library lacks, or has only as they were earlier."""
    held = {night.id: night.saves for night in saved_nights(library, [])}
    with library.transaction() as db:
        write_nights(db, (night for night in nights if night.saves > held.get(night.id, 0)))
