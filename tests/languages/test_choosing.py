"""Which language is spoken, and changing it in mid-game."""

import ctypes
import subprocess
import sys
from contextlib import closing
from datetime import date
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest
import wakepy
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from ohhell_desktop.cli import main
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.seasons import save_season
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import (
    accepted_language,
    cache_per_language,
    language,
    tr,
    use_language,
    using_language,
)
from ohhell_desktop.text.rule_sets import listed_sets
from ohhell_desktop.text.system_language import language_for
from ohhell_desktop.ui.widgets.awake import StayAwake
from ohhell_desktop.ui.widgets.fields import DateEdit
from tests.games import table
from tests.stats.test_season import CLUB, NIGHTS
from tests.ui.pad import plain, stock, wait_until, words_in
from tests.ui.test_seasons import turn_to


@pytest.mark.parametrize(
    ("chosen", "variable", "system", "spoken"),
    [
        ("sv", "de", "fr_FR.UTF-8", "sv"),
        ("", "it:pt_PT:de", "fr_FR.UTF-8", "pt_BR"),
        ("", "it", "nl_BE@euro", "nl"),
        ("", "C", "de_DE", "en"),
        ("../x", "", "ja_JP.UTF-8", "en"),
    ],
)
def test_the_menu_then_the_variable_then_the_system(monkeypatch, chosen, variable, system, spoken):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("LANGUAGE", variable)
    monkeypatch.setenv("LC_ALL", system)
    assert language_for(chosen) == spoken


def test_windows_and_macos_are_asked(monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    windows = Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": 0x0418})
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: Mock(stdout='(\n"it-CH",\n"fr-CH"\n)'))
    for system, spoken in ("win32", "ro"), ("darwin", "fr"):
        monkeypatch.setattr(sys, "platform", system)
        assert language_for("") == spoken


@pytest.mark.parametrize(
    ("header", "spoken"),
    [("de-AT,de;q=0.9,en;q=0.8", "de"), ("en;q=0.2, it, sv;q=0.5", "sv"), ("fr;q=0, *", None)],
)
def test_a_browsers_wishes(header, spoken):
    assert accepted_language(header) == spoken


def test_a_reply_has_its_own_language_and_its_own_cache():
    cached = cache_per_language(4)(language)
    use_language("de")
    with using_language("sv"):
        assert cached() == "sv"
    assert cached() == "de"


def test_a_countrys_rule_set_comes_second():
    with using_language("sv"):
        names = [rules.name for rules in listed_sets()]
    assert names[:2] == ["standard", "plump"]
    assert sorted(names) == sorted(rules.name for rules in listed_sets())


def test_a_date_field_names_its_month_in_the_language(pad, qtbot):
    use_language("de")
    qtbot.addWidget(field := DateEdit(date(2025, 12, 3)))
    assert "Dez" in field.text()


def test_english_loads_no_babel():
    script = (
        "import sys, datetime, ohhell_desktop.ui.shell.app, ohhell_desktop.cli;"
        "from ohhell_desktop.text.formats import format_date, format_list;"
        "format_list('ab'), format_date(datetime.date.today()); sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_command_line_follows_the_menu_and_argparse_does_too(data_folder, capsys):
    preferences = PreferenceFile(data_folder)
    preferences.remember(language="de")
    preferences.save()
    with pytest.raises(SystemExit):
        main(["new"])
    said = capsys.readouterr().err
    assert "NAME" in said
    assert "required" not in said


@pytest.fixture
def pad(start):
    return start(table(3, "2, 1"))


def choose(pad, name):
    old, in_english = pad.window, "" if language() == "en" else " (Language)"
    pad.menu(plain(tr("V&iew")), plain(tr("&Preferences…")) + in_english)
    pad.choose(tr("Language") + in_english, name)
    pad.button(tr("Save")).click()
    wait_until(lambda: pad.window is not old)
    pad.wait_for_work()


def qts_cancel(pad):
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, pad.window)
    return plain(box.buttons()[0].text())


