"""An unexpected error goes to a log file and to a plain dialog."""

import sys
from datetime import datetime
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from PySide6.QtWidgets import QDialog

from ohhell_desktop import __version__
from ohhell_desktop.storage.files import append_to_log
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.dialogs import FormDialog

from .main_window import MainWindow

LOG_NAME = "errors.log"


class CrashReporter:
    """Logs an unexpected error and tells the user.

    `window` is None until the main window exists.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / LOG_NAME
        self.window: MainWindow | None = None
        self._dialog: QDialog | None = None

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        about = f"{datetime.now():%Y-%m-%d %H:%M:%S} ohhell {__version__} on {sys.platform}\n"
        logged = self._log(about + "".join(format_exception(kind, error, trace)))
        # An error in painting comes again with every frame.
        if self._dialog:
            return
        said = "\n\n".join((tr("Something went wrong inside Oh Hell."), self._state(), logged))
        self._dialog = FormDialog(self.window, tr("Something went wrong"), said, tr("Close"))
        self._dialog.finished.connect(self._forget)
        self._dialog.show() if self.window else self._dialog.exec()

    def _forget(self) -> None:
        self._dialog = None

    def _state(self) -> str:
        if self.window is None or self.window.open_game.saving.safe:
            return tr("Your game is saved, up to the last entry.")
        return tr("The latest scores are not saved. Use Share, then Save a copy, before you quit.")

    def _log(self, text: str) -> str:
        """Write the text, and say where it went."""
        try:
            append_to_log(self._path, text)
        except OSError as failure:
            facts = {"path": self._path, "cause": failure.strerror, "details": text[-600:]}
            return tr("The log {path} can’t be written ({cause}). The error: {details}", **facts)
        return tr("The details are in {path}", path=self._path)
