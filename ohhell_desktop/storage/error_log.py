"""The log of unexpected errors, which is kept to two small files."""

import logging
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

_MOST_BYTES = 1_000_000


class _Log(RotatingFileHandler):
    """A log file that raises an error when it cannot be written."""

    def handleError(self, record: logging.LogRecord) -> None:
        # The usual handler only prints that it failed, where nobody sees it.
        raise


def append(path: Path, text: str) -> None:
    """Add a report to the log at this path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_Log(path, "a", _MOST_BYTES, 1, "utf-8", errors="backslashreplace")) as log:
        log.emit(logging.makeLogRecord({"msg": text}))
