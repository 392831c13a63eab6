"""A game together with its id and date, and the night that it belongs to."""

from datetime import date, datetime, time
from typing import Annotated

from msgspec import Meta, Struct

from .game import Game

_MIDNIGHT, _MORNING = time(), time(6)


class GameRecord(Struct, frozen=True, omit_defaults=True):
    """A game with its date and its id, which travels with it from file to file."""

    id: Annotated[str, Meta(pattern=r"\Ag[0-9a-f]{12}\Z")]
    started: Annotated[datetime, Meta(tz=False)]
    game: Game
    # False where a sheet gave no date. `started` is then the day of the import, and no night's.
    dated: bool = True


def night_of(started: datetime) -> date:
    """The day of play that a moment belongs to.

    A night runs until six in the morning. Midnight sharp stands for a date with no time.
    """
    late = _MIDNIGHT < started.time() < _MORNING
    return date.fromordinal(max(1, started.toordinal() - 1)) if late else started.date()
