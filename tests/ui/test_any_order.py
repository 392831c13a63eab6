"""Numbers as a table calls them, and slips mended in a few actions, with six players."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from ohhell_desktop.engine.scoring.systems import SCORINGS
from ohhell_desktop.ui.drawing.theme import LIGHT
from tests.games import benchmark_game, table
from tests.ui.pad import wait_until, words_in

BIDDERS = "Bob", "Cara", "Dave", "Eve", "Finn", "Ann"


@pytest.fixture
def pad(start):
    return start(table(6, "7, 6, 5, 4", scoring=SCORINGS["exact-only"]))


def row(pad, part="bid", hand=1):
    return "".join(pad.cell(hand, name, part) or "." for name in BIDDERS)


def test_space_passes_over_a_player_and_the_turn_comes_round_again(pad):
    pad.type("1 0 1")
    assert (row(pad), pad.turn) == ("1.0.1.", "Ann’s bid")
    pad.type("22")
    assert (row(pad), pad.turn) == ("120.12", "Eve’s bid")
    pad.type("1")
    assert (pad.cell(1, "Bids"), pad.turn) == ("! hook", "Bob’s tricks")


def test_any_empty_place_is_picked_on_the_sheet_in_the_panel_or_by_arrow(pad):
    pad.type("103110" + "0")
    pad.click_cell(1, "Eve", "tricks")
    pad.type("21")
    pad.click("Cara")
    pad.type("0")
    assert (row(pad, "tricks"), pad.turn) == ("00.21.", "Dave’s tricks")
    pad.press("Backspace", "Backspace")
    assert (pad.turn, "Took back Finn’s count of 1." in pad.said) == ("Finn’s tricks", True)
    pad.press("Up", "Left", "Left", "Left", "Left")
    assert pad.turn == "Dave’s tricks"


def test_made_and_missed_by_key_and_by_mouse_leave_no_red_mark(pad):
    pad.press("F11")
    pad.type("103110" + "\nx")
    pad.click("Missed", "Made the bid", "Missed")
    assert "missed" in words_in(pad.tv)
    pad.type(".", Qt.KeyboardModifier.KeypadModifier)
    assert (row(pad, "tricks"), pad.cell(1, "Bids")) == ("1××1××", "1 under")
    assert pad.totals == [0, 11, 0, 0, 11, 0]
    wait_until(lambda: "3→×" in words_in(pad.tv))


def test_where_the_count_matters_x_says_why(start):
    pad = start(table(3, "3"))
    pad.type("110x")
    assert "How many tricks did Bob take in hand 1? The points depend on it." in pad.said
    assert "Missed" not in [each.text() for each in pad.shown(QPushButton)]


@pytest.mark.parametrize("how", ["I", "Ins", "mouse"])
def test_a_missed_bid_takes_three_actions(pad, how):
    pad.type("10311")
    pad.click_cell(1, "Cara", "bid")
    pad.click("Other ways to mend it", "One was missed here") if how == "mouse" else pad.press(how)
    pad.type("2")
    assert (row(pad), pad.turn) == ("120311", "Bob’s tricks")
    pad.press("Backspace", "Backspace")
    assert row(pad) == "10311."


@pytest.mark.parametrize("how", ["Del", "mouse"])
def test_a_bid_typed_twice_takes_two(pad, how):
    pad.type("1223111")
    pad.click_cell(1, "Dave", "bid")
    pad.click("Other ways to mend it", "Typed twice") if how == "mouse" else pad.press(how)
    assert (row(pad), row(pad, "tricks"), pad.turn) == ("123111", "......", "Bob’s tricks")


@pytest.mark.parametrize(
    ("way", "bids", "turn"), [("players", "123...", "Eve’s bid"), ("turns", ".123..", "Finn’s bid")]
)
def test_the_wrong_dealer_takes_three(pad, way, bids, turn):
    pad.type("123")
    pad.right_click_cell(1, "Bob", "bid")
    pad.menu("Bob dealt hand 1…")
    pad.click(f"They stay with the {way}")
    assert (row(pad), pad.turn, "Bob deals" in pad.said) == (bids, turn, True)


def test_the_wrong_number_of_cards_takes_three_or_one_if_the_count_shows_it(pad):
    pad.type("1031")
    pad.right_click_cell(1, "Cards")
    pad.menu("Cards dealt in hand 1", "8 cards")
    pad.type("11" + "103110")
    pad.click("The hand had 6 cards")
    assert (pad.ladder, pad.totals) == ([6, 6, 5, 4], [0, 11, 10, 13, 11, 11])


def test_a_hand_entered_twice_is_noticed_and_one_is_struck_out_or_inserted(pad):
    pad.type("102110" + "103111")
    # The same numbers for the same players, though another bids first now.
    pad.type("021101" + "031111")
    pad.click("Entered twice? Clear hand 2")
    assert row(pad, hand=2) == "......"
    pad.type("000000" + "600000")
    pad.right_click_cell(1, "Cards")
    pad.menu("Strike out hand 1")
    assert (pad.ladder, pad.totals) == ([6, 5, 4], [10, 10, 0, 10, 10, 10])
    pad.right_click_cell(1, "Cards")
    pad.menu("Insert a missed hand before hand 1…")
    pad.type("7\n")
    pad.type("000000" + "700000")
    assert (pad.ladder, pad.totals) == ([7, 6, 5, 4], [20, 20, 0, 20, 20, 20])
    assert "Hand 3 of 4" in pad.said


def test_typing_on_after_a_correction_is_warned_of_and_can_be_retyped(pad):
    pad.type("10311")
    pad.click_cell(1, "Cara", "bid")
    pad.type("2")
    assert "Corrected Cara’s bid to 2. The next number is Ann’s bid." in pad.said
    pad.type("0311")
    assert "The 4 numbers since went to the turns." in pad.said
    pad.click("Retype from Cara’s bid")
    pad.type("20311")
    assert (row(pad), row(pad, "tricks")) == ("120311", "......")


def test_undo_and_redo_say_what_they_did(pad):
    pad.type("2h")
    said = []
    for key in "Backspace", "Backspace", "Ctrl+Y":
        pad.press(key)
        said.append(pad.panel.news.text())
    assert said == [
        "Took back the trump of hand 1.",
        "Took back Bob’s bid of 2.",
        "Put back Bob’s bid of 2.",
    ]


def test_a_correction_shows_the_numbers_and_keeps_the_rarer_repairs_a_click_away(pad):
    pad.type("103")
    pad.click_cell(1, "Bob", "bid")
    assert "Typed twice" not in [each.text() for each in pad.shown(QPushButton)]
    pad.click("Other ways to mend it")
    assert pad.button("Typed twice").isEnabled()
    pad.click_cell(1, "Cara", "bid")
    assert "Typed twice" not in [each.text() for each in pad.shown(QPushButton)]


def test_bids_and_tricks_are_asked_for_on_different_grounds(pad):
    def ground():
        picture = pad.panel.heading.grab().toImage()
        return picture.pixelColor(picture.width() - 12, picture.height() // 2).name()

    assert ground() == LIGHT.pill
    pad.type("103110")
    assert ground() == LIGHT.green


def test_too_many_tricks_are_a_warning_at_once(pad):
    pad.type("103110" + "54")
    assert pad.panel.alert.text() == "9 of 7 tricks counted: that is too many."


def test_a_forgotten_trump_is_there_to_click(pad):
    pad.type("103110" + "103111")
    # Until a table enters a trump, it is not reminded of any.
    assert pad.cell(1, "Trump") == ""
    pad.type("h")
    assert pad.cell(1, "Trump") == "?"
    pad.click_cell(1, "Trump")
    pad.click("Clubs")
    assert pad.cell(1, "Trump") == "Clubs"


def test_at_a_tie_the_win_can_be_shared(start):
    pad = start(benchmark_game(19))
    pad.click("Share the win")
    assert ("Ann and Grandma share the win" in pad.said, len(pad.ladder)) == (True, 19)
