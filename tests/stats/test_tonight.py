"""A night's games, added up."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.tonight import night_standings
from tests.games import record_of

FRIDAY = date(2024, 1, 5)


def outcome(stake=0, lowest_wins=False, **totals):
    game = final_scores_game(list(totals.items()), lowest_wins=lowest_wins)
    return outcome_of(record_of(replace(game, rules=replace(game.rules, stake=stake))))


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
        outcome(10, Ann=50, Bob=40, Cara=40),
        outcome(ANN=10, Robert=30, Cara=20, Dave=5),
        outcome(lowest_wins=True, Cara=3, Dave=8),
    ]
    night = night_standings(FRIDAY, games, lambda name: {"Robert": "Bob"}.get(name, name))
    assert night.games == 3
    assert {
        c.name: (c.rank, c.games, c.wins, c.points, c.league_points, c.money) for c in night.people
    } == {
        "Bob": (1, 2, 1, 70, 3.5, -100),
        "Cara": (1, 3, 1, 63, 3.5, -100),
        "ANN": (3, 2, 1, 60, 3, 200),
        "Dave": (4, 2, 0, 13, 0, 0),
    }
    assert [each.rank for each in night.people] == [1, 1, 3, 4]
    assert sorted(night.payments) == [("Bob", "ANN", 100), ("Cara", "ANN", 100)]


def test_two_merged_spellings_at_one_table_are_two_people():
    night = night_standings(FRIDAY, [outcome(Rob=2, Robert=1)], lambda name: "Bob")
    assert [each.games for each in night.people] == [1, 1]


def test_tables_that_never_mixed_pay_among_themselves():
    tables = [outcome(10, Ann=50, Bob=20, Cara=20), outcome(10, Xan=40, Yas=10)]
    games = [replace(game, id=str(number)) for number, game in enumerate(tables)]
    # Bob and Cara each owe just what Xan has won.
    assert sorted(night_standings(FRIDAY, games, str).payments) == [
        ("Bob", "Ann", 300),
        ("Cara", "Ann", 300),
        ("Yas", "Xan", 300),
    ]
    # Cara wins her loss back from Xan, which joins the tables.
    games.append(replace(outcome(10, Cara=30, Xan=0), id="2"))
    assert sorted(night_standings(FRIDAY, games, str).payments) == [
        ("Bob", "Ann", 300),
        ("Yas", "Ann", 300),
    ]


@pytest.mark.parametrize("spellings", [("Bob", "bob"), ("bob", "Bob")])
def test_a_name_keeps_its_capital_when_it_is_once_typed_without(spellings):
    games = [outcome(Ann=1, **{name: 2}) for name in spellings]
    assert [each.name for each in night_standings(FRIDAY, games, str).people] == ["Bob", "Ann"]
