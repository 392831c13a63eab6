"""Runs a job in slices between the window's events, with a bar and a way to cancel."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.text.i18n import tr

from .controls import Label, button, timer
from .layout import row

T = TypeVar("T")

_SLICE_SECONDS = 0.012
_SHOWN_AFTER_SECONDS = 0.25


class JobRunner(QObject):
    """Runs a job between the window's events. Starting another cancels the one before."""

    advanced = Signal(float)
    stopped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[None] | None = None
        self._timer = timer(self, 0, self._advance, repeats=True)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self, job: Job[T], done: Callable[[T], object], refused: Callable[[AppError], object]
    ) -> None:
        def whole() -> Job[None]:
            try:
                result = yield from job
            except AppError as error:
                self._stop()
                refused(error)
            except Exception:
                self._stop()
                raise
            else:
                self._stop()
                done(result)

        self.cancel()
        self._job = whole()
        self._timer.start()

    def cancel(self) -> None:
        if job := self._job:
            self._stop()
            job.close()

    def _stop(self) -> None:
        self._job = None
        self._timer.stop()
        self.stopped.emit()

    def _advance(self) -> None:
        job, until = self._job, monotonic() + _SLICE_SECONDS
        for share in job or ():
            if monotonic() > until:
                self.advanced.emit(share)
                return


def stop_jobs(window: QObject) -> None:
    """Cancel every job that runs for this window."""
    for runner in window.findChildren(JobRunner):
        runner.cancel()


class JobProgress(QWidget):
    """A `JobRunner` with a progress bar and a Stop button, which stay hidden for a quick job."""

    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runner = JobRunner(self)
        self._began = 0.0
        self._doing = Label(wrap=False)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName(tr("Progress"))
        self.setLayout(row(self._doing, self._bar, button(tr("Stop"), self._cancel), margin=6))
        self.hide()
        self.runner.advanced.connect(self._show_share)
        self.runner.stopped.connect(self.hide)

    def run(
        self,
        doing: str,
        job: Job[T],
        done: Callable[[T], object],
        refused: Callable[[AppError], object],
    ) -> None:
        self._doing.set_text(doing)
        self._began = monotonic()
        self.runner.run(job, done, refused)

    def _cancel(self) -> None:
        self.runner.cancel()
        self.cancelled.emit()

    def _show_share(self, share: float) -> None:
        if monotonic() - self._began > _SHOWN_AFTER_SECONDS:
            self._bar.setValue(round(share * 1000))
            self.show()
