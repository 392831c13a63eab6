import pytest

from ohhell_desktop.engine import Cell, Scoresheet, Why, enter, new_game, set_trump
from ohhell_desktop.engine.moves.entries import adjust, score_as_it_stands
from tests.engine.checks import bidders, dealers, refused
from tests.games import NAMES, play_hand, table


def test_the_deal_passes_left_and_the_dealer_bids_last():
    game = new_game(NAMES[:3], first_dealer=2)
    assert dealers(game).startswith("CABCAB")
    assert [bidders(game, index) for index in range(3)] == ["ABC", "BCA", "CAB"]


def test_bids_lead_to_tricks_and_tricks_to_the_next_hand():
    game, turns = table(3, "1,1"), []
    for number in (0, 0, 0, 1, 0, 0):
        turns.append(Scoresheet(game).turn)
        game = enter(game, number)
    assert turns == [(0, player, part) for part in ("bid", "tricks") for player in (1, 2, 0)]
    assert Scoresheet(game).turn == (1, 2, "bid")


def test_zero_is_a_bid():
    game = enter(table(), 0)
    assert [game.number(Cell(0, player, "bid")) for player in (1, 2)] == [0, None]
    assert game.started_hands == 1


@pytest.mark.parametrize("number", [-1, 6])
def test_a_number_outside_the_cards_is_refused(number):
    with refused(Why.ABOVE_CARDS, number=number, cards=5):
        enter(table(3, "5"), number)


@pytest.mark.parametrize(("others", "forbidden"), [((1, 2), 2), ((0, 0), 5), ((5, 0), 0)])
def test_the_hook_forbids_one_bid(others, forbidden):
    game = enter(enter(table(3, "5"), others[0]), others[1])
    with refused(Why.HOOKED, name="Ann", bid=forbidden, cards=5):
        enter(game, forbidden)
    for bid in {0, 1, 2, 3, 4, 5} - {forbidden}:
        assert enter(game, bid).hands[0].bids == sum(others) + bid


def test_nothing_is_forbidden_once_the_hand_is_overbid():
    assert enter(enter(table(3, "5"), 3), 3).forbidden_bid(Cell(0, 0, "bid")) is None


@pytest.mark.parametrize("rules", [{"hook": False}, {"hook_from": 6}, {"bidding": "together"}])
def test_without_the_hook_the_bids_may_add_up(rules):
    game = play_hand(table(3, "5", **rules), [2, 1, 2])
    assert "hook broken" not in game.marks(game.hands[0])


def test_the_hook_holds_from_its_hand_size():
    with refused(Why.HOOKED):
        play_hand(table(3, "5", hook_from=5), [2, 1, 2])


def test_a_dealer_who_bids_first_hooks_the_player_on_the_right():
    game = table(3, "5", bidding="dealer-first")
    assert bidders(game, 0) == "ABC"
    with refused(Why.HOOKED, name="Cara"):
        play_hand(game, [2, 1, 2])


def test_a_hooked_bid_may_be_let_stand_and_is_marked():
    game = play_hand(table(3, "5"), [2, 1, 2], insist=True)
    assert "hook broken" in game.marks(game.hands[0])


def test_the_hook_refuses_a_correction_only_until_tricks_are_counted():
    game, dealers_bid = play_hand(table(3, "5"), [1, 1, 2]), Cell(0, 0, "bid")
    with refused(Why.HOOKED):
        enter(game, 2, dealers_bid)
    game = enter(enter(game, 1), 2, dealers_bid)
    assert "hook broken" in game.marks(game.hands[0])


def test_correcting_an_earlier_bidder_into_the_hook_is_marked():
    game = enter(play_hand(table(3, "5"), [1, 1, 2]), 2, Cell(0, 1, "bid"))
    assert "hook broken" in game.marks(game.hands[0])


@pytest.mark.parametrize("cell", [Cell(0, 1, "tricks"), Cell(1, 2, "bid")])
def test_no_number_goes_in_ahead_of_the_bidding(cell):
    with refused(Why.NOT_REACHED):
        enter(table(), 1, cell)


@pytest.mark.parametrize("index", [-1, 2])
@pytest.mark.parametrize(
    "move",
    [
        lambda game, index: enter(game, 1, Cell(index, 1, "bid")),
        lambda game, index: set_trump(game, index, "clubs"),
        lambda game, index: adjust(game, index, 0, 5),
        score_as_it_stands,
    ],
)
def test_a_hand_that_is_not_on_the_sheet_is_refused(move, index):
    game = play_hand(play_hand(table(3, "1,1"), [0, 0, 0], [1, 0, 0]), [0, 0, 0], [0, 1, 0])
    with refused(Why.NOT_REACHED):
        move(game, index)
