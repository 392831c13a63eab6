from itertools import permutations

import pytest

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.engine.moves import corrections, entries, schedule, seating
from ohhell_desktop.engine.moves.entries import enter
from ohhell_desktop.engine.refusals import Why
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import SCORINGS, Scoring
from tests.engine.checks import bidders, dealers, refused, sizes, totals
from tests.games import play_hand, table

EXACT = SCORINGS["exact-only"]


def typed(game, numbers):
    for number in numbers:
        game = enter(game, int(number), insist=True)
    return game


def shown(game, index=0):
    """The bids and then the results, in bidding order."""
    entries = game.hands[index].entries
    results = ("x" if e.missed else e.tricks for e in entries)
    return "".join(
        "." if each is None else str(each) for each in (*(e.bid for e in entries), *results)
    )


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_hand_scores_the_same_in_any_order(order):
    game = table(3, "3, 2")
    for part, numbers in ("bid", (0, 1, 1)), ("tricks", (0, 1, 2)):
        for player in order:
            game = enter(game, numbers[player], Cell(0, player, part))
    assert game == play_hand(table(3, "3, 2"), (0, 1, 1), (0, 1, 2))
    assert totals(game) == [10, 11, 2]


def test_no_count_comes_before_the_last_bid_and_no_later_hand_before_its_time():
    for cell in Cell(0, 1, "tricks"), Cell(1, 1, "bid"):
        with refused(Why.NOT_REACHED):
            enter(typed(table(3, "3, 2"), "11"), 0, cell)


def test_the_hook_refuses_the_last_bidder_only_when_all_others_have_bid():
    game = enter(enter(table(3, "3"), 1), 2, Cell(0, 0, "bid"))
    game = enter(game, 0)
    assert game.marks(game.hands[0]) == ["hook broken"]


def test_a_miss_needs_no_count_where_every_miss_scores_the_same():
    game = entries.miss(entries.miss(typed(table(3, "3, 2", scoring=EXACT), "2201"), 0, 2), 0, 1)
    game = enter(game, 0)
    assert (shown(game), totals(game), game.marks(game.hands[0])) == ("220xx0", [10, 0, 0], [])
    with refused(Why.HANDS_LACK_COUNTS, hands=[1]):
        entries.change_rules(game, Rules())


@pytest.mark.parametrize(
    ("formula", "cards", "allowed"),
    [
        ("made: 10 + bid; tricks", 3, False),
        ("made: 10 + bid; tricks", 1, True),
        ("made: 10; bid = 0: -10 * cards; -off", 3, True),
        ("made: 10; makers = 2: -tricks; 0", 3, False),
        ("made: 10; 6 / (tricks - 3)", 3, False),
    ],
)
def test_where_a_missed_zero_needs_its_count(formula, cards, allowed):
    game = typed(table(3, str(cards), scoring=Scoring(formula)), "000")
    assert entries.is_allowed(lambda game: entries.miss(game, 0, 1), game) == allowed


def test_a_correction_may_not_leave_a_miss_that_needs_its_count():
    game = entries.miss(
        typed(table(3, "3", scoring=Scoring("made: 1; bid = 0: -5; -off")), "000"), 0, 1
    )
    with refused(Why.NEEDS_COUNT, name="Bob"):
        enter(game, 1, Cell(0, 1, "bid"))


@pytest.mark.parametrize(
    ("bids", "counted", "fits"),
    [("112", 2, False), ("002", 2, False), ("102", 2, True), ("113", 3, True), ("013", 3, False)],
)
def test_the_tricks_that_are_left_must_leave_each_miss_off_its_bid(bids, counted, fits):
    game = enter(typed(table(3, "3, 2", scoring=EXACT), bids), counted, Cell(0, 0, "tricks"))
    game = entries.miss(entries.miss(game, 0, 1), 0, 2)
    assert game.hands[0].scored == fits


@pytest.mark.parametrize(
    ("numbers", "move", "player", "after"),
    [
        ("103", corrections.insert_gap, 2, "1.03...."),
        ("1032", corrections.insert_gap, 2, "1.032..."),
        ("1003", corrections.delete_number, 2, "103....."),
        ("100321", corrections.delete_number, 2, "10321..."),
    ],
)
def test_numbers_move_on_and_back_in_the_order_of_typing(numbers, move, player, after):
    assert shown(move(typed(table(4, "7"), numbers), Cell(0, player, "bid"))) == after


def test_moving_on_never_pushes_a_number_off_the_hand_or_touches_a_scored_one():
    with refused(Why.HAND_FULL):
        corrections.insert_gap(typed(table(2, "3, 2"), "1111"), Cell(0, 1, "bid"))
    with refused(Why.NOT_IN_PLAY):
        corrections.delete_number(typed(table(2, "3, 2"), "1112"), Cell(0, 1, "bid"))


@pytest.mark.parametrize(("by_turn", "after"), [(False, "23.1...."), (True, "123.....")])
def test_with_another_dealer_the_bids_stay_with_the_players_or_the_turns(by_turn, after):
    game = corrections.set_dealer(typed(table(4, "7, 6"), "123"), 1, by_turn=by_turn)
    assert (bidders(game, 0), shown(game), dealers(game)) == ("CDAB", after, "BC")


def test_a_begun_hand_takes_other_cards_if_its_numbers_fit():
    game = typed(table(2, "3, 2"), "2222")
    assert totals(schedule.resize_hand(game, 0, 4)) == [12, 12]
    with refused(Why.ABOVE_CARDS, number=2, cards=1):
        schedule.resize_hand(game, 0, 1)


def test_a_hand_is_struck_out_or_inserted_among_played_ones():
    game = typed(table(2, "1, 2, 3, 1"), "0001" + "2120" + "00")
    struck = schedule.remove_hand(game, 0)
    assert (sizes(struck), totals(struck), shown(struck, 1)) == ([2, 3, 1], [12, 0], "00..")
    inserted = schedule.insert_hand(game, 1, 5)
    assert Scoresheet(inserted).turn == Cell(1, 0, "bid")
    inserted = typed(inserted, "5150")
    assert (sizes(inserted), totals(inserted)) == ([1, 5, 2, 3, 1], [1 + 15 + 12, 10])
    assert Scoresheet(inserted).turn == Cell(3, 1, "tricks")


@pytest.mark.parametrize(
    "change", [lambda game: seating.leave(game, 2), lambda game: seating.join(game, "Dave", 1)]
)
def test_a_retyped_hand_keeps_the_players_who_played_it(change):
    game = corrections.retype(change(typed(table(3, "3, 2"), "111111")), 0)
    assert bidders(game, 0) == "BCA"
    assert Scoresheet(typed(game, "111111")).rows[0].scores[2].points == 11


def test_wagers_and_bonuses_go_where_their_numbers_go():
    game = typed(table(3, "3, 2", scoring=Scoring("tricks + bonus + wager")), "1")
    game = corrections.insert_gap(entries.set_points(game, 0, 1, "wager", 20), Cell(0, 1, "bid"))
    assert [entry.wager for entry in game.hands[0].entries] == [0, 20, 0]
    game = entries.set_points(typed(game, "11111"), 0, 0, "bonus", 30)
    assert totals(game) == [31, 1, 21]
    assert totals(typed(corrections.retype(game, 0), "111111")) == [1, 1, 1]


def test_a_misdeal_can_be_of_a_hand_that_waits_to_be_mended():
    game = enter(typed(table(3, "3, 2"), "111111" + "10"), 2, Cell(0, 0, "tricks"))
    game = corrections.throw_in(game, 0)
    assert (shown(game, 0), shown(game, 1)) == ("......", "10....")