def test_the_game_the_tv_and_the_phones_go_on_in_another_language(pad, start):
    pad.window.sharing.turn_on("127.0.0.1", 0)
    port = pad.window.sharing.session.pairing.port
    pad.press("F11")
    pad.type("10")
    for name, cancel in ("Română", "Anulează"), ("Deutsch", "Abbrechen"), ("English", "Cancel"):
        choose(pad, name)
        assert qts_cancel(pad) == cancel
        wait_until(lambda: pad.tv and pad.window.sharing.session)
        assert len([each for each in QApplication.topLevelWidgets() if each.isVisible()]) == 2
    phone = HTTPConnection("127.0.0.1", port, timeout=30)
    phone.request("GET", "/")
    assert phone.getresponse().status == 200
    phone.close()
    pad.type("0101")
    assert pad.totals == [1, 11, 10]
    pad.press("Ctrl+Z")
    assert pad.turn == "Ann’s tricks"
    choose(pad, "Svenska")
    assert qts_cancel(start()) == "Avbryt"


def test_the_turn_outlives_a_change_of_language(pad):
    pad.press("Space")
    choose(pad, "Deutsch")
    choose(pad, "English")
    assert pad.turn == "Cara’s bid"


def test_scores_that_are_not_saved_outlive_a_change_of_language(pad, monkeypatch):
    failure = StorageError(StorageReason.FILE_ERROR, path=pad.folder, cause="full")
    monkeypatch.setattr(pad.window.open_game.library, "save", Mock(side_effect=failure))
    pad.type("100101")
    warning = pad.notices
    choose(pad, "Deutsch")
    choose(pad, "English")
    assert warning
    assert (pad.totals, pad.notices) == ([1, 11, 10], warning)


def there_and_back(pad):
    for name in "Deutsch", "English":
        choose(pad, name)
        wait_until(lambda: pad.tv)
        pad.wait_for_work()


def test_the_tvs_page_outlives_a_change_of_language(pad):
    pad.type("100101")
    pad.menu("TV", "Sheet")
    sheet = words_in(pad.tv)
    there_and_back(pad)
    assert words_in(pad.tv) == sheet


def test_a_season_stays_on_the_tv_through_a_change_of_language(pad, data_folder):
    stock(data_folder, NIGHTS)
    with closing(Library.in_folder(data_folder)) as library:
        save_season(library, CLUB)
    pad.click("History")
    turn_to(pad, "Seasons")
    pad.click_at(pad.control("The day of play before"))
    pad.click("Show on TV")
    there_and_back(pad)
    assert "Club 3 games up to 12 Jan 2024" in " ".join(words_in(pad.tv))


def close_banner(pad, words):
    wait_until(lambda: words in pad.notices)
    pad.click("Close")
    assert pad.notices == ""


def test_a_closed_banner_about_lost_games_stays_closed(pad, start, data_folder):
    pad.type("100101" + "000001")
    pad.close()
    (data_folder / "library.sqlite3").unlink()
    pad = start(table())
    close_banner(pad, "1 game is missing")
    choose(pad, "Deutsch")
    assert pad.notices == ""
    assert "1 Spiel" in start().notices


def test_only_the_banners_that_were_closed_stay_away(pad, monkeypatch):
    monkeypatch.setattr(wakepy.keep, "presenting", Mock(side_effect=OSError))
    pad.press("F11")
    close_banner(pad, "won’t keep the TV awake")
    pad.window.sharing.turn_on("127.0.0.1", 0)
    wait_until(lambda: pad.notices)
    there_and_back(pad)
    wait_until(lambda: not any(each.isActive() for each in asking_to_stay_awake(pad)))
    assert "cuts off the phones" in pad.notices
    assert "TV" not in pad.notices


def asking_to_stay_awake(pad):
    return [each.findChild(QTimer) for each in pad.window.findChildren(StayAwake)]
