"""A night while it is played: a keeper for every table, the rounds, and who is here."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.game import Game, Move
from ohhell_desktop.engine.moves import schedule
from ohhell_desktop.engine.moves.entries import change_rules
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.night.draw import Seating
from ohhell_desktop.engine.night.moves import (
    corrected_names,
    swap_seats,
    who_is_here,
    with_final_scores,
)
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.record import GameRecord, NightSeat, night_of
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event
from ohhell_desktop.jobs import Job, run_job
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.scorekeeping.hidden_bids import check_keeps_bids_hidden
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage.library.nights import NightRecord, load_night, write_nights
from ohhell_desktop.storage.library.undo import Timeline, new_id

from .games import NightGames, Table


class Room(NightGames):
    """A night that can be played on and changed.

    The window's keeper keeps the table that the window shows, also for that table's phone. Every
    other table has a keeper of its own, which saves in the same way.
    """

    def __init__(
        self, keeper: Keeper, archive: Archive, night: NightRecord, changed: Event
    ) -> None:
        super().__init__(archive, night)
        self._window, self._keepers = keeper, dict[int, Keeper]()
        # It is emitted whenever anything has happened, at any table.
        self.changed = changed
        self._stop_listening = keeper.changed.listen(changed.emit)
        self._seat_keepers()

    @classmethod
    def load(cls, keeper: Keeper, archive: Archive, night_id: str, changed: Event) -> "Room | None":
        night = load_night(archive.library, night_id)
        return cls(keeper, archive, night, changed) if night else None

    @classmethod
    def draw(cls, keeper: Keeper, archive: Archive, plan: NightPlan, changed: Event) -> Job["Room"]:
        """Draw a new night. Nothing is stored until its first round is seated."""
        plan, day = plan.checked(), night_of(clock.now())
        draw = yield from plan.draw(day)
        return cls(keeper, archive, NightRecord(new_id(), day, plan, draw=draw), changed)

    def close(self) -> None:
        self._stop_listening()
        self._stop_listening = lambda: None
        for keeper in self._keepers.values():
            keeper.open_game.take_up(None)

    def keeper_at(self, number: int) -> Keeper | None:
        """The keeper of a table in the latest round, or None if it has no game.

        Once the organiser has ended the night, only the window can change its result.
        """
        tables = () if self.night.ended else self.tables
        return next((self._keeper_of(t) for t in tables if t.number == number), None)

    def _keeper_of(self, table: Table) -> Keeper:
        in_window = table.timeline is self._window.open_game.timeline
        return self._window if in_window else self._keepers[table.number]

    @property
    def open_table(self) -> Table | None:
        """The game that the window shows, if it is one of this night's."""
        opened = self._window.open_game.timeline
        return next((table for table in self.every_table if table.timeline is opened), None)

    def open(self, table: Table) -> None:
        """Show a game in the window. One of an earlier round is locked at first."""
        self._window.open_game.open(table.timeline, earlier=table.round < self.round)

    def reload(self) -> None:
        """Read the night again, after the library or the window's game has changed."""
        # A night that has gone with a replaced library is still whole here.
        stored = load_night(self._archive.library, self.night.id)
        self.night = max(stored or self.night, self.night, key=lambda night: night.saves)
        held = {table.timeline.record.id: table for table in self.every_table}
        self._read_games()
        for tables in self.rounds:
            for at, found in enumerate(tables):
                old = held.get(found.timeline.record.id)
                # An unchanged game stays the same object, so that its keeper is not disturbed.
                if old and old.timeline.record == found.timeline.record:
                    tables[at] = found if found is self.open_table else old
        self._seat_keepers()
        self.changed.emit()

    def _seat_keepers(self) -> None:
        for table in self.tables:
            if table.number not in self._keepers:
                open_game = OpenGame(self._archive.folder, beside=self._window.open_game)
                open_game.players_changing = self.follow_players
                keeper = Keeper(open_game, self._window.avatars)
                keeper.changed.listen(self.changed.emit)
                self._keepers[table.number] = keeper
        kept = {table.number: table.timeline for table in self.tables}
        for number, keeper in self._keepers.items():
            keeper.open_game.take_up(kept.get(number))

    # Rounds

    def _draw(self, night: NightRecord, played: Sequence[Seating]) -> Job[tuple[Seating, ...]]:
        return night.draw or (yield from night.plan.draw(night.day, played))

    def rounds_to_come(self) -> Job[tuple[Seating, ...]]:
        """The seats of the rounds to come, as far as they are drawn beforehand."""
        draw = yield from self._draw(self.night, self.seatings)
        self._save(replace(self.night, draw=draw))
        return draw

    def _by_standings(self, plan: NightPlan, after: int) -> Seating:
        ranks = {each.name: each.rank for each in self.standings_after(after).people}
        return plan.by_standings(ranks, self.seatings[:after])

    @property
    def seated_by_standings(self) -> bool:
        """Whether the latest round takes its seats from the standings."""
        by_choice = self.night.plan.seating == "standings" and self.round > 1
        return by_choice or self.is_final(self.round)

    @property
    def seats_outdated(self) -> bool:
        """Whether the standings would now seat a round otherwise, which has not yet begun."""
        if self.stage != "seating" or not self.seated_by_standings:
            return False
        due = self._by_standings(self.night.plan, self.round - 1)
        return [*map(set, due)] != [set(table.names) for table in self.tables]

    def _seat(self, night: NightRecord, after: int) -> Job[None]:
        """Seat the round that follows so many, in place of one that has not begun."""
        draw = yield from self._draw(night, self.seatings[:after])
        if after < self.round and self.stage != "seating":
            raise KeepingError(KeepingReason.ROUND_BEGUN)
        plan, timelines = night.plan, []
        if after < plan.rounds or plan.final:
            games = plan.games(draw[0] if draw else self._by_standings(plan, after))
            for number, game in enumerate(games, 1):
                seat = NightSeat(night.id, after + 1, number)
                timelines.append(Timeline(GameRecord(new_id(), clock.now(), game, seat=seat)))
        self._take_round(replace(night, draw=draw[1:]), after, timelines)

    def _take_round(self, night: NightRecord, after: int, timelines: Sequence[Timeline]) -> None:
        library, dropped = self._archive.library, night.games[after:]
        ids = [tuple(timeline.record.id for timeline in timelines)] if timelines else []
        self._save(replace(night, games=(*night.games[:after], *ids)), timelines)
        for timeline in timelines:
            self._window.avatars.remember(timeline.game)
        if self.tables:
            self._window.open_game.open(self.tables[0].timeline)
        for game_ids in dropped:
            library.set_deleted(game_ids, True)

    def _save(self, night: NightRecord, timelines: Sequence[Timeline] = ()) -> None:
        """Store the night and these games in one commit."""
        self._window.open_game.autosave.claim()
        night = replace(night, saves=self.night.saves + 1)
        run_job(self._archive.library.add(timelines, partial(write_nights, nights=[night])))
        self.night = night
        self.reload()

    def _cut_short(self) -> None:
        """End the games in play as they stand. One with no scored hand counts for nothing."""
        self._change_all([t for t in self.unfinished if t.sheet.scored_hands], schedule.end_now)

    def _change_all(self, tables: Sequence[Table], move: Move) -> None:
        """Make a move at each of these tables, or at none if one of them refuses it."""
        for table in tables:
            try:
                check_keeps_bids_hidden(table.sheet.game, move)
                move(table.sheet.game)
            except AppError as cause:
                raise KeepingError(
                    KeepingReason.AT_TABLE, table=table.number, cause=cause
                ) from None
        for table in tables:
            self._keeper_of(table).change(move)

    def next_round(self, after: int) -> Job[None]:
        """Seat the round after this one, unless that is done. Tables in play are cut short."""
        draw = yield from self._draw(self.night, self.seatings)
        if self.has_next_round and self.round == after:
            self._cut_short()
            yield from self._seat(replace(self.night, draw=draw), after)

    def seat_again(self) -> Job[None]:
        return self._seat(replace(self.night, draw=()), self.round - 1)

    def end(self) -> None:
        """End the night with the standings as they are."""
        self._cut_short()
        ended = replace(self.night, ended=True, draw=())
        if self.stage == "seating" and self.round > 1:
            self._take_round(ended, self.round - 1, [])
        else:
            self._save(ended)

    # Rules

    @property
    def other_rules(self) -> Rules | None:
        """The rules of the window's table, if they have been changed from those of the night."""
        table, agreed = self.open_table, self.night.plan.rules
        if table not in self.tables or self.stage == "over":
            return None
        rules = replace(table.timeline.game.rules, ladder=agreed.ladder)
        return rules if rules != agreed else None

    def share_rules(self) -> None:
        """Have every table of this round, and the rounds to come, play by the `other_rules`."""
        if rules := self.other_rules:
            plan = replace(self.night.plan, rules=rules).checked(begun=True)
            self._change_all(
                self.tables,
                lambda game: change_rules(game, replace(rules, ladder=game.rules.ladder)),
            )
            self._save(replace(self.night, plan=plan))

    # People

    def change_plan(self, plan: NightPlan, *, on_paper: bool = False) -> Job[None]:
        """Go on with other people, rounds or money.

        A round that has begun keeps its seats. If it has begun `on_paper`, no entry shows that.
        """
        plan, before = plan.checked(begun=True), self.night.plan
        night = replace(self.night, plan=plan)
        money_aside = replace(plan, entry=before.entry, prizes=before.prizes)
        if money_aside != before:
            night = replace(night, draw=(), ended=False)
        same_seats = replace(money_aside, rounds=before.rounds, final=before.final) == before
        final_moves = self.round > min(plan.rounds, before.rounds) and money_aside != before
        if self.stage == "seating" and not on_paper and (final_moves or not same_seats):
            yield from self._seat(night, self.round - 1)
        else:
            self._save(night)

    def swap(self, one: str, other: str) -> None:
        """Exchange two people's seats in the latest round.

        Between tables, each takes over the other's column on the sheet, with what is in it.
        """
        seated = [table for table in self.tables if {one, other} & {*table.names}]
        if len(seated) == 1 and {one, other} <= {*seated[0].names} and self.stage != "seating":
            self._keeper_of(seated[0]).change(partial(swap_seats, one=one, other=other))
        else:
            meanwhile = new_id()
            renames = (one, meanwhile), (other, one), (meanwhile, other)
            self._save(self.night, self._renamed(seated, renames))

    def _renamed(self, tables: Sequence[Table], names: Iterable[tuple[str, str]]) -> list[Timeline]:
        """Copies of games with other names. It is no step of undo, which is one table's alone."""
        self._window.open_game.flush()
        timelines = [self._archive.library.get(table.timeline.record.id) for table in tables]
        for (old, new), timeline in product(names, timelines):
            timeline.rename(old, new)
        return timelines

    def hand_in(self, table: Table, totals: Mapping[str, int]) -> None:
        """Take the final scores, by name, of a table that kept them on paper.

        The window opens a game of an earlier round for that, and one that has entries, so that
        Undo brings those back and does not act on another table.
        """
        game_id = table.timeline.record.id
        now = next((t for t in self.every_table if t.timeline.record.id == game_id), None)
        if not now or {*now.names} != {*totals}:
            raise KeepingError(KeepingReason.ANOTHER_GAME)
        if now.round < self.round or now.begun:
            self._window.open_game.open(now.timeline)
        self._keeper_of(now).change(partial(with_final_scores, totals=totals))

    def follow_players(self, seat: NightSeat, before: Game, after: Game) -> None:
        """Have the night follow a change of one table's players, or refuse that change.

        A corrected name is corrected in all its games. Whoever joins or leaves a table of the
        latest round has come to the night, or has gone home.
        """
        others = [t for t in self.every_table if (t.round, t.number) != (seat.round, seat.table)]
        for table in others:
            taken = {name_key(player.name) for player in table.timeline.game.players}
            for player in after.players:
                if table.round == seat.round and name_key(player.name) in taken:
                    raise KeepingError(
                        KeepingReason.AT_ANOTHER_TABLE, name=player.name, table=table.number
                    )
        known = [*self.night.plan.people, *(name for t in self.every_table for name in t.names)]
        names = corrected_names(before, after, known)
        night = self.night.renamed(names.items())
        if seat.round == self.round:
            people = who_is_here(night.plan.people, before, after)
            if people != night.plan.people:
                plan = replace(night.plan, people=people).checked(begun=True)
                night = replace(night, plan=plan, draw=())
        renamed = [t for t in others if not names.keys().isdisjoint(map(name_key, t.names))]
        if renamed or night != self.night:
            self._save(night, self._renamed(renamed, names.items()))
