"""Games with bonuses, kinds of hand and other endings, in the window and on the TV."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QPushButton

from ohhell_desktop.engine.moves.dealing import new_game
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.scoring.systems import SCORINGS
from ohhell_desktop.engine.trump import SUITS, TrumpRule
from ohhell_desktop.ui.drawing.suits import suit_path
from tests.games import NAMES, table
from tests.ui.pad import words_in


def test_skull_king_with_bonuses_a_wager_and_a_lost_trick(start):
    pad = start(new_game(NAMES[:2], RULE_SETS["skull-king"]))
    pad.press("F11")
    pad.click("Wager 10", "1")
    pad.type("w20\n0")
    pad.type("1")
    pad.click("Pirate +30", "Mermaid +20")
    pad.type("0")
    assert pad.totals == [10 + 20, 20 + 50 + 10]
    pad.type("11" + "b17\b5-")
    assert "−15_" in pad.said
    pad.type("\n10")
    assert pad.turn == "1 trick to nobody?"
    assert (pad.panel.alert.isVisible(), "!" in pad.cell(2, "Bids")) == (False, False)
    assert "1 trick to nobody?" in " ".join(words_in(pad.tv))
    pad.press("Return")
    assert (pad.totals, pad.cell(2, "Bids")) == ([30 + 20 - 15, 80 - 10], "1 lost")
    assert "bonus +50, wager 10" in pad.spoken(1, "Bob", "tricks")


def test_a_game_without_them_has_no_button_for_bonuses_and_says_so_to_the_key(start):
    pad = start(table())
    assert [each.text() for each in pad.shown(QPushButton)] == ["Ask later"]
    pad.type("b1")
    assert pad.cell(1, "Bob", "bid") == "1"
    pad.type("w")
    assert "This scoring has no wager." in pad.said


def test_a_hand_is_given_a_kind_which_sheet_and_tv_name(start):
    pad = start(table(2, "2, 1"))
    pad.press("F11")
    pad.menu("Table", "Hand 1", "Kind of hand 1", "Golden")
    assert (pad.cell(1, "Kind"), pad.turn) == ("Golden", "Bob’s tricks")
    assert "Golden" in words_in(pad.tv)
    pad.type("20")
    assert pad.totals == [10, 12]


def test_fodinha_to_the_last_life(start):
    pad = start(new_game(NAMES[:3], replace(RULE_SETS["fodinha"], lives=2)))
    pad.press("F11")
    pad.type("111" + "100")
    assert pad.ranks == ["1 life", "2 lives", "1 life"]
    pad.type("100" + "110")
    assert pad.ranks == ["out", "2 lives", "1 life"]
    pad.type("0")
    assert {"is out", "2 lives", "1 life"} <= set(words_in(pad.tv))
    pad.type("0" + "03")
    assert ("Bob wins" in pad.said, len(pad.ladder)) == (True, 3)


@pytest.mark.parametrize("suits", SUITS)
def test_the_star_steps_through_any_suits_and_no_two_look_alike_without_colour(start, suits):
    pad, seen = start(table(trump=TrumpRule().with_suits(suits))), []
    for _ in range(len(SUITS[suits]) + 1):
        pad.type("*")
        seen.append(pad.cell(1, "Trump").lower())
    assert seen == [*SUITS[suits], "no trump"]
    assert all(suit_path(one) != suit_path(other) for one, other in combinations(SUITS[suits], 2))


def test_no_button_moves_under_the_pointer(start):
    pad = start(table(3, "3, 2", scoring=SCORINGS["exact-only"]))

    def places():
        QApplication.processEvents()
        buttons = map(pad.button, ("1", "Made the bid", "Missed"))
        return [(each.mapToGlobal(each.rect().topLeft()), each.size()) for each in buttons]

    pad.type("112")
    before = places()
    pad.window.notices.mention("News")
    pad.type("11")
    assert (pad.notices, places()) == ("News", before)
