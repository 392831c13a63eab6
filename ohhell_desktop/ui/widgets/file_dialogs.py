"""The system's dialogs for files and folders. They open where the last one was left."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.files import write_file
from ohhell_desktop.storage.gamefile import BACKUP_SUFFIXES
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.formats import window_title
from ohhell_desktop.text.i18n import tr

from .dialogs import FormDialog
from .notices import Notices

PathHandler = Callable[[Path], object]


class FileDialogs(NamedTuple):
    """Opens file dialogs for one window, whose `notices` say how saving went."""

    window: QWidget
    notices: Notices
    preferences: PreferenceFile

    def _dialog(self, title: str, kinds: str, take: PathHandler) -> QFileDialog:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folders = self.preferences.values.folder, documents
        folder = next((each for each in folders if each and Path(each).is_dir()), str(Path.home()))
        dialog = QFileDialog(self.window, window_title(title), folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def chosen() -> None:
            for path in map(Path, dialog.selectedFiles()):
                self.preferences.remember(folder=str(path.parent))
                take(path)

        dialog.accepted.connect(chosen)
        return dialog

    def ask_to_open(self, title: str, kinds: str, take: PathHandler) -> None:
        dialog = self._dialog(title, f"{kinds};;{tr('All files')} (*)", take)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_folder(self, title: str, take: PathHandler) -> None:
        dialog = self._dialog(title, "", take)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def ask_to_save(self, kind: str, name: str, contents: Callable[[], bytes]) -> None:
        """Ask where a file goes, then make it and write it whole."""

        def write(path: Path) -> Job[None]:
            write_file(path, contents())
            yield 1

        self.ask_to_write(kind, name, write)

    def ask_to_write(self, kind: str, name: str, write: Callable[[Path], Job[None]]) -> None:
        def writing(path: Path) -> Job[Path]:
            yield from write(path)
            return path

        def save(path: Path) -> None:
            failed = partial(self.notices.show_error, tr("The file was not saved."))
            self.notices.run(tr("Saving…"), failed, writing(path), self._say_saved)

        self._ask_where(kind, name, save)

    def _say_saved(self, path: Path) -> None:
        self.notices.withdraw("refusal")
        # Translators: a verb.
        itself = tr("Open"), partial(self._open, path)
        folder = tr("Show in folder"), partial(self._open, path.parent)
        offers = [folder] if path.suffix in BACKUP_SUFFIXES else [itself, folder]
        self.notices.post("news", tr("Saved as {path}", path=path), *offers)

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(path))):
            said = tr("No program on this computer opens {path}", path=path)
            self.notices.post("refusal", said, alarm=True)

    def _ask_where(self, kind: str, name: str, save: PathHandler) -> None:
        suffix = Path(name).suffix

        def chosen(path: Path) -> None:
            # Not left to Qt, which adds it after GTK's dialog has looked for a file of that name.
            whole = path if path.suffix else path.with_name(path.name + suffix)
            if whole == path or not os.path.lexists(whole):
                save(whole)
                return
            about = tr("There is already a file called “{name}” in that folder.", name=whole.name)
            form = FormDialog(self.window, tr("Save"), about)
            form.add_closing_button(tr("Replace it"), partial(save, whole))
            again = partial(self._ask_where, kind, whole.name, save)
            form.ask(tr("Choose another name…"), again)

        dialog = self._dialog(tr("Save"), f"{kind} (*{suffix})", chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(name)
        dialog.open()
