"""A formula as lines to fill in, "When … score …", in fields that offer its words."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu, QSizePolicy, QWidget

from ohhell_desktop.engine.limits import MAX_LINES
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.formula import (
    CONDITION_WORDS,
    FUNCTIONS,
    JOINERS,
    WORDS,
    join_lines,
    parse_formula,
    split_lines,
)
from ohhell_desktop.text.formula import (
    COMMON_CONDITIONS,
    WORD_MEANINGS,
    condition_in_words,
    in_words,
)
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.painting import paint_on
from ohhell_desktop.ui.drawing.scene import stroke
from ohhell_desktop.ui.drawing.theme import current_theme, scaled
from ohhell_desktop.ui.widgets.controls import (
    ENTER,
    Label,
    action,
    button,
    set_style_property,
    small_tool,
)
from ohhell_desktop.ui.widgets.fields import styled_popup
from ohhell_desktop.ui.widgets.layout import Grow, column, container, row, tab_order

_NUMBER_WORDS = [word for word in (*WORDS, *FUNCTIONS) if word not in CONDITION_WORDS]
_LAST_WORD = re.compile(r"[^\W\d]*$")


class FormulaField(QLineEdit):
    """A line edit that completes a formula's words, and underlines a mistake."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("plain", True)
        # Where the mistake starts and ends in the text.
        self.mistake: tuple[int, int] | None = None
        listed = QStringListModel([f"{word}   {in_words(word)}" for word in words], self)
        self._completer = QCompleter(listed, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._complete)
        self.textEdited.connect(self._offer)

    def _begun(self) -> str:
        return cast(re.Match[str], _LAST_WORD.search(self.text()[: self.cursorPosition()]))[0]

    def _offer(self) -> None:
        begun, popup = self._begun(), styled_popup(self._completer)
        self._completer.setCompletionPrefix(begun)
        if not begun or begun.lower() in WORD_MEANINGS or not self._completer.completionCount():
            popup.hide()
            return
        self._completer.complete(self.rect().adjusted(0, 0, max(0, scaled(280) - self.width()), 0))
        popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _complete(self, line: str) -> None:
        self.cursorBackward(True, len(self._begun()))
        self.insert(line.split()[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Ignoring a key leaves it to the list of words.
        if event.key() in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mark(self, mistake: tuple[int, int] | None) -> None:
        self.mistake = mistake
        set_style_property(self, "wrong", mistake is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.mistake is None:
            return
        # From the caret, which is the one place that the field tells however it has scrolled.
        text, advance, caret = self.text(), self.fontMetrics().horizontalAdvance, self.cursorRect()
        origin = caret.center().x() + 1 - advance(text[: self.cursorPosition()])
        left, right = (origin + advance(text[:at]) for at in self.mistake)
        wave = range(left, max(right, left + 10) + 1, 2)
        points = [(float(x), caret.bottom() + step % 2 * 2.0) for step, x in enumerate(wave)]
        paint_on(self, [stroke(points, current_theme().red, 1.5)])


class _Line(QWidget):
    """The fields for one line of a formula."""

    def __init__(
        self, number: int, edited: Callable[[], None], remove: Callable[[int], None]
    ) -> None:
        super().__init__()
        line = number + 1
        self.condition = FormulaField((*WORDS, *JOINERS, *FUNCTIONS))
        self.points = FormulaField(_NUMBER_WORDS)
        self.condition.setAccessibleName(tr("Line {line}: when", line=line))
        self.points.setAccessibleName(tr("Line {line}: score", line=line))
        self.condition.setPlaceholderText(tr("Pick one"))
        name = tr("Common conditions for line {line}", line=line)
        common = small_tool("", name, self._list_conditions)
        common.setArrowType(Qt.ArrowType.DownArrow)
        self._remove = small_tool("×", tr("Remove line {line}", line=line), partial(remove, number))
        keep = self._remove.sizePolicy()
        keep.setRetainSizeWhenHidden(True)
        self._remove.setSizePolicy(keep)
        self._when = container(row(Label(tr("When")), self.condition, common, gap=4))
        self._otherwise = Label()
        for part in self._when, self._otherwise, self.points:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # Translators: a verb, before the points of a formula's line.
        score = Label(tr("score")), Grow(self.points), self._remove
        self.setLayout(row(Grow(self._when), Grow(self._otherwise), *score, gap=6))
        self.stops = self.condition, common, self.points, self._remove
        for field in self.condition, self.points:
            field.textChanged.connect(lambda: edited())

    @property
    def parts(self) -> tuple[str, str]:
        return self.condition.text().strip(), self.points.text().strip()

    def show_parts(self, parts: tuple[str, str], *, last: bool, only: bool) -> None:
        for field, text in zip((self.condition, self.points), parts, strict=True):
            with QSignalBlocker(field):
                field.setText(text)
                field.setCursorPosition(0)
        plain = last and not parts[0]
        self._when.setVisible(not plain)
        self._remove.setVisible(not plain)
        otherwise = tr("Always") if only else tr("Otherwise")
        self._otherwise.set_text_or_hide(otherwise if plain else "")

    def _list_conditions(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for condition in COMMON_CONDITIONS:
            words = f"{condition_in_words(condition)}\t{condition}"
            menu.addAction(action(menu, words, partial(self._choose, condition)))
        menu.popup(self.condition.mapToGlobal(self.condition.rect().bottomLeft()))

    def _choose(self, condition: str) -> None:
        self.condition.setText(condition)
        self.condition.setCursorPosition(0)
        self.points.setFocus()


class FormulaEditor(QWidget):
    """The editor of a formula, with a row of fields for each line."""

    edited = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[_Line] = []
        self._count = 0
        self._rows = column(gap=4)
        self._add = button(tr("Add a line"), self._add_line)
        hint = Label(tr("The first line that fits gives the points."), "soft", 12)
        self.setLayout(column(row(self._add, Grow(hint), gap=10), self._rows, gap=6))

    @property
    def _parts(self) -> list[tuple[str, str]]:
        return [line.parts for line in self._lines[: self._count]]

    @property
    def formula(self) -> str:
        """The formula as it is typed. A line that is still blank is no part of it."""
        *first, last = self._parts or [("", "")]
        return join_lines([*filter(any, first), last])

    def show_formula(self, formula: str) -> None:
        if formula != self.formula or not self._count:
            self._show_parts(split_lines(formula)[: MAX_LINES + 1] or [("", "")])
        try:
            parse_formula(self.formula)
        except Refusal as refusal:
            self._underline(*(int(str(refusal.facts[each])) for each in ("start", "end")))
        else:
            self._underline(-1, -1)

    def _underline(self, start: int, end: int) -> None:
        formula, at, lines = self.formula, 0, self._lines[: self._count]
        for line in lines:
            for field in line.condition, line.points:
                text, lead = field.text().strip(), len(field.text()) - len(field.text().lstrip())
                # Empty points stand where their line ends, and an empty condition nowhere.
                counts = text or (field is line.points and (any(line.parts) or line is lines[-1]))
                at = formula.find(text, at) if text else at
                here = counts and at <= start <= at + len(text) + (0 if text else 2)
                field.mark((start - at + lead, end - at + lead) if here else None)
                at += len(text)

    def _show_parts(self, parts: list[tuple[str, str]]) -> None:
        for number in range(len(self._lines), len(parts)):
            self._lines.append(_Line(number, self._edited, self._remove))
            self._rows.addWidget(self._lines[-1])
        self._count = len(parts)
        for number, line in enumerate(self._lines):
            line.setVisible(number < len(parts))
            if number < len(parts):
                line.show_parts(parts[number], last=number == len(parts) - 1, only=len(parts) == 1)
        tab_order(self._add, *(each for line in self._lines for each in line.stops))
        self._add.setEnabled(len(parts) < MAX_LINES)

    def _edited(self) -> None:
        self.edited.emit(self.formula)

    def _add_line(self) -> None:
        # At the top, because a special case must come before the line that would catch it.
        self._show_parts([("", ""), *self._parts])
        self._lines[0].condition.setFocus()

    def _remove(self, number: int) -> None:
        self._show_parts(self._parts[:number] + self._parts[number + 1 :] or [("", "")])
        self._edited()
