"""The open game. Every change to it goes through here, and is saved before it is shown."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.game import Game, Move
from ohhell_desktop.engine.record import GameRecord, NightSeat
from ohhell_desktop.engine.scoresheet import Scoresheet, waiting_hand
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event
from ohhell_desktop.storage.library.autosave import Autosave
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import People
from ohhell_desktop.storage.library.undo import Timeline

from .errors import KeepingError, KeepingReason
from .hidden_bids import check_keeps_bids_hidden

# A key never waits longer than this for another program that is using the library.
_LOCK_TIMEOUT = 0.25


class SaveState(NamedTuple):
    """How saving stands.

    It is `safe` while every entry is on a disk, if only in the `spare` folder.
    """

    safe: bool
    failure: AppError | None
    spare: Path | None
    spare_failure: AppError | None


class OpenGame:
    """The game that the window has open, with its undo steps and its scoresheet.

    At a night of several tables, each other table's game is open `beside` the window's.
    """

    def __init__(
        self, folder: Path, lock_timeout: float = _LOCK_TIMEOUT, beside: "OpenGame | None" = None
    ) -> None:
        # These two are for `scorekeeping` alone. Front ends use the methods below, and `Archive`.
        self.library: Library = (
            beside.library if beside else Library.in_folder(folder, lock_timeout)
        )
        self.autosave: Autosave = beside.autosave if beside else Autosave(self.library)
        self._in_window = beside is None
        # Called before the players of a night's game change, which it may refuse.
        self.players_changing: Callable[[NightSeat, Game, Game], None] = lambda *_: None
        self.timeline: Timeline | None = None
        self.sheet: Scoresheet | None = None
        # An earlier game is only looked at, until the keeper says that it is to be corrected.
        self.locked = False
        # The ids of a game that Play again began, and of the finished one that it followed.
        self._played_again = "", ""
        # `changed` comes first, for another game or a new state of this one.
        self.changed = Event()
        self.opened = Event()
        self.finished = Event()
        # A save has failed, or has worked after one that failed.
        self.saving_changed: Event = beside.saving_changed if beside else Event()
        self.library.games_added.listen(self._follow_library)

    @property
    def record(self) -> GameRecord | None:
        return self.timeline.record if self.timeline else None

    @property
    def saving(self) -> SaveState:
        autosave = self.autosave
        return SaveState(autosave.safe, autosave.failure, autosave.spare, autosave.spare_failure)

    def save_elsewhere(self, folder: Path) -> None:
        """Save games as files in this folder for as long as the library cannot take them."""
        self.autosave.spare = folder
        self.flush()

    def guard_saves(self, check: Callable[[], None]) -> None:
        """Have `check` called before every save, to raise an error if this window may not write."""
        self.autosave.claim = check

    def current_name(self, name: str) -> str:
        """What a name has been corrected to in History, or else that name itself."""
        return People(self.library).current_name(name)

    def close(self) -> None:
        self.library.close()

    def _follow_library(self) -> None:
        """Show the game anew if a rename, an import or a restore has saved a later version."""
        if (own := self.timeline) is None or own.record != own.versioned:
            return
        stored = self.library.load_if_sound(own.record.id)
        if stored and own.lineage[-1] in stored.lineage[:-1]:
            own.record, own.steps, own.cursor = stored.record, stored.steps, stored.cursor
            own.lineage, own.versioned = stored.lineage, stored.versioned
            own.saved, self.sheet = stored.saved, None
            self.refresh(save=False)

    def start(self, game: Game) -> None:
        timeline, last = Timeline.begin(game), self.record
        if last and waiting_hand(last.game) is None and _same_table(last.game, game):
            self._played_again = timeline.record.id, last.id
        self.open(timeline)

    @property
    def undo_leaves_game(self) -> bool:
        """Whether undo takes back Play again, and so opens the game before."""
        timeline = self.timeline
        return bool(
            timeline and not timeline.can_undo and timeline.record.id == self._played_again[0]
        )

    def open(self, timeline: Timeline | None, *, save: bool = True, earlier: bool = False) -> None:
        """Make this the open game, or close it with None.

        An `earlier` game is locked if it is finished.
        """
        if timeline is not self.timeline:
            self.locked = earlier and timeline is not None and waiting_hand(timeline.game) is None
        if self.timeline and self.timeline is not timeline:
            self.autosave.queue_if_lost(self.timeline)
        self.timeline, self.sheet = timeline, None
        self.refresh(save=save)
        self.opened.emit()

    def take_up(self, timeline: Timeline | None) -> None:
        """Hold a game as it now stands, which another has saved already."""
        if timeline is not self.timeline or (
            timeline and self.sheet and self.sheet.game is not timeline.game
        ):
            self.timeline = None
            self.open(timeline, save=False)

    def unlock(self) -> None:
        self.locked = False

    def check_unlocked(self) -> None:
        if self.locked:
            raise KeepingError(KeepingReason.LOCKED)

    def apply(self, move: Move) -> None:
        """Make a move as one step of undo, or raise its refusal."""
        self.check_unlocked()
        if self.sheet:
            check_keeps_bids_hidden(self.sheet.game, move)
        if self.timeline and self.sheet and (game := move(self.sheet.game)) != self.sheet.game:
            was_finished = self.sheet.finished
            if (seat := self.timeline.record.seat) and game.players != self.sheet.game.players:
                self.players_changing(seat, self.sheet.game, game)
            self.timeline.push(game)
            self.refresh()
            if self.sheet.finished and not was_finished:
                self.finished.emit()

    def undo(self) -> None:
        self.check_unlocked()
        if self.timeline and self.timeline.can_undo:
            self._travel(self.timeline, self.timeline.undo, self.timeline.redo)
        elif self.undo_leaves_game:
            last, self._played_again = self._played_again[1], ("", "")
            if timeline := self.autosave.waiting.get(last):
                self.open(timeline)
            elif not self.library.is_deleted(last):
                self.open(self.library.get(last))

    def redo(self) -> None:
        self.check_unlocked()
        if self.timeline and self.timeline.can_redo:
            self._travel(self.timeline, self.timeline.redo, self.timeline.undo)

    def _travel(self, timeline: Timeline, go: Callable[[], None], back: Callable[[], None]) -> None:
        before = timeline.game
        go()
        if (seat := timeline.record.seat) and (after := timeline.game).players != before.players:
            # Only the step itself could tell, and the night may refuse it.
            back()
            self.players_changing(seat, before, after)
            go()
        self.refresh()

    def refresh(self, *, save: bool = True) -> None:
        """Score, save and announce the game, after its timeline has changed."""
        before = self.sheet
        self.sheet = Scoresheet(self.timeline.game, before) if self.timeline else None
        if before and self.timeline:
            self.timeline.record = _timed(_dated(self.timeline.record, before), before)
        if save and self.timeline:
            self.autosave.queue(self.timeline, in_window=self._in_window)
        self._save(self.changed.emit)

    def flush(self, then: Callable[[], object] = lambda: None) -> None:
        """Save whatever waits. While that fails, the front end calls this now and then."""
        if self.timeline:
            self.autosave.queue_if_lost(self.timeline)
        self._save(then)

    def _save(self, then: Callable[[], object]) -> None:
        failed_before = self.autosave.failure
        self.autosave.flush(self.sheet)
        then()
        if failed_before or self.autosave.failure:
            self.saving_changed.emit()


def _same_table(last: Game, game: Game) -> bool:
    names = [[player.name for player in each.present] for each in (last, game)]
    return last.rules == game.rules and names[0] == names[1]


def _dated(record: GameRecord, before: Scoresheet) -> GameRecord:
    """Date a game by its first entry. Once a hand has been scored, no retyping moves the date."""
    if record.date_set:
        return record
    if before.scored_hands:
        return replace(record, date_set=True)
    if record.game.started_hands and not before.game.started_hands:
        return replace(record, started=clock.now())
    return record


def _timed(record: GameRecord, before: Scoresheet) -> GameRecord:
    """Note when the hand in play was scored. A hand that is corrected later keeps its time."""
    game, index = record.game, before.hand
    times = () if game.totals_only else record.hand_times[: game.started_hands]
    if index is not None and len(times) <= index < len(game.hands):
        hand = game.hands[index]
        if hand.scored and not hand.as_written:
            times = (*times, *[None] * (index - len(times)), clock.now())
    return record if times == record.hand_times else replace(record, hand_times=times)
