import os
import socket
import subprocess
import time
from contextlib import closing, contextmanager

import pytest
from ifaddr import IP, Adapter
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QTabBar

from ohhell_desktop.remote import addresses, pairing
from ohhell_desktop.ui.sharing import session
from ohhell_desktop.ui.tv import controller
from tests.games import table
from tests.remote.browser import PROGRAM, Program
from tests.remote.wire import Wire
from tests.storage.support import python
from tests.ui.pad import wait_until


def test_nothing_of_the_server_is_loaded_until_sharing_is_on(data_folder):
    code = (
        "import sys; from pathlib import Path; from tests.ui.pad import Pad;"
        "from tests.games import table;"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event));"
        "pad = Pad(Path(sys.argv[1]), table()); pad.window.sharing.action.trigger(); pad.close();"
        "late = 'aiohttp', 'asyncio', 'ifaddr', 'segno', 'ohhell_desktop.remote';"
        "print([m for m in sys.modules if m.startswith(late)]);"
        "print([m.split('.')[-1] for m in sys.modules if '.ui.sharing.' in m])"
    )
    with python(code, data_folder) as program:
        assert program.communicate()[0] == "[]\n['context', 'controller']\n"


def test_the_button_turns_sharing_on_shows_the_codes_and_turns_it_off(start):
    pad = start(table())
    pad.click("Phones and smart TVs", "Turn on sharing")
    with closing(Wire(pad)) as wire:
        assert f"http://{wire.host}" in pad.said
        for advice in "not on a guest network", "both Private and Public", "TV’s own settings":
            assert advice in pad.said
        assert pad.front.code.link == f"http://{wire.host}/"
        tabs = pad.shown(QTabBar)[0]
        pad.click_at(tabs, tabs.tabRect(1).center())
        keeper = wire.send("/events", pad.front.code.link.partition("#")[2], User_Agent="iPhone")
        keeper.showing("Undo")
        assert "iPhone at 127.0.0.1 keeps score" in pad.said
        pad.click("Close", "Sharing is on: 1 connected", "Stop sharing")
        keeper.end()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", wire.pairing.port), 30)
    pad.click("Phones and smart TVs", "Turn on sharing")
    with closing(Wire(pad)) as again:
        assert again.send("/events", wire.pairing.keeper).status == 403


@pytest.mark.parametrize("who", ["keeper", "player", "watcher"])
def test_whoever_is_dropped_stays_out(shared, who):
    pad, wire = shared(table())
    secret = wire.seat("Bob") if who == "player" else wire.pairing.keeper * (who == "keeper")
    page = wire.send("/events", secret)
    page.showing()
    pad.click("Sharing is on: 1 connected", "Drop")
    page.end()
    assert wire.send("/events", secret).status == 403
    assert not secret or secret not in (pad.folder / "sharing.json").read_text()
    # A watcher is known by their address, and the others by their secret.
    assert wire.send("/events", source="127.0.0.1" if secret else "127.0.0.2").status == 200


def test_a_restart_keeps_the_port_and_the_seats(shared, start, data_folder):
    _, wire = shared(table())
    bob = wire.seat("Bob")
    pad = start()
    assert wire.enter(bob, 2).status == 200
    assert pad.cell(1, "Bob", "bid") == "2"
    assert os.name == "nt" or (data_folder / "sharing.json").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("change", ["network", "day"])
def test_sharing_does_not_come_back_on_another(shared, start, data_folder, monkeypatch, change):
    pad, wire = shared(table())
    pad.close()
    if change == "network":
        wire.pairing.address = "127.0.0.9"
        wire.pairing.save(data_folder)
    else:
        tomorrow = time.time() + 24 * 3600
        monkeypatch.setattr(pairing.time, "time", lambda: tomorrow)
    pad = start()
    assert (pad.window.sharing.session, pad.notices) == (None, "")


def test_yesterdays_code_does_not_work_today(shared, monkeypatch):
    pad, yesterday = shared(table())
    pad.close()
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(pairing.time, "time", lambda: tomorrow)
    _, today = shared(table())
    assert today.send("/events", yesterday.pairing.keeper).status == 403


