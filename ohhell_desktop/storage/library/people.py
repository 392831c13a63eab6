"""Who is who across games.

A rename corrects a name in every game. A merge leaves the sheets as they were written, and stores
an alias that says whom the other spelling means.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop.engine.names import name_key, validate_names
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.errors import DamagedLibraryError, StorageError, StorageReason

from .database import Database
from .games import Library
from .seasons import Season, saved_seasons, write_seasons
from .summaries import GameSummary
from .undo import new_id


class Rename(NamedTuple):
    """One correction of a name. They are logged, so that older backups and sheets can follow."""

    key: str
    old: str
    new: str


def _renames(library: Database) -> list[Rename]:
    """Every rename that a library has seen, oldest first."""
    rows = library.read_table("renames", "old", "new")
    return [Rename(key, _text(old), _text(new)) for key, old, new in rows]


def saved_aliases(library: Database) -> dict[str, str]:
    """The name that each merged spelling stands for, by the spelling's key."""
    return {key: _text(name) for key, name in library.read_table("aliases", "name")}


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def renames_since(library: Database, other: Database) -> list[Rename]:
    """The renames that one library has seen and another has not.

    There are none if either log is damaged.
    """
    try:
        seen = _renames(other)
        return [rename for rename in _renames(library) if rename not in seen]
    except DamagedLibraryError:
        return []


def renamed_aliases(aliases: dict[str, str], rename: Rename) -> dict[str, str]:
    """The aliases after a rename. The old name is then free for somebody else."""
    old, new = name_key(rename.old), name_key(rename.new)
    kept = {key: name for key, name in aliases.items() if key != old}
    renamed = {key: rename.new if name_key(name) == old else name for key, name in kept.items()}
    return renamed | {new: rename.new} if old in aliases or new in aliases else renamed


def renamed_season(season: Season, rename: Rename) -> Season:
    old, new = name_key(rename.old), name_key(rename.new)
    return replace(season, group=tuple(sorted({new if k == old else k for k in season.group})))


class People:
    """Which spellings on the sheets belong to which person."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._read()

    def _read(self) -> None:
        self._aliases, self._renames = saved_aliases(self._library), _renames(self._library)

    def _add_aliases(self, aliases: dict[str, str]) -> None:
        self._library.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", aliases.items())
        self._read()

    def person(self, written: str) -> str:
        """The name that the person goes by who was written so on a sheet."""
        return self._aliases.get(name_key(written), written)

    def current_name(self, name: str) -> str:
        """What a name has been corrected to since, or else that name itself."""
        for rename in self._renames:
            if name_key(name) == name_key(rename.old):
                name = rename.new
        return name

    def spellings(self, person: str) -> list[str]:
        """The other spellings, as keys, that count as this person."""
        key = name_key(person)
        return [old for old, new in self._aliases.items() if name_key(new) == key != old]

    def _keys(self, *written: str) -> set[str]:
        return {name_key(self.person(each)) for each in written}

    def _check_never_met(self, first: str, second: str, games: Sequence[GameSummary]) -> None:
        both = self._keys(first, second)
        for game in games:
            if len(both) == 2 and both <= self._keys(*game.players):
                raise StorageError(
                    StorageReason.SAME_TABLE, first=first, second=second, night=game.night
                )

    def rename(self, person: str, name: str, games: Sequence[GameSummary]) -> Job[None]:
        """Correct a person's name in every game, to one that nobody else has."""
        (name,) = validate_names([name])
        written = {name_key(each): each for game in games for each in game.players}
        if self._keys(name) <= self._keys(*written.values()) - self._keys(person):
            self._check_never_met(person, name, games)
            raise StorageError(StorageReason.SOMEBODY_ELSE, name=name)
        olds = [person]
        spellings = [written[key] for key in self.spellings(person) if key in written]
        if name_key(person) not in written and len(spellings) == 1:
            # Versions 1 and 2 renamed with an alias, and left the old name on the sheets.
            olds += spellings
        for old in olds:
            yield from self.apply(Rename(new_id(), old, name))

    def apply(self, rename: Rename) -> Job[None]:
        """Carry out a rename in the games, aliases, seasons and nights, in one commit."""
        from .nights import saved_nights, write_nights

        library, key, timelines = self._library, name_key(rename.old), []
        for deleted in False, True:
            for game in (yield from library.list_games(deleted=deleted)).summaries:
                if key in map(name_key, game.players):
                    timeline = library.load_if_sound(game.id)
                    if timeline and timeline.rename(rename.old, rename.new):
                        timelines.append(timeline)
        aliases = renamed_aliases(self._aliases, rename)
        seasons = [renamed_season(season, rename) for season in saved_seasons(library, [])]
        nights = [night.renamed([rename[1:]]) for night in saved_nights(library, [])]

        def write_the_rest(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO renames VALUES (?, ?, ?)", rename)
            db.execute("DELETE FROM aliases")
            db.executemany("INSERT INTO aliases VALUES (?, ?)", aliases.items())
            write_seasons(db, seasons)
            write_nights(db, nights)

        yield from library.add(timelines, write_the_rest, in_place=True)
        self._read()

    def merge(self, person: str, name: str, games: Sequence[GameSummary]) -> None:
        """Make two people one, who goes by `name`."""
        (name,) = validate_names([name])
        self._check_never_met(person, name, games)
        both = self._keys(person, name)
        keys = both | {name_key(name)} | {old for key in both for old in self.spellings(key)}
        self._add_aliases(dict.fromkeys(keys, name))

    def adopt(self, aliases: dict[str, str]) -> None:
        """Take on a backup's merges, wherever they only add to those that were made here."""
        adopted: dict[str, str] = {}
        for name in set(aliases.values()):
            group = {key for key in aliases if aliases[key] == name}
            ours = {self._aliases[key] for key in group & self._aliases.keys()}
            if {key for key in self._aliases if self._aliases[key] in ours} < group:
                adopted |= dict.fromkeys(group, name)
        self._add_aliases(adopted)

    def separate(self, person: str) -> None:
        """Take back every merge that led to this person."""
        keys = [name_key(person), *self.spellings(person)]
        self._library.execute("DELETE FROM aliases WHERE key = ?", [[key] for key in keys])
        self._read()


def known_names(library: Library) -> Job[list[str]]:
    """Everybody's name once, those who played last first, with capitals if they ever had any."""
    games, people = (yield from library.list_games()), People(library)
    written = dict.fromkeys(name for game in reversed(games.summaries) for name in game.players)
    known: dict[str, str] = {}
    for name in map(people.person, written):
        if known.setdefault(key := name_key(name), name).islower():
            known[key] = name
    return list(known.values())
