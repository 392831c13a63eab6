from ohhell_desktop.engine import Cell, Scoresheet, Why, enter
from ohhell_desktop.engine.moves.corrections import throw_in
from ohhell_desktop.engine.moves.entries import score_as_it_stands
from tests.engine.checks import refused, totals
from tests.games import play_hand, table

MISCOUNTED = play_hand(table(3, "3,2"), [1, 1, 0], [1, 1, 0])
# 11 + 10, 11 + 1 and 1 + 11.
TWO_HANDS = play_hand(
    play_hand(table(3, "3,2,1"), [1, 1, 0], [1, 1, 1]), [0, 0, 1], tricks=[0, 1, 1]
)


def test_the_last_count_is_never_filled_in():
    game = enter(enter(play_hand(table(3, "3"), [1, 1, 0]), 3), 0)
    assert Scoresheet(game).turn == (0, 0, "tricks")


def test_tricks_that_do_not_add_up_stay_unscored_and_stop_play():
    assert Scoresheet(MISCOUNTED).miscounted
    assert totals(MISCOUNTED) == [0, 0, 0]
    with refused(Why.TRICKS_DO_NOT_ADD_UP, hand=1, tricks=2, cards=3):
        enter(MISCOUNTED, 0)


def test_a_mended_hand_is_scored():
    assert totals(enter(MISCOUNTED, 1, Cell(0, 2, "tricks"))) == [11, 11, 1]


def test_a_hand_scored_as_it_stands_keeps_its_mark():
    game = score_as_it_stands(MISCOUNTED, 0)
    assert totals(game) == [11, 11, 10]
    assert game.hands[0].miscounted
    assert Scoresheet(game).turn == (1, 2, "bid")


def test_another_wrong_count_needs_the_keepers_word_again():
    game = enter(score_as_it_stands(MISCOUNTED, 0), 2, Cell(0, 2, "tricks"))
    assert totals(game) == [0, 0, 0]


def test_only_a_miscounted_hand_is_scored_as_it_stands():
    for index in (0, 2):
        with refused(Why.NOTHING_TO_MEND):
            score_as_it_stands(TWO_HANDS, index)


def test_moving_a_trick_in_an_old_hand_stops_play_until_both_counts_are_in():
    assert totals(TWO_HANDS) == [21, 12, 12]
    between = enter(TWO_HANDS, 0, Cell(0, 2, "tricks"))
    assert totals(between) == [10, 1, 11]
    with refused(Why.TRICKS_DO_NOT_ADD_UP, hand=1):
        enter(between, 0)
    game = enter(between, 2, Cell(0, 0, "tricks"))
    assert totals(game) == [12, 12, 21]
    assert Scoresheet(game).turn == (2, 0, "bid")


def test_a_finished_game_takes_corrections_but_no_more_numbers():
    game = play_hand(TWO_HANDS, [0, 0, 0], [0, 0, 1])
    with refused(Why.GAME_OVER):
        enter(game, 0)
    assert totals(enter(game, 1, Cell(0, 2, "bid"))) == [31, 22, 23]


def test_a_game_with_an_old_hand_to_mend_is_not_called_over():
    game = enter(play_hand(TWO_HANDS, [0, 0, 0], [0, 0, 1]), 0, Cell(0, 2, "tricks"))
    with refused(Why.TRICKS_DO_NOT_ADD_UP, hand=1):
        throw_in(game)
