"""Opening a copy of a game that the library may have too. One game stays one game."""

from typing import Literal

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage.errors import is_damaged_game
from ohhell_desktop.storage.library.undo import Timeline

from .archive import Archive

OpenResult = Literal["as it is", "ours went further", "with its changes"]


def open_copy(
    open_game: OpenGame, archive: Archive, copy: GameRecord, *, insist: bool = False
) -> OpenResult:
    """Open a game from a file, or the library's copy of it if that has gone further.

    With `insist`, the file's copy is taken anyway, as one step of undo.
    """
    try:
        held = archive.find(copy.id)
    except AppError as error:
        # A library that can't be read now may hold a later state, which must not be overwritten.
        open_game.open(Timeline(copy) if is_damaged_game(error) else Timeline.begin(copy.game))
        return "as it is"
    if held is None or held.game == copy.game:
        open_game.open(held or Timeline(copy), earlier=True)
        return "as it is"
    if not insist and held.is_past(copy.game):
        open_game.open(held, earlier=True)
        return "ours went further"
    held.push(copy.game)
    open_game.unlock()
    open_game.open(held)
    return "with its changes"
