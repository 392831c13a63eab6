import json
import socket
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from ohhell_desktop.errors import AppError
from ohhell_desktop.remote import limits
from ohhell_desktop.remote.addresses import listen, own_addresses
from ohhell_desktop.remote.guards import Guards
from ohhell_desktop.remote.taps import Tap
from tests.games import play_hand, table
from tests.ui.pad import wait_until


@pytest.fixture
def wire(shared):
    return shared(table(3, "5, 5"))[1]


def untouched(wire):
    return wire.pad.window.open_game.timeline.game == table(3, "5, 5")


def good_tap(wire):
    return json.dumps({"do": "number", "number": 1, "token": wire.token(wire.pairing.keeper)})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": None},
    ],
)
def test_another_site_cannot_tap_even_with_the_secret(wire, headers):
    assert wire.send("/tap", wire.pairing.keeper, good_tap(wire), **headers).status == 403
    assert untouched(wire)
    assert wire.send("/tap", wire.pairing.keeper, good_tap(wire)).status == 200
    assert wire.pad.cell(1, "Bob", "bid") == "1"


def test_another_site_cannot_watch(wire):
    assert wire.send("/events", Host="other.example").status == 403
    assert wire.send("/events", Origin="http://other.example").status == 403


def test_a_change_needs_the_whole_secret(wire):
    secret = wire.pairing.keep_link.rpartition("#")[2]
    assert len(bytes.fromhex(secret)) * 8 >= 128
    for wrong in "", secret[:-1], secret + "0", "é" * 32:
        assert wire.send("/tap", wrong, good_tap(wire)).status == 403
    assert untouched(wire)


def test_a_phone_can_do_nothing_until_it_is_allowed_or_once_it_is_refused(wire):
    assert wire.tap("", "join", name="Nobody").status == 409
    secret = wire.tap("", "join", name="Bob").text
    assert wire.enter(secret, 1).status == 403
    wait_until(lambda: "asks to bid" in wire.pad.notices)
    wire.pad.click("Refuse")
    assert wire.send("/events", secret).status == 403
    assert untouched(wire)


def test_a_player_can_set_their_own_bid_and_no_more(wire, monkeypatch):
    monkeypatch.setattr("ohhell_desktop.scorekeeping.keeper._REACTION_SECONDS", 0)
    bob, cara = wire.seat("Bob"), wire.seat("Cara")
    for do in "undo", "redo", "answer", "pick", "trump", "again", "page", "allow", "join":
        assert wire.tap(bob, do, token=wire.token(bob)).status == 403
    assert wire.enter(cara, 1).status == 409, "open bids go in turn"
    assert untouched(wire)
    tap = {"number": 2, "token": wire.token(bob), "cell": [0, 0, "bid"]}
    assert wire.tap(bob, "number", **tap).status == 200
    assert [wire.pad.cell(1, name, "bid") for name in ("Ann", "Bob")] == ["", "2"]
    assert wire.enter(bob, 3).status == 409
    wire.pad.type("11")
    assert wire.pad.turn == "Bob’s tricks"
    assert wire.enter(bob, 2).status == 409


def test_nothing_but_the_pages_is_served(wire):
    for path in "/sharing.json", "/../style.qss", "/pages/page.js", "/%2e%2e/pyproject.toml":
        assert wire.send(path).status == 404
    for path in "/", "/keep", "/page.js", "/nothing":
        heard = wire.send(path).end().heard.decode()
        assert "Content-Security-Policy: default-src 'none'; script-src 'self';" in heard
        assert "frame-ancestors 'none'" in heard
        assert "Cross-Origin-Resource-Policy: same-origin" in heard
        assert wire.pairing.keeper not in heard


@pytest.mark.parametrize(
    "body",
    ["", "[", "[" * 1000, '{"do":"x"}', '{"do":"number","number":-1}', '{"do":"undo","a":1}'],
)
def test_a_garbled_tap_is_refused(wire, body):
    assert wire.send("/tap", wire.pairing.keeper, body).status == 400


def test_a_place_that_is_not_on_the_sheet_changes_nothing(wire):
    keeper = wire.pairing.keeper
    for cell in [9, 0, "bid"], [-1, 0, "bid"], [0, 77, "tricks"]:
        wire.tap(keeper, "pick", token=wire.token(keeper), cell=cell)
        assert wire.pad.turn == "Bob’s bid"


