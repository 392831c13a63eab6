"""The version, and the licences of what the program is built with."""

from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from ohhell_desktop import __version__
from ohhell_desktop.resource_files import resource
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, caption
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.layout import fit_screen, row

from .pages import document


class About(Dialog):
    """The About dialog."""

    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, tr("About"), tr("Close"))
        notices = [(path.stem, path) for path in sorted(resource("licences").glob("*.txt"))]
        self._choice = ComboBox([*notices, ("Inter", resource("fonts/LICENSE.txt"))])
        self._choice.choose(resource("licences/Notices.txt"))
        self._text = document(tr("The licence"))
        for line in (
            Label(f"{PRODUCT} {__version__}", size=24, weight=BOLD),
            Label(
                tr(
                    "A score pad that never uses the internet. Built with Qt {version}.",
                    version=qVersion(),
                )
            ),
            Label(tr("Your games are in {path}", path=folder), "soft"),
        ):
            self.body.addWidget(line)
        self.body.addLayout(row(caption(tr("Licences"), self._choice), self._choice, None))
        self.body.addWidget(self._text, 1)
        self._choice.currentIndexChanged.connect(self._show_licence)
        self._show_licence()
        self._text.setFocus()
        fit_screen(self, 760, 600)

    def _show_licence(self) -> None:
        self._text.setPlainText(Path(str(self._choice.value)).read_text("utf-8", "replace"))
