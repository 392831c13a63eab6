"""A field for a day, with a calendar."""

from datetime import date

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QDateEdit

from ...text.translate import day_from, locale
from ..drawing.theme import scaled


class DateEdit(QDateEdit):
    def __init__(self, day: date) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        # The system's country says where a week starts.
        self.setLocale(QLocale(QLocale(locale()).language(), QLocale().territory()))
        self.setDisplayFormat(day_from("d", "MMM", "yyyy"))
        self.setMinimumDate(QDate(1900, 1, 1))
        self.setCalendarPopup(True)
        self.setMinimumHeight(scaled(28))

    @property
    def day(self) -> date:
        shown = self.date()
        return date(shown.year(), shown.month(), shown.day())
