"""At a night of several tables, each code works for its own table and for no other."""

import json

import pytest

from ohhell_desktop.engine.moves import seating
from ohhell_desktop.jobs import run_job
from tests.games import table
from tests.ui.test_several_tables import begin
from tests.ui.test_tonight import click_tab


@pytest.fixture
def night(shared):
    pad, wire = shared(table())
    return pad, wire, begin(pad, 9, table_size=3, final=True, rounds=2)


def bids(room):
    return [each.sheet.game.hands[0].entries[0].bid for each in room.tables]


def hand_in_by_seat(room):
    for each in room.tables:
        room.hand_in(each, {name: seat for seat, name in enumerate(each.names)})


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("in_window", [0, 1])
def test_a_code_changes_its_own_table_whichever_the_window_shows(night, number, in_window):
    _, wire, room = night
    room.open(room.tables[in_window])
    assert wire.enter(wire.pairing.tables[number - 1], 1).status == 200
    assert bids(room) == [1 if each == number else None for each in (1, 2, 3)]


def test_another_tables_token_is_of_no_use(night):
    _, wire, room = night
    one, two, *_ = wire.pairing.tables
    assert wire.tap(one, "number", number=1, token=wire.token(two)).status == 409
    assert bids(room) == [None] * 3


def test_a_tap_meant_for_the_round_before_is_refused_and_the_code_goes_on(night):
    _, wire, room = night
    secret = wire.pairing.tables[1]
    stale = wire.token(secret)
    run_job(room.next_round(1))
    assert wire.tap(secret, "number", number=1, token=stale).status == 409
    wire.enter(secret, 0)
    assert (room.round, bids(room)) == (2, [None, 0, None])


def test_only_table_1_keeps_the_final_and_no_table_keeps_a_later_game(night):
    pad, wire, room = night
    for number in 1, 2:
        hand_in_by_seat(room)
        run_job(room.next_round(number))
    assert wire.enter(wire.pairing.tables[1], 1).status == 409
    assert bids(room) == [None]
    room.end()
    pad.window.commands.start(table())
    assert wire.enter(wire.pairing.tables[0], 1).status == 409
    assert pad.window.open_game.record.game == table()


def test_no_phone_changes_the_result_of_a_night_that_was_ended(night):
    _, wire, room = night
    room.end()
    assert wire.enter(wire.pairing.tables[1], 1).status == 409
    assert bids(room) == [None] * 3


def test_the_code_for_one_table_alone_keeps_none_of_a_nights(night):
    _, wire, room = night
    wire.send("/events", wire.pairing.keeper).showing("Scan your table")
    assert wire.enter(wire.pairing.keeper, 1).status == 409
    assert bids(room) == [None] * 3


@pytest.mark.parametrize("do", ["again", "page"])
def test_a_table_starts_no_game_and_turns_no_page(night, do):
    pad, wire, room = night
    hand_in_by_seat(room)
    secret = wire.pairing.tables[0]
    assert wire.tap(secret, do, token=wire.token(secret)).status == 409
    assert (room.open_table.number, pad.window.tv.pages.shown) == (1, "room")


def test_a_table_lets_in_only_its_own_players(night):
    _, wire, room = night
    name = room.tables[1].names[1]
    secret = wire.tap("", "join", name=name).text
    (request,) = wire.pad.window.sharing.session.hub.access.asking
    wire.tap(wire.pairing.tables[0], "allow", name=request.id)
    assert wire.enter(secret, 1).status == 403
    wire.tap(wire.pairing.tables[1], "allow", name=request.id)
    wire.enter(secret, 1)
    assert bids(room) == [None, 1, None]


def test_a_players_phone_goes_with_them_to_another_table(night):
    _, wire, room = night
    name, other = room.tables[0].names[1], room.tables[2].names[1]
    own, others = wire.seat(name), wire.seat(other)
    room.swap(name, other)
    wire.enter(own, 1)
    wire.enter(others, 0)
    assert bids(room) == [0, None, 1]


def test_a_withdrawn_code_is_one_tables_alone(night):
    pad, wire, _ = night
    one, two, *_ = wire.pairing.tables
    pad.window.sharing.show()
    pad.wait_for_work()
    click_tab(pad, "Which code", 2)
    assert pad.front.code.link.endswith(two)
    pad.click("Withdraw this code")
    assert [wire.tap(each, "undo").status for each in (one, two)] == [409, 403]


def test_a_watcher_finds_their_table_and_place_and_can_change_nothing(night):
    _, wire, room = night
    name = room.tables[2].names[2]
    following = wire.tap("", "follow", name=name).text
    page = wire.send("/events", following)
    page.showing("Table 3")
    assert wire.enter(following, 1).status == 403
    hand_in_by_seat(room)
    page.showing("1st of 9 · League points: 100")


def test_a_watcher_whose_name_is_corrected_is_asked_for_it_again(night):
    _, wire, room = night
    old, *others = room.tables[1].names
    page = wire.send("/events", wire.tap("", "follow", name=old).text)
    page.showing("Table 2")
    room.keeper_at(2).change(lambda game: seating.rename(game, ["Zoe", *others]))
    page.showing("Tap your name")


def shown_to(wire, secret, path="/events"):
    line = wire.send(path, secret)
    with line.socket:
        line.showing()
        return json.loads(line.views[-1])["tree"]


def test_a_hidden_bid_shows_nowhere_even_to_whoever_is_swapped_into_its_seat(shared):
    pad, wire = shared(table())
    room = begin(pad, rules=table(3, "7", hidden_bids=True).rules)
    name, other = room.tables[0].names[1], room.tables[1].names[1]
    own, seen = wire.seat(name), []
    for bid in 3, 5:
        room.keeper_at(2).number(bid)
        room.swap(name, other)
        pages = own, "", f"following-{name}", wire.pairing.tables[1]
        seen.append([*(shown_to(wire, each) for each in pages), shown_to(wire, "", "/events?tv")])
        room.swap(name, other)
        room.keeper_at(2).undo()
    assert seen[0] == seen[1]
