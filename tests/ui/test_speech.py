"""What a screen reader is told."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from ohhell_desktop.text import play, speech
from ohhell_desktop.ui.widgets import voice
from tests.games import table
from tests.ui.pad import breathe, wait_until


@pytest.fixture
def events(monkeypatch):
    """A screen reader that takes announcements, and notes them and each cell that is renamed."""
    said, renamed = [], []

    def take(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            said.append(event.message())
        elif event.type() == QAccessible.Event.NameChanged:
            renamed.append(event.accessibleInterface().text(QAccessible.Text.Name))

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", take)
    monkeypatch.setattr(voice, "on_linux", lambda: False)
    monkeypatch.setattr(voice, "_AFTER_A_WINDOW_MS", 0)
    return said, renamed


@pytest.fixture
def pad(events, start):
    return start(table(3, "3, 2, 1"))


@pytest.fixture
def hear(pad, events):
    """Presses keys, and gives what is said of the last."""

    def hear(keys):
        for key in keys.split():
            events[0].clear()
            pad.type(key) if len(key) == 1 else pad.press(key)
        return " | ".join(events[0])

    return hear


def described():
    return QApplication.focusWidget().accessibleDescription()


def test_a_whole_game_is_told(hear):
    assert described() == "Hand 1 of 3: 3 cards. Ann deals. Bob’s bid."
    assert hear("h") == "Hearts are trump. Bob’s bid."
    assert hear("1") == "Bob bids 1. Cara’s bid."
    assert hear("1") == "Cara bids 1. Ann’s bid. It may not be 1."
    assert hear("0") == "Ann bids 0. 2 of 3 tricks bid. Bob leads. Bob’s tricks."
    assert hear("1 2 0") == (
        "Ann took 0. Bob and Ann made it. Standings: Bob 11, Ann 10, Cara 2. "
        "Hand 2 of 3: 2 cards. Bob deals. Cara’s bid."
    )
    assert hear("t") == "Standings: Bob 11, Ann 10, Cara 2. Cara’s bid."
    assert "Nobody made it." in hear("0 0 1 1 1 0")
    assert hear("0 0 0 1 0 0") == (
        "Cara took 0. Bob and Cara made it. Game over. Bob wins. "
        "Standings: Bob 21, Cara 13, Ann 12."
    )


def test_a_refusal_is_said_each_time(hear):
    assert [hear("9"), hear("9")] == ["9 is too many: this hand has only 3 cards."] * 2


def test_a_correction_is_told_with_the_new_totals(hear):
    hear("1 1 0 1 2 0")
    assert hear("Up") == "Hand 1: Cara bid 1."
    assert hear("Left") == "Hand 1: Bob bid 1 and took 1. 11 points, total 11."
    assert hear("Right 2") == (
        "Corrected Cara’s bid to 2. Standings: Cara 12, Bob 11, Ann 10. Cara’s bid."
    )


def test_cells_are_renamed_as_they_change(hear, events):
    hear("2")
    assert set(events[1]) >= {"Hand 1: Bob bid 2."}
    assert not any("Ann has" in each or "Cara has" in each for each in events[1])


def test_tab_reaches_the_totals(hear):
    hear("1 1 0 1 2 0 Tab")
    assert described() == "1st Bob 11; 2nd Ann 10; 3rd Cara 2"


def test_the_standings_are_shown_too_and_cost_nothing_half_typed(start):
    pad = start(table(3, "12, 1"))
    pad.type("+")
    pad.menu("View", "Say the standings")
    assert "Standings: Ann 0, Bob 0, Cara 0." in pad.said
    pad.type("1")
    assert pad.cell(1, "Bob", "bid") == "11"
    assert "Standings:" not in pad.said


def test_banners_and_a_dialogs_refusals_are_said(pad, hear, events):
    pad.window.notices.mention("All is well.")
    wait_until(lambda: events[0] == ["All is well."])
    pad.press("Ctrl+N")
    pad.fill("Player 2", "Ann")
    assert "Ann" in events[0][-1]
    twice = events[0][-1]
    assert hear("Return Return Return") == twice
    pad.control("Rule set").setFocus()
    assert hear("Space W i z").startswith("Wizard. ")


def test_the_ladders_hands_and_the_rules_that_are_found_are_said(pad, hear):
    pad.press("Ctrl+N")
    pad.control("The ladder").setFocus()
    assert hear("Right").endswith("Hand 2, 2 cards")
    pad.control("Add a rule").setFocus()
    assert hear("Space m o n").startswith("Play for money. ")


def test_on_linux_the_focus_lends_its_description(pad, monkeypatch):
    monkeypatch.setattr(voice, "on_linux", lambda: True)
    seat = pad.button("Ann")
    seat.setFocus()
    pad.type("9")
    first = described()
    pad.type("9")
    assert first != described()
    assert first.strip() == described().strip() == "9 is too many: this hand has only 3 cards."
    pad.press("Tab")
    breathe()
    assert seat.accessibleDescription() == "Hand 1: Ann has not bid yet."


def test_with_no_screen_reader_a_bid_makes_no_sentences_for_one(start, monkeypatch):
    pad = start(table(3))
    for module, name in (play, "standings"), (play, "cell_sentence"), (speech, "narration"):
        monkeypatch.delattr(module, name)
    pad.type("11")
    assert pad.turn == "Ann’s bid"
