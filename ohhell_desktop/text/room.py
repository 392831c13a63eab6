"""Words for a night at several tables, which the window, the TV, phones and paper share."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from ohhell_desktop import clock
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.night.games import NightGames, Table
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.money import pot_winnings
from ohhell_desktop.stats.tonight import NightStandings

from . import play
from .clock import minutes_left
from .formats import format_list, format_number, format_ordinal
from .i18n import tr, trn
from .league import format_league_points
from .money import format_money, stake_sentence


def table_name(number: int) -> str:
    # Translators: one of several card tables in a room.
    return tr("Table {number}", number=number)


def round_name(plan: NightPlan, number: int) -> str:
    if number > plan.rounds:
        # Translators: the last game of a tournament, for the best players.
        return tr("The final")
    # Translators: in a round, every table plays one whole game. It is not a hand.
    return tr("Round {number} of {rounds}", number=number, rounds=plan.rounds)


def game_name(plan: NightPlan, table: Table) -> str:
    return f"{round_name(plan, table.round)} · {table_name(table.number)}"


def table_of(night: NightGames, name: str) -> str:
    """Where somebody sits, while a round is seated."""
    table = night.table_of(name) if night.stage in ("seating", "playing") else None
    return table_name(table.number) if table else ""


def place_of(night: NightGames, name: str) -> str:
    people = night.standings.people
    if career := next((each for each in people if each.name == name), None):
        return tr(
            "{place} of {people} · League points: {points}",
            place=format_ordinal(career.rank),
            people=len(people),
            points=format_league_points(career.league_points),
        )
    return ""


def decided_by(night: NightStandings, person: Career) -> str:
    """The figure that gave somebody their place: their total in the final, or league points."""
    if person.played[-1] is night.final:
        # Translators: a player's total in the last game of a tournament. Narrow.
        return tr("Final {total}", total=format_number(person.seats[-1].total))
    return format_league_points(person.league_points)


def start_next(night: NightGames) -> str:
    if night.is_final(night.round + 1):
        return tr("Start the final")
    return tr("Start round {number}", number=night.round + 1)


def scan(table: int) -> str:
    """What a table's code is for. Table 0 stands for the code that lets anybody watch."""
    if not table:
        return tr("Scan this to find your table and your place.")
    return tr("Scan this with the phone that keeps score at table {table}.", table=table)


def how_places_go() -> str:
    return tr("A win gives 100 league points, and last place 0. Ties go by wins, then by totals.")


def drawing() -> str:
    # Translators: drawing lots for who sits where.
    return tr("Drawing the seats…")


def money(plan: NightPlan, have_played: Iterable[str]) -> str:
    """What a night is played for, if anything. Those who have played pay even if they go home."""
    if not plan.entry:
        return stake_sentence(plan.rules)
    paying = len({*map(name_key, (*plan.people, *have_played))})
    won = pot_winnings(range(paying), plan.entry, plan.prizes)[: len(plan.prizes) or 1]
    return tr(
        "A pot of {pot} gives prizes of {prizes}.",
        pot=format_money(plan.entry * paying),
        prizes=format_list(format_money(cents + plan.entry) for cents in won),
    )


def who_and_where(plan: NightPlan) -> str:
    """How many sit at each table."""
    sizes = format_list(map(str, plan.sizes))
    return trn(
        "{n} player, at tables of {sizes}.",
        "{n} players, at tables of {sizes}.",
        len(plan.people),
        sizes=sizes,
    )


def winners(night: NightStandings) -> str:
    names = [each.name for each in night.people if each.rank == 1]
    if not names:
        return tr("No game was finished")
    return trn(
        "{names} wins the night", "{names} win the night", len(names), names=format_list(names)
    )


def heading(night: NightGames) -> str:
    """Where the night stands, in a few words."""
    if night.stage == "over":
        return winners(night.standings)
    if night.stage == "between rounds":
        return after_round(night.round)
    return round_name(night.night.plan, night.round)


def after_round(number: int) -> str:
    return tr("After round {number}", number=number)


def what_now(night: NightGames) -> str:
    """What the room is waiting for."""
    if night.stage == "seating":
        return tr("Take your seats")
    if night.stage == "between rounds":
        return tr("Next: {round}", round=round_name(night.night.plan, night.round + 1))
    left = night.time_left(clock.now()) if night.stage == "playing" else None
    return minutes_left(left) if left else ""


def how_far(sheet: Scoresheet) -> str:
    """Where one table stands: who deals, whose turn it is, or who has won."""
    game = sheet.game
    if sheet.hand is None:
        return play.result(sheet)
    hand = game.hands[sheet.hand]
    if not game.started_hands:
        return play.deals(game, hand)
    # Whose turn it is changes too often to be read across a room.
    return f"{play.hand_number(game, sheet.hand)} · {play.cards(hand.cards)}"


def leaders(night: NightStandings) -> list[tuple[str, str]]:
    """The standings for one line: each run of equal league points, and its figure."""
    runs = [list(run) for _, run in groupby(night.people, attrgetter("league_points"))]
    return [
        (", ".join(each.name for each in run), format_league_points(run[0].league_points))
        for run in runs
    ]


def spoken(night: NightGames) -> str:
    """The room's page for a screen reader."""
    if night.stage in ("seating", "playing"):
        lines = [f"{table_name(t.number)}: {format_list(t.names)}" for t in night.tables]
    else:
        lines = [f"{names} {points}" for names, points in leaders(night.standings)]
    return "\n".join([heading(night), *lines])
