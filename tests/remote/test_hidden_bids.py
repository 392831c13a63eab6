"""Two games that differ only in their hidden bids must look the same everywhere."""

import json

import pytest
from PySide6.QtWidgets import QAbstractButton

from ohhell_desktop.engine.moves import corrections
from ohhell_desktop.ui.output import printing
from tests.games import table
from tests.ui.pad import plain, words_in

NAMES = "Ann", "Bob", "Cara"


def everything_shown(pad, wire, ann):
    """In both windows, on every TV page, and in a reply to each kind of page."""
    seen = [pad.said, [each.accessibleDescription() for each in pad.shown(QAbstractButton)]]
    seen += [(pad.cell(1, name, "bid"), pad.spoken(1, name, "tricks")) for name in NAMES]
    seen.append(pad.window.page.entry.grab().toImage())
    pages = [("/events", secret) for secret in ("", ann, wire.pairing.keeper)]
    for page in "table", "sheet", "chart":
        pad.window.tv.pages.go_to(page)
        seen.append(words_in(pad.tv))
        for path, secret in *pages, ("/events?tv", ""):
            line = wire.send(path, secret)
            with line.socket:
                line.showing()
                seen.append(json.loads(line.views[-1])["tree"])
    return seen


def evening(shared, bob, cara):
    pad, wire = shared(table(3, "7", hidden_bids=True))
    pad.window.notices.withdraw("news")
    pad.press("F11")
    ann, seen = wire.seat("Ann"), []
    for step in (
        lambda: pad.type(str(bob)),
        lambda: seen.append(wire.enter(wire.seat("Cara"), cara).status),
        lambda: pad.type("\b"),
        lambda: pad.press("Ctrl+Y"),
        lambda: pad.click_cell(1, "Bob", "bid"),
        lambda: pad.type(str(bob + 1)),
        lambda: pad.type(f"{cara}\b"),
    ):
        step()
        seen.append(everything_shown(pad, wire, ann))
    return seen


def test_no_window_or_reply_depends_on_a_hidden_bid(shared, stopped_time):
    assert evening(shared, 0, 5) == evening(shared, 3, 1)


def test_the_last_bid_turns_all_over_and_is_never_hooked(start):
    pad = start(table(3, "3", hidden_bids=True))
    pad.type("02")
    assert [pad.cell(1, name, "bid") for name in NAMES] == ["", "•", "•"]
    pad.type("1")
    assert [pad.cell(1, name, "bid") for name in NAMES] == ["1", "0", "2"]
    pad.type("\n\n\n")
    assert pad.totals == [11, 10, 12]


def test_what_is_said_of_hidden_bids_has_no_gap_for_their_numbers(start):
    pad = start(table(3, "3", hidden_bids=True))
    pad.type("0")
    assert "The bids are hidden until all are in." in pad.said
    pad.type("2\b")
    assert "Took back Cara’s bid." in pad.said


def test_mending_a_slip_puts_no_hidden_bid_among_the_tricks(start):
    pad = start(table(3, "3", hidden_bids=True))
    pad.type(" 12")
    pad.right_click_cell(1, "Cara", "bid")
    pad.press("Escape", "Escape")
    pad.click_cell(1, "Cara", "bid")
    pad.press("Insert")
    assert [pad.cell(1, name, "tricks") for name in NAMES] == ["", "", ""]

    # Once they have been turned over, making room hides them again.
    pad.press("Escape")
    pad.type("0")
    pad.click_cell(1, "Cara", "bid")
    pad.press("Insert")
    pad.click_cell(1, "Bob", "tricks")
    pad.press("Return")
    assert pad.cell(1, "Bob", "tricks") == "2"


def bids(pad):
    return {entry.player: entry.bid for entry in pad.window.open_game.sheet.game.hands[0].entries}


@pytest.mark.parametrize("typed", ["15", "11"])
def test_hidden_bids_are_not_shifted_and_that_is_not_offered(start, typed):
    pad, refused = start(table(3, "7", hidden_bids=True)), "Hidden bids can’t be moved."
    pad.type(" " + typed)
    pad.right_click_cell(1, "Cara", "bid")
    items = {plain(item.text()) for item in pad.front.actions()}
    assert not items & {"One was missed here", "Typed twice"}
    pad.menu("Cara dealt hand 1…")
    buttons = [each.text() for each in pad.shown(QAbstractButton)]
    assert sorted(buttons) == ["Cancel", "They stay with the players"]
    pad.press("Escape", "Escape")
    pad.click_cell(1, "Cara", "bid")
    for key in "Insert", "Delete":
        pad.press(key)
        assert refused in pad.said
    pad.press("Escape")
    pad.window.commands.keeper.correct(lambda game: corrections.set_dealer(game, 2, by_turn=True))
    assert refused in pad.said
    assert bids(pad) == {1: None, 2: 1, 0: int(typed[1])}


def test_the_last_hidden_bid_can_be_taken_out(start):
    pad = start(table(3, "7", hidden_bids=True))
    pad.type("15")
    pad.right_click_cell(1, "Cara", "bid")
    pad.menu("Typed twice")
    assert bids(pad) == {1: 1, 2: None, 0: None}


def test_a_right_guess_at_a_hidden_bid_looks_like_a_wrong_one(start):
    def guess_two(bob):
        pad, seen = start(table(3, "7", hidden_bids=True)), []
        pad.window.notices.withdraw("news")
        pad.type(f"{bob}1")
        pad.click_cell(1, "Bob", "bid")
        pad.type("9")
        assert bids(pad)[1] == bob
        for key in "2\b\b\b":
            pad.type(key)
            seen.append((pad.said, [pad.cell(1, name, "bid") for name in NAMES]))
        assert bids(pad) == {1: bob, 2: None, 0: None}
        return seen

    assert guess_two(2) == guess_two(3)


def test_paper_hides_them_too(start, monkeypatch):
    pad, printed = start(table(3, "3", hidden_bids=True)), []
    scoresheet = printing.scoresheet
    monkeypatch.setattr(printing, "ask_pdf", lambda *_, **__: None)
    monkeypatch.setattr(
        printing, "scoresheet", lambda *given: printed.append(given[0]) or scoresheet(*given)
    )
    pad.type("2")
    pad.share("Save as PDF…")
    entry = printed[0].game.hands[0].entries[0]
    assert (entry.bid, entry.bid_hidden) == (None, True)
