"""A night's games, round by round, and what they add up to."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import chain
from typing import Literal

from ohhell_desktop.engine.night.draw import Seating
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.pace import pace_of, time_left
from ohhell_desktop.stats.tonight import NightStandings, night_standings
from ohhell_desktop.storage.errors import StorageError, StorageReason, is_damaged_game
from ohhell_desktop.storage.library.nights import NightRecord, saved_nights
from ohhell_desktop.storage.library.undo import Timeline

Stage = Literal["seating", "playing", "between rounds", "over"]


class Table:
    """One table's game in one round. Both count from 1."""

    def __init__(self, timeline: Timeline, round_number: int, number: int) -> None:
        self.timeline, self.round, self.number = timeline, round_number, number
        self._sheet = Scoresheet(timeline.game)

    @property
    def sheet(self) -> Scoresheet:
        if self._sheet.game is not self.timeline.game:
            self._sheet = Scoresheet(self.timeline.game, self._sheet)
        return self._sheet

    @property
    def begun(self) -> bool:
        return any(hand.started for hand in self.timeline.game.hands)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.timeline.game.players)


class NightGames:
    """A night with its games. One that is deleted, lost or `damaged` is left out of its round."""

    def __init__(self, archive: Archive, night: NightRecord) -> None:
        self._archive, self.night = archive, night
        self.rounds: list[list[Table]] = []
        self.damaged: list[str] = []
        self._added_up: dict[int, tuple[object, NightStandings]] = {}
        self._read_games()

    def _read_games(self) -> None:
        self.damaged = []
        self.rounds = [[*self._read_round(n + 1)] for n in range(len(self.night.games))]

    def _read_round(self, round_number: int) -> Iterator[Table]:
        for number, game_id in enumerate(self.night.games[round_number - 1], 1):
            try:
                timeline = self._archive.find(game_id)
            except AppError as error:
                if not is_damaged_game(error):
                    raise
                self.damaged.append(game_id)
                continue
            if timeline and not self._archive.library.is_deleted(game_id):
                yield Table(timeline, round_number, number)

    @property
    def round(self) -> int:
        """The number of the latest round that is seated. The final comes after the plan's last."""
        return len(self.rounds)

    @property
    def tables(self) -> list[Table]:
        """The tables of the latest round."""
        return self.rounds[-1] if self.rounds else []

    @property
    def every_table(self) -> Iterator[Table]:
        return chain(*self.rounds)

    @property
    def table_count(self) -> int:
        """How many tables this round or those to come have."""
        return max([len(self.night.plan.sizes), *(table.number for table in self.tables)])

    def is_final(self, round_number: int) -> bool:
        return round_number > self.night.plan.rounds

    @property
    def has_next_round(self) -> bool:
        plan = self.night.plan
        last = plan.rounds + 1 if plan.final else plan.rounds
        return self.round < last and not self.night.ended

    @property
    def unfinished(self) -> list[Table]:
        return [table for table in self.tables if not table.sheet.finished]

    @property
    def stage(self) -> Stage:
        if self.night.ended or not self.unfinished:
            return "between rounds" if self.has_next_round else "over"
        return "playing" if any(table.begun for table in self.tables) else "seating"

    @property
    def seatings(self) -> list[Seating]:
        """Who sat where in each round that is seated."""
        return [tuple(table.names for table in tables) for tables in self.rounds]

    def table_of(self, name: str) -> Table | None:
        """Where somebody plays in the latest round."""
        for table in self.tables:
            for player in table.timeline.game.players:
                if player.name == name and not player.left:
                    return table
        return None

    def time_left(self, now: datetime) -> timedelta | None:
        """How long the slowest table still needs. One with no entry may be using paper."""
        times = [time_left(table.timeline.record, now) for table in self.unfinished if table.begun]
        return max(filter(None, times), default=None)

    @property
    def pace(self) -> float:
        """The pace of the slowest finished game, since a round lasts as long as its last table."""
        records = [table.timeline.record for table in self.every_table if table.sheet.finished]
        return max((pace_of(each) for each in records if not each.game.totals_only), default=1)

    @property
    def have_played(self) -> set[str]:
        return {name for table in self.every_table if table.begun for name in table.names}

    @property
    def standings(self) -> NightStandings:
        """The standings from every finished game. A pot is shared out once the night is over."""
        return self.standings_after(self.round)

    def standings_after(self, rounds: int) -> NightStandings:
        plan, shared = self.night.plan, rounds == self.round and self.stage == "over"
        finished = [table for table in chain(*self.rounds[:rounds]) if table.sheet.finished]
        state = plan, shared, [table.sheet for table in finished]
        if rounds not in self._added_up or self._added_up[rounds][0] != state:
            games = [(t.round, outcome_of(t.timeline.record, t.sheet)) for t in finished]
            night = night_standings(
                self.night.day,
                [game for number, game in games if game and not self.is_final(number)],
                direction=plan.rules.scoring.direction,
                final=next((game for number, game in games if self.is_final(number)), None),
            )
            if shared and plan.entry and night.people:
                night = night.with_pot(plan.entry, plan.prizes)
            self._added_up[rounds] = state, night
        return self._added_up[rounds][1]


def has_nights(archive: Archive) -> bool:
    damaged: list[str] = []
    return bool(saved_nights(archive.library, damaged) or damaged)


def played_nights(archive: Archive, damaged: list[str]) -> Job[list[NightGames]]:
    """The nights in which something was entered, oldest first."""
    stored, found = saved_nights(archive.library, damaged), []
    for done, night in enumerate(stored):
        games = NightGames(archive, night)
        if any(table.begun for table in games.every_table):
            found.append(games)
        yield done / len(stored)
    return found


def night_on(archive: Archive, day: date | None) -> NightGames:
    """The last night that was played, or the last of one day."""
    damaged: list[str] = []
    for night in reversed(saved_nights(archive.library, damaged)):
        if day in (None, night.day) and (games := NightGames(archive, night)).standings.games:
            return games
    raise StorageError(StorageReason.DAMAGED_NIGHT if damaged else StorageReason.NO_SUCH_NIGHT)
