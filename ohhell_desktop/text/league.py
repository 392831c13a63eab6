"""Words for seasons and records, which the window, the TV and paper share."""

from collections.abc import Callable
from fractions import Fraction
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.outcome import GameCategory
from ohhell_desktop.stats.records import BestResult, RecordKind
from ohhell_desktop.storage.library.seasons import Season

from .formats import format_date, format_fraction, format_number, format_percent
from .i18n import tr, trn
from .money import format_balance
from .names import scoring_name


def format_league_points(points: Fraction) -> str:
    """League points, with ½ for a half and a decimal for other fractions."""
    whole, rest = divmod(points, 1)
    if rest * 2 == 1:
        return f"{whole or ''}½"
    return format_fraction(float(points)) if rest else str(whole)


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


def category_name(category: GameCategory) -> str:
    return " · ".join((trn("{n} hand", "{n} hands", category.hands), scoring_name(category.system)))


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

    def text(self, career: Career) -> str:
        return self.format(self.value(career))


def league_columns(
    span: Literal["all-time", "season", "night"], *, staked: bool = False, brief: bool = False
) -> list[LeagueColumn]:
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
            tr("Place"), attrgetter("average_place"), format_fraction, tr("Average place")
        )
        made = LeagueColumn(tr("Made"), attrgetter("made.percent"), format_percent, tr("Bids made"))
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
