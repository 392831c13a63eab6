"""Undo and redo: a game, the steps that led to it, and a cursor.

A step holds only what changed, as JSON, so that twenty years of games keep all their undo.
"""

import os
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import msgspec
from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.moves import seating
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.errors import AppError
from ohhell_desktop.storage.errors import StorageError, StorageReason

FieldPath = tuple[str | int, ...]
# Where in the game, the value before, and the value after.
Change = tuple[FieldPath, Any, Any]
_DECODE_ERRORS = (ValueError, LookupError, TypeError, RecursionError, msgspec.DecodeError)


def _changes(route: FieldPath, old: Any, new: Any) -> Iterator[Change]:
    if old is new or old == new:
        return
    if isinstance(old, msgspec.Struct) and type(old) is type(new):
        for field in old.__struct_fields__:
            yield from _changes((*route, field), getattr(old, field), getattr(new, field))
    elif isinstance(old, tuple) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before is not after:
                yield from _changes((*route, index), before, after)
    else:
        yield route, old, new


def _replay(game: Game, step: bytes, *, forward: bool) -> Game:
    try:
        plain = msgspec.json.decode(msgspec.json.encode(game))
        for (*way, key), before, after in msgspec.json.decode(step, type=list[Change]):
            holder = plain
            for turn in way:
                holder = holder[turn]
            holder[key] = after if forward else before
        game = msgspec.convert(plain, Game)
        check_game(game)
    except (*_DECODE_ERRORS, AppError) as error:
        raise StorageError(StorageReason.DAMAGED_UNDO) from error
    return game


def _renamed_step(step: bytes, old: str, new: str) -> bytes:
    def renamed(value: Any) -> Any:
        """The value is a name, or a whole list of players."""
        if isinstance(value, list):
            return [player | {"name": renamed(player["name"])} for player in value]
        return new if isinstance(value, str) and name_key(value) == name_key(old) else value

    if b'"players"' not in step:
        return step
    try:
        changes = msgspec.json.decode(step, type=list[Change])
        return msgspec.json.encode(
            [
                (path, *(map(renamed, values) if path[0] == "players" else values))
                for path, *values in changes
            ]
        )
    except _DECODE_ERRORS:
        # A damaged step stays, and says so when it is reached.
        return step


def _count_numbers(game: Game) -> int:
    entries = [entry for hand in game.hands for entry in hand.entries]
    return sum((entry.bid is not None) + entry.counted for entry in entries)


def new_id() -> str:
    """A random id for a game or a season."""
    return "g" + os.urandom(6).hex()


class Timeline:
    """A game with its undo history.

    The steps before `cursor` can be undone, and the rest redone.
    """

    def __init__(
        self, record: GameRecord, steps: list[bytes] | None = None, cursor: int = 0
    ) -> None:
        self.record = record
        self.steps = steps or []
        self.cursor = cursor
        # How many of the steps the library holds as they are here.
        self.saved = len(self.steps)
        # The versions that this one has come from, and may overwrite: see versions.py.
        self.lineage: list[int] = []
        # The record that the last of them stands for. Any other is saved as a new version.
        self.versioned: GameRecord | None = None

    @classmethod
    def begin(cls, game: Game) -> "Timeline":
        return cls(GameRecord(new_id(), clock.now(), game))

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def push(self, game: Game) -> None:
        self.steps[self.cursor :] = [msgspec.json.encode(list(_changes((), self.game, game)))]
        self.saved = min(self.saved, self.cursor)
        self._move(game, 1)

    def undo(self) -> None:
        if self.can_undo:
            self._move(_replay(self.game, self.steps[self.cursor - 1], forward=False), -1)

    def redo(self) -> None:
        if self.can_redo:
            self._move(_replay(self.game, self.steps[self.cursor], forward=True), 1)

    def _move(self, game: Game, by: int) -> None:
        self.record = replace(self.record, game=game)
        self.cursor += by

    def rename(self, old: str, new: str) -> bool:
        """Correct a name in the game and in all its steps, so that no undo brings the old one back.

        Returns whether the game had that name. It is left alone where both names are at the table.
        """
        keys = [name_key(player.name) for player in self.game.players]
        if name_key(old) not in keys or name_key(new) in set(keys) - {name_key(old)}:
            return False
        names = [new if name_key(p.name) == name_key(old) else p.name for p in self.game.players]
        self.record = replace(self.record, game=seating.rename(self.game, names))
        self.steps = [_renamed_step(step, old, new) for step in self.steps]
        self.saved = 0
        return True

    def is_past(self, copy: Game) -> bool:
        """Whether a copy of this game has less in it, or is a state that the game has left."""
        return _count_numbers(copy) < _count_numbers(self.game) or self.came_from(copy)

    def earlier_games(self) -> Iterator[Game]:
        """The game as it is, and then each state that undo leads back to."""
        game = self.game
        yield game
        for step in reversed(self.steps[: self.cursor]):
            yield (game := _replay(game, step, forward=False))

    def came_from(self, copy: Game) -> bool:
        """Whether the game is this copy, or undo leads back to it."""
        numbers = _count_numbers(copy)
        return copy in takewhile(lambda game: _count_numbers(game) >= numbers, self.earlier_games())
