"""Numbers, lists, ranks and dates as the current language writes them.

They are patterns in the catalogues. Babel has them too, but loading it would hold up a key in
mid-game.
"""

import re
from collections.abc import Iterable
from datetime import date, time

from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason

from .i18n import N_, NC_, PRODUCT, bidi_isolate, language, lookup, tr


def format_number(number: int | str) -> str:
    """A number with a real minus sign, which can be seen from the sofa."""
    return str(number).replace("-", "−")


def format_signed(number: int) -> str:
    """A number with its sign, such as `+3`. Zero has none."""
    return f"+{number}" if number > 0 else format_number(number)


def format_fraction(number: float, places: int = 1) -> str:
    """A number with so many decimal places, and the language's decimal mark."""
    whole, _, fraction = format_number(f"{number:.{places}f}").partition(".")
    # Translators: a number with a decimal point or comma, such as 3.5.
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def format_percent(share: float | None) -> str:
    """A whole percentage, or a dash if it is not known."""
    # Translators: if the sign takes a space, use a no-break one.
    return "–" if share is None else tr("{number}%", number=f"{share:.0f}")


def format_list(names: Iterable[str]) -> str:
    """Names as a list in a sentence, with "and" before the last."""
    *others, last = [*map(bidi_isolate, names)] or [""]
    # Translators: the end of a list. {others} is one item, or several with commas between.
    pattern = lookup(N_("{others} and {last}"))
    # Spanish says "Ana e Isabel", but "agua y hielo".
    if language() == "es" and re.match("h?[ií](?![aeo])", last, re.IGNORECASE):
        pattern = pattern.replace(" y ", " e ")
    return pattern.format(others=", ".join(others), last=last) if others else last


def format_ordinal(rank: int) -> str:
    """A rank such as "1st"."""
    if rank == 1:
        # Translators: first place, for a player of any gender. Ranks have room for four letters.
        return tr("1st")
    last = 0 if 10 < rank % 100 < 14 else rank % 10
    if last == 1:
        # Translators: 21st, 31st… place.
        return tr("{rank}st", rank=rank)
    if last == 2:
        # Translators: 2nd, 22nd… place.
        return tr("{rank}nd", rank=rank)
    if last == 3:
        # Translators: 3rd, 23rd… place.
        return tr("{rank}rd", rank=rank)
    # Translators: every other place, 11th and 12th too.
    return tr("{rank}th", rank=rank)


_MONTHS = (
    NC_("short month", "Jan"),
    NC_("short month", "Feb"),
    NC_("short month", "Mar"),
    NC_("short month", "Apr"),
    NC_("short month", "May"),
    NC_("short month", "Jun"),
    NC_("short month", "Jul"),
    NC_("short month", "Aug"),
    NC_("short month", "Sept"),
    NC_("short month", "Oct"),
    NC_("short month", "Nov"),
    NC_("short month", "Dec"),
)


def format_date(when: date | None) -> str:
    """A date such as "3 Feb 2025". It is empty for a game that has none."""
    return date_in_order(when.day, tr(_MONTHS[when.month - 1]), when.year) if when else ""


def parse_time(text: str) -> time | None:
    """Read a time such as `19:30`, `19h30` or `7.30 pm`. Empty text is no time."""
    if not (text := text.strip()):
        return None
    if found := re.fullmatch(r"([0-9]{1,2})(?:[:.h]([0-9]{2}))? ?(am|pm)?", text.lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + (12 if half == "pm" else 0) if half else hour, minute)
    raise KeepingError(KeepingReason.NOT_A_TIME, text=text[:20])


def date_in_order(number: object, month: str, year: object) -> str:
    """The three parts of a date in the language's order."""
    # Translators: a date, such as 3 Feb 2025, in a narrow column.
    return tr("{day} {month} {year}", day=number, month=month, year=year)


def window_title(subject: str) -> str:
    return f"{subject} – {PRODUCT}"
