"""Small dialogs. None runs an event loop of its own, and a refusal leaves the dialog open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QPushButton,
    QToolButton,
    QWidget,
)

from ...problems import Problem
from ...text.refusals import explain
from ...text.translate import tr, window_title
from ..drawing.theme import scaled
from .controls import ENTER, Label, button, caption, line_edit
from .layout import column
from .voice import announce

_ROLE = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """`body` is above a line for refusals and the buttons."""

    def __init__(self, parent: QWidget | None, title: str, dismiss: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(window_title(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self.body = column(gap=12)
        self.problem = Label(tone="wrong")
        self.problem.hide()
        self.buttons = QDialogButtonBox()
        self.dismiss = button(dismiss or tr("Cancel"), self.reject)
        self.buttons.addButton(self.dismiss, _ROLE.RejectRole)
        layout = column(self.body, self.problem, self.buttons, gap=12, margin=18)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def offer(self, text: str, act: Callable[[], object], *, primary: bool = False) -> QPushButton:
        """A button that acts, and closes the dialog unless that is refused."""
        return self.add_button(text, partial(self._finish_with, act), primary=primary)

    def closing_button(self, text: str, act: Callable[[], object]) -> QPushButton:
        """The same, for the dialog's body."""
        return button(text, partial(self._finish_with, act))

    def _finish_with(self, act: Callable[[], object]) -> None:
        if self.attempt(act):
            self.accept()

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
        except Problem as refusal:
            self.refuse(refusal)
            return False
        return True

    def refuse(self, refusal: Problem) -> None:
        # To be spoken, even if it is the same again.
        self.problem.clear()
        self.complain(explain(refusal))

    def complain(self, sentence: str) -> None:
        before = self.problem.text()
        self.problem.say_or_hide(sentence)
        if self.problem.text() != before:
            announce(self, sentence)


class Form(Dialog):
    """A sentence and a few labelled controls."""

    def __init__(
        self, parent: QWidget | None, title: str, about: str = "", dismiss: str = ""
    ) -> None:
        super().__init__(parent, title, dismiss)
        self.about = Label()
        self.about.setMinimumWidth(scaled(400))
        self.about.say(about)
        self.fields = form()
        self.body.addWidget(self.about)
        self.body.addLayout(self.fields)
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def field(self, label: str, control: QWidget) -> None:
        self.fields.addRow(caption(label, control), control)
        if self.fields.rowCount() == 1:
            control.setFocus()


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(7)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def ask_text(
    parent: QWidget, title: str, about: str, label: str, text: str, take: Callable[[str], object]
) -> Form:
    dialog = Form(parent, title, about)
    edit = line_edit(label, text)
    edit.selectAll()
    dialog.field(label, edit)
    dialog.offer(tr("Save"), lambda: take(edit.text()), primary=True)
    dialog.show()
    return dialog
