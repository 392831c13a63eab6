"""The dialog's section on scoring: a listed system, and its lines to change."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QWidget

from ohhell_desktop.engine.limits import MAX_HANDS, MAX_POINTS
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.formula import split_lines
from ohhell_desktop.engine.scoring.systems import (
    CUSTOM,
    SCORINGS,
    Bonus,
    is_made,
    parse_bonuses,
    system_of,
)
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.names import scoring_name, scoring_title
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, row

from .draft import Draft
from .formula_editor import FormulaEditor
from .money import add_money
from .section import Section

_EXAMPLES = ((3, 3), (3, 1), (0, 0))
_TABLE_UP_TO = 4
_FITS_BESIDE = 14


def _spell(bonuses: Sequence[Bonus]) -> str:
    return ", ".join(f"{each.name} {each.points}".strip() for each in bonuses)


class ScoringSection(Section):
    """The options for scoring, with a table of the points that they give."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Scoring"), tr("Points and money"))
        self.system = ComboBox()
        self.system.setAccessibleName(tr("Scoring system"))
        self.binder.follow(self.system, self._show_system)
        self.binder.guard(self.system)
        self.system.currentIndexChanged.connect(self._choose_system)
        self.examples = [Label(tone="soft") for _ in _EXAMPLES]
        self.show_first(self.system)
        self.show_first(examples := container(row(*self.examples)))
        # The table of points says the same, and more.
        self.unfold.toggled.connect(examples.setHidden)

        editor = FormulaEditor()
        self.binder.follow(editor, lambda: editor.show_formula(draft.rules.scoring.formula))
        editor.edited.connect(partial(draft.put, "scoring.formula"))
        self.table = Canvas(self._table)
        self.table.setAccessibleName(tr("What each bid and result scores"))
        self.table.setFixedSize(scaled(220), scaled(21) * (_TABLE_UP_TO + 3))
        beside = row(column(editor, STRETCH), column(self.table, STRETCH), gap=10)
        beside.setStretch(0, 1)
        self.binder.follow(self.table, partial(self._place_table, beside, editor))
        self.option("", container(beside))
        bonuses = self.binder.text(
            "scoring.bonuses", tr("Such as Pirate 30, Mermaid 20"), parse_bonuses, _spell
        )
        self.option(tr("Buttons for bonuses"), bonuses, partial(draft.mentions, "bonus"))
        wagers = self.binder.text(
            "scoring.wagers",
            tr("Such as 10, 20"),
            lambda text: tuple(each.points for each in parse_bonuses(text)),
            lambda wagers: ", ".join(map(str, wagers)),
        )
        self.option(tr("Buttons for wagers"), wagers, partial(draft.mentions, "wager"))
        self.option("", self.binder.check("scoring.lowest_wins", tr("The lowest total wins")))
        self._streaks()
        add_money(self)
        self.binder.follow(self, self._work_examples)

    def _place_table(self, layout: QBoxLayout, editor: FormulaEditor) -> None:
        """Put the table beside the formula, or below it while long lines need the whole width."""
        lines = split_lines(self.draft.rules.scoring.formula)
        if any(len(part) > _FITS_BESIDE for line in lines for part in line):
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
        elif not any(field.hasFocus() for field in editor.findChildren(QWidget)):
            layout.setDirection(QBoxLayout.Direction.LeftToRight)

    def _show_system(self) -> None:
        rules = self.draft.rules
        own = scoring_title(rules) if system_of(rules.scoring) == CUSTOM else scoring_name(CUSTOM)
        self.system.set_options([*((scoring_name(name), name) for name in SCORINGS), (own, CUSTOM)])
        self.system.choose(system_of(rules.scoring))

    def _choose_system(self) -> None:
        if (name := str(self.system.value)) == CUSTOM:
            self.unfold.setChecked(True)
        else:
            self.draft.put(
                "scoring", replace(SCORINGS[name], streaks=self.draft.rules.scoring.streaks)
            )

    @property
    def _cards(self) -> int:
        return max(_TABLE_UP_TO, *(rung.cards for rung in self.draft.rungs()), 0)

    def _points(self, bid: int, tricks: int) -> int | None:
        try:
            return self.draft.rules.scoring.points(bid, tricks, self._cards)
        except Refusal:
            # The dialog names a mistake; a line that fails only here shows as a mark.
            return None

    def _work_examples(self) -> None:
        for label, (bid, tricks) in zip(self.examples, _EXAMPLES, strict=True):
            number = self._points(bid, tricks)
            points = "!" if number is None else trn("{n} point", "{n} points", number)
            if self.draft.mentions("cards"):
                points = trn(
                    "{points} with {n} card", "{points} with {n} cards", self._cards, points=points
                )
            label.set_text(
                tr("Bid {bid}, took {tricks}:\n{points}", bid=bid, tricks=tricks, points=points)
            )
        self.table.refresh()

    def _streaks(self) -> None:
        draft = self.draft
        for every, points, every_label, points_label in (
            ("made_every", "bonus", tr("Bonus after so many made in a row"), tr("The bonus")),
            ("missed_every", "penalty", tr("Penalty after so many missed"), tr("The penalty")),
        ):
            path = f"scoring.streaks.{every}"
            self.option(every_label, self.binder.number(path, 0, MAX_HANDS, tr("Never")))
            amount = self.binder.number(f"scoring.streaks.{points}", 0, MAX_POINTS)
            self.option(points_label, amount, partial(draft.get, path))
        words = tr("A one-card hand starts the count again")
        resets = self.binder.check("scoring.streaks.one_card_resets", words)
        self.option("", resets, lambda: draft.rules.scoring.streaks.counted)

    def _table(self, box: Box) -> Scene:
        theme, size, counts = current_theme(), scaled(12), range(_TABLE_UP_TO + 1)
        height = box.h / (len(counts) + 2)
        title, box = box.cut_top(height)
        words = tr("Tricks taken, of {cards}", cards=self._cards)
        scene: Scene = [text(title.inset(6), words, size, theme.soft, align="right", min_size=8)]
        for bid in (None, *counts):
            line, box = box.cut_top(height)
            label, line = line.cut_left(line.w / 5)
            if bid is not None:
                scene.append(text(label, tr("Bid {bid}", bid=bid), size, theme.soft, min_size=8))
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
