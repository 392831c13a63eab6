from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ohhell_desktop.engine.moves.seating import join
from ohhell_desktop.storage.instance_lock import StartRequest
from ohhell_desktop.ui.drawing.scene import Text
from ohhell_desktop.ui.tv import motion, state, window
from ohhell_desktop.ui.tv.motion import Motion
from tests.games import BENCHMARK, benchmark_game, play_hand, record_of, table
from tests.ui.pad import PLAIN, keys_of, stock, wait_until, words_in


@pytest.fixture
def pad(start):
    pad = start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))
    pad.press("F11")
    return pad


def shows(pad, *words):
    return set(words) <= set(words_in(pad.tv))


def with_role(pad, role):
    return [item.text for item in pad.tv.scene if isinstance(item, Text) and item.role == role]


def largest(pad):
    words = [item for item in pad.tv.scene if isinstance(item, Text) and item.role != "face"]
    return {item.text for item in words if item.size == max(each.size for each in words)}


def test_the_largest_thing_is_what_the_table_wants_to_know(start):
    pad = start(table(3, "5, 4, 3, 2, 1 blind"))
    pad.press("F11")
    assert largest(pad) == {"Ann deals 5 cards"}
    pad.type("121")
    assert largest(pad) == {"1", "2"}
    assert shows(pad, "Bob leads", "4 bid for 5 tricks", "Someone will take too many")
    pad.type("1")
    assert largest(pad) == {"4 tricks left"}
    pad.type("31")
    assert largest(pad) == {"+11", "+3"}
    # Ann and Bob had 11, and Cara 3. She makes 4, Ann misses, and Bob misses.
    pad.type("411" + "400")
    assert shows(pad, "↑ 1st", "↓ 2nd")
    pad.type("200" + "201" + "000" + "020" + "0\b")
    assert shows(pad, "Last hand: Bob deals 1 card")
    assert "In a blind hand" in " ".join(words_in(pad.tv))


def test_a_new_leader_is_announced(pad):
    pad.type("102" + "101")
    assert shows(pad, "Ann takes the lead", "↑ 1st")


def test_the_last_hands_say_who_can_still_win(start):
    # Ann makes every bid and Bob none, so she gains 11 a hand. He can win back 11 a hand.
    pad = start(table(2, "1x5"))
    pad.press("F11")
    pad.type("1101")
    assert with_role(pad, "chances") == []
    pad.type("1110")
    assert with_role(pad, "chances") == ["Everyone can still win"]
    pad.type("1101")
    assert with_role(pad, "chances") == ["Nobody can catch Ann"]


def moving(pad):
    return any(timer.isActive() for timer in pad.tv.findChild(Motion).findChildren(QTimer))


