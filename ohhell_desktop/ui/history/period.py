"""Choosing the stretch of time that the table covers."""

from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ohhell_desktop import clock
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.scorekeeping.library.statistics import ALL_TIME, Period
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import ComboBox, caption
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.layout import container, row


def _year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31))


class PeriodChooser(QWidget):
    """A list of periods, with two date fields for any other."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        today = night_of(clock.now())
        self.choice = ComboBox(
            [
                (tr("All time"), ALL_TIME),
                (tr("This year"), _year(today.year)),
                (tr("Last year"), _year(today.year - 1)),
                (tr("The last 12 months"), Period(today - timedelta(365), today)),
                (tr("Other dates"), None),
            ]
        )
        self.first, self.last = DateEdit(date(today.year, 1, 1)), DateEdit(today)
        for edit in (self.first, self.last):
            edit.dateChanged.connect(self.changed)
        labels = caption(tr("From"), self.first), caption(tr("To"), self.last)
        dates = container(row(labels[0], self.first, labels[1], self.last))
        dates.hide()
        self.choice.currentIndexChanged.connect(lambda: dates.setVisible(self.choice.value is None))
        self.choice.currentIndexChanged.connect(self.changed)
        self.setLayout(row(caption(tr("Period"), self.choice), self.choice, dates))

    @property
    def period(self) -> Period:
        if isinstance(self.choice.value, Period):
            return self.choice.value
        return Period(*sorted((self.first.day, self.last.day)))