def test_a_big_body_is_refused_before_it_is_sent(wire):
    assert wire.send("/tap", body="", Content_Length=1025).status == 413
    assert (
        wire.send("/tap", body="", Content_Length=None, Transfer_Encoding="chunked").status == 411
    )


def test_a_compressed_body_or_a_long_line_is_refused(wire):
    assert wire.send("/tap", body="{}", Content_Encoding="gzip").status == 411
    assert wire.send("/", User_Agent="a" * 4200).status == 400
    assert wire.send("/?" + "a" * 4200).status == 400


def test_a_tap_that_is_on_its_way_when_sharing_stops_is_refused(wire):
    hub, secret = wire.pad.window.sharing.session.hub, wire.pairing.keeper
    tap = Tap("number", wire.token(secret), 1)
    wire.pad.window.sharing.turn_off()
    with pytest.raises(AppError, match="NOT_PAIRED"):
        hub.tap(tap, secret, "127.0.0.1")
    assert untouched(wire)


def test_a_name_that_is_asked_for_cannot_be_asked_for_from_another_device(wire):
    assert wire.tap("", "join", name="Bob").status == 200
    assert wire.tap("", "join", "127.0.0.2", name="Bob").status == 422


def test_a_garbled_request_is_not_logged_since_it_may_hold_the_secret(wire, caplog):
    assert wire.send("/events", wire.pairing.keeper + "\0").status == 400
    assert wire.send("/events", wire.pairing.keeper).status == 200
    wire.pad.close()
    assert wire.pairing.keeper not in caplog.text


def test_connections_are_limited_for_each_device_and_in_all(wire, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 600)
    held = [wire.connect() for _ in range(40)]
    assert wire.connect().end().heard == b""
    held += [wire.connect(f"127.0.0.{device}") for device in (2, 3) for _ in range(40)]
    assert wire.connect("127.0.0.4").end().heard == b""
    assert not any(line.read().ended for line in held)


def test_a_connection_that_says_nothing_is_closed_but_a_watcher_stays(wire, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 1)
    watcher = wire.send("/events")
    watcher.showing()
    wire.connect().end()
    assert not watcher.read().ended


def test_a_device_that_asks_too_fast_is_refused_and_others_are_not(wire, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 1 / 64)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 3.5)
    assert [wire.send("/").status for _ in range(4)] == [200, 200, 200, 429]
    assert wire.send("/", source="127.0.0.2").status == 200


def test_a_page_that_stops_reading_is_let_go_while_keys_work(shared, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 1)
    create = socket.create_server

    def with_a_small_buffer(place):
        made = create(place)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return made

    monkeypatch.setattr(socket, "create_server", with_a_small_buffer)
    pad, wire = shared(play_hand(table(12, "4x200"), [0] * 12, [4] + [0] * 11))
    stalled, hub = wire.send("/events"), pad.window.sharing.session.hub
    stalled.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    wait_until(lambda: hub.clients)

    def let_go_after_a_key():
        turn = pad.turn
        pad.type("1" if turn == "Cara’s bid" else "\b")
        assert pad.turn != turn
        hub.publish()
        return not hub.clients

    wait_until(let_go_after_a_key)


def test_only_local_devices_are_admitted():
    stranger = SimpleNamespace(get_extra_info=lambda _: ("203.0.113.9", 5000))
    assert not Guards(()).admit(stranger)


@pytest.mark.parametrize("address", ["203.0.113.9", "0.0.0.0"])
def test_only_a_local_address_is_listened_on(address, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    with pytest.raises(AppError, match="NOT_OUR_ADDRESS"):
        listen([address], 0)


def test_a_port_in_use_gives_way_to_a_later_one():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with listen(["127.0.0.1"], port)[0] as own:
            assert port < own.getsockname()[1] < port + 10


def test_the_likeliest_address_that_can_be_bound_comes_first(adapters, monkeypatch):
    def bind(_, place):
        if place[0] == "192.168.0.5":
            raise OSError(10049, "The requested address is not valid in its context")

    monkeypatch.setattr(socket.socket, "bind", bind)
    adapters.append(Adapter("Ethernet", "Ethernet", [IP("192.168.0.5", 24, "Ethernet")]))
    found = {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth0": "169.254.3.3", "lo": "127.0.0.1"}
    found |= {"wwan0": "203.0.113.9", "eth1": "172.20.0.5", "wlan0": "192.168.1.20"}
    adapters += (Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items())
    assert own_addresses() == [
        *("192.168.1.20", "172.20.0.5", "10.8.0.2", "172.17.0.1", "169.254.3.3", "127.0.0.1")
    ]
