"""Where an import asks how a sheet is to be read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ohhell_desktop.exchange.importer.questions import Question
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.imports import answer_text, outcome_text, question_text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, button, escape_mnemonic
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, row


class _Choice(QRadioButton):
    """An answer that the arrow keys pick. While none is picked, Qt would only move the focus."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            for choice in self.group().buttons():
                if choice.hasFocus():
                    choice.setChecked(True)


class QuestionBox(QWidget):
    """A question and its answers, each with the winners that it gives. None is picked at first.

    `answered` gives the question's key and the choice.
    """

    answered = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.question: Question | None = None
        self._text, self._choices = Label(size=18, weight=SEMIBOLD), QButtonGroup(self)
        self._answers = container(column())
        self._go_on = button(tr("Go on"), self.answer)
        self._choices.idToggled.connect(lambda: self._go_on.setEnabled(True))
        self._column = column(self._text, self._answers, row(self._go_on, STRETCH), gap=14)
        self.setLayout(self._column)

    def ask(self, question: Question | None) -> None:
        """Show a question, or nothing."""
        self.question = question
        self.setVisible(question is not None)
        for old in self._choices.buttons():
            self._choices.removeButton(old)
        if question is None:
            return
        answers = column(gap=4)
        for number, answer in enumerate(question.answers):
            choice = _Choice(escape_mnemonic(answer_text(question, answer)))
            winners = Label(outcome_text(question, answer))
            winners.setContentsMargins(scaled(28), 0, 0, scaled(8))
            choice.setAccessibleDescription(winners.text())
            self._choices.addButton(choice, number)
            answers.addWidget(choice)
            answers.addWidget(winners)
        shown, self._answers = self._answers, container(answers)
        self._column.replaceWidget(shown, self._answers)
        shown.hide()
        shown.deleteLater()
        self._text.set_text(question_text(question))
        self._go_on.setEnabled(False)
        self._answers.show()
        self._choices.button(0).setFocus()

    def answer(self) -> None:
        """Give the answer that is picked, if one is."""
        if self.question and (picked := self._choices.checkedId()) >= 0:
            self.answered.emit(self.question.key, self.question.answers[picked].choice)
