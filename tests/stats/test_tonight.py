"""A night's games, added up."""

from datetime import date, datetime
from fractions import Fraction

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
        "Cara": (1, 3, 1, 63, 25 + Fraction(200, 3) + 100, -100),
        "Ann": (2, 2, 1, 60, 100 + Fraction(100, 3), 200),
        "Bob": (3, 2, 1, 70, 25 + 100, -100),
        "Dave": (4, 2, 0, 13, 0, 0),
    }
    assert [each.rank for each in night.people] == [1, 2, 3, 4]
    assert sorted(night.payments) == [("Bob", "Ann", 100), ("Cara", "Ann", 100)]


def places(night):
    return {each.name: each.rank for each in night.people}


def test_a_win_is_worth_as_much_at_a_small_table():
    games = [outcome(A=5, B=4, C=3, D=2, E=1), outcome(F=5, G=3, H=1)]
    points = {c.name: c.league_points for c in night_standings(FRIDAY, games).people}
    assert points == {"A": 100, "B": 75, "C": 50, "D": 25, "E": 0, "F": 100, "G": 50, "H": 0}


@pytest.mark.parametrize(("direction", "order"), [(1, [1, 2, 3, 3]), (-1, [1, 4, 2, 2])])
def test_equal_league_points_go_by_wins_then_by_totals_and_are_then_shared(direction, order):
    # A has 100 and 0. The others have 50 twice, with totals of 16, 10 and 10.
    games = [outcome(A=2, X=1), outcome(A=0, X=1)]
    for name, total in [("B", 8), ("C", 5), ("D", 5)] * 2:
        games.append(outcome(X=9, Y=0, **{name: total}))
    ranks = places(night_standings(FRIDAY, games, direction=direction))
    assert [ranks[name] - 1 for name in "ABCD"] == order


def test_a_final_decides_its_players_places_and_the_rest_keep_theirs():
    games = [outcome(10, A=9, B=5, C=1), outcome(10, D=8, E=4, F=0)]
    night = night_standings(FRIDAY, games, final=outcome(10, A=0, D=1, B=2))
    assert places(night) == {"B": 1, "D": 2, "A": 3, "E": 4, "C": 5, "F": 6}
    assert [each.league_points for each in night.people] == [50, 100, 100, 50, 0, 0]
    assert [each.money for each in night.people] == [30, 120, 90, 0, -120, -120]


@pytest.mark.parametrize(
    ("totals", "entry", "prizes", "cents"),
    [
        ((9, 8, 7, 6, 5), 200, (50, 30, 20), [300, 100, 0, -200, -200]),
        ((9, 9, 7, 7, 5), 200, (50, 30, 20), [200, 200, -100, -100, -200]),
        ((9, 9, 9, 1), 100, (1,), [34, 33, 33, -100]),
        ((9, 1), 100, (6, 2, 2), [50, -50]),
    ],
)
def test_a_pot_is_shared_by_place_to_the_cent(totals, entry, prizes, cents):
    game = outcome(**dict(zip("ABCDE", totals, strict=False)))
    night = night_standings(FRIDAY, [game]).with_pot(entry, prizes)
    assert [each.money for each in night.people] == cents
    assert sum(paid.cents for paid in night.payments) == sum(c for c in cents if c > 0)


def test_merged_spellings_that_shared_a_table_are_two_people_all_night():
    games = [outcome(Sam=3, Sammy=2, Al=1), outcome(Sammy=3, Sam=2, Al=1), outcome(Sammy=1, Al=0)]
    night = night_standings(FRIDAY, games, lambda name: "Al" if name == "Al" else "Samuel")
    assert {each.name: each.games for each in night.people} == {"Sam": 2, "Sammy": 3, "Al": 3}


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
