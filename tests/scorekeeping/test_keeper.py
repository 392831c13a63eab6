"""The keeper with no window. Ann (0) deals the first hand, so Bob (1) bids first."""

from functools import partial

import pytest

from ohhell_desktop.engine import RULE_SETS, Cell, Why, new_game
from ohhell_desktop.engine.moves import corrections, seating
from ohhell_desktop.scorekeeping.errors import KeepingError
from ohhell_desktop.scorekeeping.question import Offer
from ohhell_desktop.scorekeeping.selection import MenuTarget
from ohhell_desktop.scorekeeping.table_changes import TableChanges
from tests.games import NAMES, table


def bids(keeper, hand=0):
    """In seat order, as they are saved."""
    game = keeper.open_game.sheet.game
    return [game.number(Cell(hand, player.id, "bid")) for player in game.players]


def test_the_turn_goes_round_and_a_scored_hand_is_named(keep):
    keeper, asked = keep(table(3, "2, 1")), []
    for number in 1, 0, 0, 1, 0, 1:
        asked.append(keeper.question.cell[1:])
        keeper.number(number)
    assert asked == [(seat, part) for part in ("bid", "tricks") for seat in (1, 2, 0)]
    assert keeper.question.just_scored == 0
    assert keeper.question.sheet.totals == {0: 1, 1: 11, 2: 10}


def test_every_input_is_announced_once(keep):
    keeper, heard = keep(table(3, "2, 1")), []
    keeper.changed.listen(lambda: heard.append(keeper.question.refusal is None))
    for act in partial(keeper.number, 1), partial(keeper.number, 3), keeper.undo, keeper.redo:
        act()
    assert heard == [True, False, True, True]


def test_a_hooked_bid_is_refused_until_it_is_let_stand(keep):
    keeper = keep(table(3, "2, 1"), 1, 0, 1)
    assert (keeper.question.refusal.why, bids(keeper)) == (Why.HOOKED, [None, 1, 0])
    keeper.take(Offer.LET_BID_STAND)
    assert (keeper.question.refusal, bids(keeper)) == (None, [1, 1, 0])


def test_tens_are_added_to_the_next_digit_and_undo_drops_them_first(keep):
    keeper = keep(table(2, "13"))
    keeper.add_ten()
    keeper.digit(2)
    keeper.add_ten()
    keeper.undo()
    keeper.digit(3)
    assert bids(keeper) == [3, 12]


def test_a_skipped_player_is_asked_last(keep):
    keeper = keep(table(3, "3"))
    keeper.take(Offer.PASS)
    for number in 2, 0, 1:
        keeper.number(number)
    assert bids(keeper) == [0, 1, 2]


def test_enter_takes_the_bid_as_the_count(keep):
    keeper = keep(table(2, "3, 1"), 2, 0)
    keeper.confirm()
    keeper.number(1)
    assert keeper.question.sheet.totals == {0: 1, 1: 12}


def test_a_picked_number_is_corrected_and_the_turn_stays(keep):
    keeper = keep(table(3, "3"), 1, 1)
    keeper.pick(Cell(0, 1, "bid"))
    assert keeper.question.correcting
    keeper.number(2)
    assert (bids(keeper), keeper.question.cell) == ([None, 2, 1], Cell(0, 0, "bid"))


def test_a_number_that_was_left_out_gets_its_gap_and_the_turn(keep):
    keeper = keep(table(3, "3"), 1, 2)
    keeper.pick(Cell(0, 1, "bid"))
    keeper.take(Offer.INSERT_GAP)
    assert (bids(keeper), keeper.question.cell) == ([2, None, 1], Cell(0, 1, "bid"))


def test_a_bonus_is_typed_with_its_sign(keep):
    keeper = keep(new_game(NAMES[:2], RULE_SETS["rage"]), 4, 4)
    keeper.take(Offer.BONUS)
    for digit in 1, 5:
        keeper.digit(digit)
    keeper.take(Offer.MINUS)
    keeper.confirm()
    assert (keeper.question.entry.bonus, keeper.question.cell) == (-15, Cell(0, 1, "tricks"))


def test_a_hidden_bid_is_known_to_be_there_and_is_no_number(keep):
    keeper = keep(table(3, "7", hidden_bids=True), 5)
    entry = keeper.question.sheet.game.hands[0].entry(1)
    assert entry.has("bid")
    with pytest.raises(TypeError):
        5 - entry.bid
    keeper.number(1)
    keeper.number(0)
    assert keeper.question.sheet.game.hands[0].entry(1).bid == 5


def test_no_way_of_changing_the_game_shifts_a_hidden_bid(keep):
    keeper = keep(table(3, "7", hidden_bids=True), 5)
    for change in keeper.change, keeper.open_game.apply:
        with pytest.raises(KeepingError):
            change(partial(corrections.insert_gap, cell=Cell(0, 1, "bid")))
    assert bids(keeper) == [None, 5, None]


def test_the_changes_at_the_table_follow_the_game(keep):
    keeper = keep(table(4, "2, 1"), 1)
    keeper.change(partial(seating.leave, player=3))
    keeper.change(partial(seating.sit_out, index=1, player=2))
    changes = TableChanges(keeper.question, MenuTarget())
    assert {
        change: [player.name for player in changes.players(change)]
        for change in ("come back", "play after all", "sit out")
    } == {"come back": ["Dave"], "play after all": ["Cara"], "sit out": ["Ann", "Bob"]}
    assert (changes.allows("join"), changes.allows("change kind")) == (True, False)
    last = TableChanges(keep(table(4, "2"), 1).question, MenuTarget())
    assert (last.allows("join"), last.players("leave")) == (False, [])
