"""`ohhell night --plan` and `ohhell table --night`."""

import csv
from contextlib import closing
from io import StringIO

import pytest

from ohhell_desktop.stats.league import LEAGUE_COLUMNS
from tests.nights import PEOPLE
from tests.scorekeeping.test_room import Computer, hand_in


def rows(run):
    assert (run.status, run.err) == (0, "")
    return list(csv.reader(StringIO(run.out)))


def test_the_plan_is_printed_and_nothing_is_stored(ohhell, data_folder):
    names = *PEOPLE[:8], "=Dave"
    heading, *seats = rows(ohhell("night", *names, "--table-size", 4, "--rounds", 2, "--plan"))
    assert heading == ["round", "table", "seat", "player"]
    places = [(r, t, s) for r in "12" for t, size in (("1", 5), ("2", 4)) for s in "12345"[:size]]
    assert [tuple(seat[:3]) for seat in seats] == places
    assert sorted(seat[3] for seat in seats) == sorted([*PEOPLE[:8], "'=Dave"] * 2)
    assert not data_folder.exists() or not any(data_folder.iterdir())


def test_by_standings_only_the_first_round_is_drawn(ohhell):
    seats = rows(ohhell("night", *PEOPLE[:6], "--seating", "standings", "--final", "--plan"))
    assert [seat[0] for seat in seats[1:]] == ["1"] * 6


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (PEOPLE[:5], "6 to 40 players, not 5"),
        ((*PEOPLE, "Extra"), "not 41"),
        ((*PEOPLE[:6], "ben"), "Two players"),
        ((*PEOPLE[:6], "--rounds", "13"), "1 to 12"),
        ((*PEOPLE[:6], "--table-size", "2"), "3 to 12"),
        ((*PEOPLE[:9], "--top", "13"), "5 players takes 65"),
    ],
)
def test_a_night_that_cannot_be_played_is_refused(ohhell, words, cause):
    ohhell("night", *words, "--plan").check_refused(cause)


def test_the_table_of_a_night_has_no_other_game_in_it(ohhell, data_folder):
    ohhell("table", "--night", "last").check_refused("no such night")
    with closing(Computer(data_folder)) as computer:
        room = computer.begin(6)
        hand_in(room)
        computer.archive.add_past_game(room.night.day, None, [("P00", 9), ("Zed", 1)], False)
    heading, *people = rows(ohhell("table", "--night", "last"))
    assert tuple(heading) == LEAGUE_COLUMNS
    assert [row[-2] for row in people] == ["100", "100", "50", "50", "0", "0"]
    assert rows(ohhell("table", "--night", room.night.day))[1:] == people
    ohhell("table", "--night", "2020-01-01").check_refused("no such night")
    ohhell("table", "--night", "last", "--to", "2020-01-01").check_refused("without")
