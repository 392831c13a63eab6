"""Other keyboards, held keys and double clicks."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ohhell_desktop.engine.moves.dealing import new_game
from ohhell_desktop.engine.rules import Deck
from ohhell_desktop.engine.scoring.systems import SCORINGS
from tests.games import benchmark_game, record_of, table
from tests.ui.pad import LEFT, PLAIN, breathe, stock, wait_until

KEY, PAD, SHIFT = Qt.Key, Qt.KeyboardModifier.KeypadModifier, Qt.KeyboardModifier.ShiftModifier
by_scan_code = pytest.mark.skipif(sys.platform != "linux", reason="gives X11's key codes")


def send(pad, key, text="", code=0, modifiers=PLAIN, *, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, 0, 0, text, repeat)
    QApplication.sendEvent(pad.window.windowHandle(), event)
    breathe()


@pytest.mark.skipif(sys.platform == "darwin", reason="has no NumLock")
def test_the_number_pad_gives_digits_with_numlock_off(start):
    pad = start(table(10, "9", deck=Deck(2), scoring=SCORINGS["exact-only"]))
    for name in "Insert End Down PageDown Left Clear Right Home Up PageUp Delete".split():  # noqa: SIM905
        send(pad, KEY[f"Key_{name}"], modifiers=PAD)
    assert [pad.cell(1, name, "bid") for name in pad.names] == list("9012345678")
    assert pad.cell(1, "Bob", "tricks") == "×"


@by_scan_code
@pytest.mark.parametrize(
    ("key", "text", "code", "held", "bid"),
    [
        (KEY.Key_Minus, "-", 15, PLAIN, "6"),  # French
        (KEY.Key_6, "6", 15, SHIFT, "6"),
        (KEY.Key_Plus, "+", 10, PLAIN, "1"),  # Czech
        (KEY.Key_Asterisk, "*", 17, SHIFT, ""),  # American
    ],
)
def test_a_top_row_key_gives_its_digit_with_or_without_shift(start, key, text, code, held, bid):
    pad = start(table())
    pad.type("2")
    send(pad, key, text, code, held)
    assert [pad.cell(1, name, "bid") for name in ("Bob", "Cara")] == ["2", bid]


@by_scan_code
@pytest.mark.parametrize(
    ("text", "code", "trump"),
    [("ы", 39, "Spades"), ("η", 43, "Hearts"), ("d", 43, "Diamonds")],
)
def test_letters_go_by_position_only_where_they_are_not_latin(start, text, code, trump):
    pad = start(table())
    send(pad, ord(text.upper()), text, code)
    assert pad.cell(1, "Trump") == trump


def test_a_repeat_enters_nothing_but_moves_the_pick(start):
    pad = start(table(4))
    for repeat in False, True, True:
        send(pad, KEY.Key_1, "1", repeat=repeat)
    assert pad.turn == "Cara’s bid"
    for repeat in False, True:
        send(pad, KEY.Key_Left, repeat=repeat)
    assert pad.turn == "Ann’s bid"


@pytest.fixture
def clock(monkeypatch):
    """Seconds, which pass only with `click`."""
    now = [0.0]
    for module in "widgets.clicks", "tv.window":
        monkeypatch.setattr(f"ohhell_desktop.ui.{module}.monotonic", lambda: now[0] + 1)
    return now


def click(clock, widget, after_ms, point=None):
    """Through the window, as the system does it."""
    clock[0] += after_ms / 1000
    window, point = widget.window(), widget.mapTo(widget.window(), point or widget.rect().center())
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, point, after_ms - 1)
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, point, 1)
    breathe()


@pytest.mark.parametrize(
    ("gap", "turn"), [(150, "Cara’s bid"), (180, "Cara’s bid"), (260, "Dave’s bid")]
)
def test_a_double_click_on_a_digit_counts_once(clock, start, gap, turn):
    pad = start(table(5))
    click(clock, pad.button("1"), 1000)
    click(clock, pad.button("1"), gap)
    assert pad.turn == turn


@pytest.mark.parametrize(("last", "button"), [("1", "Score it as it stands"), ("0", "Play again")])
def test_a_button_that_has_just_appeared_takes_no_click(clock, stopped_time, start, last, button):
    pad = start(table(2, "2"))
    pad.type("212")
    click(clock, pad.button(last), 1000)
    before = pad.said
    click(clock, pad.button(button), 400)
    assert pad.said == before
    click(clock, pad.button(button), 300)
    assert pad.said != before


def test_a_double_click_on_the_tv_counts_once(clock, start):
    pad = start(table(5))
    pad.menu("TV", "Show it on", "This screen")
    pad.tv.activateWindow()
    wait_until(pad.tv.isActiveWindow)
    click(clock, pad.tv, 1000, QPoint(3, 3))
    box = next(item.box for item in pad.tv.scene if getattr(item, "action", None) == 1)
    for gap in 1000, 170:
        click(clock, pad.tv, gap, QPointF(box.x + 9, box.y + 9).toPoint() * pad.tv.zoom())
    assert pad.turn == "Cara’s bid"


def test_an_earlier_game_stays_locked_after_a_restart_and_the_one_just_played_does_not(
    start, data_folder
):
    stock(data_folder, [record_of(benchmark_game())])
    start(table(2, "1")).type("0001")
    pad = start()
    pad.press("Backspace")
    assert pad.turn == "Ann’s tricks"
    pad.press("Ctrl+L")
    pad.type("Grandma\n\n")
    pad = start()
    pad.press("Backspace")
    assert ("Bob wins" in pad.said, "This earlier game is locked." in pad.said) == (True, True)


def test_a_name_from_right_to_left_leaves_the_sentence_in_order(start):
    pad = start(new_game(["Ann", "محمد"]))
    layout = QTextLayout(heading := pad.panel.heading.text())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(heading.index(part))[0] for part in ("ح", "s b", "id")]
    assert places == sorted(places)
    assert pad.panel.heading.alignment() & Qt.AlignmentFlag.AlignRight == Qt.AlignmentFlag(0)
