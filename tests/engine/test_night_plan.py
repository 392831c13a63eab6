"""The tables of a night, and its draw."""

from collections import Counter
from datetime import date
from itertools import combinations

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.jobs import run_job

DAY = date(2024, 1, 5)


def plan(people, **options):
    return NightPlan(tuple(f"P{number}" for number in range(people)), **options)


def repeats(rounds):
    met = Counter(pair for tables in rounds for t in tables for pair in combinations(sorted(t), 2))
    return sum(times * (times - 1) // 2 for times in met.values())


@pytest.mark.parametrize(
    ("people", "size", "tables"),
    [
        (14, 5, [5, 5, 4]),
        (14, 4, [5, 5, 4]),
        (9, 4, [5, 4]),
        (15, 4, [4, 4, 4, 3]),
        (6, 5, [3, 3]),
        (8, 3, [4, 4]),
        (40, 5, [5] * 8),
        (29, 12, [10, 10, 9]),
    ],
)
def test_table_sizes(people, size, tables):
    assert plan(people, table_size=size).sizes == tables


@pytest.mark.parametrize(
    ("people", "size", "rounds", "most"),
    [(8, 4, 3, 12), (12, 4, 3, 9), (14, 5, 3, 15), (16, 4, 5, 0), (20, 4, 5, 0), (25, 5, 4, 0)],
)
def test_the_draw_has_the_fewest_repeats_known(people, size, rounds, most):
    draw = run_job(plan(people, table_size=size, rounds=rounds).draw(DAY))
    assert (len(draw), repeats(draw)) == (rounds, most)


def test_the_smaller_tables_and_the_first_deal_are_shared_out():
    draw = run_job(plan(19, table_size=4).draw(DAY))
    assert repeats(draw) == 0
    assert max(Counter(name for tables in draw for name in tables[-1]).values()) == 1
    assert max(Counter(table[0] for tables in draw for table in tables).values()) == 1


def test_a_new_draw_counts_who_has_met():
    night = plan(16, table_size=4, rounds=4)
    played = run_job(night.draw(DAY))[:2]
    night = replace(night, people=(*night.people[1:], "Late"))
    assert repeats([*played, *run_job(night.draw(DAY, played))]) == 0


def test_every_table_plays_the_hands_that_the_largest_can_deal():
    night = plan(11)
    for game in night.games(night.in_order(night.people)):
        assert [hand.cards for hand in game.hands] == [*range(8, 0, -1), *range(2, 9)]


def test_a_ladder_that_cannot_be_dealt_is_refused_at_first_and_cut_for_a_late_arrival():
    night = plan(11, rules=Rules(ladder=Ladder(typed="10,1")))
    with pytest.raises(Refusal) as refused:
        night.checked()
    assert refused.value.why is Why.DECK_TOO_SMALL
    games = night.checked(begun=True).games(night.in_order(night.people))
    assert [[hand.cards for hand in game.hands] for game in games] == [[8, 1], [8, 1]]
