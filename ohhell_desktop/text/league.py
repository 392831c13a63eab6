"""Words for tables of people, seasons and records, which the window, the TV and paper share."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.fairness import LEAST_BIDS
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.money import Payment
from ohhell_desktop.stats.records import BestResult, RecordKind
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.storage.library.seasons import Season

from .formats import format_date, format_fraction, format_number, format_percent
from .i18n import PRODUCT, tr, tr_as, trn
from .money import format_balance
from .results import title

Span = Literal["all-time", "season", "night"]


def format_league_points(points: Fraction) -> str:
    """League points, with one decimal unless they are whole."""
    return format_fraction(float(points)) if points % 1 else str(points)


def format_above_usual(share: float | None) -> str:
    """How many more bids in a hundred somebody makes than is usual, as in `+4%`."""
    whole = None if share is None else round(share)
    return format_number(("+" if (whole or 0) > 0 else "") + format_percent(whole))


def rating_notes(league: League) -> list[str]:
    """The sentences that explain the table of ratings. Any about absent people is the last."""
    careers = league.careers.values()
    notes = [tr("The rating goes by finishing places, and by who was at the table.")]
    if any(career.made.of for career in careers):
        bidding = tr(
            "Bidding says how much more often a player makes their bids than everybody here does "
            "with the same bids. It is shown after {bids} bids.",
            bids=LEAST_BIDS,
        )
        notes.append(bidding)
    if any(career.absent for career in careers):
        notes.append(tr("Those who have not played for a year are listed last, without a place."))
    return notes


def movement(league: League, career: Career) -> str:
    """How many places a person has moved, as in `↑2`. On the first day of play nobody is "new"."""
    if career.moved is None:
        # Translators: a player who is in the table for the first time. Very short.
        return tr("new") if len(league.days) > 1 else ""
    return f"↑{career.moved}" if career.moved > 0 else f"↓{-career.moved}" if career.moved else ""


def season_dates(season: Season) -> str:
    return f"{format_date(season.first)} – {format_date(season.last)}"


def so_far(league: League) -> str:
    """How many games a table counts, and up to which day."""
    if not league.days:
        return ""
    last = format_date(league.days[-1])
    return trn("{n} game up to {date}", "{n} games up to {date}", league.games, date=last)


def how_points_go(season: Season) -> str:
    """The sentence that explains a season's league points."""
    if season.points:
        return tr("League points by place: {points}.", points=", ".join(map(str, season.points)))
    if season.out_of_100:
        return how_points_go_tonight()
    return tr("A league point for each player beaten, and ½ for a tie.")


def how_points_go_tonight() -> str:
    return tr("A game gives 100 league points for a win, 0 for last, and even steps between.")


def left_outside(table: SeasonTable) -> str:
    """The sentence about games that a season's group leaves out. It is empty if there are none."""
    return (
        trn(
            "{n} game is not counted, because somebody in it is not in the group.",
            "{n} games are not counted, because somebody in them is not in the group.",
            table.outside,
        )
        if table.outside
        else ""
    )


def record_name(best: BestResult) -> str:
    return {
        RecordKind.BEST_TOTAL: tr("Best total"),
        RecordKind.LONGEST_STREAK: tr("Best streak"),
        RecordKind.HIGHEST_BID_MADE: tr("Highest bid made"),
    }[best.kind]


class LeagueColumn(NamedTuple):
    """A column of a table of people. `about` says at more length what a short heading means."""

    heading: str
    value: Callable[[Career], Any]
    format: Callable[[Any], str] = format_number
    about: str = ""
    lowest_best: bool = False

    def text(self, career: Career) -> str:
        return self.format(self.value(career))


def league_columns(span: Span, *, staked: bool = False, brief: bool = False) -> list[LeagueColumn]:
    """The columns of a table of people, beginning with the one that ranks them.

    `brief` leaves out those that the TV has no room for.
    """
    rating = LeagueColumn(tr("Rating"), attrgetter("rating"))
    points = LeagueColumn(tr("Points"), attrgetter("points"))
    played = [
        LeagueColumn(tr("Games"), attrgetter("games")),
        LeagueColumn(tr("Wins"), attrgetter("wins")),
    ]
    if span == "all-time":
        place = LeagueColumn(
            tr("Place"), attrgetter("average_place"), format_fraction, tr("Average place"), True
        )
        made = LeagueColumn(
            # Translators: the heading over how good each player is at making bids.
            tr_as("figure", "Bidding"),
            attrgetter("above_usual"),
            format_above_usual,
            tr("Bidding, against the usual"),
        )
        return [rating, *played, made] if brief else [rating, *played, place, made]
    columns = [
        LeagueColumn(tr("League points"), attrgetter("league_points"), format_league_points),
        *played,
    ]
    if span == "night":
        columns.append(points)
    elif not brief:
        columns += [points, rating]
    if staked:
        columns.append(LeagueColumn(tr("Money"), attrgetter("money"), format_balance))
    return columns


def _finished_games(league: League) -> str:
    return trn("{n} finished game", "{n} finished games", league.games)


class LeagueTable(NamedTuple):
    """A table of people with its words, as the TV, a picture, paper and a CSV file take it.

    `about` says what it counts. The `notes` explain it, and the TV has room for one.
    `name` is for its files.
    """

    span: Span
    league: League
    title: str
    about: str
    notes: Sequence[str]
    name: str
    payments: Sequence[Payment[str]] = ()

    @classmethod
    def of_all_time(cls, league: League, period: str = "") -> "LeagueTable":
        """The table that ranks by rating: of all time, or of the `period` that is named."""
        # Translators: the start of the name of a file that holds the league table.
        name = f"{tr('Oh Hell table')} {league.days[-1] if league.days else ''}"
        heading = period or tr("All-time table")
        return cls("all-time", league, heading, _finished_games(league), rating_notes(league), name)

    @classmethod
    def of_season(cls, table: SeasonTable, *, dates: bool = True) -> "LeagueTable":
        season, league = table.season, table.league
        about = " · ".join(filter(None, (season_dates(season) if dates else "", so_far(league))))
        notes = [*filter(None, (how_points_go(season), left_outside(table)))]
        name = f"{PRODUCT} {season.name[:30]} {league.days[-1] if league.days else ''}"
        return cls("season", league, season.name, about, notes, name)

    @classmethod
    def of_night(cls, night: NightStandings, *, dated: bool = False) -> "LeagueTable":
        """A night's standings. One that is sent is `dated`, since it is read on another day."""
        league, heading = night.league, format_date(night.day) if dated else title(night)
        by_final = tr("The final decided the first places, and league points the rest.")
        notes = [by_final if night.final else how_points_go_tonight()]
        name = f"{PRODUCT} {night.day}"
        return cls("night", league, heading, _finished_games(league), notes, name, night.payments)
