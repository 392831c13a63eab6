"""The form for a season: its name, dates, group and league points."""

import re
from datetime import date, timedelta

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ohhell_desktop import clock
from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import store_season
from ohhell_desktop.storage.library.seasons import Season
from ohhell_desktop.storage.library.undo import new_id
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, escape_mnemonic, line_edit
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, scroll_area, tab_order

# Those who played last. Members are always offered.
_MOST_OFFERED = 200


def next_season(last: Season | None) -> Season:
    """The season to propose: what is left of this year, with the last one's group and points."""
    first = date(night_of(clock.now()).year, 1, 1)
    if last and first <= last.last < date.max:
        first = last.last + timedelta(1)
    season = Season(new_id(), str(first.year), first, date(first.year, 12, 31), out_of_100=True)
    return replace(season, name="", group=last.group, points=last.points) if last else season


class SeasonForm(FormDialog):
    """The form that makes or changes a season. It is accepted once that is stored."""

    def __init__(self, parent: QWidget, archive: Archive, season: Season) -> None:
        about = tr("A season has its own table, of the games played between two days.")
        super().__init__(parent, tr("Season"), about)
        self._archive, self._season = archive, season
        self._name = line_edit(tr("Name"), season.name)
        self._name.selectAll()
        self._first, self._last = DateEdit(season.first), DateEdit(season.last)
        self._points = line_edit("", ", ".join(map(str, season.points)), "10, 7, 5, 3, 1")
        self._grouped = QCheckBox(tr("Only games within a group"))
        self._ticks: dict[str, QCheckBox] = {}
        self._grid = QGridLayout()
        self._people = scroll_area(container(column(self._grid, STRETCH, margin=4)))
        self._people.setFixedHeight(scaled(130))
        rule = Label(tr("A game counts if everybody in it is ticked."), "soft", 12)
        ways = {
            tr("100 for a win, 0 for last"): "out of 100",
            tr("1 for each player beaten"): "beaten",
            tr("Our own, by place"): "by place",
        }
        self._way = ComboBox(ways.items())
        self.field(tr("Name"), self._name)
        self.field(tr("From"), self._first)
        self.field(tr("To"), self._last)
        self.field(tr("League points"), self._way)
        self.field(tr("By place"), self._points)
        self._way.choose(
            "by place" if season.points else "out of 100" if season.out_of_100 else "beaten"
        )
        self._way.currentIndexChanged.connect(self._show_places)
        self._show_places()
        self.body.addWidget(self._grouped)
        for each in rule, self._people:
            self.body.addWidget(each)
            each.hide()
            self._grouped.toggled.connect(each.setVisible)
        self._grouped.setChecked(bool(season.group))
        self.add_button(tr("Save"), self._save, primary=True)
        self.run(archive.known_names(), lambda known: self.attempt(lambda: self._offer(known)))

    def _show_places(self) -> None:
        self.fields.setRowVisible(self._points, self._way.value == "by place")

    def _offer(self, names: list[str]) -> None:
        """Add a tick for each of these people, and for the season's members."""
        person = self._archive.people().person
        members = {name_key(person(key)): person(key) for key in self._season.group}
        wanted = [n for at, n in enumerate(names) if at < _MOST_OFFERED or name_key(n) in members]
        people = members | {name_key(name): name for name in reversed(wanted)}
        for number, (key, name) in enumerate(sorted(people.items())):
            tick = self._ticks[name] = QCheckBox(escape_mnemonic(name))
            tick.setChecked(key in members)
            self._grid.addWidget(tick, *divmod(number, 3))
        tab_order(self._grouped, *self._ticks.values())

    def _save(self) -> None:
        way = self._way.value
        points = re.split(r"[\s,;]+", self._points.text().strip(" ,;")) if way == "by place" else []
        ticked = (name for name, tick in self._ticks.items() if tick.isChecked())
        group = tuple(ticked) if self._grouped.isChecked() else ()
        if len(points) > MAX_PLAYERS or not all(re.fullmatch("[0-9]{1,4}", p) for p in points):
            wrong = tr("League points are whole numbers, one for each place, such as 10, 7, 5.")
            self.show_message(wrong)
            self._points.setFocus()
        elif self._grouped.isChecked() and len(group) < 2:
            self.show_message(tr("Tick at least two players."))
        else:
            days, by_place = (self._first.day, self._last.day), tuple(map(int, points))
            name, out_of_100 = self._name.text(), way == "out of 100"
            season = Season(self._season.id, name, *days, group, by_place, out_of_100)
            if self.attempt(lambda: store_season(self._archive, season)):
                self.accept()
