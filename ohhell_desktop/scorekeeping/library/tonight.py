"""The night of the open game: its standings, and the tables that are still playing."""

from collections.abc import Callable
from datetime import date
from itertools import chain
from typing import NamedTuple

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.events import Event
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.tonight import NightStandings, night_standings

from .archive import Archive


class _Played(NamedTuple):
    """One of the night's games, with its scoresheet."""

    record: GameRecord
    sheet: Scoresheet


class Tonight:
    """The games of the open game's night.

    Only `reload` reads the library, so that a key never does.
    """

    def __init__(self, open_game: OpenGame, archive: Archive) -> None:
        self._open_game, self._archive = open_game, archive
        self._found: list[_Played] = []
        self._person: Callable[[str], str] = str
        self._added: tuple[object, NightStandings] | None = None
        # A look has ended.
        self.changed = Event()

    def reload(self) -> Job[list[str]]:
        """Find the night's games, and return the ids of those that could not be read."""
        damaged: list[str] = []
        found, person = [], self._person
        if (opened := self._open_game.record) and (day := opened.night):
            games = yield from self._archive.list_games()
            ids = [g.id for g in games.summaries if g.night == day]
            # Last, because they are newer than what the library has of them.
            unsaved = [each.record for each in self._open_game.autosave.waiting.values()]
            for record in chain(self._archive.records(ids, damaged), unsaved):
                found.append(_Played(record, Scoresheet(record.game)))
                yield 1
            person = self._archive.people().person
        self._found, self._person, self._added = found, person, None
        self.changed.emit()
        return damaged

    def _games(self, day: date) -> list[_Played]:
        """The night's games, oldest first, with the open game as it stands now."""
        games = {game.record.id: game for game in self._found}
        if (record := self._open_game.record) and (sheet := self._open_game.sheet):
            games[record.id] = _Played(record, sheet)
        nights = (game for game in games.values() if game.record.night == day)
        return sorted(nights, key=lambda game: game.record.started)

    @property
    def night(self) -> NightStandings | None:
        """The standings, once a game other than the open one is finished."""
        record, sheet = self._open_game.record, self._open_game.sheet
        if record is None or sheet is None or (day := record.night) is None:
            return None
        state = record.id, record.started, sheet.finished and sheet
        if self._added is None or self._added[0] != state:
            finished = [*filter(None, (outcome_of(*game) for game in self._games(day)))]
            self._added = state, night_standings(day, finished, self._person)
        night = self._added[1]
        return night if night.games > sheet.finished else None

    @property
    def tables(self) -> list[GameRecord]:
        """The open game and the others that are in play, oldest first."""
        if (opened := self._open_game.record) is None or opened.night is None:
            return []
        games = self._games(opened.night)
        return [
            game.record
            for at, game in enumerate(games)
            if game.record.id == opened.id or _in_play(game, games[:at], games[at + 1 :])
        ]


def _in_play(game: _Played, earlier: list[_Played], later: list[_Played]) -> bool:
    """Whether a game is still being played.

    One with no entries waits to begin, unless its players are busy or the night has moved on.
    """
    if game.sheet.game.started_hands:
        return not game.sheet.finished
    begun = [g for g in earlier if g.sheet.game.started_hands and not g.sheet.finished]
    busy = {name_key(player.name) for g in begun + later for player in g.sheet.game.present}
    free = busy.isdisjoint(name_key(player.name) for player in game.sheet.game.present)
    return free and not any(g.sheet.finished for g in later)
