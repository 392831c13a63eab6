"""Banners across the top of a window. They inform without taking the keyboard from the game."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr

from .controls import Label, button
from .layout import Grow, column, container, row
from .progress import JobProgress
from .voice import announce

T = TypeVar("T")
Action = tuple[str, Callable[[], object]]

_BRIEF_MS = 8000
_MARGIN = 14, 5, 10, 5
# The topics of what has gone well.
_GOOD = "news", "deleted"


class Notices(QWidget):
    """The banners of a window. There is one for each topic, and a newer one replaces the older."""

    def __init__(self) -> None:
        super().__init__()
        self._banners: dict[str, tuple[str, QWidget]] = {}
        # The topics and states of the banners that the user has closed for good.
        self.dismissed: set[tuple[str, Hashable]] = set()
        self._layout = column(gap=1)
        self.setLayout(self._layout)
        self.hide()

    @property
    def sentences(self) -> list[str]:
        return [sentence for sentence, _ in self._banners.values()]

    def post(
        self,
        topic: str,
        sentence: str,
        *offers: Action,
        cause: AppError | None = None,
        alarm: bool = False,
        closable: bool = True,
        state: Hashable = None,
    ) -> None:
        """Show a banner.

        One that tells of something lasting, which will be found again, names it in `state`. Once
        the user has closed it, it does not come back for the same state.
        """

        def close() -> None:
            if state is not None:
                self.dismissed.add((topic, state))
            self.withdraw(topic)

        if (topic, state) in self.dismissed:
            self.withdraw(topic)
            return
        sentence = f"{sentence} {error_message(cause)}".strip() if cause else sentence
        if topic in self._banners and self._banners[topic][0] == sentence and not closable:
            return
        if closable:
            offers = (*offers, (tr("Close"), close))
        good = topic in _GOOD and not cause
        inside = row(Grow(Label(sentence)), *(button(*each) for each in offers), margin=_MARGIN)
        banner = container(inside, "alarm" if alarm else "success" if good else "notice")
        self.withdraw(topic)
        self._banners[topic] = sentence, banner
        self._layout.addWidget(banner)
        banner.show()
        self.show()
        announce(self, sentence)

    def mention(self, sentence: str) -> None:
        """Show good news, which goes away by itself."""
        self.post("news", sentence)
        _, banner = self._banners["news"]
        QTimer.singleShot(_BRIEF_MS, banner, lambda: self.withdraw("news"))

    def show_error(self, what_failed: str, error: AppError) -> None:
        self.post("refusal", what_failed, cause=error, alarm=True)

    def left_out(self, damaged: list[str]) -> None:
        if damaged:
            cause = StorageError(StorageReason.GAMES_LEFT_OUT, games=damaged)
            self.post("left out", "", cause=cause, state=frozenset(damaged))

    def attempt(self, what_failed: str, act: Callable[[], object]) -> bool:
        try:
            act()
        except AppError as error:
            self.show_error(what_failed, error)
            return False
        return True

    def run(
        self,
        doing: str,
        refused: Callable[[AppError], object],
        job: Job[T],
        done: Callable[[T], object],
    ) -> None:
        """Run a job with a bar of its own among the banners."""
        progress = JobProgress()
        self._layout.addWidget(progress)
        progress.runner.stopped.connect(progress.deleteLater)
        self.show()
        progress.run(doing, job, done, refused)

    def withdraw(self, topic: str) -> None:
        if topic in self._banners:
            _, banner = self._banners.pop(topic)
            banner.hide()
            banner.deleteLater()
