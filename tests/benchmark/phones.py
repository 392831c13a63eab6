"""Keys while pages watch, and a tap's way from one page to another."""

import socket
import time
from contextlib import ExitStack, closing

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from tests.benchmark.keys import key_press, time_to_paint
from tests.remote.browser import PROGRAM, TV, Program, Screen, chromium
from tests.ui.pad import Pad, wait_until

# A fast typist's pause between keys.
_PAUSE_MS = 80
_NOTE_TAP = "addEventListener('click', () => { window.tapped = Date.now(); }, true)"
# A task that is queued from a frame's callback runs once that frame has been painted.
_NOTE_PAINT = """() => {
    window.painted = new Promise(done => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    }).observe(view, {subtree: true, childList: true, attributes: true, characterData: true}));
}"""


def _pause():
    """Wait for the next key, and return how many ms late the program is free to take it."""
    # QTest.qWait would hold the interpreter's lock, and so stop the server's threads.
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    began = time.perf_counter()
    timer.start(_PAUSE_MS)
    loop.exec()
    return (time.perf_counter() - began) * 1000 - _PAUSE_MS


def time_keys(pad, keys, watchers):
    times, late = [], _pause()
    for key in keys:
        times.append(late + time_to_paint(key_press(pad, key)))
        late = _pause()
        assert all(each.recv(1 << 22) for each in watchers)
    for _ in keys:
        pad.window.keeper.undo()
    return times


def key_times(folder, game, keys, count):
    """With sharing off, and with so many watchers: TVs and phones in turn. The TV is on."""
    pad, alone, watched = Pad(folder, game), [], []
    pad.window.tv.turn_on()
    QTest.qWait(1000)
    for _ in range(2):
        alone += time_keys(pad, keys, [])
        pad.window.sharing.turn_on("127.0.0.1", 0)
        session, watchers = pad.window.sharing.session, []
        with ExitStack() as sockets:
            for number in range(count):
                place = "127.0.0.1", session.pairing.port
                watchers.append(sockets.enter_context(socket.create_connection(place, 30)))
                path = "/events?tv" if number % 2 else "/events"
                request = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{place[1]}\r\n\r\n"
                watchers[-1].sendall(request.encode())
            wait_until(lambda hub=session.hub: len(hub.clients) == count)
            watched += time_keys(pad, keys, watchers)
        pad.window.sharing.turn_off()
    pad.close()
    return alone, watched


def tap_times(folder, game, keys):
    """From the click in a phone's page to the paint of a TV's, with the window on the screen."""
    command = "env", "QT_QPA_PLATFORM=xcb", *PROGRAM
    with closing(Program(folder, game, command=command)) as program, chromium() as browser:
        keeper, tv = Screen(browser, program.keep), Screen(browser, program.watch, TV)
        tv.shows("Hand 1")
        return time_taps(keeper, tv, keys)


def time_taps(keeper, watcher, keys):
    times = []
    keeper.page.evaluate(_NOTE_TAP)
    for key in keys:
        watcher.page.evaluate(_NOTE_PAINT)
        keeper.tap(key)
        times.append(watcher.page.evaluate("painted") - keeper.page.evaluate("tapped"))
    return times
