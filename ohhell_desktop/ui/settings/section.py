"""A part of the dialog: a heading, and its controls beside it."""

from PySide6.QtWidgets import QFrame

from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row

from .binder import ControlBinder
from .draft import Draft


class Section(QFrame):
    """A `heading` with a `body` of controls beside it, under a thin line."""

    def __init__(self, draft: Draft, title: str) -> None:
        super().__init__()
        self.draft, self.binder = draft, ControlBinder(draft)
        self.setProperty("tone", "section")
        self.heading = Label(title, size=15, weight=BOLD)
        self.heading.setWordWrap(False)
        self.heading.setMinimumHeight(scaled(28))
        self.body = column(gap=6)
        layout = row(column(self.heading, STRETCH, gap=0), self.body, gap=14)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 9, 0, 9)
        self.setLayout(layout)
