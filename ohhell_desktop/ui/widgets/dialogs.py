"""Small dialogs. None runs an event loop of its own, and a refusal leaves the dialog open."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QWidget,
)

from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.formats import window_title
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import scaled

from .controls import ENTER, Label, button, caption, line_edit
from .layout import Grow, column
from .progress import JobRunner
from .voice import announce

T = TypeVar("T")

_ROLE = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """A modal dialog with a `body`, above a line for errors and the buttons."""

    def __init__(self, parent: QWidget | None, title: str, dismiss: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(window_title(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self.body = column(gap=12)
        self.error_label = Label(tone="wrong")
        self.error_label.hide()
        self.buttons = QDialogButtonBox()
        self.dismiss = button(dismiss or tr("Cancel"), self.reject)
        self.buttons.addButton(self.dismiss, _ROLE.RejectRole)
        self.setLayout(column(Grow(self.body), self.error_label, self.buttons, gap=12, margin=18))

    def ask(self, text: str, act: Callable[[], object]) -> QPushButton:
        """Add the main button, as `add_closing_button` does, and show the dialog."""
        main = self.add_closing_button(text, act, primary=True)
        self.show()
        return main

    def add_closing_button(
        self, text: str, act: Callable[[], object], *, primary: bool = False
    ) -> QPushButton:
        """Add a button that calls `act`, and closes the dialog unless that raises an error."""
        return self.add_button(text, partial(self._finish_with, act), primary=primary)

    def closing_button(self, text: str, act: Callable[[], object]) -> QPushButton:
        """Make a button like `add_closing_button`'s, for the dialog's body."""
        return button(text, partial(self._finish_with, act))

    def _finish_with(self, act: Callable[[], object]) -> None:
        if complaint := self.complaint():
            self.show_message(complaint)
        elif self.attempt(act):
            self.accept()

    def complaint(self) -> str:
        """What is wrong with the first field in sight whose text cannot be read, if any is."""
        fields = *self.findChildren(QLineEdit), *self.findChildren(QSpinBox)
        said = (each.property("complaint") for each in fields if each.isVisibleTo(self))
        return str(next(filter(None, said), ""))

    def add_button(
        self, text: str, act: Callable[[], object], *, primary: bool = False
    ) -> QPushButton:
        made = button(text, act, primary=primary)
        # The reset role puts a button apart, on the left.
        self.buttons.addButton(made, _ROLE.AcceptRole if primary else _ROLE.ResetRole)
        made.setDefault(primary)
        if primary and self.focusWidget() is None:
            made.setFocus()
        return made

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would press the main button, even with Cancel in focus.
        focused = self.focusWidget()
        if event.key() in ENTER and isinstance(focused, QPushButton | QToolButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def attempt(self, act: Callable[[], object]) -> bool:
        try:
            act()
        except AppError as error:
            self.show_error(error)
            return False
        return True

    def run(self, job: Job[T], done: Callable[[T], object]) -> None:
        """Run a job for as long as the dialog is open."""
        runner = JobRunner(self)
        self.finished.connect(runner.cancel)
        runner.run(job, done, self.show_error)

    def show_error(self, error: AppError) -> None:
        # To be spoken, even if it is the same again.
        self.error_label.clear()
        self.show_message(error_message(error))

    def show_message(self, sentence: str) -> None:
        before = self.error_label.text()
        self.error_label.set_text_or_hide(sentence)
        if self.error_label.text() != before:
            announce(self, sentence)


class FormDialog(Dialog):
    """A small dialog with a sentence and a few labelled controls."""

    def __init__(
        self, parent: QWidget | None, title: str, about: str = "", dismiss: str = ""
    ) -> None:
        super().__init__(parent, title, dismiss)
        self.about, self.fields = Label(), form_layout()
        self.about.setMinimumWidth(scaled(400))
        self.body.addWidget(self.about)
        self.body.addLayout(self.fields)
        self.about.set_text_or_hide(about)
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def field(self, label: str, control: QWidget) -> None:
        self.fields.addRow(caption(label, control), control)
        if self.fields.rowCount() == 1:
            control.setFocus()


def form_layout() -> QFormLayout:
    """Make an empty layout for controls with their labels beside them."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(7)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def ask_text(
    parent: QWidget, title: str, about: str, label: str, text: str, take: Callable[[str], object]
) -> FormDialog:
    """Open a dialog with one text field, whose Save button hands the text to `take`."""
    dialog = FormDialog(parent, title, about)
    edit = line_edit(label, text)
    edit.selectAll()
    dialog.field(label, edit)
    dialog.ask(tr("Save"), lambda: take(edit.text()))
    return dialog
