"""A button for each answer that is on offer, as many to a line as fit."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ohhell_desktop.scorekeeping.question import Offer, PresetPoints, Question
from ohhell_desktop.text.prompt import bonus_caption, offer_name
from ohhell_desktop.ui.drawing.canvas import RESTYLED
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, button, escape_mnemonic
from ohhell_desktop.ui.widgets.layout import column, tab_order

_GAP = 6
_PRIMARY = Offer.MADE, Offer.TAKE_TYPED, Offer.NOBODY_WON

Answer = Offer | PresetPoints


class AnswerButtons(QWidget):
    """The buttons for answers other than numbers and suits."""

    def __init__(self, take: Callable[[Answer], None]) -> None:
        super().__init__()
        self._take = take
        self._buttons: dict[Answer, QPushButton] = {}
        self._names: dict[Answer, str] = {}
        self.hide()

    def show_answers(
        self,
        question: Question,
        answers: Sequence[Answer],
        idle: Container[Offer] = (),
        blank: Container[Offer] = (),
    ) -> None:
        """Show a button for each answer.

        Those that are `idle` are greyed out, and those that are `blank` are left out. Both keep
        their places, so that a click too many hits nothing else.
        """
        names = {answer: offer_name(question, answer) for answer in answers}
        if names != self._names:
            self._show(names)
        for answer in answers:
            self._buttons[answer].setEnabled(answer not in idle)
            self._buttons[answer].setVisible(answer not in blank)

    def _show(self, names: dict[Answer, str]) -> None:
        for answer in self._names.keys() - names.keys():
            self._buttons[answer].hide()
        self._names = names
        for answer, name in names.items():
            if answer not in self._buttons:
                take = partial(self._take, answer)
                self._buttons[answer] = button("", take, primary=answer in _PRIMARY)
                self._buttons[answer].setParent(self)
            self._buttons[answer].setText(escape_mnemonic(name))
        tab_order(*(self._buttons[answer] for answer in names))
        self.setVisible(bool(names))
        self._arrange()

    def _arrange(self) -> None:
        lines: list[list[tuple[QPushButton, int]]] = []
        for each in (self._buttons[answer] for answer in self._names):
            width = each.sizeHint().width() + _GAP
            if not lines or sum(wide for _, wide in lines[-1]) + width > self.width() + _GAP:
                lines.append([])
            lines[-1].append((each, width))
        height = scaled(32)
        for number, line in enumerate(lines):
            left, share = 0.0, (self.width() + _GAP) / sum(wide for _, wide in line)
            top = number * (height + _GAP)
            for each, width in line:
                each.setGeometry(int(left), top, int(width * share) - _GAP, height)
                left += width * share
        self.setFixedHeight(max(0, len(lines) * (height + _GAP) - _GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLED:
            QTimer.singleShot(0, self, self._arrange)


class BonusButtons(QWidget):
    """The buttons for bonuses, under the name of the player who gets them."""

    def __init__(self, take: Callable[[Answer], None]) -> None:
        super().__init__()
        self._whose, self._buttons = Label(weight=SEMIBOLD), AnswerButtons(take)
        self.setLayout(column(self._whose, self._buttons, gap=4))

    def show_bonuses(self, question: Question) -> None:
        self._whose.set_text(caption := bonus_caption(question))
        self._buttons.show_answers(question, question.points_answers("bonus"))
        self.setVisible(bool(caption))
