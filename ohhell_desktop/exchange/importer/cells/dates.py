"""Dates as people write them, in a cell of their own or inside a title."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Literal

from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError

from .words import key

DateOrder = Literal["day-first", "month-first"]

# In English, German, Spanish, Dutch, French, Portuguese, Romanian and Swedish.
_MONTHS = (
    "january januar janner enero januari janvier janeiro ianuarie",
    "february februar febrero februari fevrier fevereiro februarie",
    "march marz maerz mrz marzo maart mrt mars marco martie",
    "april abril avril aprilie",
    "may mai mayo mei maio maj",
    "june juni junio juin junho iunie",
    "july juli julio juillet julho iulie",
    "august agosto augustus aout augusti",
    "september septiembre setiembre septembre setembro septembrie",
    "october oktober octubre octobre outubro octombrie",
    "november noviembre novembre novembro noiembrie",
    "december dezember diciembre decembre dezembro decembrie",
)
_WORD = r"[^\W\d_]{3,}"
_TIME = re.compile(r"[t ,]+\d{1,2}:\d{2}.*")
_DAY, _GAP = r"\d\d?(?:st|nd|rd|th|er)?", r"[-_ .,/]*(?:(?:del?|of) )?"
_IN_TEXT = [
    re.compile(rf"(?<!\d)(?=({pattern})(?!\d))", re.I)
    for pattern in (
        r"\d{4}[-_./ ]\d\d?[-_./ ]\d\d?|(?:19|20)\d{6}",
        rf"{_DAY}{_GAP}{_WORD}{_GAP}\d{{4}}|\b{_WORD}{_GAP}{_DAY}[-_ ,]+\d{{4}}",
        rf"\d\d?(?P<mark>[-_./])\d\d?(?P=mark)(?:\d\d){{1,2}}|\d\d?[- ]{_WORD}[- ]\d\d",
    )
]
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_CLOCK = re.compile(
    r"(?<![\d:+])(\d\d?)(?:[:h](\d\d)(?::(\d\d))?|(?= ?[ap]m\b)) ?([ap]\.?m)?", re.I
)
# What a spreadsheet makes of 2/1, as it stores it and as it shows it.
_STORED_PAIR = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_SHOWN_PAIR = re.compile(rf"(\d\d?)[-. ]+({_WORD})\.?|({_WORD})[- ](\d\d)")


@lru_cache(1024)
def time_in(text: str) -> time | None:
    """The time of day in a cell or a title, if there is one."""
    if not (found := _CLOCK.search(text[:200])):
        return None
    hour, minute, second = (int(part or 0) for part in found.groups()[:3])
    if half := found[4]:
        hour = hour % 12 + (12 if half[0] in "pP" else 0)
    return time(hour, minute, second) if hour < 24 and max(minute, second) < 60 else None


def pair_in(text: str, order: DateOrder) -> str:
    """The two numbers, such as `2/1`, that a spreadsheet has turned into this date. Else empty."""
    if stored := _STORED_PAIR.fullmatch(text):
        year, month, day = map(int, stored.groups())
        # No month has a day 0, so 2/0 is taken for February 2000.
        if (year, day) == (2000, 1):
            return f"{month}/0"
    elif (shown := _SHOWN_PAIR.fullmatch(text)) and (named := _month(shown[2] or shown[3])):
        month, day = named, int(shown[1] or shown[4])
    else:
        return ""
    return f"{day}/{month}" if order == "day-first" and day else f"{month}/{day}"


def without_time(text: str) -> str:
    """A date cell in small letters, without its time of day."""
    return _TIME.sub("", text.lower()) if ":" in text else text.lower()


@lru_cache(256)
def _month(word: str) -> int | None:
    start = key(word)
    fits = [n for n, names in enumerate(_MONTHS, 1) if f" {start}" in f" {names}"]
    return fits[0] if len(fits) == 1 else None


@lru_cache(1024)
def date_in(text: str) -> str:
    """The part of a title or a file's name that is a date, if there is one."""
    if len(text) < 6 or not re.search(r"\d\d", text := text[:200]):
        return ""
    found = (match[1] for pattern in _IN_TEXT for match in pattern.finditer(text))
    return next((each for each in found if any(_readings(each))), "")


def is_date(text: str) -> bool:
    """Whether a whole cell can be read as a date."""
    return any(_readings(text))


def _day(year: int, month: int, day: int) -> date | None:
    year += 0 if year > 99 else 2000 if year < 70 else 1900
    real = 1900 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
    return date(year, month, day) if real else None


def _readings(text: str) -> tuple[date | None, date | None]:
    """The date if the day comes first, and if the month does."""
    plain = without_time(text[:60])
    parts = re.findall(r"[0-9]+", plain)
    numbers = [int(part) for part in parts]
    # The last, since Tuesday is "mar" in several languages.
    named = [month for word in re.findall(_WORD, plain) if (month := _month(word))][-1:]
    only = None
    match [len(part) for part in parts], named:
        case [4, _], [month]:
            only = _day(numbers[0], month, numbers[1])
        case [_, _], [month]:
            only = _day(numbers[1], month, numbers[0])
        case [4, _, _], []:
            only = _day(*numbers)
        case [8], []:
            only = _day(numbers[0] // 10000, numbers[0] // 100 % 100, numbers[0] % 100)
        case [5], []:
            only = _SPREADSHEET_DAY_ZERO + timedelta(numbers[0])
        case [_, _, _], []:
            first, second, year = numbers
            # Nobody who writes dates with dots puts the month first.
            return _day(year, second, first), None if "." in plain else _day(year, first, second)
    return only, only


def read_dates(cells: Iterable[tuple[int, str]], order: DateOrder | None) -> dict[str, date]:
    """The date of each cell that `is_date`. One such as 25/12/2024 settles the order for all."""
    readings = {text: (row, _readings(text)) for row, text in cells}
    fits = [way for way in (0, 1) if all(both[way] for _, both in readings.values())]
    if order and len(fits) != 1:
        fits = [0 if order == "day-first" else 1]
    dates = {}
    for text, (row, both) in readings.items():
        days = {both[way] for way in fits or (0, 1) if both[way]} or set(both)
        day, *others = filter(None, days)
        if others:
            raise SheetError(ImportReason.AMBIGUOUS_DATE, row=row, text=text[:30])
        dates[text] = day
    return dates
