"""The library's finished games, added up as jobs: tables, seasons and records."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.engine.record import GameRecord, night_of
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.stats.fairness import weigh_bids, with_absent_last
from ohhell_desktop.stats.league import League, build_league
from ohhell_desktop.stats.outcome import Outcome, outcome_of
from ohhell_desktop.stats.records import BestResult, BrokenRecord, broken_records, standing_records
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.outcomes import load_outcomes
from ohhell_desktop.storage.library.seasons import Season, delete_season, save_season, saved_seasons

from .archive import Archive


class Period(NamedTuple):
    """A stretch of days, including the first and the last."""

    first: date = date.min
    last: date = date.max

    def holds(self, night: date | None) -> bool:
        """Whether a game of this night counts. One with no date counts only for all time."""
        return self.first <= night <= self.last if night else self == ALL_TIME


ALL_TIME = Period()


class SeasonTable(NamedTuple):
    """A season with its table.

    `days` are the whole season's days of play. `outside` games had somebody not in its group.
    """

    season: Season
    league: League
    days: list[date]
    outside: int


def _finished(archive: Archive, period: Period, damaged: list[str]) -> Job[list[Outcome]]:
    games = yield from subjob(load_outcomes(archive.library, damaged), 0, 0.9)
    return [game for game in games if period.holds(game.night)]


def season_table(
    archive: Archive, season: Season, damaged: list[str], until: date = date.max
) -> Job[SeasonTable]:
    """A season's table as it stood at the end of the day `until`."""
    dated = yield from _finished(archive, Period(season.first, season.last), damaged)
    games, person = dated, archive.people().person
    if members := {name_key(person(key)) for key in season.group}:
        written = {seat.name for game in dated for seat in game.seats}
        guests = {name for name in written if name_key(person(name)) not in members}
        games = [game for game in dated if guests.isdisjoint([seat.name for seat in game.seats])]
    so_far = [game for game in games if Period(season.first, until).holds(game.night)]
    adding_up = build_league(so_far, person, season.points, out_of_100=season.out_of_100)
    table = yield from subjob(adding_up, 0.9, 1)
    days = sorted({night for game in games if (night := game.night)})
    return SeasonTable(season, table, days, len(dated) - len(games))


def all_time_table(archive: Archive, damaged: list[str], period: Period = ALL_TIME) -> Job[League]:
    """The table of all games in a period. The ids of unreadable games are added to `damaged`."""
    games = yield from _finished(archive, period, damaged)
    return (yield from subjob(build_league(games, archive.people().person), 0.9, 1))


def shown_table(archive: Archive, damaged: list[str], period: Period = ALL_TIME) -> Job[League]:
    """The table as History and the TV show it.

    Its bids are weighed and, over all time, those who have not played for a year come last.
    """
    library = yield from _finished(archive, ALL_TIME, damaged)
    games = [game for game in library if period.holds(game.night)]
    league = yield from subjob(build_league(games, archive.people().person), 0.9, 1)
    weigh_bids(league, library)
    return with_absent_last(league, night_of(clock.now())) if period == ALL_TIME else league


def records(archive: Archive, damaged: list[str]) -> Job[list[BestResult]]:
    """The records that stand, over all games."""
    games = yield from _finished(archive, ALL_TIME, damaged)
    return list((yield from standing_records(games)).values())


def records_broken(archive: Archive, tonight: GameRecord) -> Job[list[BrokenRecord]]:
    """The records that a game breaks, against the games before it.

    Damaged games are left out here, since History reports them.
    """
    games = yield from _finished(archive, ALL_TIME, [])
    games = [game for game in games if game.order_played <= tonight.order_played]
    at = next((n for n, game in enumerate(games) if game.id == tonight.id), len(games))
    outcome = outcome_of(tonight)
    return (yield from broken_records(outcome, games[:at])) if outcome else []


def seasons(archive: Archive, damaged: list[str]) -> list[Season]:
    """The saved seasons, the latest first."""
    return saved_seasons(archive.library, damaged)


def season_named(archive: Archive, name: str) -> Season:
    """The season of this name, in any letter case."""
    damaged: list[str] = []
    for season in seasons(archive, damaged):
        if name_key(season.name) == name_key(clean_text(name)):
            return season
    raise StorageError(
        StorageReason.DAMAGED_SEASON if damaged else StorageReason.NO_SUCH_SEASON,
        name=clean_text(name),
    )


def store_season(archive: Archive, season: Season) -> None:
    """Save a new or changed season.

    Its group takes every spelling of its people, so that undoing a merge drops no game.
    """
    people = archive.people()
    keys = {key for name in season.group for key in (name_key(name), *people.spellings(name))}
    save_season(archive.library, replace(season, group=tuple(sorted(keys))))
    archive.changed.emit()


def remove_season(archive: Archive, season: Season) -> None:
    """Delete a season. Its games stay."""
    delete_season(archive.library, season)
    archive.changed.emit()
