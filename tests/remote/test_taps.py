"""Never a lost or a doubled score."""

import json
from contextlib import closing
from threading import current_thread, main_thread

import pytest

from ohhell_desktop.engine.moves import entries
from ohhell_desktop.remote import access
from ohhell_desktop.remote.access import Client
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping import keeper
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.ui.table_menu.editor import GameEditor
from tests.games import play_hand, table
from tests.ui.pad import wait_until

STALE = "The game had moved on, so that tap was not counted."


def row(pad, hand=1):
    return [pad.cell(hand, name, "bid") for name in ("Bob", "Cara", "Ann")]


def test_a_repeated_tap_counts_once(shared):
    pad, wire = shared(table(3, "5"))
    secret = wire.pairing.keeper
    tap = {"number": 2, "token": wire.token(secret)}
    assert [wire.tap(secret, "number", **tap).status for _ in range(2)] == [200, 409]
    assert row(pad) == ["2", "", ""]


def test_each_answer_has_the_token_for_the_next_tap_until_another_entry_comes_between(shared):
    pad, wire = shared(table(3, "5"))
    secret = wire.pairing.keeper
    token = wire.tap(secret, "number", number=2, token=wire.token(secret)).text
    token = wire.tap(secret, "number", number=0, token=token).text
    pad.type("h")
    token = wire.tap(secret, "page", token=token).text
    assert wire.tap(secret, "number", number=1, token=token).text == STALE
    assert row(pad) == ["2", "0", ""]


def test_a_tap_is_stale_after_a_key_even_if_that_is_undone_and_in_another_game(shared):
    pad, wire = shared(table(3, "5"))
    secrets = wire.pairing.keeper, wire.seat("Bob")
    for change in lambda: pad.type("1\b"), lambda: pad.window.commands.start(table(3, "5")):
        tokens = [*map(wire.token, secrets)]
        change()
        for secret, token in zip(secrets, tokens, strict=True):
            assert wire.tap(secret, "number", number=2, token=token).text == STALE
    assert row(pad) == ["", "", ""]


def test_a_players_repeated_tap_does_not_bring_back_their_earlier_bid(shared):
    _, wire = shared(table(3, "5", hidden_bids=True))
    cara = wire.seat("Cara")
    first = {"number": 2, "token": wire.token(cara)}
    assert wire.tap(cara, "number", **first).status == 200
    assert wire.enter(cara, 3).status == 200
    assert wire.tap(cara, "number", **first).text == STALE


@pytest.mark.parametrize("changed", ["place", "sheet"])
def test_a_tap_is_stale_once_only_this_has_changed(shared, changed):
    pad, wire = shared(table(3, "5"))
    secret = wire.pairing.keeper
    pad.type("1")
    token = wire.token(secret)
    if changed == "place":
        pad.click_cell(1, "Bob", "bid")
    else:
        pad.type("h")
    assert wire.tap(secret, "undo", token=token).text == STALE


def test_a_game_in_play_is_not_replaced_by_play_again(shared):
    pad, wire = shared(table(3, "5"))
    pad.type("1")
    secret = wire.pairing.keeper
    assert wire.tap(secret, "again", token=wire.token(secret)).text == STALE
    assert row(pad) == ["1", "", ""]


def test_a_tap_is_saved_by_the_windows_thread_before_anything_shows_it(shared):
    pad, wire = shared(table(3, "5"))
    found = []

    def look():
        with closing(Library.in_folder(pad.folder)) as library:
            saved = library.get(library.last_open()).game
        found.append((current_thread(), saved.hands[0].entries[0].bid))

    pad.window.open_game.changed.listen(look)
    wire.enter(wire.pairing.keeper, 2)
    assert found == [(main_thread(), 2)]


def test_a_tap_that_the_phone_has_given_up_on_is_not_counted_later(shared, monkeypatch):
    pad, wire = shared(table(3, "5"))
    secret, held = wire.pairing.keeper, []
    tap = json.dumps({"do": "number", "number": 2, "token": wire.token(secret)})
    session = pad.window.sharing.session
    wait_until(lambda: not session.hub.clients)
    monkeypatch.setattr(session._server, "_call", held.append)
    line = wire.send("/tap", secret, tap)
    wait_until(lambda: held)
    line.socket.close()
    # By its answer to a later request, the server has seen the first one go.
    wire.send("/").end()
    held[0]()
    assert row(pad) == ["", "", ""]


def test_players_who_bid_at_the_same_moment_are_all_counted(shared):
    pad, wire = shared(table(3, "5", bidding="together"))
    seats = {wire.seat(name): bid for name, bid in (("Ann", 3), ("Cara", 2), ("Bob", 1))}
    tokens = {secret: wire.token(secret) for secret in seats}
    for secret, bid in seats.items():
        assert wire.tap(secret, "number", number=bid, token=tokens[secret]).status == 200
    assert row(pad) == ["1", "2", "3"]