@pytest.mark.parametrize("timer", ["_NETWORK_MS", "_SAVE_MS"])
@pytest.mark.parametrize("cause", ["left the network", "asleep"])
def test_sharing_turns_itself_off(shared, monkeypatch, timer, cause):
    monkeypatch.setattr(session, "_NETWORK_MS", 10**6)
    monkeypatch.setattr(session, timer, 50)
    pad, wire = shared(table())
    pad.click("Sharing is on: 0 connected")
    if cause == "asleep":
        wire.pairing.saved -= 7 * 3600
    else:
        wire.pairing.address = "192.168.1.20"
    wait_until(lambda: cause in pad.notices)
    assert pad.button("Phones and smart TVs")
    assert not (pad.folder / "sharing.json").exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", wire.pairing.port), 30)


def test_an_address_that_cannot_be_used_leaves_sharing_where_it_was(shared, adapters, monkeypatch):
    pad, wire = shared(table())
    adapters.append(Adapter("wlan0", "wlan0", [IP("192.168.1.20", 24, "wlan0")]))
    monkeypatch.setattr(addresses, "_is_usable", lambda _: True)
    create = socket.create_server

    def only_loopback(place):
        if place[0] != "127.0.0.1":
            raise OSError(99, "Cannot assign requested address")
        return create(place)

    monkeypatch.setattr(socket, "create_server", only_loopback)
    pad.click("Sharing is on: 0 connected")
    pad.choose("Or try another address", "192.168.1.20")
    assert "Can’t share on 192.168.1.20" in pad.said
    assert wire.send("/").status == 200


def test_a_shared_game_keeps_the_computer_awake_until_well_after_its_end(shared, monkeypatch):
    held = []

    @contextmanager
    def presenting(on_fail):
        held.append("awake")
        yield
        held.append("let go")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(session, "_AWAKE_AFTER_MS", 1)
    pad, _ = shared(table(3, "1"))
    pad.type("11110")
    assert wait_until(lambda: held) == ["awake"]
    pad.type("0")
    wait_until(lambda: held == ["awake", "let go"])
    pad.click("Play again")
    wait_until(lambda: len(held) == 3)
    pad.window.sharing.turn_off()
    wait_until(lambda: held == ["awake", "let go"] * 2)


def test_no_line_of_the_connected_list_moves(shared):
    pad, wire = shared(table())
    bob = wire.send("/events", wire.seat("Bob"))
    watcher = wire.send("/events")
    watcher.showing()
    pad.click("Sharing is on: 2 connected")

    def tops():
        labels = sorted(pad.shown(QLabel), key=lambda label: label.mapToGlobal(QPoint()).y())
        return [each.text() for each in labels if "Bob" in each.text() or "watches" in each.text()]

    bob.socket.close()
    wire.tap("", "join", name="Bob")
    wait_until(lambda: "asleep" in pad.said and "asks" in pad.said)
    for line, words in zip(tops(), ("asleep", "watches", "already has a phone"), strict=True):
        assert words in line


def test_the_slash_turns_a_browsers_page_with_no_tv_plugged_in(shared):
    pad, wire = shared(table())
    tv = wire.send("/events?tv")
    pad.press("F11", "F11")
    pad.window.tv.pages.go_to("sheet")
    pad.type("/")
    tv.showing("Totals")


def test_with_one_screen_the_button_explains_and_the_key_does_not(start, monkeypatch):
    monkeypatch.setattr(controller, "other_screens", lambda _: {})
    pad = start(table())
    pad.click("Show on TV")
    assert all(way in pad.said for way in ("HDMI", "AirPlay", "browser"))
    pad.click("Use this screen")
    assert wait_until(lambda: pad.tv).alone
    pad.press("Escape")
    pad.press("F11")
    assert pad.tv.alone


def test_a_second_start_prints_the_links_of_the_open_window(data_folder):
    with closing(Program(data_folder, table())) as program:
        place = program.watch.split("/")[2]
        second = subprocess.run([*PROGRAM, "--share", place], capture_output=True, timeout=60)
    assert second.stdout.decode() == f"watch {program.watch}\nkeep {program.keep}\n"


@pytest.mark.parametrize(
    ("place", "status", "said"),
    [
        ("70000", 2, "0 to 65535"),
        ("home:80", 2, "an address"),
        ("203.0.113.9:80", 1, "home network"),
    ],
)
def test_a_bad_place_to_share_is_refused(place, status, said):
    done = subprocess.run([*PROGRAM, "--share", place], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (status, "")
    assert said in done.stderr
