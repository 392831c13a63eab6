"""The day of play that a game belongs to, for a night's standings and for seasons."""

from datetime import date, datetime, time

_MIDNIGHT, _MORNING = time(), time(6)


def night_of(started: datetime) -> date:
    """A night runs until six in the morning. Midnight sharp is a date with no time."""
    late = _MIDNIGHT < started.time() < _MORNING
    return date.fromordinal(max(1, started.toordinal() - 1)) if late else started.date()
