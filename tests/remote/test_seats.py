"""A player's phone stays with its player, and shows the right things about the table."""

import pytest

from ohhell_desktop.engine.moves import seating
from ohhell_desktop.engine.moves.dealing import new_game
from tests.games import play_hand, table
from tests.remote.wire import Wire


def page(wire, secret=""):
    line = wire.send("/events", secret)
    with line.socket:
        line.showing()
        return line.views[-1]


def change(pad, move, *given):
    pad.window.keeper.correct(lambda game: move(game, *given))


def bids(pad):
    return {each.player: each.bid for each in pad.window.open_game.sheet.game.hands[0].entries}


def test_it_follows_renaming_swapping_reseating_undo_a_restart_and_the_next_game(shared, start):
    pad, wire = shared(table(3, "2", hidden_bids=True))
    ann, bob = wire.seat("Ann"), wire.seat("Bob")
    change(pad, seating.rename, ["Anne", "Bob", "Cara"])
    change(pad, seating.change_seat, 0, 2)
    assert [wire.enter(*each).status for each in ((ann, 1), (bob, 2))] == [200, 200]
    change(pad, seating.rename, ["Anne", "Cara", "Bob"])
    assert ("You bid 1" in page(wire, ann), "You bid 2" in page(wire, bob)) == (True, True)
    pad = start()
    wire.enter(ann, 0)
    assert bids(pad) == {0: 0, 1: 2, 2: None}
    pad.type("\b\b")
    assert "You bid 1" in page(wire, ann)
    pad.window.commands.start(
        new_game(["Cara", "Bob", "Anne"], table(3, "2", hidden_bids=True).rules)
    )
    wire.enter(ann, 2)
    assert bids(pad) == {0: None, 1: None, 2: 2}


def test_it_follows_a_rename_in_history_while_its_player_is_not_in_the_game(shared):
    pad, wire = shared(play_hand(table(3, "1"), (1, 1, 1), (1, 0, 0)))
    cara = wire.seat("Cara")
    pad.window.commands.start(table(2, "1"))
    assert "Cara is not in this game." in page(wire, cara)
    pad.window.archive.rename_person("Cara", "Kara")
    pad.window.commands.start(new_game(["Ann", "Kara"]))
    wire.enter(cara, 4)
    assert pad.cell(1, "Kara", "bid") == "4"


def test_it_does_not_pass_to_the_next_arrival_when_its_players_arrival_is_undone(shared):
    pad, wire = shared(table(3, "5"))
    change(pad, seating.join, "Dave", 1)
    dave = wire.seat("Dave")
    pad.type("\b")
    change(pad, seating.join, "Eve", 1)
    assert wire.enter(dave, 1).status == 409
    assert "Dave is not in this game." in page(wire, dave)


def test_a_second_phone_for_a_name_is_warned_of_and_does_not_get_the_hidden_bid(shared, start):
    pad, wire = shared(table(3, "5", hidden_bids=True))
    wire.enter(wire.seat("Bob"), 4)
    second = wire.tap("", "join", name="Bob").text
    assert "Bob already has a phone" in page(wire, wire.pairing.keeper)
    assert "Bob already has a phone" in pad.notices
    pad.click("Allow")
    wire.enter(second, 1)
    assert "You bid 1" in page(wire, second)
    pad.type("\b")
    for _ in range(2):
        shown = page(wire, second)
        assert ("Your bid is in" in shown, "bid 4" in shown, "chosen" in shown) == (
            True,
            False,
            False,
        )
        wire.close()
        wire = Wire(start())
    wire.close()


def test_a_player_is_told_when_undo_takes_their_bid_back(shared):
    pad, wire = shared(table(3, "5", hidden_bids=True))
    bob = wire.seat("Bob")
    for bid in 1, 3:
        wire.enter(bob, bid)
    assert "taken back" not in page(wire, bob)
    pad.type("\b")
    assert all(words in page(wire, bob) for words in ("You bid 1", "taken back your bid of 3"))


def test_where_all_bid_at_once_a_phones_bid_is_hidden_until_all_are_in(shared, start):
    def seen_by_others(bid):
        pad, wire = shared(table(3, "7", bidding="together"))
        ann, cara = wire.seat("Ann"), wire.seat("Cara")
        wire.enter(cara, bid)
        pad.type("\b")
        seen = [pad.panel.news.text()]
        pad.press("Ctrl+Y")
        pad = start()
        pad.type(str(bid))
        seen += [page(wire, secret).partition('"tree"')[2] for secret in ("", ann)]
        wire.enter(ann, 0)
        assert [pad.cell(1, name, "bid") for name in pad.names] == ["0", str(bid), str(bid)]
        pad.window.sharing.turn_off()
        return seen

    assert seen_by_others(3) == seen_by_others(5)


def test_with_no_phone_bids_that_are_made_at_once_show_as_they_are_typed(shared):
    pad, _ = shared(table(3, "7", bidding="together"))
    pad.type("3")
    assert pad.cell(1, "Bob", "bid") == "3"


@pytest.mark.parametrize("name", ["", "Ann"])
def test_phones_name_the_turn_after_skip_with_the_sum_and_the_hook(shared, name):
    pad, wire = shared(table(4, "5"))
    secret = name and wire.seat(name)
    pad.type("1 ")
    assert all(words in page(wire, secret) for words in ("Dave’s bid", "1 of 5 tricks bid"))
    pad.click_cell(1, "Cara", "bid")
    pad.type("11")
    assert "may not be 2" in page(wire, secret)
    pad.type("0")
    assert "3 bid for 5 tricks" in page(wire, secret)


def test_phones_say_who_sits_out(shared):
    _, wire = shared(seating.sit_out(table(4, "5"), 0, 2))
    assert "sits out" in page(wire)
    assert "You sit out this hand" in page(wire, wire.seat("Cara"))
