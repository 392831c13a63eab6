"""Backing up after every game, and the way back from a library that is damaged or lost."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.recovery import MissingGames, Recovery, RestoreResult
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage.errors import is_damaged_game
from ohhell_desktop.storage.gamefile import BACKUP_SUFFIXES
from ohhell_desktop.text.backups import restore_report
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.widgets.controls import ComboBox, listen, timer
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.notices import Action
from ohhell_desktop.ui.widgets.progress import JobRunner


def _made_at(backup: Path) -> str:
    when = datetime.fromtimestamp(backup.stat().st_mtime)
    return f"{format_date(when)}, {when:%H:%M}"


class BackupController:
    """Runs backups and restores, and shows the banners about damaged or lost games."""

    def __init__(self, open_game: OpenGame, recovery: Recovery, files: FileDialogs) -> None:
        self._open_game, self._recovery, self._files = open_game, recovery, files
        self._notices, window = files.notices, files.window
        # One each, since a runner drops its job for the next.
        self._backing_up, self._salvaging, self._checking = (JobRunner(window) for _ in range(3))
        self._not_backed_up = partial(self._notices.show_error, tr("No backup was made."))
        listen(window, self._back_up_quietly, open_game.finished)
        listen(window, self._say_both_kept, recovery.kept_both)
        # Once whatever met them has ended, and once however often they were met.
        listen(window, timer(window, 0, self._replace_damaged_library).start, recovery.damage_found)
        listen(window, timer(window, 0, self._check_in_background).start, recovery.changed_outside)

    def _say_both_kept(self) -> None:
        said = tr("This game was also changed somewhere else. Both versions are kept in History.")
        self._notices.post("both kept", said)

    def _back_up_quietly(self) -> None:
        if not self._open_game.saving.failure:
            self._backing_up.run(self._recovery.back_up(), lambda _: None, self._not_backed_up)

    def ask_back_up(self) -> None:
        """Ask where, and save everything as one file."""
        # Translators: a kind of file, and the start of its name.
        kind = tr("Oh Hell backup")
        name = f"{kind} {date.today()}{BACKUP_SUFFIXES[0]}"
        self._files.ask_to_write(kind, name, self._recovery.back_up_to)

    def cannot_read(self, what_failed: str, error: AppError) -> None:
        if is_damaged_game(error):
            offer = tr("Restore from a backup…"), self.ask_restore
            self._notices.post("damage", what_failed, offer, cause=error, alarm=True)
        else:
            self._notices.show_error(what_failed, error)

    def _replace_damaged_library(self) -> None:
        if not self._recovery.may_start_afresh:
            return
        notices = self._notices
        for runner in self._backing_up, self._salvaging, self._checking:
            runner.cancel()
        try:
            aside = self._recovery.start_afresh()
        except AppError as error:
            notices.show_error(tr("The damaged library can’t be set aside."), error)
            return
        notices.withdraw("refusal")
        said = tr(
            "The library was damaged. It is kept as {path}, and a new one is begun.", path=aside
        )
        notices.withdraw("loss")
        newest = self._recovery.newest_good_backup()
        notices.post("damage", said, *([self._offer(newest)] if newest else []), alarm=True)

        def salvaged(restored: RestoreResult) -> None:
            self._report_restored(restored)
            self._check_in_background(offered=newest)

        def failed(cause: AppError) -> None:
            notices.post("news", tr("Nothing was restored."), cause=cause)
            self._check_in_background(offered=newest)

        # What can still be read of it is newer than any backup.
        self._salvaging.run(self._recovery.restore(aside), salvaged, failed)

    def check_for_loss(self) -> None:
        """Look in the backups for games that the library lacks.

        A library that was emptied or removed looks like a new one, but for its backups.
        """
        if self._recovery.is_empty():
            # At once, or the dialog for a first game would cover the banner.
            self._show_loss(None, run_job(self._recovery.find_missing_games()))
        else:
            self._check_in_background()

    def _check_in_background(self, offered: Path | None = None) -> None:
        if not self._salvaging.busy:
            show = partial(self._show_loss, offered)
            self._checking.run(self._recovery.find_missing_games(), show, self._not_checked)

    def _not_checked(self, error: AppError) -> None:
        # While games can't be saved either, that banner says enough.
        if not self._open_game.saving.failure:
            self._notices.show_error(tr("The library can’t be compared with its backups."), error)

    def _show_loss(self, offered: Path | None, loss: MissingGames | None) -> None:
        if loss is None or loss.source == offered:
            self._notices.withdraw("loss")
            return
        if loss.games:
            said = trn(
                "{n} game is missing from the library, but a backup has it.",
                "{n} games are missing from the library, but a backup has them.",
                loss.games,
            )
        else:
            said = trn(
                "A backup has entries or changes in {n} game that the library lacks.",
                "A backup has entries or changes in {n} games that the library lacks.",
                loss.versions,
            )
        self._notices.post("loss", said, self._offer(loss.source), alarm=True, state=loss)

    def _offer(self, backup: Path) -> Action:
        words = tr("Restore the backup of {when}", when=_made_at(backup))
        return words, partial(self.restore, backup)

    def ask_restore(self) -> None:
        found = list[tuple[str, Path]]()
        about = tr(
            "Restoring brings back the games that are missing, deleted or damaged. A game "
            "that differs keeps both versions. Backups are in {path}.",
            path=self._recovery.folder,
        )
        dialog = FormDialog(self._files.window, tr("Restore from a backup"), about)
        listed = dialog.attempt(
            lambda: found.extend((_made_at(p), p) for p in self._recovery.backups())
        )
        if listed and not found:
            # On a new computer there is nothing to choose from but a file.
            dialog.deleteLater()
            self._ask_file()
            return
        dialog.add_closing_button(tr("Another file…"), self._ask_file)
        if found:
            which = ComboBox(found)
            dialog.field(tr("Backup"), which)
            dialog.ask(tr("Restore"), lambda: self.restore(Path(str(which.value))))
        dialog.show()

    def _ask_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in BACKUP_SUFFIXES)
        self._files.ask_to_open(tr("Restore"), f"{tr('Oh Hell backup')} ({patterns})", self.restore)

    def restore(self, backup: Path) -> None:
        failed = partial(self._notices.show_error, tr("Nothing was restored."))
        job = self._recovery.restore_file(backup)
        self._notices.run(tr("Restoring…"), failed, job, self._restored)

    def _restored(self, restored: RestoreResult) -> None:
        self._notices.withdraw("damage")
        self._notices.withdraw("refusal")
        self._report_restored(restored)
        self._check_in_background()

    def _report_restored(self, restored: RestoreResult) -> None:
        self._notices.post("news", restore_report(restored))
        self._notices.attempt(tr("The last game can’t be opened."), self._recovery.open_latest)
