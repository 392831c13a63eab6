import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Scoresheet, Why, enter, set_trump
from ohhell_desktop.engine.moves import schedule
from ohhell_desktop.engine.moves.corrections import set_dealer, throw_in
from ohhell_desktop.engine.moves.entries import adjust, change_rules
from ohhell_desktop.engine.moves.schedule import (
    end_now,
    insert_hand,
    remove_hand,
    resize_hand,
    set_remaining,
)
from ohhell_desktop.engine.moves.seating import change_seat, join
from tests.engine.checks import bidders, dealers, refused, rungs, sizes, totals, winners
from tests.games import play_hand, table

# Ann has dealt the first of four hands, which leaves 12, 1 and 10. Bob deals next.
GAME = play_hand(table(3, "3..1..2"), [2, 0, 0], [2, 1, 0])


@pytest.mark.parametrize(
    ("move", "ladder", "deals"),
    [
        (lambda game: insert_hand(game, 1, 9), [3, 9, 2, 1, 2], "ABCAB"),
        (lambda game: insert_hand(game, 4, 9), [3, 2, 1, 2, 9], "ABCAB"),
        (lambda game: remove_hand(game, 1), [3, 1, 2], "ABC"),
        (lambda game: resize_hand(game, 2, 9), [3, 2, 9, 2], "ABCA"),
        (lambda game: set_remaining(game, rungs(5)), [3, 5], "AB"),
        (lambda game: set_remaining(game, rungs(5, 6, 7, 8)), [3, 5, 6, 7, 8], "ABCAB"),
        (lambda game: set_remaining(game, []), [3], "A"),
    ],
)
def test_the_hands_to_come_can_change(move, ladder, deals):
    game = move(GAME)
    assert (sizes(game), dealers(game)) == (ladder, deals)
    assert game.hands[0] == GAME.hands[0]


def test_a_hand_with_a_bid_keeps_its_kind():
    with refused(Why.HAND_STARTED, hand=2):
        schedule.set_kinds(enter(GAME, 0), 1, ["blind"])


@pytest.mark.parametrize(
    ("game", "index", "deals"), [(table(3, "1x4"), 0, "CABCA"), (GAME, 1, "ACABC")]
)
def test_the_chosen_dealer_deals_next_whatever_hand_that_is(game, index, deals):
    game = set_dealer(game, 2)
    assert dealers(insert_hand(game, index, 5)) == deals
    assert dealers(remove_hand(game, index)) == deals[:3]


def test_a_hand_must_fit_the_deck():
    with refused(Why.DECK_TOO_SMALL, cards=18, players=3):
        resize_hand(GAME, 1, 18)


def test_ending_now_drops_the_half_played_hand():
    game = end_now(play_hand(GAME, [0, 0, 0]))
    assert (sizes(game), totals(game), winners(game)) == ([3], [12, 1, 10], ["Ann"])


def test_ending_now_needs_a_scored_hand_and_none_to_mend():
    with refused(Why.NOTHING_SCORED):
        end_now(enter(table(), 1))
    with refused(Why.TRICKS_DO_NOT_ADD_UP, hand=2):
        end_now(play_hand(GAME, [0, 0, 0], [1, 1, 1]))


def test_an_ended_game_can_go_on():
    assert Scoresheet(insert_hand(end_now(GAME), 1, 4)).turn == (1, 2, "bid")


@pytest.mark.parametrize("tricks", [(), (1, 1, 1)])
def test_a_misdeal_starts_the_hand_again(tricks):
    assert throw_in(play_hand(set_trump(GAME, 1, "clubs"), [0, 0, 0], tricks)) == GAME


@pytest.mark.parametrize(
    ("change", "order"),
    [(lambda game: join(game, "Dave", 1), "CADB"), (lambda game: change_seat(game, 2, 1), "ACB")],
)
def test_a_misdeal_keeps_its_dealer_though_the_table_has_changed(change, order):
    game = throw_in(change(enter(GAME, 0)))
    assert (dealers(game)[1], bidders(game, 1)) == ("B", order)


def test_an_adjustment_is_part_of_the_hands_points_and_replaces_the_last():
    game = adjust(adjust(GAME, 0, 0, 3), 0, 0, -5, " revoked\n")
    assert Scoresheet(game).rows[0].scores[0] == (7, 7, True)
    assert game.hands[0].entry(0).note == "revoked"


def test_an_adjustment_counts_once_its_hand_is_scored():
    game = adjust(GAME, 1, 1, 4)
    assert totals(game) == [12, 1, 10]
    assert totals(play_hand(game, [0, 0, 0], [2, 0, 0])) == [14, 15, 20]


def test_other_scoring_rescores_the_sheet():
    game = change_rules(GAME, replace(GAME.rules, scoring=SCORINGS["squares"]))
    assert totals(game) == [14, -1, 10]


def test_other_rules_leave_sizes_and_played_hands_alone():
    game = change_rules(GAME, replace(RULE_SETS["kachuful"], bidding="dealer-first"))
    assert (sizes(game), bidders(game, 0), bidders(game, 1)) == ([3, 2, 1, 2], "BCA", "BCA")
    assert [hand.trump for hand in game.hands] == [None, "diamonds", "clubs", "hearts"]
