"""Money, the night's standings and two tables, in the window and on the TV."""

from datetime import date, time
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QTabBar

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.exchange.importer.reader import ImportOptions, read_games
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.ui.drawing.scene import Text
from ohhell_desktop.ui.shell import tonight_loader
from tests.exchange.support import PLAIN
from tests.games import play_hand, record_of, table
from tests.ui.pad import plain, stock, wait_until, words_in

# The first bidder bids 1 and makes it, the second misses 1, and the dealer makes 0: 11, 0 and 10.
ONE_HAND = "110100"
OTHERS = "Xan", "Yas", "Zed"


@pytest.fixture(autouse=True)
def in_britain(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


def tabs(pad, name):
    found = [bar for bar in pad.shown(QTabBar) if bar.accessibleName() == name]
    return [plain(bar.tabText(n)) for bar in found for n in range(bar.count())]


def click_tab(pad, name, number):
    pad.click_at(pad.control(name), pad.control(name).tabRect(number).center())


def listed(pad):
    return " | ".join(words_in(pad.window.page.result.standings))


def test_the_stake_stays_in_sight_as_it_is_typed_and_so_does_the_option_that_it_brings(start):
    pad = start(table())
    pad.press("Ctrl+R")
    pad.add_rule("Play for money")
    pad.fill("Stake", "10")
    for field in map(pad.control, ("Stake", "Settling up")):
        wait_until(lambda field=field: field.visibleRegion().boundingRect() == field.rect())
    assert "at £10.00 a point" in pad.said


def test_a_stake_is_folded_away_and_leaves_the_rule_set_its_name(start):
    pad = start()
    pad.type("Ann\nBob\nCara\n")
    assert "Stake" not in pad.said
    pad.add_rule("Play for money")
    pad.fill("Stake", "0,05")
    pad.choose("Settling up", "All pay")
    assert pad.control("Rule set").currentText() == "Standard Oh Hell"
    pad.choose("Rule set", "Blackout")
    assert "Each player pays the winner £0.05 for each point behind." in pad.said
    pad.click("Start the game")
    rules = pad.window.open_game.record.game.rules
    assert (rules.name, rules.stake, rules.settling) == ("blackout", 5, "winner")
    pad.press("Ctrl+R")
    assert pad.control("Stake").text() == "0.05"
    pad.click_at(pad.control("Remove the rule: Play for money"))
    pad.click("Apply")
    rules = pad.window.open_game.record.game.rules
    assert (rules.stake, rules.settling) == (0, "pairs")


def test_one_game_for_no_money_meets_none_of_this(start, data_folder):
    stock(data_folder, [record_of(play_hand(table(3, "1"), (0, 1, 1), (0, 1, 0)))])
    pad = start(table(3, "1"))
    pad.type(ONE_HAND)
    assert "Bob wins" in pad.said
    assert pad.shown(QTabBar) == []
    assert "pays" not in listed(pad)


def test_a_game_and_a_night_end_with_who_pays_whom(start):
    pad = start(table(3, "1", stake=10))
    pad.press("F11")
    twin = pad.window.tv.browser_tv(pad.sheet)
    pad.type(ONE_HAND)
    paid = "Cara pays Bob | £1.20 | Cara pays Ann | £0.90"
    assert paid in listed(pad)
    assert paid in " | ".join(words_in(pad.tv))
    pad.click("Play again")
    pad.type(ONE_HAND)
    assert tabs(pad, "Standings") == ["This game", "Tonight"]
    click_tab(pad, "Standings", 1)
    # Bob has 11 and 10, Cara 0 and 11, and Ann 10 and 0.
    assert "1st | Bob | +£2.10 | 150 | 2 games · 1 win · 21 points" in listed(pad)
    assert "Ann pays Bob | £1.20 | Cara pays Bob | £0.90" in listed(pad)
    pad.type("/")
    for words in words_in(pad.tv), [i.text for i in twin.page()[0] if isinstance(i, Text)]:
        assert words[0] == "Tonight"
        assert "Bob | 2 | 1 | 21 | +£2.10 | 150" in " | ".join(words)
        assert "Ann pays Bob" in words
    pad.press("Backspace")
    assert "1 finished game" in words_in(pad.tv)


def test_the_tv_leaves_the_night_when_another_nights_game_is_opened(start, data_folder):
    old = record_of(play_hand(table(3, "1"), (0, 1, 1), (0, 0, 1)))
    stock(data_folder, [old])
    pad = start(table(3, "1"))
    pad.press("F11")
    pad.type(ONE_HAND)
    pad.click("Play again")
    pad.menu("TV", "Tonight")
    assert "League points" in words_in(pad.tv)
    pad.window.archive.open(old.id)
    assert "Cara wins by 1" in words_in(pad.tv)


def test_a_game_from_another_computer_joins_the_night(start, tmp_path):
    pad = start(table(3, "1"))
    pad.type(ONE_HAND)
    theirs = play_hand(new_game(("Xan", "Bob"), Rules(ladder=Ladder(typed="2"))), (1, 0), (2, 0))
    record = replace(pad.window.open_game.record, id="g00000000000a", game=theirs)
    (tmp_path / "theirs.ohhell").write_bytes(gamefile.encode(record))
    pad.window.commands.open_file(tmp_path / "theirs.ohhell")
    pad.wait_for_work()
    click_tab(pad, "Standings", 1)
    assert "Bob | 200 | 2 games · 2 wins · 21 points" in listed(pad)
    assert "Xan" in listed(pad)


def test_games_that_wait_to_be_saved_count_tonight(start, monkeypatch):
    pad = start(table(3, "1"))
    failure = StorageError(StorageReason.FILE_ERROR, path=pad.folder, cause="full")
    monkeypatch.setattr(pad.window.open_game.library, "save", Mock(side_effect=failure))
    for _ in range(2):
        pad.type(ONE_HAND)
        pad.window.commands.start(table(3, "1"))
    pad.type(ONE_HAND)
    click_tab(pad, "Standings", 1)
    assert "3 finished games" in listed(pad)


@pytest.mark.parametrize(("title", "shown"), [("", 0), (date.today(), 2)])
def test_a_sheet_with_no_date_is_not_of_tonight(start, data_folder, title, shown):
    (found,) = run_job(read_games(f"{title}\n{PLAIN}".encode(), ImportOptions(), date.today()))
    stock(data_folder, [found.record])
    pad = start(table(3, "1"))
    pad.window.archive.set_open_date(date.today(), time(20))
    pad.type(ONE_HAND)
    assert len(tabs(pad, "Standings")) == shown


def test_tonight_holds_the_games_that_are_linked_by_a_player(start):
    pad = start(new_game(("Uma", "Vic", "Wes"), table(3, "1").rules))
    for names in OTHERS, ("Cara", "Dave", "Xan"), ("Ann", "Bob", "Cara"):
        pad.type(ONE_HAND)
        pad.window.commands.start(new_game(names, table(3, "1").rules))
    pad.type(ONE_HAND)
    click_tab(pad, "Standings", 1)
    assert "3 finished games" in listed(pad)
    assert ("Zed" in listed(pad), "Uma" in listed(pad)) == (True, False)


def test_neither_starting_nor_a_key_lists_the_library(start, data_folder, monkeypatch):
    monkeypatch.setattr(tonight_loader, "_STARTED_MS", 600_000)
    stock(data_folder, [record_of(table(3))])
    start().window.archive.open(record_of(table(3)).id)
    listings, list_games = [], Library.list_games
    monkeypatch.setattr(Library, "list_games", lambda it: listings.append(1) or list_games(it))
    pad = start()
    pad.press("F11")
    pad.type("111")
    assert pad.cell(1, "Bob", "bid") == "1"
    assert listings == []
