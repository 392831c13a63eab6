"""Has the night's games looked up, between events, whenever they may have changed."""

from PySide6.QtCore import QObject, QTimer

from ...problems import Problem
from ...scorekeeping.archive import Archive
from ...scorekeeping.open_game import OpenGame
from ...scorekeeping.tonight import Tonight
from ...text.translate import tr
from ..widgets.controls import listen
from ..widgets.notices import Notices
from ..widgets.progress import Runner

_STARTED_MS = 1000


class NightWatch(QObject):
    def __init__(
        self, parent: QObject, open_game: OpenGame, archive: Archive, notices: Notices
    ) -> None:
        super().__init__(parent)
        self.tonight = Tonight(open_game, archive)
        self._open_game, self._notices = open_game, notices
        self._runner = Runner(self)
        self._soon = QTimer(self, interval=_STARTED_MS, singleShot=True)
        self._soon.timeout.connect(self._look)
        listen(self, self._look, open_game.opened, open_game.finished, archive.changed)

    def starting(self) -> None:
        """Starting never waits for the night."""
        self.stop()
        self._soon.start()

    def stop(self) -> None:
        self._runner.cancel()
        self._soon.stop()

    def _look(self) -> None:
        self._soon.stop()
        self._runner.run(self.tonight.look(), self._looked, self._unreadable)

    def _looked(self, damaged: list[str]) -> None:
        self._notices.withdraw("night")
        self._notices.left_out(damaged)

    def _unreadable(self, problem: Problem) -> None:
        # While games can't be saved either, that banner says enough.
        if not self._open_game.autosave.failure:
            self._notices.post("night", tr("Earlier games can’t be shown."), cause=problem)
