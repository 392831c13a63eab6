"""The time of day. Everything that dates a game asks here, so that tests can set the clock."""

from datetime import datetime


def now() -> datetime:
    """The local time, to the second. It is never midnight sharp, which stands for no time."""
    moment = datetime.now().replace(microsecond=0)
    return moment if moment.hour or moment.minute or moment.second else moment.replace(second=1)
