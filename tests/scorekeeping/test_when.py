"""When a game was played, and so which night, season and period it counts in."""

from datetime import date, datetime, time

import pytest

from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.statistics import Period, season_table
from ohhell_desktop.storage.library.seasons import Season

PAIR = "Mira", "Otto"
# One hand of one card, which Mira deals. Nobody bids, and whoever takes the trick loses 1–10.
MIRA_WINS, OTTO_WINS = "0010", "0001"
UNDATED = "Hand,Mira,Otto\n1,12,1\n2,11,0\n3,0,10\n"


def test_a_game_is_dated_by_its_first_entry(home):
    home.begin(PAIR, "1", stake=10)
    home.type(MIRA_WINS)
    home.begin(PAIR, "1", stake=10)
    home.restart()
    assert len(home.games()) == 1
    home.now = datetime(2025, 3, 2, 19, 30)
    home.type(OTTO_WINS)
    assert [game.started for game in home.games()] == [datetime(2025, 3, 1, 20), home.now]
    assert home.tonight() is None


def test_a_date_that_was_set_outlasts_the_first_entry(home):
    home.begin(PAIR, "1")
    home.archive.set_open_date(date(2020, 5, 4))
    home.type(MIRA_WINS)
    assert [game.night for game in home.games()] == [date(2020, 5, 4)]


def test_retyping_the_first_hand_next_day_moves_no_date(home):
    home.begin(PAIR, "1")
    home.type(MIRA_WINS)
    home.now = datetime(2025, 3, 2, 12)
    for _ in MIRA_WINS:
        home.keeper.undo()
    home.type(OTTO_WINS)
    assert [game.night for game in home.games()] == [date(2025, 3, 1)]


def test_an_undated_game_is_in_no_night_season_or_period(home):
    home.take_in(UNDATED)
    home.now = datetime.now()
    home.begin(PAIR, "1")
    home.type(OTTO_WINS)
    season = Season("s1", "Always", date(1900, 1, 1), date(2999, 1, 1))
    assert run_job(season_table(home.archive, season, [])).league.games == 1
    assert home.careers(Period(season.first))["Mira"].games == 1
    assert (home.tonight(), home.careers()["Mira"].games) == (None, 2)


@pytest.mark.parametrize("layout", ["rows", "sheet"])
def test_dates_times_and_their_lack_survive_export_and_import(home, layout):
    home.take_in(UNDATED)
    home.now = datetime(2026, 1, 1, 0, 30)
    home.begin(PAIR, "1")
    home.type(MIRA_WINS)
    undated, late = home.elsewhere(home.export(layout=layout))
    assert (undated.night, late.night, late.started) == (None, date(2025, 12, 31), home.now)


def test_setting_the_night_that_is_shown_changes_nothing(home):
    home.now = datetime(2026, 1, 1, 0, 30)
    home.begin(PAIR, "1")
    home.type(MIRA_WINS)
    home.archive.set_open_date(date(2025, 12, 31), time(0, 30))
    assert [game.started for game in home.games()] == [home.now]


def test_a_past_game_added_after_midnight_is_in_tonight(home):
    home.begin(PAIR, "1")
    home.type(MIRA_WINS)
    home.now = datetime(2025, 3, 2, 0, 45)
    home.archive.add_past_game(date(2025, 3, 1), None, [("Mira", 5), ("Otto", 9)], False)
    assert home.tonight().games == 2


@pytest.mark.parametrize("step", [1, -1])
def test_imported_times_order_the_games_whatever_their_rows_do(home, step):
    rows = ["2025-03-01 19:00,50,20", "2025-03-01 22:10,30,60"][::step]
    home.take_in("\n".join(["Date,Mira,Otto", *rows]))
    assert [game.started.time() for game in home.games()] == [time(19), time(22, 10)]
    # Each has beaten the other once, and the later win was against the higher rating.
    assert home.careers()["Otto"].rating > home.careers()["Mira"].rating
