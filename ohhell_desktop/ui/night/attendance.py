"""The list of who is here, to tick, type into or paste into."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QGridLayout, QWidget

from ohhell_desktop.engine.limits import MAX_AT_NIGHT, MIN_AT_NIGHT
from ohhell_desktop.engine.names import name_key, validate_names
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import Label, button, escape_mnemonic
from ohhell_desktop.ui.widgets.fields import NameEdit
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    bring_into_view,
    column,
    container,
    row,
    scroll_area,
)

_ACROSS, _MOST_OFFERED = 3, 90
_BULLET = re.compile(r"^\s*(\d+[.):]|[-–•*])\s*")


def names_in(text: str) -> tuple[str, ...]:
    """The names in a list: one to a line, numbered or not, or else with commas between."""
    lines = text.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split("[,;\t]", text)
    names = [name for part in parts if (name := _BULLET.sub("", part).strip())]
    if len(names) > MAX_AT_NIGHT:
        raise Refusal(Why.NIGHT_SIZE, people=len(names), least=MIN_AT_NIGHT)
    return validate_names(names)


class Attendance(QWidget):
    """A tick for each person who may be here, and a field for more."""

    changed = Signal()
    # With the sentence that says why nobody was added.
    refused = Signal(str)

    def __init__(self, here: Sequence[str]) -> None:
        super().__init__()
        self._ticks: dict[str, tuple[str, QCheckBox]] = {}
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(10)
        self.edit = NameEdit(list)
        self.edit.setAccessibleName(tr("Add a name"))
        self.edit.setPlaceholderText(tr("Type a name and press Enter"))
        self.edit.entered.connect(self.take_typed)
        self.edit.textEdited.connect(lambda text: "\n" in text and self.take_typed())
        paste = button(tr("Paste a list"), self._paste)
        ticks = scroll_area(container(column(self._grid, STRETCH, margin=4)))
        heading = Label(tr("Who is here?"), size=17, weight=BOLD)
        self.setLayout(column(heading, row(self.edit, paste), ticks))
        self._last: QWidget = paste
        for name in here:
            self._tick_for(name).setChecked(True)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, tick in self._ticks.values() if tick.isChecked())

    def offer(self, names: Sequence[str]) -> None:
        """List people who have played before. Those who played last come first in `names`."""
        for name in sorted(names[:_MOST_OFFERED], key=name_key):
            self._tick_for(name)

    def _tick_for(self, name: str) -> QCheckBox:
        if name_key(name) not in self._ticks:
            tick = QCheckBox(escape_mnemonic(name))
            self._grid.addWidget(tick, *divmod(len(self._ticks), _ACROSS))
            self._ticks[name_key(name)] = name, tick
            self.setTabOrder(self._last, tick)
            self._last = tick
            tick.toggled.connect(self.changed)
        return self._ticks[name_key(name)][1]

    def _add(self, text: str) -> bool:
        try:
            names = names_in(text)
            # One name that is typed again is a second person, unlike a name in a pasted list.
            if len(names) == 1:
                validate_names([*self.names, *names])
        except Refusal as refusal:
            self.refused.emit(error_message(refusal))
            return False
        for name in names:
            self._tick_for(name).setChecked(True)
            bring_into_view(self._tick_for(name))
        return True

    def take_typed(self) -> bool:
        """Add whoever is in the field, and return whether it is now empty."""
        if added := self._add(self.edit.text()):
            self.edit.clear()
        return added

    def _paste(self) -> None:
        if (text := QApplication.clipboard().text()).strip():
            self._add(text)
        else:
            self.refused.emit(tr("Copy a list of names first."))
