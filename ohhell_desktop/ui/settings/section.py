"""A part of the dialog: a heading, the few controls that everyone needs, and more on request."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLayout, QToolButton, QWidget

from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import Label, caption
from ohhell_desktop.ui.widgets.dialogs import form_layout
from ohhell_desktop.ui.widgets.layout import STRETCH, bring_into_view, column, container, row

from .binder import ControlBinder
from .draft import Draft


class Section(QWidget):
    """A heading, a few controls, and further options that fold away."""

    def __init__(self, draft: Draft, title: str, more: str) -> None:
        super().__init__()
        self.draft, self.binder = draft, ControlBinder(draft)
        self.basic = column(gap=7)
        self.more: QFormLayout = form_layout()
        self._folded = container(self.more)
        self._folded.hide()
        self.unfold = QToolButton()
        self.unfold.setText(more)
        self.unfold.setCheckable(True)
        self.unfold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.unfold.setAccessibleDescription(tr("Shows or hides more options"))
        self.unfold.toggled.connect(self._fold)
        self.unfold.clicked.connect(lambda: bring_into_view(self.unfold, to_the_top=True))
        self._fold(False)
        heading = Label(title, size=16, weight=BOLD)
        heading.setWordWrap(False)
        self.setLayout(column(row(heading, STRETCH, self.unfold), self.basic, self._folded, gap=5))

    def _fold(self, shown: bool) -> None:
        self.unfold.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self._folded.setVisible(shown)

    def option(
        self, label: str, control: QWidget, applies: Callable[[], object] | None = None
    ) -> None:
        """Add one of the further options, which is shown only while it `applies`."""
        if label:
            self.more.addRow(caption(label, control), control)
        else:
            self.more.addRow(control)
        if applies:
            self.binder.follow(self, lambda: self.more.setRowVisible(control, bool(applies())))

    def show_first(self, part: QWidget | QLayout) -> None:
        self.basic.addLayout(part) if isinstance(part, QLayout) else self.basic.addWidget(part)
