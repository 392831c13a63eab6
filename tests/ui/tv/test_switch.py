import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ohhell_desktop.storage.instance_lock import StartRequest
from tests.games import table
from tests.ui.pad import wait_until


def test_a_tv_that_was_about_to_come_on_stays_off_once_the_window_is_closed(start):
    pad, later = start(table(3)), []
    pad.window.serve(StartRequest(tv=True))
    pad.window.close()
    # Timers fire in order, so the TV's has had its turn by then.
    QTimer.singleShot(300, pad.window, lambda: later.append(True))
    wait_until(lambda: later)
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == []


@pytest.mark.parametrize(("keys", "back"), [("1", True), ("111100", False)])
def test_a_tv_that_was_on_comes_back_with_a_game_in_play(start, keys, back):
    pad = start(table(3, "1"))
    pad.press("F11")
    screen = pad.tv.geometry()
    pad.type(keys)
    pad.window.close()
    pad = start()
    wait_until(lambda: pad.tv or pad.window.commands.preferences.values.tv_left_on is None)
    assert (pad.tv and pad.tv.geometry()) == (screen if back else None)
