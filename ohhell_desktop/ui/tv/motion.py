"""The TV's two movements: totals that roll up, and the winner's confetti."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QObject

from ohhell_desktop.ui.widgets.controls import timer

from .state import TvState

ROLLING_SECONDS, CONFETTI_SECONDS = 0.8, 3.0
_FRAME_MS = 33


class Motion(QObject):
    """Runs the TV's animations.

    Any key ends one. At rest `progress` is 1, and no timer runs.
    """

    def __init__(self, parent: QObject, pages: TvState, draw: Callable[[], None]) -> None:
        super().__init__(parent)
        self._keeper, self._preferences, self._draw = pages.keeper, pages.preferences, draw
        self.progress, self._began, self._seconds = 1.0, 0.0, 1.0
        self._frames = timer(self, _FRAME_MS, self._advance, repeats=True)
        self._seen = pages.keeper.question
        pages.changed.connect(self._follow)

    def stop(self) -> None:
        self._frames.stop()
        self.progress = 1

    def painted(self) -> None:
        """Begin the wait for the next frame, so that a slow computer has time for keys."""
        if self._frames.isActive():
            self._frames.start()

    def _follow(self) -> None:
        question, seen, wanted = self._keeper.question, self._seen, self._preferences.values
        if question == seen and wanted.tv_motion:
            return
        self._seen = question
        self.stop()
        if not question or question.just_scored is None or not wanted.tv_motion:
            return
        if question.sheet.finished or wanted.tv_shows_scoring:
            self._seconds = CONFETTI_SECONDS if question.sheet.finished else ROLLING_SECONDS
            self.progress, self._began = 0, monotonic()
            self._frames.start()

    def _advance(self) -> None:
        self.progress = (monotonic() - self._began) / self._seconds
        if self.progress >= 1:
            self.stop()
        self._draw()
