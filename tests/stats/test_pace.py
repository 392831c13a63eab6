"""The clock. By the rule of thumb, three players take 45 s + 3 × (8 s + 3.5 s a card) a hand."""

from contextlib import closing
from datetime import datetime, timedelta

import pytest

from ohhell_desktop import clock
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.stats.pace import ladder_within, time_for_rest, time_left, time_taken
from tests.games import table

MINUTE = timedelta(minutes=1)


class Evening:
    """Eight hands of two cards, which usually take 90 s each."""

    def __init__(self, open_game):
        self.now, self.open_game = datetime(2024, 1, 5, 23, 50), open_game
        self.keeper = Keeper(open_game)

    def play(self, *minutes):
        for length in minutes:
            self.keeper.number(1)
            self.now += length * MINUTE
            for number in 0, 0, 1, 1, 0:
                self.keeper.number(number)

    @property
    def left(self):
        return time_left(self.open_game.record, self.now)


@pytest.fixture
def evening(tmp_path, monkeypatch):
    with closing(OpenGame(tmp_path)) as open_game:
        made = Evening(open_game)
        monkeypatch.setattr(clock, "now", lambda: made.now)
        open_game.start(table(3, "2x8", ties="shared"))
        yield made


def test_the_table_has_its_own_pace_after_three_hands_and_dinner_does_not_spoil_it(evening):
    assert evening.left == 12 * MINUTE
    evening.play(4, 50)
    assert evening.left == 9 * MINUTE
    evening.play(4)
    assert evening.left == 20 * MINUTE
    evening.now += MINUTE
    assert evening.left == 19 * MINUTE
    evening.now += 60 * MINUTE
    assert 16 * MINUTE < evening.left < 17 * MINUTE


def test_hands_that_are_copied_from_paper_set_no_pace_and_no_length(evening):
    evening.play(*[0.1] * 4)
    assert (evening.left, time_taken(evening.open_game.record)) == (6 * MINUTE, None)


def test_a_correction_next_day_does_not_make_the_game_longer(evening):
    evening.play(*[5] * 8)
    evening.now += timedelta(hours=10)
    evening.keeper.undo()
    evening.keeper.redo()
    assert (time_taken(evening.open_game.record), evening.left) == (40 * MINUTE, None)


def test_a_hand_that_is_taken_back_whole_is_timed_again(evening):
    evening.play(5)
    for _ in range(6):
        evening.keeper.undo()
    evening.play(2)
    assert evening.open_game.record.hand_times == (evening.now,)


@pytest.mark.parametrize(("minutes", "top"), [(7.7, 3), (7.6, 2), (1, None), (600, 17)])
def test_the_ladder_that_fits(minutes, top):
    # 3, 2, 1, 2, 3 takes 5 × 69 s + 11 × 10.5 s, which is 7 min 40.5 s.
    ladder = ladder_within(Rules(), 3, minutes * MINUTE, 1)
    assert (ladder and ladder.top) == top


def test_a_typed_ladder_and_the_hands_to_come_are_thinned_out():
    assert ladder_within(Rules(ladder=Ladder(typed="2x8")), 3, 10 * MINUTE, 2).typed == "2x3"
    assert time_for_rest(table(3, "2x8"), 3, 2) == 9 * MINUTE
