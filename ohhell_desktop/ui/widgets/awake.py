"""Keeps the computer and its display on, for the TV and for phones."""

import logging
from threading import Event, Thread

from PySide6.QtCore import QObject, Signal

from .controls import timer

_log = logging.getLogger(__name__)
_ASK_MS = 100


class StayAwake(QObject):
    """Asks the system to keep the display on.

    It does so on a thread of its own: the system can be slow to answer, and Windows asks by thread.
    """

    refused = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._done: Event | None = None
        self._answered, self._failed = Event(), Event()
        # The thread may outlive this object, so it is asked rather than left to send a signal.
        self._poll = timer(self, _ASK_MS, self._check_answer, repeats=True)

    def start(self) -> None:
        if self._done is None:
            # Slow to load, and only the TV and sharing need it.
            from wakepy import keep

            self._done = done = Event()
            self._answered, self._failed = answered, failed = Event(), Event()

            def hold() -> None:
                try:
                    with keep.presenting(on_fail="error"):
                        answered.set()
                        done.wait()
                except Exception as error:
                    _log.warning("The display may go to sleep: %s", str(error).partition("\n")[0])
                    failed.set()

            Thread(target=hold, name="stay awake", daemon=True).start()
            self._poll.start()

    def _check_answer(self) -> None:
        if self._failed.is_set():
            self._poll.stop()
            self.refused.emit()
        elif self._answered.is_set():
            self._poll.stop()

    def stop(self) -> None:
        self._poll.stop()
        if self._done:
            self._done.set()
            self._done = None
