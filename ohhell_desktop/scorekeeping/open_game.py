"""The open game. Every change to it goes through here, and is saved before it is shown."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from ..engine.game import Game, Move, Record
from ..engine.scoresheet import Scoresheet, waiting_hand
from ..events import Event
from ..storage.autosave import Autosave
from ..storage.library import Library
from ..storage.timeline import Timeline
from .hitches import Hitch, KeepingError

# A key never waits longer than this for another program that is using the library.
_LOCK_TIMEOUT = 0.25


class OpenGame:
    def __init__(self, folder: Path) -> None:
        self.library = Library.in_folder(folder, _LOCK_TIMEOUT)
        self.autosave = Autosave(self.library)
        self.timeline: Timeline | None = None
        self.sheet: Scoresheet | None = None
        # An earlier game is only looked at, until the keeper says that it is to be corrected.
        self.locked = False
        # `changed` comes first, for another game or a new state of this one.
        self.changed = Event()
        self.opened = Event()
        self.finished = Event()
        # A save has failed, or has worked after one that failed.
        self.saving_changed = Event()

    @property
    def record(self) -> Record | None:
        return self.timeline.record if self.timeline else None

    def start(self, game: Game) -> None:
        self.open(Timeline.begin(game))

    def open(self, timeline: Timeline | None, *, save: bool = True, earlier: bool = False) -> None:
        """An `earlier` game opens locked if it is finished."""
        if timeline is not self.timeline:
            self.locked = earlier and timeline is not None and waiting_hand(timeline.game) is None
        if self.timeline and self.timeline is not timeline:
            self.autosave.queue_if_lost(self.timeline)
        self.timeline, self.sheet = timeline, None
        self._take_up(save=save)
        self.opened.emit()

    def set_started(self, started: datetime) -> None:
        if self.timeline:
            self.timeline.record = replace(self.timeline.record, started=started, dated=True)
            self._take_up()

    def unlock(self) -> None:
        self.locked = False

    def check_unlocked(self) -> None:
        if self.locked:
            raise KeepingError(Hitch.LOCKED)

    def apply(self, move: Move, *, even_if_locked: bool = False) -> None:
        """Make a move as one step of undo, or raise its refusal."""
        if not even_if_locked:
            self.check_unlocked()
        if self.timeline and self.sheet and (game := move(self.sheet.game)) != self.sheet.game:
            was_finished = self.sheet.finished
            self.timeline.push(game)
            self._take_up()
            if self.sheet.finished and not was_finished:
                self.finished.emit()

    def undo(self) -> None:
        self.check_unlocked()
        if self.timeline and self.timeline.can_undo:
            self.timeline.undo()
            self._take_up()

    def redo(self) -> None:
        self.check_unlocked()
        if self.timeline and self.timeline.can_redo:
            self.timeline.redo()
            self._take_up()

    def _take_up(self, *, save: bool = True) -> None:
        self.sheet = Scoresheet(self.timeline.game, self.sheet) if self.timeline else None
        if save and self.timeline:
            self.autosave.queue(self.timeline)
        self._save(self.changed.emit)

    def catch_up(self, then: Callable[[], object] = lambda: None) -> None:
        """Save whatever waits. While that fails, the front end calls this now and then."""
        if self.timeline:
            self.autosave.queue_if_lost(self.timeline)
        self._save(then)

    def _save(self, then: Callable[[], object]) -> None:
        failed_before = self.autosave.failure
        self.autosave.catch_up(self.sheet)
        then()
        if failed_before or self.autosave.failure:
            self.saving_changed.emit()
