import pytest

from ohhell_desktop.engine import Scoresheet, Why, enter, set_trump
from ohhell_desktop.engine.moves.schedule import insert_hand, remove_hand, set_remaining
from ohhell_desktop.engine.moves.seating import leave
from ohhell_desktop.engine.trump import TrumpRule
from tests.engine.checks import refused, rungs
from tests.games import play_hand, table


def trumps(game):
    return "".join((hand.trump or ".")[0] for hand in game.hands)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (TrumpRule(), ".n.n."),
        (TrumpRule(from_last_card=True), "....."),
        (TrumpRule("chosen"), "....."),
        (TrumpRule("rotation", ("clubs", "hearts", "none")), "chnch"),
        (TrumpRule("always", suit="diamonds"), "ddddd"),
        (TrumpRule("never"), "nnnnn"),
        (TrumpRule("always", none_in_last=True), "ssssn"),
        (TrumpRule("always", none_in_biggest=True), "snsns"),
    ],
)
def test_the_trump_that_the_rules_give(rule, expected):
    assert trumps(table(4, "12,13,1,13,2", trump=rule)) == expected


def test_trump_is_entered_corrected_and_cleared():
    game = set_trump(table(3, "1,2"), 0, "hearts")
    assert trumps(game) == "h."
    game = set_trump(play_hand(game, [0, 0, 0], [1, 0, 0]), 0, "none")
    assert trumps(game) == "n."
    assert trumps(set_trump(game, 0, None)) == ".."


def test_trump_never_holds_up_the_bidding():
    assert Scoresheet(enter(table(), 2)).turn == (0, 2, "bid")


@pytest.mark.parametrize("trump", ["hearts", None])
def test_a_fixed_trump_refuses_changes(trump):
    game = table(4, "1,13")
    assert set_trump(game, 1, "none") == game
    with refused(Why.TRUMP_FIXED, hand=2):
        set_trump(game, 1, trump)


def test_a_leaver_frees_a_card_to_turn():
    assert trumps(leave(table(4, "13"), 3)) == "."


def test_no_trump_moves_with_the_end_of_the_ladder():
    game = table(3, "1,2,3", trump=TrumpRule(none_in_last=True))
    assert trumps(remove_hand(game, 2)) == ".n"
    assert trumps(insert_hand(game, 3, 4)) == "...n"


def test_the_last_hand_has_no_trump_when_play_goes_on_after_an_extra_hand():
    game = table(3, "1", trump=TrumpRule(none_in_last=True))
    game = play_hand(play_hand(game, [0, 0, 0], [1, 0, 0]), [0, 0, 0], [0, 1, 0])
    assert trumps(set_remaining(game, rungs(2, 2))) == "n..n"
