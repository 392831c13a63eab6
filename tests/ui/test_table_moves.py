import pytest

from tests.games import NAMES, play_hand, table


@pytest.fixture
def pad(start):
    """Ann has 10, Bob 11 and Cara 2; Bob deals hand 2."""
    return start(play_hand(table(3, "3, 2, 1, 17"), (0, 1, 1), (0, 1, 2)))


@pytest.mark.parametrize(("starts", "total"), [("Zero", 0), ("The lowest", 2), ("The average", 8)])
@pytest.mark.parametrize(("way", "last"), [("Deal smaller hands", 13), ("Add a deck", 17)])
def test_a_player_joins_and_the_deck_is_seen_to_in_one_step(pad, starts, total, way, last):
    pad.menu("Table", "A player joins…")
    pad.type("Dave")
    pad.choose("Starts from", starts)
    pad.click("Join")
    assert "Dealing 17 cards each to 4 players takes 68" in pad.said
    pad.click(way)
    assert (pad.totals, pad.ladder) == ([10, 11, 2, total], [3, 2, 1, last])
    pad.press("Backspace")
    assert (pad.totals, pad.ladder) == ([10, 11, 2], [3, 2, 1, 17])


def test_a_player_leaves_by_right_click(pad):
    pad.right_click_cell(2, "Cara", "bid")
    pad.menu("Cara leaves before hand 2")
    pad.type("01" + "02")
    assert (pad.totals, pad.turn) == ([20, 13, 2], "Bob’s bid")


def test_a_player_sits_one_hand_out(pad):
    pad.menu("Table", "Cara", "Cara sits out hand 2")
    pad.type("01" + "02")
    assert pad.spoken(2, "Cara", "bid") == "Cara does not play hand 2."
    assert "Cara deals" in pad.said


def test_renaming_and_changing_seat(pad):
    pad.menu("Table", "Cara", "Rename Cara…")
    pad.type("bob\n")
    assert "Two players are called" in pad.said
    pad.fill("Name", "Caro\n")
    pad.menu("Table", "Caro", "Caro changes seat…")
    pad.choose("Seat", "After Ann")
    pad.click("Move")
    assert (pad.names, pad.totals, pad.turn) == (["Ann", "Caro", "Bob"], [10, 2, 11], "Bob’s bid")


def test_a_misdeal_starts_the_hand_again(pad):
    pad.type("h11")
    pad.menu("Table", "Hand 2", "Misdeal: throw the hand in")
    assert (pad.turn, pad.cell(2, "Cara", "bid")) == ("Cara’s bid", "")
    pad.press("Backspace")
    assert pad.turn == "Bob’s bid"


def test_unplayed_hands_are_added_removed_and_resized(pad):
    pad.right_click_cell(3, "Cards")
    pad.menu("Change the cards of hand 3…")
    pad.type("5\n")
    pad.menu("Table", "Hand 2", "Add a hand before hand 2…")
    pad.type("7\n")
    pad.right_click_cell(5, "Cards")
    pad.menu("Remove hand 5")
    assert pad.ladder == [3, 7, 2, 5]
    pad.menu("Table", "Change the hands to come…")
    pad.fill("Hands", "4..1\n")
    assert pad.ladder == [3, 4, 3, 2, 1]


def test_short_of_time(pad):
    pad.menu("Table", "Play fewer hands…")
    pad.fill("Hands to play", "2\n")
    assert pad.ladder == [3, 2, 17]
    pad.menu("Table", "End the game now…")
    pad.click("End the game now")
    assert "Bob wins" in pad.said


def test_a_number_that_a_form_cannot_read_is_refused(pad):
    pad.menu("Table", "Play fewer hands…")
    pad.fill("Hands to play", "1.5\n")
    assert "“1.5” is not a whole number from 1 to" in pad.said


def test_a_penalty_with_a_note(pad):
    pad.right_click_cell(1, "Bob", "tricks")
    pad.menu("Bonus or penalty for Bob…")
    pad.type("-5")
    pad.fill("Note", "Revoked\n")
    assert pad.totals == [10, 6, 2]
    assert pad.spoken(1, "Bob", "tricks").endswith("With −5 Revoked.")


@pytest.mark.parametrize(("typed", "totals"), [("-10", [0, 11, 2]), ("", [10, 11, 2])])
def test_stepping_past_another_bonus_does_not_bring_it_along(pad, typed, totals):
    pad.right_click_cell(2, "Ann", "tricks")
    pad.menu("Bonus or penalty for Ann…")
    pad.type("5\n")
    pad.right_click_cell(3, "Ann", "tricks")
    pad.menu("Bonus or penalty for Ann…")
    pad.type(typed)
    pad.control("In hand").setFocus()
    pad.press("Down", "Down")
    pad.click("Save")
    assert pad.totals == totals


def test_a_hooked_bid_and_a_miscount_can_be_let_stand_and_are_marked(pad):
    pad.type("110")
    pad.click("Let the bid stand")
    pad.type("111")
    pad.click("Score it as it stands")
    assert pad.totals == [21, 12, 13]
    assert "breaks the hook" in pad.spoken(2, "Bids")
    assert "It was scored as it stands." in pad.spoken(2, "Bids")


def test_a_club_night_by_mouse_with_a_late_arrival_and_an_early_leaver(start):
    pad = start()
    pad.type("\n".join(NAMES[:8]))
    pad.click("Type the hands")
    pad.fill("Type your own", "12..9..12")
    pad.add_rule("Decks")
    pad.click("Start the game")
    for hand, cards in enumerate((12, 11, 10, 9, 10, 11, 12), 1):
        if hand == 3:
            pad.menu("Table", "A player joins…")
            pad.type("Ida")
            pad.click("Join", "Add a deck")
        if hand == 5:
            pad.menu("Table", "Bob", "Bob leaves before hand 5")
        players = 9 if hand in (3, 4) else 8
        # Everybody bids nothing, and Ann takes the lot.
        pad.click(*["0"] * players)
        for _ in range(players):
            pad.click(str(cards) if pad.turn == "Ann’s tricks" else "Made the bid")
    assert pad.totals == [75, 40, 70, 70, 70, 70, 70, 70, 50]
    assert "Ann wins" in pad.said
