"""What is done for macOS and Windows, with stand-ins for them, and the self-test's silence."""

import ctypes
import json
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from ohhell_desktop.storage.instance_lock import InstanceLock, StartRequest
from ohhell_desktop.ui.shell.app import run_window
from ohhell_desktop.ui.tv.screen import closing
from ohhell_desktop.ui.widgets import system
from tests.games import benchmark_game, table
from tests.ui.pad import plain, wait_until
from tests.ui.test_several_tables import begin


@pytest.fixture
def macos(monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")


@pytest.fixture
def windows(monkeypatch):
    """Its libraries."""
    libraries = Mock()
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    stand_in = SimpleNamespace(windll=libraries, create_unicode_buffer=ctypes.create_unicode_buffer)
    monkeypatch.setattr(system, "ctypes", stand_in, raising=False)
    return libraries


def menus(pad):
    return {plain(item.text()): item.menu().actions() for item in pad.window.menuBar().actions()}


def test_no_menu_is_empty_before_it_is_opened(start):
    assert [name for name, items in menus(start(table())).items() if not items] == []


def every_item(pad):
    """Every item of the menu bar and of the menus under it, once each has been filled."""
    for menu in pad.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    holders = pad.window.menuBar(), *pad.window.findChildren(QMenu)
    return [item for each in holders for item in each.actions() if not item.isSeparator()]


@pytest.mark.parametrize("at_several_tables", [False, True])
def test_macos_is_left_to_guess_no_role_but_qts_own_for_text(macos, start, at_several_tables):
    pad, role = start(table()), QAction.MenuRole
    if at_several_tables:
        begin(pad)
    pad.type("1")
    items = every_item(pad)
    assert len(items) > 50
    assert {plain(i.text()): i.menuRole() for i in items if i.menuRole() != role.NoRole} == {
        "Quit": role.QuitRole,
        "About Oh Hell": role.AboutRole,
        "Preferences…": role.PreferencesRole,
        **dict.fromkeys(("Cut", "Copy", "Paste", "Select All"), role.TextHeuristicRole),
    }


def test_ctrl_t_works_the_tv_from_both_windows(start):
    pad = start(table())
    pad.press("Ctrl+T")
    pad.tv.activateWindow()
    wait_until(pad.tv.isActiveWindow)
    pad.press("Ctrl+T")
    assert pad.tv is None


def test_macos_is_not_told_to_press_f11(macos, start):
    assert menus(start(table()))["TV"][0].shortcut().toString() == "Ctrl+T"


def test_macos_has_the_menu_items_for_text(macos, start):
    pad = start(table())
    items = {item.text(): item for item in menus(pad)["Edit"]}
    items["Paste"].trigger()
    pad.press("Ctrl+L")
    pad.type("Ann")
    for name in "Select All", "Copy", "Cut", "Paste", "Paste":
        items[name].trigger()
    assert (pad.control("Search").text(), QApplication.clipboard().text()) == ("AnnAnn", "Ann")


def test_on_macos_the_view_leaves_full_screen_before_it_hides(macos, start, monkeypatch):
    monkeypatch.setattr(closing, "LINGER_MS", 10**7)
    pad = start(table())
    pad.press("Ctrl+T")
    view, full_when_hidden = pad.tv, []
    view.windowHandle().visibleChanged.connect(lambda: full_when_hidden.append(view.isFullScreen()))
    pad.press("Ctrl+T")
    assert wait_until(lambda: full_when_hidden) == [False]
    view.deleteLater()


def test_on_macos_qt_knows_the_words_of_the_command_line_and_obeys_none():
    script = (
        "import json; from ohhell_desktop.ui.shell.app import _MacApplication as App;"
        "app = App(['ohhell']); print(json.dumps([app.arguments(), app.isRightToLeft()]))"
    )
    command = sys.executable, "-c", script, "new", "--", "Søren", "-reverse"
    words, reversed_ = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert ({"new", "Søren"} <= set(words), reversed_) == (True, False)


def test_on_windows_a_second_start_lets_the_first_come_forward(windows, data_folder, monkeypatch):
    first, allow = InstanceLock(data_folder), windows.user32.AllowSetForegroundWindow
    assert not first.taken_by_another()
    monkeypatch.setattr(InstanceLock, "hand_over", lambda *_: allow.assert_called_with(-1) is None)
    assert run_window(data_folder, StartRequest()) == 0
    first.release()


@pytest.mark.parametrize(
    ("setting", "offered", "average"),
    [(";", "Semicolon", ";1.0;"), ("|", "|", "|1.0|"), ("7", "Comma", ",1.0,")],
)
def test_on_windows_the_list_separator_is_offered(
    windows, start, tmp_path, setting, offered, average
):
    def get_locale_info(locale, kind, mark, _room):
        assert (locale, kind) == (None, 0x0C)
        mark.value = setting

    windows.kernel32.GetLocaleInfoEx = get_locale_info
    pad, usual = start(benchmark_game()), QLocale()
    # Switzerland has semicolons and a decimal point.
    QLocale.setDefault(QLocale("de_CH"))
    try:
        pad.press("Ctrl+E")
        pad.click("Choose the separator")
        assert pad.control("Separator").currentText() == f"{offered}, as spreadsheets here expect"
        pad.press("Esc", "Ctrl+L", "Ctrl+Tab")
        pad.click("Share, print or export…", "Export to CSV…")
    finally:
        QLocale.setDefault(usual)
    pad.choose_file(tmp_path / "table.csv")
    assert average in (tmp_path / "table.csv").read_text("utf-8-sig").splitlines()[1]


def test_a_self_test_that_passes_says_only_that():
    command = sys.executable, "-m", "ohhell_desktop", "--self-test"
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("self-test passed\n", "")
