"""Says when the game is not being saved, and offers another place for it."""

from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import listen, timer
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs

RETRY_MS = 3000


class UnsavedWarning:
    """The banner that shows while saving fails, and the question before quitting then."""

    def __init__(self, open_game: OpenGame, files: FileDialogs) -> None:
        self._open_game, self._files = open_game, files
        self._leaving_anyway = False
        self._retry = timer(files.window, RETRY_MS, open_game.flush)
        listen(files.window, self._show, open_game.saving_changed)

    def _show(self) -> None:
        saving, notices = self._open_game.saving, self._files.notices
        if saving.failure is None:
            notices.withdraw("unsaved")
            notices.mention(tr("Saving works again, and has caught up."))
            return
        self._retry.start()
        if saving.safe:
            sentence = tr("For now, this game is saved as a file in {path}.", path=saving.spare)
        else:
            sentence = tr("This game is not saved. Play on: saving catches up when it can.")
        offer = tr("Save somewhere else…"), self._ask_folder
        cause = saving.spare_failure or saving.failure
        notices.post("unsaved", sentence, offer, cause=cause, alarm=not saving.safe, closable=False)

    def _ask_folder(self) -> None:
        self._files.ask_folder(tr("Where can the game be saved?"), self._open_game.save_elsewhere)

    def may_close(self) -> bool:
        """Whether the window may close. If that would lose scores, the user is asked first."""
        self._open_game.flush()
        if self._open_game.saving.safe or self._leaving_anyway:
            return True
        about = tr("The latest scores are not saved. If you quit now, they are lost.")
        dialog = FormDialog(self._files.window, tr("Not saved"), about, tr("Keep playing"))
        dialog.add_closing_button(tr("Quit and lose them"), self._leave)
        dialog.ask(tr("Save somewhere else…"), self._ask_folder)
        return False

    def _leave(self) -> None:
        self._leaving_anyway = True
        self._files.window.close()
