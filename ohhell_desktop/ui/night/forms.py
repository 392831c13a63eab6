"""The organiser's small forms: swapping seats, a paper table's scores, and cutting tables short."""

import re
from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.scorekeeping.night.games import Table
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.text import room as words
from ohhell_desktop.text.formats import format_list
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, line_edit
from ohhell_desktop.ui.widgets.dialogs import FormDialog


def ask_swap(parent: QWidget, room: Room) -> None:
    """Open the form that exchanges two people's seats."""
    about = tr("These two take each other’s seats in this round.")
    if room.stage != "seating":
        about += " " + tr("Between tables, the scores so far stay with the seat.")
    form = FormDialog(parent, tr("Swap seats"), about)
    seats = dict.fromkeys(room.night.plan.people, "") | {
        name: f" ({words.table_name(table.number)})"
        for table in room.tables
        for name in table.names
    }
    options = [(name + seats[name], name) for name in sorted(seats, key=name_key)]
    one, other = ComboBox(options), ComboBox(options)
    other.setCurrentIndex(1)
    form.field(tr("Player"), one)
    form.field(tr("Swaps with"), other)
    form.add_closing_button(
        tr("Swap seats"), lambda: room.swap(str(one.value), str(other.value)), primary=True
    )
    form.show()


class FinalScoresForm(FormDialog):
    """The form for the totals of a table that kept score on paper."""

    def __init__(self, parent: QWidget, room: Room, table: Table) -> None:
        about = tr("The totals from this table’s paper sheet.")
        if table.begun:
            about += " " + tr("They replace what was entered here. Undo brings that back.")
        super().__init__(parent, words.table_name(table.number), about)
        self._room, self._table = room, table
        self._edits = {name: line_edit(name) for name in table.names}
        for name, edit in self._edits.items():
            self.field(name, edit)
        self.add_button(tr("Save"), self._save, primary=True)

    def _save(self) -> None:
        totals = {}
        for name, edit in self._edits.items():
            typed = edit.text().strip().replace("−", "-")
            if not re.fullmatch(r"[-+]?[0-9]{1,9}", typed):
                self.show_message(tr("Give “{name}” a whole number as a score.", name=name))
                edit.setFocus()
                return
            totals[name] = int(typed)
        if self.attempt(lambda: self._room.hand_in(self._table, totals)):
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter goes on to the next player, and saves after the last.
        if event.key() in ENTER and self.focusWidget() in [*self._edits.values()][:-1]:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


def ask_to_cut_short(parent: QWidget, room: Room, doing: str, act: Callable[[], object]) -> None:
    """Ask before a step that ends the round, and say what becomes of the tables still in play."""
    playing = [str(table.number) for table in room.unfinished if table.sheet.scored_hands]
    empty = [str(table.number) for table in room.unfinished if not table.sheet.scored_hands]
    said = []
    if playing:
        said.append(
            trn(
                "Table {tables} is still playing. Its game ends as it stands.",
                "Tables {tables} are still playing. Their games end as they stand.",
                len(playing),
                tables=format_list(playing),
            )
        )
    if empty:
        said.append(
            trn(
                "Table {tables} has no scores, so its players get nothing for this round.",
                "Tables {tables} have no scores, so their players get nothing for this round.",
                len(empty),
                tables=format_list(empty),
            )
        )
    form = FormDialog(parent, doing, "\n\n".join(said) or tr("No more rounds are played."))
    form.add_closing_button(doing, act, primary=True)
    form.dismiss.setFocus()
    form.show()
