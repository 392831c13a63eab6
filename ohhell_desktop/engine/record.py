"""A game together with its id and date, and the night that it belongs to."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from .game import Game
from .limits import MAX_HANDS

_MIDNIGHT, _MORNING = time(), time(6)


Moment = Annotated[datetime, Meta(tz=False)]


class NightSeat(Struct, frozen=True):
    """A game's place in a night at several tables. Rounds and tables count from 1."""

    night: str
    round: int
    table: int


class Dated:
    """The rule for when a game was played, which its record, summary and outcome all follow."""

    __slots__ = ()
    started: datetime
    dated: bool

    @property
    def night(self) -> date | None:
        """The day that the game counts under and is shown with, or None if it has no date."""
        return night_of(self.started) if self.dated else None

    @property
    def has_time(self) -> bool:
        return self.dated and self.started.time() != _MIDNIGHT

    @property
    def order_played(self) -> tuple[bool, datetime]:
        """The key that sorts games oldest first. Those with no date come before all others."""
        return self.dated, self.started


class GameRecord(Dated, Struct, frozen=True, omit_defaults=True):
    """A game with its date and its id, which travels with it from file to file."""

    id: Annotated[str, Meta(pattern=r"\Ag[0-9a-f]{12}\Z")]
    started: Moment
    game: Game
    # False where a sheet gave no date. `started` is then the day of the import, and is never shown.
    dated: bool = True
    # True once the user has set the date, or a hand is scored. Until then a first entry sets it.
    date_set: bool = False
    # When each hand was scored, where that is known.
    hand_times: Annotated[tuple[Moment | None, ...], Meta(max_length=MAX_HANDS)] = ()
    seat: NightSeat | None = None
    # A fingerprint of each version of a score sheet that was imported as this game, oldest first.
    imports: tuple[int, ...] = ()


def night_of(started: datetime) -> date:
    """The day of play that a moment belongs to.

    A night runs until six in the morning. Midnight sharp stands for a date with no time.
    """
    late = _MIDNIGHT < started.time() < _MORNING
    return date.fromordinal(max(1, started.toordinal() - 1)) if late else started.date()


def at_time(day: date, at: time | None) -> datetime:
    """The `started` of a game on a calendar day, at a time that may not be known."""
    # Midnight sharp stands for no time, so a game that began just then is a second late.
    return datetime.combine(day, time(0, 0, 1) if at == _MIDNIGHT else at or _MIDNIGHT)


def in_night(night: date, at: time | None) -> datetime:
    """The `started` of a game in a night. A time before six in the morning is on the next day."""
    late = at is not None and at < _MORNING and night < date.max
    return at_time(night + timedelta(days=1) if late else night, at)
