"""The dialog's section on scoring: a listed system, three sentences or a formula, and a table."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ohhell_desktop.engine.limits import MAX_POINTS
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.formula import split_lines
from ohhell_desktop.engine.scoring.plain import MissKind, PlainScoring, ZeroKind, plain_scoring
from ohhell_desktop.engine.scoring.systems import CUSTOM, SCORINGS, is_made, system_of
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.formula import formula_sentences
from ohhell_desktop.text.i18n import N_, tr, trn
from ohhell_desktop.text.labels import scoring_name, scoring_title
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, NumberBox, link
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, row

from .draft import Draft
from .formula_editor import FormulaEditor
from .section import ControlBinder, Section

# What a screen reader is told of the table: a bid, and the tricks taken.
_EXAMPLES = ((3, 3), (3, 1), (0, 0))
_TABLE_UP_TO = 4
_FITS_BESIDE = 16
_GAP = 14
# Translators: these end "A made bid scores 10 plus 1 …".
_EACH = {False: N_("for each trick"), True: N_("times the bid squared")}
_ZEROS: dict[ZeroKind, str] = {
    # Translators: these follow "A made zero scores". A number follows all but the first.
    "as any bid": N_("like any other bid"),
    "points": N_("its own points:"),
    "plus cards": N_("the cards dealt, plus"),
    "per card": N_("for each card dealt:"),
}
_MISSES: dict[MissKind, str] = {
    # Translators: these follow "A miss". A number follows all but the first.
    "nothing": N_("scores nothing"),
    "taken": N_("scores, for each trick taken:"),
    "off": N_("costs, for each trick over or under:"),
    "short": N_("costs, for each trick under only:"),
    "flat": N_("costs, however far off:"),
    "flat and off": N_("costs once, and for each trick off:"),
    "squared": N_("costs the tricks off squared, times"),
}


class ScoringSentences(QWidget):
    """The three sentences, which write the draft's formula and show any that they can."""

    def __init__(self, binder: ControlBinder) -> None:
        super().__init__()
        self._draft, self._binder, self._plain = binder.draft, binder, PlainScoring()
        self.fit = False
        binder.follow(self, self._read)
        base = self._number("base", tr("Points for a made bid"))
        each = self._number("each", tr("Points for each trick of a made bid"))
        per = self._list("squared", tr("What a made bid adds"), _EACH)
        zero = self._list("zero", tr("A made zero scores"), _ZEROS)
        zero_points = self._number("zero_points", tr("Points for a made zero"))
        # Translators: a bid that was not met. A verb follows: "A miss scores nothing".
        miss = self._list("miss", tr("A miss"), _MISSES)
        miss_points = self._number("miss_points", tr("Points for a miss"))
        words = partial(Label, wrap=False)
        lines = (
            # Translators: between two numbers.
            row(words(tr("A made bid scores")), base, words(tr("plus")), each, per, STRETCH),
            row(words(zero.accessibleName()), zero, zero_points, STRETCH),
            row(words(miss.accessibleName()), miss, miss_points, STRETCH),
        )
        self.setLayout(column(*lines, gap=6))
        binder.show_while(zero_points, lambda: self._plain.zero != "as any bid")
        binder.show_while(miss_points, lambda: self._plain.miss != "nothing")

    def _read(self) -> None:
        # A number that the formula has no use for just now stays in its field.
        formula = self._draft.rules.scoring.formula
        plain = self._plain if self._plain.formula == formula else plain_scoring(formula)
        self.fit, self._plain = plain is not None, plain or self._plain

    def _get(self, field: str) -> Any:
        return getattr(self._plain, field)

    def _put(self, field: str, value: Any) -> None:
        self._plain = self._plain._replace(**{field: value})
        self._draft.put("scoring.formula", self._plain.formula)

    def _number(self, field: str, name: str) -> NumberBox:
        get, put = partial(self._get, field), partial(self._put, field)
        number = self._binder.spin(name, range(MAX_POINTS + 1), get, put)
        number.setFixedWidth(scaled(72))
        return number

    def _list(self, field: str, name: str, options: Mapping[Any, str]) -> ComboBox:
        words = {value: tr(text) for value, text in options.items()}
        get, put = partial(self._get, field), partial(self._put, field)
        return self._binder.box(name, words, get, put)


class ScoringSection(Section):
    """The scoring, beside a table of the points that it gives."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Scoring"))
        binder, self._writing = self.binder, False
        system = binder.box(tr("Scoring system"), self._systems, self._system, self._choose_system)
        self.sentences = ScoringSentences(binder)
        # For a formula that says more than the sentences can.
        self._in_words = Label()
        self._editor = editor = FormulaEditor()
        binder.follow(editor, lambda: editor.show_formula(draft.rules.scoring.formula))
        editor.edited.connect(partial(draft.put, "scoring.formula"))
        self._switch = link("", self._switch_editor)
        self.table = Canvas(name=tr("What each bid and result scores"))
        self.table.setFixedSize(scaled(230), scaled(23) * (_TABLE_UP_TO + 3))
        ways = self.sentences, self._in_words, editor, row(self._switch, STRETCH)
        left = column(system.narrow(), *ways, STRETCH, gap=6)
        self._beside = row(Grow(left), column(self.table, STRETCH, gap=0), gap=_GAP)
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
        self.table.draw(self._table, "; ".join(self._example(*each) for each in _EXAMPLES))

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
        as_listed = system != CUSTOM and SCORINGS[system].formula == scoring.formula
        return system if as_listed else CUSTOM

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
        top, box = box.cut_top(height)
        for tricks, cell in enumerate(top.cut_left(top.w * 0.3)[1].columns(len(counts))):
            scene.append(text(cell, str(tricks), size, theme.soft))
        for bid in counts:
            line, box = box.cut_top(height)
            label, line = line.cut_left(line.w * 0.3)
            scene.append(
                text(label.inset(3), tr("Bid {bid}", bid=bid), size, theme.soft, min_size=8)
            )
            for tricks, cell in enumerate(line.columns(len(counts))):
                made, points = is_made(bid, tricks), self._points(bid, tricks)
                figure = "!" if points is None else format_number(points)
                ink, weight = theme.red if points is None else theme.ink, BOLD if made else REGULAR
                if made:
                    scene.append(Shape(cell, theme.made))
                scene.append(text(cell.inset(1), figure, size, ink, weight, min_size=7))
        return scene
