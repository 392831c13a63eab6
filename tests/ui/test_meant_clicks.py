"""A click or key does what was meant: one too many, a bonus after the count, undo in a pick."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves import schedule
from ohhell_desktop.engine.moves.dealing import new_game
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.scorekeeping.question import DECISIONS, Offer
from ohhell_desktop.ui.drawing.scene import ClickTarget
from ohhell_desktop.ui.game.panel.buttons import KeyButton
from tests.games import NAMES, play_hand, table


def skull_king(players=3, ladder="2, 2"):
    return new_game(NAMES[:players], replace(RULE_SETS["skull-king"], ladder=Ladder(typed=ladder)))


def place(button):
    return QRect(button.mapToGlobal(QPoint()), button.size())


@pytest.mark.parametrize("height", [620, 740, 1000])
@pytest.mark.parametrize(
    ("game", "keys", "then"),
    [
        (table(3, "3, 2"), "112\n\n", "The hand had 4 cards"),
        (table(2, "6", hook=False, ties="one-card"), "33\n", "Share the win"),
        (table(3, "3", hook=False), "210\n\n", "Play again"),
        (table(12, "1", hook=False), "1" + "0" * 11 + "\n" * 11, "Play again"),
        (skull_king(), "100\n\n", "It went to nobody"),
        (table(2, "4, 9", hook=False), "13\n", "Ask later"),
    ],
)
def test_a_click_too_many_hits_nothing(start, game, keys, then, height):
    pad = start(game)
    pad.window.showNormal()
    pad.window.resize(1200, height)
    pad.type(keys)
    made = place(pad.button("Made the bid"))
    numbers = [place(each) for each in pad.shown(KeyButton) if each.text().isdigit()]
    pad.click("Made the bid")
    assert not any(place(pad.button(then)).intersects(each) for each in (made, *numbers))
    live = [each for each in pad.shown(QAbstractButton) if each.isEnabled()]
    assert [each.text() for each in live if place(each).contains(made.center())] == []


def test_the_numbers_stay_put_from_the_bids_to_the_tricks_and_the_next_hand(start):
    pad = start(skull_king())
    zero = place(pad.button("0")).topLeft()
    for key in "110\n\n\n":
        pad.type(key)
        assert place(pad.button("0")).topLeft() == zero


def test_nor_does_it_among_the_tvs_buttons(start):
    pad = start(table(3, "3, 2"))
    pad.window.tv.show_on(None)
    pad.type("112\n\n")

    def targets():
        pad.click_at(pad.tv, QPoint(5, 5))
        return {each.action: each.box for each in pad.tv.scene if isinstance(each, ClickTarget)}

    made = targets()[Offer.MADE]
    pad.type("\n")
    assert min(box.x for action, box in targets().items() if action in DECISIONS) > made.right


def test_undo_takes_back_play_again(start):
    pad = start(play_hand(table(3, "1"), (1, 1, 1), (1, 0, 0)))
    pad.click("Play again")
    assert "Undo goes back to the last game." in pad.said
    pad.type("1\b\b")
    assert ("Ann wins" in pad.said, pad.totals) == (True, [11, 0, 0])
    assert start().totals == [11, 0, 0]


def test_a_bonus_goes_to_the_player_who_was_just_counted_up_to_the_last_of_the_game(start):
    pad = start(skull_king())
    pad.type("110")
    pad.click("Made the bid")
    assert "A bonus for Bob?" in pad.said
    pad.click("Pirate +30")
    assert ("Bob’s bonus is +30" in pad.said, pad.turn) == (True, "Cara’s tricks")
    pad.click("Made the bid", "Bonus…")
    assert pad.turn == "Cara’s bonus"
    pad.type("15\n")
    assert pad.turn == "Ann’s tricks"
    pad.click("Made the bid", "Loot +20")
    # A made zero is 10 a card, and a made one 20.
    assert pad.totals == [20 + 20, 20 + 30, 20 + 15]
    pad.type("0")
    assert "Ann’s bonus" not in pad.said
    pad.type("02\n\n\n")
    pad = start()
    pad.click("Mermaid +20")
    assert pad.totals == [40 + 20, 50 + 40 + 20, 35 + 20]


def test_a_bonus_that_is_begun_and_left_leaves_the_turn_and_undo_finds_the_player_before(start):
    pad = start(skull_king())
    pad.type("110\n")
    pad.click("Bonus…")
    pad.type("\b1")
    assert (pad.cell(1, "Cara", "tricks"), "A bonus for Cara?" in pad.said) == ("1", True)
    pad.type("\b")
    assert "A bonus for Bob?" in pad.said


@pytest.mark.parametrize("name", ["Bob", "Ann"])
def test_undo_only_backs_out_of_a_correction_or_a_pick(start, name):
    pad = start(table(4, "5"))
    pad.type("12")
    pad.click_cell(1, name, "bid")
    pad.type("\b")
    assert (pad.cell(1, "Cara", "bid"), pad.turn) == ("2", "Dave’s bid")


def test_undo_takes_back_a_bonus_that_was_given_in_the_pick(start):
    pad = start(skull_king())
    pad.type("110\n\n\n")
    pad.click_cell(1, "Bob", "tricks")
    pad.click("Pirate +30")
    pad.type("\b")
    assert pad.totals == [20, 20, 20]


def test_a_restart_keeps_the_turn_after_tricks_out_of_order(start):
    pad = start(table(4, "5"))
    pad.type("1111")
    pad.click_cell(1, "Dave", "tricks")
    pad.type("2h")
    assert pad.turn == "Ann’s tricks"
    assert start().turn == "Ann’s tricks"


def test_no_refusal_depends_on_a_hidden_bid(start):
    def five_cards_over(bid):
        pad = start(table(3, "7", hidden_bids=True))
        pad.type(bid)
        pad.window.keeper.correct(lambda game: schedule.resize_hand(game, 0, 5))
        return pad.panel.alert.text(), pad.ladder

    assert five_cards_over("7") == five_cards_over("2")
    assert "depends on the hidden bids" in five_cards_over("7")[0]
