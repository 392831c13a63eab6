"""The night of the open game: its standings, and the room if it is played at several tables.

The room's code is loaded when a game of such a night is first met.
"""

from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING

from ohhell_desktop import clock
from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.record import NightSeat, night_of
from ohhell_desktop.events import Event
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.stats.outcome import Outcome, outcome_of
from ohhell_desktop.stats.tonight import NightStandings, linked_games, night_standings

from .library.archive import Archive

if TYPE_CHECKING:
    from ohhell_desktop.engine.night.plan import NightPlan
    from ohhell_desktop.scorekeeping.night.room import Room


class Tonight:
    """The games of the open game's night. A key never has it read the library.

    `running` is the night at several tables that phones keep score for. `room` is the one that the
    window shows: the open game's, or else the running one until it is over.
    """

    def __init__(self, keeper: Keeper, archive: Archive) -> None:
        self._keeper, self.open_game, self._archive = keeper, keeper.open_game, archive
        self._finished: list[Outcome] = []
        self._person: Callable[[str], str] = str
        self._added: tuple[object, NightStandings] | None = None
        self.running: Room | None = None
        self.room: Room | None = None
        # The games have been read again, or there is another room.
        self.changed = Event()
        # Something has happened at a table of either room.
        self.tables_changed = Event()
        self.open_game.players_changing = self._follow_players

    def reload(self) -> Job[list[str]]:
        """Find the night's games, and return the ids of those that could not be read."""
        damaged: list[str] = []
        found, seat, person = {}, None, self._person
        if opened := self.open_game.record:
            games = yield from self._archive.list_games()
            today = night_of(clock.now())
            seat = next(
                (g.seat for g in games.summaries[::-1] if g.seat and g.night == today), None
            )
            ids = [g.id for g in games.summaries if g.night and g.night == opened.night]
            # Last, because they are newer than what the library has of them.
            unsaved = [each.record for each in self.open_game.autosave.waiting.values()]
            for record in chain(self._archive.records(ids, damaged), unsaved):
                found[record.id] = None if record.seat else outcome_of(record)
                yield 1
            person = self._archive.people().person
        self._finished, self._person, self._added = [*filter(None, found.values())], person, None
        if seat and not self.running:
            self.running = self._load(seat)
            self.follow_room()
        self.changed.emit()
        return damaged + (self.room.damaged if self.room else [])

    @property
    def night(self) -> NightStandings | None:
        """The standings of a room, or else once a game other than the open one is finished."""
        record, sheet = self.open_game.record, self.open_game.sheet
        if self.room and self.room.open_table:
            return self.room.standings if self.room.standings.games else None
        if record is None or sheet is None or (day := record.night) is None:
            return None
        state = record.id, record.started, record.game.players, sheet.finished and sheet
        if self._added is None or self._added[0] != state:
            others = [g for g in self._finished if g.night == day and g.id != record.id]
            names = [player.name for player in record.game.players]
            games = linked_games(others, names, self._person)
            games += filter(None, [outcome_of(record, sheet)])
            games.sort(key=lambda game: game.started)
            direction = record.game.rules.scoring.direction
            self._added = state, night_standings(day, games, self._person, direction=direction)
        night = self._added[1]
        return night if night.games > sheet.finished else None

    def _load(self, seat: NightSeat) -> "Room | None":
        from ohhell_desktop.scorekeeping.night.room import Room

        return Room.load(self._keeper, self._archive, seat.night, self.tables_changed)

    def begin(self, plan: "NightPlan") -> Job[None]:
        """Draw and store a night at several tables, and open its first table."""
        from ohhell_desktop.scorekeeping.night.room import Room

        room = yield from Room.draw(self._keeper, self._archive, plan, self.tables_changed)
        if self.running:
            self.running.close()
        self.running = room
        yield from room.next_round(0)

    def follow_room(self) -> None:
        """Bring the rooms up to date, after another game was opened or the library has changed."""
        seat = record.seat if (record := self.open_game.record) else None
        rooms = {room.night.id: room for room in (self.room, self.running) if room}
        if not rooms and not seat:
            return
        for room in rooms.values():
            room.reload()
        own = seat and (rooms.get(seat.night) or self._load(seat))
        own = own if own and own.open_table else None
        running = self.running if self.running and any(self.running.rounds) else None
        is_free = not running or running.stage == "over"
        if own and is_free and (own.stage != "over" or own.night.day == night_of(clock.now())):
            running = own
        self.running = running
        self.room = own or (running if running and running.stage != "over" else None)
        for room in {*rooms.values()} - {self.room, self.running}:
            room.close()
        self.changed.emit()
        self.tables_changed.emit()

    def close(self) -> None:
        for room in filter(None, (self.room, self.running)):
            room.close()

    def _follow_players(self, seat: NightSeat, before: Game, after: Game) -> None:
        if self.room and self.room.night.id == seat.night:
            self.room.follow_players(seat, before, after)
