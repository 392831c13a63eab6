"""Has the night's games looked up, between events, whenever they may have changed."""

from PySide6.QtCore import QObject

from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import listen, timer
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import JobRunner

_STARTED_MS = 1000


class TonightLoader(QObject):
    """Reloads `Tonight` in the background when a game opens or ends, or the library changes."""

    def __init__(
        self, parent: QObject, tonight: Tonight, archive: Archive, notices: Notices
    ) -> None:
        super().__init__(parent)
        self.tonight, open_game = tonight, tonight.open_game
        self._open_game, self._notices = open_game, notices
        self._runner = JobRunner(self)
        self._soon = timer(self, _STARTED_MS, self._reload)
        self.destroyed.connect(lambda: tonight.close())
        listen(self, self._follow_room, open_game.opened, archive.changed)
        listen(self, self._reload, open_game.opened, open_game.finished, archive.changed)

    def starting(self) -> None:
        """Put off the first load, so that starting the program never waits for it."""
        self.stop()
        self._soon.start()
        if not self.tonight.room:
            self._follow_room()

    def stop(self) -> None:
        self._runner.cancel()
        self._soon.stop()

    def _follow_room(self) -> None:
        try:
            self.tonight.follow_room()
        except AppError as error:
            self._unreadable(error)

    def _reload(self) -> None:
        self._soon.stop()
        self._runner.run(self.tonight.reload(), self._loaded, self._unreadable)

    def _loaded(self, damaged: list[str]) -> None:
        self._notices.withdraw("night")
        self._notices.left_out(damaged)

    def _unreadable(self, error: AppError) -> None:
        # While games can't be saved either, that banner says enough.
        if not self._open_game.saving.failure:
            said = tr("Earlier games can’t be shown.")
            self._notices.post("night", said, cause=error, state=error.why)