def test_a_players_bid_leaves_the_keepers_correction_where_it_is(shared):
    pad, wire = shared(play_hand(table(3, "5, 5"), (1, 1, 1), (3, 1, 1)))
    cara = wire.seat("Cara")
    pad.click_cell(1, "Ann", "bid")
    wire.enter(cara, 2)
    pad.type("3")
    assert (row(pad, 1), row(pad, 2)) == (["1", "1", "3"], ["", "2", ""])


@pytest.mark.parametrize("whose", ["Bob", "the keeper"])
def test_a_key_just_after_a_phones_bid_does_not_go_to_the_next_player(shared, monkeypatch, whose):
    pad, wire = shared(table(3, "5"))
    monkeypatch.setattr(keeper, "monotonic", lambda: 100)
    wire.enter(wire.seat("Bob") if whose == "Bob" else wire.pairing.keeper, 2)
    pad.type("2")
    assert "Bob has just bid from a phone." in pad.said
    assert row(pad) == ["2", "", ""]
    monkeypatch.setattr(keeper, "monotonic", lambda: 100.6)
    pad.type("1")
    assert row(pad) == ["2", "1", ""]


def test_a_bid_out_of_turn_holds_up_no_key_and_leaves_the_turn(shared, monkeypatch):
    pad, wire = shared(table(3, "5", bidding="together"))
    monkeypatch.setattr(keeper, "monotonic", lambda: 100)
    pad.type(" ")
    wire.enter(wire.seat("Ann"), 2)
    pad.type("10")
    assert row(pad) == ["0", "1", "2"]


@pytest.mark.parametrize("opened", ["menu", "form", "rules"])
def test_what_is_open_about_a_game_closes_when_a_phone_plays_again(shared, opened):
    pad, wire = shared(play_hand(table(3, "1"), (1, 1, 1), (1, 0, 0)))
    if opened == "rules":
        pad.window.commands.rules()
    else:
        pad.right_click_cell(1, "Bob", "bid")
    if opened == "form":
        pad.menu("Bonus or penalty for Bob…")
    assert pad.front is not pad.window
    secret = wire.pairing.keeper
    assert wire.tap(secret, "again", token=wire.token(secret)).status == 200
    assert pad.front is pad.window


def test_a_change_that_was_meant_for_one_game_is_refused_in_the_next(shared):
    pad, _ = shared(table(3, "5"))
    changer = GameEditor(pad.window, table(3, "5"), pad.window.commands.keeper)
    pad.window.commands.start(table(3, "5"))
    for way in changer.attempt, changer.correct:
        way(lambda game: entries.enter(game, 2))
        assert "Another game is open now" in pad.said
    assert row(pad) == ["", "", ""]


def test_an_address_may_ask_for_a_name_once_a_second(shared, monkeypatch):
    _, wire = shared(table())
    for now, source, status in (0, 1, 200), (0.9, 1, 422), (0.9, 2, 200), (1.1, 1, 200):
        monkeypatch.setattr(access, "monotonic", lambda now=now: now)
        name = "Bob" if source == 1 else "Ann"
        assert wire.tap("", "join", f"127.0.0.{source}", name=name).status == status


def test_many_joins_and_arrivals_are_shown_together(shared):
    pad, wire = shared(table())
    hub, told = pad.window.sharing.session.hub, []
    hub.clients_changed.listen(lambda: told.append(len(hub.clients)))
    woken = []
    for _ in range(20):
        hub.arrive(Client("127.0.0.3", "", wire.pairing.keeper, False, lambda: woken.append(1)))
    for number, name in enumerate(("Ann", "Bob", "Cara"), 4):
        hub.tap(Tap("join", name=name), "", f"127.0.0.{number}")
    assert (woken, told) == ([], [])
    assert "asks to bid" not in pad.notices
    wait_until(lambda: "asks to bid as Ann" in pad.notices)
    assert (len(woken), told) == (20, [20])


def test_a_players_phone_ends_on_everyones_totals(shared):
    _, wire = shared(play_hand(table(3, "1"), (1, 1, 1), (1, 0, 0)))
    page = wire.send("/events", wire.seat("Bob"))
    page.showing("Ann wins")
    assert all(words in page.views[-1] for words in ('"Cara"', '"1st"', '"2nd"'))


def test_a_player_is_refused_in_the_computers_words(shared):
    pad, wire = shared(table(3, "5"))
    ann = wire.seat("Ann")
    pad.type("12")
    assert wire.enter(ann, 2).text == "Ann can’t bid 2: the bids would add up to 5."


def test_pages_say_when_an_entry_is_not_saved(shared):
    pad, wire = shared(table(3, "5"))
    page = wire.send("/events", wire.pairing.keeper)

    def refuse():
        raise StorageError(StorageReason.ANOTHER_WINDOW)

    pad.window.open_game.autosave.claim = refuse
    wire.enter(wire.pairing.keeper, 1)
    page.showing("Cara’s bid")
    assert all("Not saved!" in view for view in page.views if "Cara’s bid" in view)
