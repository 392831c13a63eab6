"""What `ohhell night` is given, and its `--plan`, which needs no screen."""

from argparse import Namespace

from ohhell_desktop import clock
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.exchange.export import write_table
from ohhell_desktop.jobs import run_job

from .output import write


def plan_from(options: Namespace, rules: Rules) -> NightPlan:
    choices = options.table_size, options.rounds, options.seating, options.final
    return NightPlan(tuple(options.names), rules, *choices).checked()


def print_draw(plan: NightPlan) -> int:
    """Write the rounds that do not depend on the standings as CSV."""
    seats = [
        (round_number, table_number, seat, name)
        for round_number, seating in enumerate(run_job(plan.draw(night_of(clock.now()))), 1)
        for table_number, table in enumerate(seating, 1)
        for seat, name in enumerate(table, 1)
    ]
    write(write_table([("round", "table", "seat", "player"), *seats]))
    return 0
