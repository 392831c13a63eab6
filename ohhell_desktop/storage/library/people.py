"""Who is who across games. Renaming and merging add aliases, and leave every sheet as written."""

from collections.abc import Sequence

from ohhell_desktop.engine.names import clean_text, name_key, validate_names
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.errors import StorageError, StorageReason

from .database import Database
from .games import Library
from .summaries import GameSummary

_ALIASES = "SELECT CAST(key AS TEXT), CAST(name AS TEXT) FROM aliases WHERE key NOTNULL"


class People:
    """Which spellings on the sheets belong to which person."""

    def __init__(self, library: Database) -> None:
        self._library = library
        self._read()

    def _read(self) -> None:
        with self._library.connected() as db:
            self._aliases: dict[str, str] = dict(db.execute(_ALIASES))

    def person(self, written: str) -> str:
        """The name that the person goes by who was written so on a sheet."""
        return self._aliases.get(name_key(written), written)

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
                    StorageReason.SAME_TABLE, first=first, second=second, date=game.night or "–"
                )

    def rename(self, person: str, name: str, games: Sequence[GameSummary]) -> None:
        """Give a person a name that nobody else has, or has had."""
        others = self._keys(*(each for game in games for each in game.players)) - self._keys(person)
        if self._keys(name) <= others:
            self._check_never_met(person, name, games)
            raise StorageError(StorageReason.SOMEBODY_ELSE, name=clean_text(name))
        self.merge(person, name, games)

    def merge(self, person: str, name: str, games: Sequence[GameSummary]) -> None:
        """Give a person another name. If somebody has it already, the two become one."""
        (name,) = validate_names([name])
        self._check_never_met(person, name, games)
        both = self._keys(person, name)
        keys = both | {name_key(name)} | {old for key in both for old in self.spellings(key)}
        with self._library.transaction() as db:
            db.executemany(
                "INSERT OR REPLACE INTO aliases VALUES (?, ?)", [(k, name) for k in keys]
            )
        self._read()

    def separate(self, person: str) -> None:
        """Take back every renaming and merge that led to this person."""
        keys = [name_key(person), *self.spellings(person)]
        with self._library.transaction() as db:
            db.executemany("DELETE FROM aliases WHERE key = ?", [(key,) for key in keys])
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
