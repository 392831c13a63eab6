"""The form for a season: its name, dates, group and league points."""

import re
from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ...engine.limits import MAX_NAME, MAX_PLAYERS
from ...engine.names import name_key
from ...scorekeeping.all_time import keep_season
from ...scorekeeping.archive import Archive
from ...storage.seasons import Season
from ...storage.timeline import new_id
from ...text.translate import tr
from ..drawing.theme import scaled
from ..widgets.controls import Label, line_edit, literal
from ..widgets.date_edit import DateEdit
from ..widgets.dialogs import Form
from ..widgets.layout import STRETCH, column, holding, scrolling
from ..widgets.progress import Runner

# Those who played last. Members are always offered.
_MOST_OFFERED = 200


def next_season(last: Season | None) -> Season:
    """This year, or what is left of it, with the last one's group and points."""
    first = date(date.today().year, 1, 1)
    if last is None:
        return Season(new_id(), str(first.year), first, date(first.year, 12, 31))
    if first <= last.last < date.max:
        first = last.last + timedelta(1)
    return Season(new_id(), "", first, date(first.year, 12, 31), last.group, last.points)


class SeasonForm(Form):
    # With the season's id.
    saved = Signal(str)

    def __init__(self, parent: QWidget, archive: Archive, season: Season) -> None:
        about = tr("A season has its own table, of the games played between two days.")
        super().__init__(parent, tr("Season"), about)
        self._archive, self._season = archive, season
        self._name = line_edit(tr("Name"), season.name)
        self._name.setMaxLength(MAX_NAME)
        self._name.selectAll()
        self._first, self._last = DateEdit(season.first), DateEdit(season.last)
        self._points = line_edit("", ", ".join(map(str, season.points)))
        self._grouped = QCheckBox(tr("Only games within a group"))
        self._ticks: dict[str, QCheckBox] = {}
        self._grid = QGridLayout()
        self._people = scrolling(holding(column(self._grid, STRETCH, margin=4)))
        self._people.setFixedHeight(scaled(130))
        rule = Label(tr("A game counts if everybody in it is ticked."), "soft", 12)
        usual = tr(
            "By place, such as 10, 7, 5, 3, 1. If this is empty, each player beaten is worth 1, "
            "and a tie ½."
        )
        self.field(tr("Name"), self._name)
        self.field(tr("From"), self._first)
        self.field(tr("To"), self._last)
        self.field(tr("League points"), self._points)
        self.fields.addRow("", Label(usual, "soft", 12))
        self.body.addWidget(self._grouped)
        for each in rule, self._people:
            self.body.addWidget(each)
            each.hide()
            self._grouped.toggled.connect(each.setVisible)
        self._grouped.setChecked(bool(season.group))
        self.add_button(tr("Save"), self._save, primary=True)
        runner = Runner(self)
        self.finished.connect(runner.cancel)
        runner.run(archive.known_names(), self._offer_people, self.refuse)

    def _offer_people(self, names: list[str]) -> None:
        def offer() -> None:
            person = self._archive.people().person
            members = {name_key(person(key)): person(key) for key in self._season.group}
            wanted = (
                n for at, n in enumerate(names) if at < _MOST_OFFERED or name_key(n) in members
            )
            people = members | {name_key(name): name for name in reversed(list(wanted))}
            before: QWidget = self._grouped
            for number, (key, name) in enumerate(sorted(people.items())):
                tick = self._ticks[name] = QCheckBox(literal(name))
                tick.setChecked(key in members)
                self._grid.addWidget(tick, *divmod(number, 3))
                self.setTabOrder(before, before := tick)

        self.attempt(offer)

    def _save(self) -> None:
        points = re.findall(r"[^\s,;]+", self._points.text())
        ticked = (name for name, tick in self._ticks.items() if tick.isChecked())
        group = tuple(ticked) if self._grouped.isChecked() else ()
        if len(points) > MAX_PLAYERS or not all(re.fullmatch("[0-9]{1,4}", p) for p in points):
            wrong = tr("League points are whole numbers, one for each place, such as 10, 7, 5.")
            self.complain(wrong)
            self._points.setFocus()
        elif self._grouped.isChecked() and len(group) < 2:
            self.complain(tr("Tick at least two players."))
        else:
            days, by_place = (self._first.day, self._last.day), tuple(map(int, points))
            season = Season(self._season.id, self._name.text(), *days, group, by_place)
            if self.attempt(lambda: keep_season(self._archive, season)):
                self.saved.emit(season.id)
                self.accept()
