"""What the tabs of History share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.layout import row
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import JobProgress


class HistoryPage(QWidget):
    """A tab of History, which reads the library as a job."""

    # With the game's id.
    open_wanted = Signal(str)
    # With what is to be shared.
    share_wanted = Signal(object)

    def __init__(self, archive: Archive, notices: Notices) -> None:
        super().__init__()
        self._archive, self._notices, self.progress = archive, notices, JobProgress()

    def add_up(self, showing: Callable[[list[str]], Job[None]]) -> None:
        """Run a job that fills the page. It is given a list for the ids of damaged games."""
        damaged: list[str] = []
        done = self._notices.left_out
        failed = partial(self._notices.show_error, tr("The games can’t be added up."))
        self.progress.run(tr("Adding up…"), showing(damaged), lambda _: done(damaged), failed)


def sides(left: QWidget | QLayout, right: QWidget, *shares: int) -> QLayout:
    """A list beside what is chosen in it, with these shares of the width."""
    both = row(left, right, gap=14)
    for index, share in enumerate(shares):
        both.setStretch(index, share)
    return both
