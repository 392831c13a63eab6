"""Backups, and the way back from a library that is damaged or lost."""

import logging
from functools import partial
from pathlib import Path

from ..jobs import Job
from ..problems import Problem
from ..storage.backups import back_up, backups, newest_good_backup
from ..storage.restoring import Restored, find_loss, looks_in, restore, set_aside
from .archive import Archive
from .looks import Looks
from .open_game import OpenGame

# A failing disk breaks every new library too. The banner for saving then takes over.
_FRESH_STARTS = 3
_log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, open_game: OpenGame, archive: Archive, looks: Looks) -> None:
        self._looks = looks
        self._open_game, self._archive, self._library = open_game, archive, open_game.library
        self.damage_found = self._library.damage_found
        self.changed_outside = self._library.changed_outside
        self.kept_both = self._library.kept_both
        self.folder = self._library.backup_folder
        self.backups = partial(backups, self._library)
        self.newest_good_backup = partial(newest_good_backup, self._library)
        self.find_loss = partial(find_loss, self._library)
        self._fresh_starts = 0
        self.kept_both.listen(archive.changed.emit)
        open_game.changed.listen(self._note_save)

    def _note_save(self) -> None:
        if not self._open_game.autosave.failure:
            self._fresh_starts = 0

    @property
    def may_start_afresh(self) -> bool:
        return self._fresh_starts < _FRESH_STARTS

    def is_empty(self) -> bool:
        # `latest` first, since it reads one row.
        return not self._library.latest() and not self._library.every_id()

    def start_afresh(self) -> Path:
        """Begin a new library with the open game, and say where the damaged one is kept."""
        self._fresh_starts += 1
        aside = set_aside(self._library)
        if self._open_game.timeline:
            self._open_game.autosave.queue(self._open_game.timeline)
        self._open_game.catch_up()
        return aside

    def back_up(self) -> Job[Path]:
        return (yield from back_up(self._library, self._looks.for_backup()))

    def restore(self, source: Path) -> Job[tuple[Restored, bool]]:
        """With whether all the colours and faces came back too."""
        restored = yield from restore(self._library, source)
        damaged: list[str] = []
        try:
            self._looks.restore(looks_in(source, damaged))
        except Problem as problem:
            # The games are back, so this must not pass for a restore that failed.
            _log.warning("The faces in %s were not restored: %s", source, problem.why)
            damaged.append(source.name)
        self._archive.changed.emit()
        return restored, not damaged

    def open_latest(self) -> None:
        if self._open_game.sheet is None and (game_id := self._library.latest()):
            self._archive.open(game_id)
