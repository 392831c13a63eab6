"""Backups, and the way back from a library that is damaged or lost."""

from functools import partial
from pathlib import Path

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.storage.backup.compare import MissingGames
from ohhell_desktop.storage.backup.create import back_up, list_backups, newest_good_backup
from ohhell_desktop.storage.backup.restore import (
    RestoreResult,
    avatars_in,
    check_backup,
    find_missing_games,
    restore,
    set_aside,
)
from ohhell_desktop.storage.errors import DamagedLibraryError, StorageError, StorageReason
from ohhell_desktop.storage.files import copy_file, remove_stale_drafts

from .archive import Archive

# A failing disk breaks every new library too. The banner for saving then takes over.
_FRESH_STARTS = 3
__all__ = ["MissingGames", "Recovery", "RestoreResult"]


class Recovery:
    """Makes and restores backups for a front end, and replaces a damaged library."""

    def __init__(self, archive: Archive, avatars: Avatars) -> None:
        self._avatars, self._archive = avatars, archive
        self._open_game, self._library = archive.open_game, archive.library
        self.damage_found = self._library.damage_found
        self.changed_outside = self._library.changed_outside
        self.kept_both = self._library.kept_both
        self.folder = self._library.backup_folder
        self.backups = partial(list_backups, self._library)
        self.newest_good_backup = partial(newest_good_backup, self._library)
        self._fresh_starts = 0
        self.kept_both.listen(archive.changed.emit)
        self._open_game.changed.listen(self._note_save)

    def _note_save(self) -> None:
        if not self._open_game.autosave.failure:
            self._fresh_starts = 0

    @property
    def may_start_afresh(self) -> bool:
        return self._fresh_starts < _FRESH_STARTS

    def is_empty(self) -> bool:
        # `latest` first, since it reads one row.
        return not self._library.latest() and not self._library.rows()

    def find_missing_games(self) -> Job[MissingGames | None]:
        """Clear away what a kill has left, and find the newest backup with something lost."""
        for folder in self._archive.folder, self.folder:
            remove_stale_drafts(folder)
        return (yield from find_missing_games(self._library))

    def start_afresh(self) -> Path:
        """Begin a new library with the open game, and say where the damaged one is kept."""
        self._fresh_starts += 1
        aside = set_aside(self._library)
        if self._open_game.timeline:
            self._open_game.autosave.queue(self._open_game.timeline)
        self._open_game.flush()
        return aside

    def back_up(self) -> Job[Path]:
        return back_up(self._library, self._avatars.for_backup())

    def back_up_to(self, target: Path) -> Job[None]:
        """Make a backup, and copy it to a file of the user's choice."""
        made = yield from subjob(self.back_up(), 0, 0.5)
        yield from subjob(copy_file(made, target), 0.5, 1)

    def restore_file(self, source: Path) -> Job[RestoreResult]:
        """Restore a file that the user has chosen, and that may be anything."""
        damaged = StorageError(StorageReason.DAMAGED_BACKUP, name=source.name)
        try:
            check_backup(source)
            restored = yield from self.restore(source)
        except DamagedLibraryError as error:
            if error.facts["path"] == source:
                raise damaged from error
            raise
        if restored.unreadable and not restored.games:
            raise damaged
        return restored

    def restore(self, source: Path) -> Job[RestoreResult]:
        """Restore a backup with its avatars, and say what came back."""
        restored = yield from restore(self._library, source)
        damaged: list[str] = []
        try:
            self._avatars.restore(avatars_in(source, damaged))
        except AppError:
            # The games are back, so this must not pass for a restore that failed.
            damaged.append(source.name)
        self._archive.changed.emit()
        return restored._replace(faces_lost=bool(damaged))

    def open_latest(self) -> None:
        if self._open_game.sheet is None and (game_id := self._library.latest()):
            self._archive.open(game_id)
