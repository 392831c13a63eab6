import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet, Why, enter
from ohhell_desktop.engine.moves.corrections import set_dealer
from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.moves.schedule import add_pack, remove_hand, shrink_hands
from ohhell_desktop.engine.moves.seating import (
    change_seat,
    come_back,
    join,
    leave,
    rename,
    sit_out,
    starting_scores,
)
from tests.engine.checks import bidders, dealers, refused, sizes, totals, winners
from tests.games import play_hand, table

# Ann has dealt the first of five hands, which leaves 12, 1 and 10. Bob deals next.
GAME = play_hand(table(3, "3x5"), [2, 0, 0], [2, 1, 0])


def test_a_late_arrival_takes_a_seat_and_a_turn_to_deal():
    game = join(GAME, "Dave", 2, start=7)
    assert game.hands[0] == GAME.hands[0]
    assert (dealers(game), bidders(game, 1)) == ("ABDCA", "DCAB")
    assert totals(play_hand(game, [0, 0, 3, 1], [0, 0, 3, 0])) == [22, 11, 20, 10]


def test_an_arrival_during_a_hand_waits_for_the_next():
    game = join(enter(GAME, 1), "Dave", 3)
    assert (bidders(game, 1), bidders(game, 2)) == ("CAB", "DABC")


def test_starting_scores_are_of_those_at_the_table():
    assert starting_scores(GAME) == (1, 8)  # 23 / 3
    assert starting_scores(leave(GAME, 2)) == (1, 7)  # 13 / 2


def test_a_deck_too_small_for_the_arrival_has_two_remedies():
    game = play_hand(table(5, "10,9,1,10"), [0] * 5, [10, 0, 0, 0, 0])
    with refused(Why.DECK_TOO_SMALL, cards=9, players=6, deck=52):
        join(game, "Finn", 5)
    assert sizes(join(shrink_hands(game, 6), "Finn", 5)) == [10, 8, 1, 8]
    assert sizes(join(add_pack(game), "Finn", 5)) == [10, 9, 1, 10]


@pytest.mark.parametrize("move", [lambda game, seat: join(game, "Dave", seat), leave, come_back])
def test_nobody_joins_or_leaves_a_finished_game(move):
    with refused(Why.GAME_OVER):
        move(play_hand(table(3, "3"), [2, 0, 0], [2, 1, 0]), 0)


def test_the_deal_and_the_hook_pass_over_a_leaver():
    game = leave(GAME, 1)
    assert (dealers(game), bidders(game, 1)) == ("ACACA", "AC")
    with refused(Why.HOOKED, name="Cara"):
        play_hand(game, [1, 2])


def test_the_deal_passes_on_from_a_dealer_who_left():
    assert dealers(leave(GAME, 0)) == "ABCBC"


def test_a_leaver_finishes_the_hand_in_play():
    game = leave(enter(GAME, 1), 0)
    assert (bidders(game, 1), bidders(game, 2)) == ("CAB", "BC")


def test_a_leaver_can_come_back():
    assert come_back(leave(GAME, 1), 1) == GAME


@pytest.mark.parametrize(
    ("system", "winner"), [("tricks-plus-ten", "Ann"), ("rising-penalty", "Cara")]
)
def test_a_leaver_keeps_a_rank_by_total_except_where_the_lowest_wins(system, winner):
    # Ann has 13 against 0 and 1; in penalties, 0 against 4 and 2.
    game = play_hand(table(3, "3,1", scoring=SCORINGS[system]), [3, 2, 1], [3, 0, 0])
    assert winners(play_hand(leave(game, 0), [1, 0], [0, 1], insist=True)) == [winner]


def test_sitting_out_is_for_one_hand():
    game = sit_out(GAME, 1, 1)
    assert (dealers(game), bidders(game, 1), bidders(game, 2)) == ("ACABC", "AC", "BCA")
    assert totals(play_hand(game, [3, 1], [3, 0])) == [25, 1, 10]
    assert sit_out(game, 1, 1, out=False) == GAME


def test_nobody_sits_out_a_hand_that_has_begun():
    with refused(Why.HAND_STARTED, hand=2):
        sit_out(enter(GAME, 0), 1, 0)


def test_a_hand_needs_two_players():
    with refused(Why.PLAYER_COUNT, players=1):
        leave(leave(GAME, 0), 1)
    with refused(Why.PLAYER_COUNT, players=1):
        sit_out(leave(GAME, 0), 3, 1)


def test_a_change_of_seat_reorders_only_the_hands_to_come():
    game = change_seat(GAME, 2, 1)
    assert (dealers(game), bidders(game, 0), bidders(game, 1)) == ("ACBAC", "BCA", "BAC")
    assert totals(game) == [12, 10, 1]


def test_a_new_name_keeps_the_score():
    leader = Scoresheet(rename(GAME, [" Annie ", "Bob", "Cara"])).standings[0]
    assert (leader.player.name, leader.total) == ("Annie", 12)


def test_the_deal_passes_on_from_a_dealer_out_of_turn():
    game = set_dealer(GAME, 0)
    assert (dealers(game), bidders(game, 1)) == ("AABCA", "BCA")


def test_the_dealer_can_be_put_right_once_all_have_bid():
    game = set_dealer(play_hand(GAME, [0, 1, 3]), 2)
    assert [entry.bid for entry in game.hands[1].entries] == [0, 1, 3]
    assert dealers(game) == "ACABC"


def test_a_player_outside_the_hand_neither_deals_nor_gets_a_bonus():
    game = sit_out(GAME, 1, 0)
    with refused(Why.NOT_IN_HAND, name="Ann", hand=2):
        set_dealer(game, 0)
    with refused(Why.NOT_IN_HAND, name="Ann", hand=2):
        adjust(game, 1, 0, 5)


def test_a_penalty_waits_for_the_next_hand_of_a_player_who_sits_out():
    game = sit_out(adjust(GAME, 1, 2, -5, "Late"), 1, 2)
    game = play_hand(play_hand(game, [0, 0], [3, 0]), [0, 0, 0], [3, 0, 0])
    assert Scoresheet(game).totals[2] == 10 + 10 - 5
    assert game.hands[2].entry(2).note == "Late"


def test_a_penalty_outlasts_its_hand_and_its_players_leaving():
    penalised = adjust(GAME, 1, 2, -5)
    assert Scoresheet(leave(penalised, 2)).totals[2] == 10 - 5
    game = play_hand(remove_hand(penalised, 1), [0, 0, 0], [3, 0, 0])
    assert Scoresheet(game).totals[2] == 10 + 10 - 5
