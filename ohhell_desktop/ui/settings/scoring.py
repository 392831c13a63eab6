"""The dialog's section on scoring: a listed system, three sentences or a formula, and a table."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.formula import split_lines
from ohhell_desktop.engine.scoring.systems import CUSTOM, SCORINGS, is_made, system_of
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.formula import formula_sentences
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.names import scoring_name, scoring_title
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import Label, link
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row

from .draft import Draft
from .formula_editor import FormulaEditor
from .section import Section
from .sentences import ScoringSentences

# What a screen reader is told of the table: a bid, and the tricks taken.
_EXAMPLES = ((3, 3), (3, 1), (0, 0))
_TABLE_UP_TO = 4
_FITS_BESIDE = 16
_GAP = 14


class ScoringSection(Section):
    """The scoring, beside a table of the points that it gives."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Scoring"))
        binder, self._writing = self.binder, False
        system = binder.box(tr("Scoring system"), self._systems, self._system, self._choose_system)
        self.sentences = ScoringSentences(draft, binder)
        # For a formula that says more than the sentences can.
        self._in_words = Label()
        self._editor = editor = FormulaEditor()
        binder.follow(editor, lambda: editor.show_formula(draft.rules.scoring.formula))
        editor.edited.connect(partial(draft.put, "scoring.formula"))
        self._switch = link("", self._switch_editor)
        self.table = Canvas(self._table)
        self.table.setAccessibleName(tr("What each bid and result scores"))
        self.table.setFixedSize(scaled(230), scaled(23) * (_TABLE_UP_TO + 3))
        ways = self.sentences, self._in_words, editor, row(self._switch, STRETCH)
        left = column(system.narrow(), *ways, STRETCH, gap=6)
        self._beside = row(left, column(self.table, STRETCH, gap=0), gap=_GAP)
        self._beside.setStretch(0, 1)
        self.body.addLayout(self._beside)
        # It takes the width that there is, and then sees where the table fits.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        binder.follow(self, self._show)

    def _switch_editor(self) -> None:
        self._writing = not self._writing
        self.draft.refresh()

    def _show(self) -> None:
        writing, fit = self._writing, self.sentences.fit
        self.sentences.setVisible(fit and not writing)
        sentences = formula_sentences(self.draft.rules.scoring.formula)
        self._in_words.set_text_or_hide("" if fit or writing else " ".join(sentences))
        self._editor.setVisible(writing)
        self._switch.setText(tr("Show it in words") if writing else tr("Write it as a formula"))
        self._place_table()
        self.table.setAccessibleDescription("; ".join(self._example(*each) for each in _EXAMPLES))
        self.table.refresh()

    def _place_table(self) -> None:
        """Put the table beside the formula, or below it where that needs the whole width."""
        lines = split_lines(self.draft.rules.scoring.formula)
        long_lines = any(len(part) > _FITS_BESIDE for line in lines for part in line)
        room = self.width() - self.heading.width() - self.table.width() - 2 * _GAP
        cramped = self.sentences.sizeHint().width() > room
        if cramped or (self._writing and long_lines):
            self._beside.setDirection(QBoxLayout.Direction.TopToBottom)
        elif not any(field.hasFocus() for field in self._editor.findChildren(QWidget)):
            self._beside.setDirection(QBoxLayout.Direction.LeftToRight)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_table()

    def _system(self) -> str:
        scoring = self.draft.rules.scoring
        system = system_of(scoring)
        return (
            system if system != CUSTOM and SCORINGS[system].formula == scoring.formula else CUSTOM
        )

    def _systems(self) -> dict[str, str]:
        own = {CUSTOM: scoring_title(self.draft.rules)} if self._system() == CUSTOM else {}
        return own | {name: scoring_name(name) for name in SCORINGS}

    def _choose_system(self, name: str) -> None:
        self.draft.put("scoring", replace(SCORINGS[name], streaks=self.draft.rules.scoring.streaks))

    @property
    def _cards(self) -> int:
        return max(_TABLE_UP_TO, *(rung.cards for rung in self.draft.rungs()), 0)

    def _points(self, bid: int, tricks: int) -> int | None:
        try:
            return self.draft.rules.scoring.points(bid, tricks, self._cards)
        except Refusal:
            # The dialog names a mistake; a line that fails only here shows as a mark.
            return None

    def _example(self, bid: int, tricks: int) -> str:
        number = self._points(bid, tricks)
        points = "!" if number is None else trn("{n} point", "{n} points", number)
        return tr("Bid {bid}, took {tricks}:\n{points}", bid=bid, tricks=tricks, points=points)

    def _table(self, box: Box) -> Scene:
        theme, size, counts = current_theme(), scaled(13), range(_TABLE_UP_TO + 1)
        height = box.h / (len(counts) + 2)
        title, box = box.cut_top(height)
        words = tr("Tricks taken, of {cards}", cards=self._cards)
        scene: Scene = [text(title.inset(6), words, size, theme.soft, align="right", min_size=8)]
        for bid in (None, *counts):
            line, box = box.cut_top(height)
            label, line = line.cut_left(line.w * 0.3)
            if bid is not None:
                scene.append(
                    text(label.inset(3, 0), tr("Bid {bid}", bid=bid), size, theme.soft, min_size=8)
                )
            for tricks, cell in zip(counts, line.columns(len(counts)), strict=True):
                if bid is None:
                    scene.append(text(cell, str(tricks), size, theme.soft))
                    continue
                made, points = is_made(bid, tricks), self._points(bid, tricks)
                words, ink = (
                    ("!", theme.red) if points is None else (format_number(points), theme.ink)
                )
                if made:
                    scene.append(Shape(cell, theme.made))
                scene.append(
                    text(cell.inset(1), words, size, ink, BOLD if made else REGULAR, min_size=7)
                )
        return scene
