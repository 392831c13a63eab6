"""The library's finished games, added up as jobs: tables, seasons and records."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from ..engine.game import Record
from ..engine.names import name_key
from ..engine.nights import night_of
from ..engine.outcome import Outcome, outcome_of
from ..jobs import Job, part
from ..stats.league import League, league
from ..stats.records import Broken, Mark, broken_records, standing_records
from ..storage.library import Library
from ..storage.outcomes import outcomes
from ..storage.people import People
from ..storage.seasons import Season, delete_season, save_season, saved_seasons
from .archive import Archive


class Period(NamedTuple):
    """Both days count."""

    first: date = date.min
    last: date = date.max


ALL_TIME = Period()


class SeasonTable(NamedTuple):
    """`days` are the whole season's days of play. `outside` games had somebody not in its group."""

    season: Season
    league: League
    days: list[date]
    outside: int


def _finished(library: Library, period: Period, damaged: list[str]) -> Job[list[Outcome]]:
    games = yield from part(outcomes(library, damaged), 0, 0.9)
    return [game for game in games if period.first <= game.day <= period.last]


def period_table(library: Library, period: Period, damaged: list[str]) -> Job[League]:
    games = yield from _finished(library, period, damaged)
    return (yield from part(league(games, People(library).person), 0.9, 1))


def season_table(
    library: Library, season: Season, damaged: list[str], until: date = date.max
) -> Job[SeasonTable]:
    """As it stood at the end of the day `until`."""
    dated = yield from _finished(library, Period(season.first, season.last), damaged)
    games, person = dated, People(library).person
    if members := {name_key(person(key)) for key in season.group}:
        written = {seat.name for game in dated for seat in game.seats}
        guests = {name for name in written if name_key(person(name)) not in members}
        games = [game for game in dated if guests.isdisjoint([seat.name for seat in game.seats])]
    so_far = [game for game in games if game.day <= until]
    table = yield from part(league(so_far, person, season.points), 0.9, 1)
    days = sorted({game.day for game in games})
    return SeasonTable(season, table, days, len(dated) - len(games))


def all_time(archive: Archive, period: Period = ALL_TIME) -> Job[tuple[League, list[str]]]:
    """The table, and the ids of games that could not be read."""
    damaged: list[str] = []
    return (yield from period_table(archive.library, period, damaged)), damaged


def records(archive: Archive, damaged: list[str]) -> Job[list[Mark]]:
    games = yield from _finished(archive.library, ALL_TIME, damaged)
    return list((yield from standing_records(games)).values())


def records_broken(archive: Archive, tonight: Record) -> Job[list[Broken]]:
    """Against the games up to that night. History reports those that are damaged."""
    games = yield from _finished(archive.library, Period(last=night_of(tonight.started)), [])
    at = next((n for n, game in enumerate(games) if game.id == tonight.id), len(games))
    outcome = outcome_of(tonight)
    return (yield from broken_records(outcome, games[:at])) if outcome else []


def seasons(archive: Archive, damaged: list[str]) -> list[Season]:
    return saved_seasons(archive.library, damaged)


def keep_season(archive: Archive, season: Season) -> None:
    """Its group takes every spelling of its people, so that undoing a merge drops no game."""
    people = archive.people()
    keys = {key for name in season.group for key in (name_key(name), *people.spellings(name))}
    save_season(archive.library, replace(season, group=tuple(sorted(keys))))
    archive.changed.emit()


def drop_season(archive: Archive, season: Season) -> None:
    delete_season(archive.library, season)
    archive.changed.emit()
