"""A formula as lines to fill in: "When … score …"."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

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
from ohhell_desktop.text.formula import COMMON_CONDITIONS, condition_in_words
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import Label, action, button, small_tool
from ohhell_desktop.ui.widgets.layout import Grow, column, container, row, tab_order

from .formula_field import FormulaField

_NUMBER_WORDS = [word for word in (*WORDS, *FUNCTIONS) if word not in CONDITION_WORDS]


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
