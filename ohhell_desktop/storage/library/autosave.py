"""Saving on every entry, and catching up after the library has failed."""

from collections.abc import Callable
from pathlib import Path

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageReason, is_damaged_game
from ohhell_desktop.storage.files import file_name

from .games import Library
from .undo import Timeline


class Autosave:
    """Holds every game that the library lacks until the library takes it."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.waiting: dict[str, Timeline] = {}
        # The ids of games that were last changed at a table that the window does not show.
        self._elsewhere: set[str] = set()
        self.failure: AppError | None = None
        # Asked before every save, and refuses where this window may not write.
        self.claim: Callable[[], None] = lambda: None
        # Another folder, which gets the waiting games as files.
        self.spare: Path | None = None
        self.spare_failure: AppError | None = None
        self._spare_files: dict[tuple[Path, str], Path] = {}

    @property
    def safe(self) -> bool:
        """Whether every entry is on a disk."""
        return not self.waiting or (self.spare is not None and self.spare_failure is None)

    def queue(self, timeline: Timeline, *, in_window: bool = True) -> None:
        (self._elsewhere.discard if in_window else self._elsewhere.add)(timeline.record.id)
        # Last in the queue, because the game saved last is the one that opens next time.
        self.waiting.pop(timeline.record.id, None)
        self.waiting[timeline.record.id] = timeline

    def queue_if_lost(self, timeline: Timeline) -> None:
        """Queue a game if the library lacks it.

        The file may have been replaced since the last key.
        """
        if timeline.record.id in self.waiting:
            return
        try:
            held = self.library.load(timeline.record.id)
            lost = held is None or not held.came_from(timeline.game)
        except AppError as error:
            # A library that is only busy still has the game.
            lost = error.why is StorageReason.LIBRARY_DAMAGED or is_damaged_game(error)
        if lost:
            self.queue(timeline)

    def flush(self, sheet: Scoresheet | None = None) -> None:
        """Save what waits. `sheet` spares scoring again a game that is worked out already."""
        try:
            for game_id, timeline in list(self.waiting.items()):
                self.claim()
                known = sheet if sheet and sheet.game is timeline.game else None
                self.library.save(timeline, known, opened=game_id not in self._elsewhere)
                del self.waiting[game_id]
            self.failure = None
        except AppError as error:
            self.failure = error
            if self.spare:
                self._save_spares(self.spare)
        # One key has waited in vain, and the next ones need not.
        self.library.wait_for_others(self.failure is None)

    def _save_spares(self, folder: Path) -> None:
        try:
            for game_id, timeline in self.waiting.items():
                # One file a game, even if its players are renamed meanwhile.
                name = file_name(timeline.record, f" {game_id[-4:]}{gamefile.SUFFIX}")
                path = self._spare_files.setdefault((folder, game_id), folder / name)
                gamefile.save(path, timeline.record)
            self.spare_failure = None
        except AppError as error:
            self.spare_failure = error
