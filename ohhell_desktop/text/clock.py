"""Words for how long a game takes, and when it will end."""

from datetime import datetime, timedelta

from ohhell_desktop import clock

from .i18n import tr, trn

_MINUTE = timedelta(minutes=1)


def format_duration(time: timedelta) -> str:
    """A length of time such as "1 h 20 min"."""
    hours, minutes = divmod(max(1, round(time / _MINUTE)), 60)
    if hours and not minutes:
        return trn("{n} hour", "{n} hours", hours)
    if hours:
        # Translators: a length of time, for a narrow column.
        return tr("{hours} h {minutes} min", hours=hours, minutes=f"{minutes:02}")
    return tr("{minutes} min", minutes=minutes)


def roughly(time: timedelta) -> timedelta:
    """An estimate to the nearest five minutes, unless it is under ten."""
    step = _MINUTE if time < 10 * _MINUTE else 5 * _MINUTE
    return max(1, round(time / step)) * step


def end_after(time: timedelta) -> str:
    """The time of day when so much time will have passed, as roughly as an estimate should be."""
    since_midnight = clock.now() + time - datetime.min
    step = _MINUTE if time < 10 * _MINUTE else 5 * _MINUTE
    return f"{datetime.min + round(since_midnight / step) * step:%H:%M}"


def ends(time: timedelta) -> str:
    # Translators: {time} is a time of day, such as 22:30. Short.
    return tr("Ends at about {time}", time=end_after(time))


def takes(time: timedelta) -> str:
    # Translators: {length} is such as 1 h 20 min, and {time} such as 22:30.
    return tr(
        "It takes about {length}, until {time}.",
        length=format_duration(roughly(time)),
        time=end_after(time),
    )


def minutes_left(time: timedelta) -> str:
    return trn("About {n} minute left", "About {n} minutes left", roughly(time) // _MINUTE)
