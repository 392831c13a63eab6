"""Words for seasons and records, which the window, the TV and paper share."""

from fractions import Fraction

from ..engine.outcome import Kind
from ..scorekeeping.all_time import SeasonTable
from ..stats.careers import Career
from ..stats.league import League
from ..stats.records import Feat, Mark
from ..storage.seasons import Season
from .names import scoring_name
from .translate import day, decimal, tr, trn


def league_points(points: Fraction) -> str:
    whole, rest = divmod(points, 1)
    if rest * 2 == 1:
        return f"{whole or ''}½"
    return decimal(float(points), 2) if rest else str(whole)


def moved(league: League, career: Career) -> str:
    """On the first day of play everybody is new, which is no news."""
    if career.moved is None:
        # Translators: a player who is in the table for the first time. Very short.
        return tr("new") if len(league.days) > 1 else ""
    return f"↑{career.moved}" if career.moved > 0 else f"↓{-career.moved}" if career.moved else ""


def dates(season: Season) -> str:
    return f"{day(season.first)} – {day(season.last)}"


def so_far(league: League) -> str:
    if not league.days:
        return ""
    last = day(league.days[-1])
    return trn("{n} game up to {date}", "{n} games up to {date}", league.games, date=last)


def how_points_go(season: Season) -> str:
    if season.points:
        return tr("League points by place: {points}.", points=", ".join(map(str, season.points)))
    return tr("A league point for each player beaten, and ½ for a tie.")


def left_outside(table: SeasonTable) -> str:
    return trn(
        "{n} game is not counted, because somebody in it is not in the group.",
        "{n} games are not counted, because somebody in them is not in the group.",
        table.outside,
    ) * bool(table.outside)


def kind_of_game(kind: Kind) -> str:
    return " · ".join((trn("{n} hand", "{n} hands", kind.hands), scoring_name(kind.system)))


def feat(mark: Mark) -> str:
    return {
        Feat.BEST_TOTAL: tr("Best total"),
        Feat.LONGEST_STREAK: tr("Best streak"),
        Feat.HIGHEST_BID_MADE: tr("Highest bid made"),
    }[mark.feat]
