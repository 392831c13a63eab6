"""Scoring as three sentences to fill in: a made bid, a made zero and a miss."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.limits import MAX_POINTS
from ohhell_desktop.engine.scoring.plain import MissKind, PlainScoring, ZeroKind, plain_scoring
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.ui.drawing.theme import scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, NumberBox
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row

from .binder import ControlBinder
from .draft import Draft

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


def _words(text: str) -> Label:
    label = Label(text)
    label.setWordWrap(False)
    return label


class ScoringSentences(QWidget):
    """The three sentences, which write the draft's formula and show any that they can."""

    def __init__(self, draft: Draft, binder: ControlBinder) -> None:
        super().__init__()
        self._draft, self._binder, self._plain = draft, binder, PlainScoring()
        self.fit = False
        binder.follow(self, self._read)
        base = self._number("base", tr("Points for a made bid"))
        each = self._number("each", tr("Points for each trick of a made bid"))
        per = self._list("squared", tr("What a made bid adds"), _EACH)
        self.zero = self._list("zero", tr("A made zero scores"), _ZEROS)
        zero_points = self._number("zero_points", tr("Points for a made zero"))
        # Translators: a bid that was not met. A verb follows: "A miss scores nothing".
        miss = self._list("miss", tr("A miss"), _MISSES)
        miss_points = self._number("miss_points", tr("Points for a miss"))
        lines = (
            # Translators: between two numbers.
            row(_words(tr("A made bid scores")), base, _words(tr("plus")), each, per, STRETCH),
            row(_words(self.zero.accessibleName()), self.zero, zero_points, STRETCH),
            row(_words(miss.accessibleName()), miss, miss_points, STRETCH),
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
        return self._binder.box(name, lambda: words, get, put)