def test_totals_roll_up_and_come_to_rest(pad, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(motion, "monotonic", lambda: now[0])
    pad.type("102" + "101")
    assert with_role(pad, "total") == ["10", "11", "2"]
    now[0] = motion.ROLLING_SECONDS
    wait_until(lambda: with_role(pad, "total") == ["20", "12", "13"])
    assert not moving(pad)


def test_a_key_ends_the_motion_and_counts(pad, monkeypatch):
    monkeypatch.setattr(motion, "monotonic", lambda: 0)
    pad.type("102" + "101" + "1")
    assert (with_role(pad, "total"), moving(pad)) == (["20", "12", "13"], False)
    assert pad.cell(3, "Ann", "bid") == "1"


def test_motion_can_be_turned_off(pad, monkeypatch):
    monkeypatch.setattr(motion, "monotonic", lambda: 0)
    pad.prefer("Let the scores move")
    pad.type("102" + "101")
    assert (with_role(pad, "total"), moving(pad)) == (["20", "12", "13"], False)


def test_the_table_page_follows_the_game(pad):
    assert pad.tv.geometry().getRect() == (1366, 0, 1920, 1080)
    assert pad.tv.windowTitle() == "TV – Oh Hell"
    pad.type("h10")
    assert shows(pad, "2 cards", "Hand 2 of 3", "Hearts are trump", "dealer", "1 of 2 tricks bid")
    assert shows(pad, "Bob can’t bid 1", "1 ahead", "13 if made", "1→2")
    assert shows(pad, "2nd · 1 behind", "3rd · 9 behind")
    pad.type("1")
    assert shows(pad, "Bob can’t bid 1: the bids would add up to 2.")
    pad.type("2")
    assert shows(pad, "3 bid for 2 tricks", "Someone will fall short", "Cara leads")
    pad.type("1")
    assert shows(pad, "1 trick left", "Ann’s tricks")
    pad.type("00")
    assert shows(pad, "The tricks in hand 2 add up to 1, not 2.")


def test_a_scored_hand_is_shown_briefly_and_never_holds_up_a_key(pad):
    pad.type("102" + "101")
    assert shows(pad, "Hand 2: Ann and Cara made it", "+10", "+11", "+1", "missed")
    pad.type("0")
    assert shows(pad, "Bob’s bid")


def test_the_heading_stays_with_the_hand_whose_scores_show(pad):
    pad.type("111" + "011")
    assert shows(pad, "Hand 2: Ann and Bob made it", "2 cards", "Hand 2 of 3")
    pad.type("0")
    assert shows(pad, "1 card", "Hand 3 of 3")


def test_a_correction_is_named_and_its_scoring_shown_once(pad):
    pad.type("102" + "100")
    pad.press("Left")
    assert "Correct Bob’s tricks, now 0." in " ".join(words_in(pad.tv))
    pad.type("1")
    assert shows(pad, "Hand 2: Ann and Cara made it")
    pad.press("F11", "F11")
    assert shows(pad, "Ann’s bid")


def test_a_starting_score_stands_above_the_first_hand(start):
    pad = start(join(play_hand(table(2, "1, 1"), (0, 0), (0, 1)), "Cara", 2, 37))
    pad.press("F11")
    pad.type("000" + "100" + "//")
    assert shows(pad, "37", "38")


def test_the_scores_go_by_themselves_and_can_be_turned_off(start, monkeypatch):
    monkeypatch.setattr(state, "SCORING_SHOWN_MS", 1)
    pad = start(table(2, "1x3"))
    pad.press("F11")
    pad.type("0001")
    wait_until(lambda: shows(pad, "Ann’s bid"))
    monkeypatch.undo()
    pad.prefer("Show who made it after each hand")
    pad.press("F11", "F11")
    pad.type("0001")
    assert shows(pad, "Bob’s bid")


def test_slash_and_the_menu_turn_the_pages(pad):
    pad.type("/")
    assert with_role(pad, "name") == ["Bob", "Ann", "Cara"]
    pad.type("/")
    assert (with_role(pad, "made"), shows(pad, "1→2")) == (["0", "1"], True)
    assert not shows(pad, "dealer")
    pad.type("/")
    assert shows(pad, "Totals")
    pad.prefer("Chart the gap to the leader")
    assert shows(pad, "Points behind the leader", "−9")
    pad.type("/")
    assert shows(pad, "dealer")


def test_a_tie_announces_its_hand_and_the_result_comes_by_itself(start, data_folder):
    stock(data_folder, [record_of(play_hand(table(2, "1"), (0, 0), (0, 1)))])
    pad = start(benchmark_game(19))
    pad.press("F11")
    assert "Ann and Grandma tie at 161, so there is an extra hand." in " ".join(words_in(pad.tv))
    pad.type("/" + keys_of(BENCHMARK["hands"][19:], 19))
    assert shows(pad, "Bob wins by 3", "176", "Best comeback: won back 23 points")
    assert len(with_role(pad, "highlight")) == 5
    assert "Record bid: 4 by" in " ".join(words_in(pad.tv))
    pad.menu("TV", "All-time table")
    assert shows(pad, "2 finished games", "Grandma")


def test_keys_work_while_the_tv_has_the_focus(pad):
    pad.tv.activateWindow()
    wait_until(pad.tv.isActiveWindow)
    pad.type("10")
    pad.press("Ctrl+Z")
    assert pad.turn == "Ann’s bid"
    pad.press("F11")
    assert pad.tv is None


def move_mouse(tv):
    for point in QPoint(5, 5), QPoint(9, 9):
        QTest.mouseMove(tv.windowHandle(), point)


def click_on_tv(pad, *words):
    for each in words:
        move_mouse(pad.tv)
        found = [item for item in pad.tv.scene if isinstance(item, Text) and item.text == each]
        box, zoom = max(found, key=lambda item: item.box.y).box, pad.tv.zoom()
        pad.click_at(
            pad.tv, QPoint(int((box.x + box.w / 2) * zoom), int((box.y + box.h / 2) * zoom))
        )


def test_on_one_screen_a_game_is_kept_in_the_view_by_mouse_and_escape_leaves(start):
    pad = start(table(2, "2"))
    pad.menu("TV", "Show it on", "This screen")
    assert pad.tv.geometry().getRect() == (0, 0, 1366, 768)
    click_on_tv(pad, "2", "1", "1", "Undo", "2", "0")
    assert shows(pad, "Bob wins by 12", "12")
    pad.tv.activateWindow()
    wait_until(pad.tv.isActiveWindow)
    pad.press("Esc")
    assert pad.tv is None


def test_a_window_that_the_user_places_goes_full_screen_on_f11(start):
    pad = start(table())
    pad.menu("TV", "Show it on", "A window that I place myself")
    assert "Drag this window" in words_in(pad.tv)[-1]
    pad.tv.move(1500, 100)
    pad.tv.activateWindow()
    wait_until(pad.tv.isActiveWindow)
    pad.press("F11")
    assert pad.tv.geometry().getRect() == (1366, 0, 1920, 1080)
    pad = start()
    pad.press("F11")
    assert not pad.tv.isFullScreen()


@pytest.mark.parametrize("purpose", ["close", "fill the screen"])
def test_a_click_that_was_meant_for_the_window_starts_no_correction(start, purpose):
    pad = start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))
    pad.menu("TV", "Show it on", "A window that I place myself")
    click_on_tv(pad, "1→2")
    assert "Correct" in " ".join(words_in(pad.tv))
    if purpose == "close":
        pad.tv.close()
    else:
        QTest.mouseDClick(pad.tv.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    assert pad.turn == "Cara’s bid"


def test_a_screen_that_went_while_its_menu_was_open_is_waited_for(start):
    pad = start(table())
    pad.window.tv.show_on("gone")
    assert "The TV is unplugged." in pad.notices


@pytest.mark.parametrize("last_keys", [[], ["Left"]])
def test_a_shorter_game_can_follow_at_any_moment(start, last_keys):
    pad = start(benchmark_game(3))
    pad.press("F11")
    pad.type(keys_of(BENCHMARK["hands"][3:4], 3))
    pad.press(*last_keys)
    pad.window.serve(StartRequest(table(2, "1")))
    assert shows(pad, "Hand 1 of 1", "Bob’s bid")


def test_the_pointer_hides_when_still(start, monkeypatch):
    monkeypatch.setattr(window, "POINTER_MS", 1)
    pad = start(table())
    pad.press("F11")
    # Sent straight to the window, so that no timer can run before the pointer is looked at.
    spot, none = QPoint(5, 5), Qt.MouseButton.NoButton
    QApplication.sendEvent(
        pad.tv, QMouseEvent(QEvent.Type.MouseMove, spot, spot, none, none, PLAIN)
    )
    assert pad.tv.cursor().shape() == Qt.CursorShape.ArrowCursor
    wait_until(lambda: pad.tv.cursor().shape() == Qt.CursorShape.BlankCursor)


def test_the_display_stays_awake_while_the_view_is_up(start, monkeypatch):
    held = []

    @contextmanager
    def presenting(on_fail):
        held.append("awake")
        yield
        held.append("let go")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    pad = start(table())
    pad.press("F11")
    wait_until(lambda: held == ["awake"])
    pad.press("F11")
    wait_until(lambda: held == ["awake", "let go"])


def test_the_game_goes_on_where_staying_awake_is_refused(start, monkeypatch, caplog):
    def presenting(on_fail):
        raise RuntimeError("not allowed\n\nand a page of detail")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    pad = start(table())
    pad.press("F11")
    wait_until(lambda: "not allowed" in caplog.text)
    assert "detail" not in caplog.text
    wait_until(lambda: "won’t keep the TV awake" in pad.notices)
    pad.type("1")
    assert shows(pad, "Cara’s bid")
