"""A night's games, added up."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.engine.final_scores import final_scores_game
from ohhell_desktop.stats.tonight import Tally, add_up, night_of
from tests.games import table

FRIDAY = date(2024, 1, 5)


def sheet(stake=0, lowest_wins=False, **totals):
    game = final_scores_game(list(totals.items()), lowest_wins=lowest_wins)
    return Scoresheet(replace(game, rules=replace(game.rules, stake=stake)))


@pytest.mark.parametrize(
    ("started", "day"),
    [("05 06:00", 5), ("05 23:59", 5), ("06 00:01", 5), ("06 05:59", 5), ("06 00:00", 6)],
)
def test_a_night_runs_past_midnight(started, day):
    assert night_of(datetime.fromisoformat(f"2024-01-{started}")) == date(2024, 1, day)


def test_the_first_day_has_no_night_before_it():
    assert night_of(datetime(1, 1, 1, 2)) == date.min


def test_a_night_worked_out_on_paper():
    games = [
        sheet(10, Ann=50, Bob=40, Cara=40),
        sheet(ann=10, Robert=30, Cara=20, Dave=5),
        sheet(lowest_wins=True, Cara=3, Dave=8),
        Scoresheet(table(stake=5)),
    ]
    night = add_up(FRIDAY, games, lambda name: {"Robert": "Bob"}.get(name, name))
    assert night.games == 3
    assert night.people == [
        Tally("Bob", games=2, wins=1, points=70, halves=7, cents=-100),
        Tally("Cara", games=3, wins=1, points=63, halves=7, cents=-100),
        Tally("Ann", games=2, wins=1, points=60, halves=6, cents=200),
        Tally("Dave", games=2, wins=0, points=13, halves=0, cents=0),
    ]
    assert [night.rank(each) for each in night.people] == [1, 1, 3, 4]
    assert night.payments == [("Bob", "Ann", 100), ("Cara", "Ann", 100)]


def test_two_merged_spellings_at_one_table_are_two_people():
    night = add_up(FRIDAY, [sheet(Rob=2, Robert=1)], lambda name: "Bob")
    assert [each.games for each in night.people] == [1, 1]
