"""History's seasons, records, previews and players' games. The figures are test_season's."""

import re
import subprocess
from contextlib import closing
from datetime import date
from shutil import which

import pytest
from PySide6.QtWidgets import QTabBar

from ohhell_desktop.resource_files import resource
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.seasons import save_season
from tests.games import record_of, table
from tests.stats.test_records import GOOD, MODEST
from tests.stats.test_season import CLUB, NIGHTS
from tests.storage.support import sql
from tests.ui.pad import stock, words_in

PHOTO = resource("marks/down.png").read_bytes()


def turn_to(pad, name, bar="History"):
    (bar,) = (each for each in pad.shown(QTabBar) if each.accessibleName() == bar)
    index = [bar.tabText(n) for n in range(bar.count())].index(name)
    pad.click_at(bar, bar.tabRect(index).center())


def standing(pad):
    return {row[2]: [*row[:2], row[3]] for row in pad.listed("Season table")}


def set_day(pad, name, day):
    pad.control(name).setDate(day)
    pad.wait_for_work()


@pytest.fixture
def club(start, data_folder):
    stock(data_folder, NIGHTS)
    with closing(Library.in_folder(data_folder)) as library:
        save_season(library, CLUB)
    pad = start(table())
    pad.click("History")
    turn_to(pad, "Seasons")
    return pad


def test_the_seasons_tab_says_what_one_is_and_makes_the_first(start):
    pad = start(table())
    pad.click("History")
    turn_to(pad, "Seasons")
    assert "A season is a league table" in pad.said
    pad.click("New season…", "Save")
    assert ("A season is a league table" in pad.said, pad.listed("Season table")) == (False, [])


def test_a_table_is_not_handed_out_while_it_is_added_up(club):
    club.front.seasons.reload()
    assert not club.button("Share, print or export…").isEnabled()
    club.wait_for_work()
    assert club.button("Share, print or export…").isEnabled()


def test_a_member_whose_games_are_deleted_stays_in_the_group(club):
    club.window.archive.set_deleted([NIGHTS[1].id], True)
    club.click("Change…", "Save")
    club.window.archive.set_deleted([NIGHTS[1].id], False)
    club.wait_for_work()
    assert "Dave" in standing(club)


def test_a_season_is_made_changed_and_deleted(start, data_folder):
    stock(data_folder, NIGHTS)
    pad = start(table())
    pad.click("History")
    turn_to(pad, "Seasons")
    pad.click("New season…")
    pad.fill("Name", "<b>Tom & co")
    set_day(pad, "From", date(2024, 1, 27))
    set_day(pad, "To", date(2024, 1, 26))
    pad.click("Save")
    assert "ends before it begins" in pad.said
    set_day(pad, "From", date(2024, 1, 5))
    pad.click("Only games within a group", "Ann", "Bob", "Cara", "Dave", "Save")
    # Second of three, level with one at the top of four, and level with all.
    assert standing(pad)["Bob"] == ["2nd", "", "183.3"]
    pad.click("Change…")
    pad.choose("League points", "1 for each")
    pad.click("Save")
    assert standing(pad)["Bob"] == ["1st", "", "4.5"]
    assert "<b>Tom & co" in pad.said
    assert "1 game is not counted" in pad.said
    pad.click("Change…")
    pad.choose("League points", "Our own")
    pad.fill("By place", "ten\n")
    assert "whole numbers" in pad.said
    pad.fill("By place", "10, 7, 5\n")
    assert standing(pad)["Cara"] == ["1st", "", "30.8"]
    pad.click("Delete")
    assert "A season is a league table" in pad.said
    pad.click("Undo")
    turn_to(pad, "Seasons")
    assert standing(pad)["Cara"] == ["1st", "", "30.8"]


def test_the_table_as_it_stood(club):
    earlier = club.control("The day of play before")
    club.click_at(earlier)
    assert standing(club) == {
        "Bob": ["1st", "↑1", "3.5"],
        "Cara": ["1st", "↑2", "3.5"],
        "Ann": ["3rd", "↓2", "3"],
        "Dave": ["4th", "new", "0"],
    }
    assert "3 games up to 12 Jan 2024" in club.said
    set_day(club, "As it stood on", date(2024, 1, 7))
    assert (list(standing(club)), earlier.isEnabled()) == (["Ann", "Bob", "Cara"], False)


def test_money_is_shown_only_where_there_is_any(club):
    assert not club.control("Season table").isColumnHidden(8)
    assert club.listed("Season table")[-1][8].endswith("4.50")
    club.click("Change…")
    set_day(club, "From", date(2024, 1, 26))
    club.click("Only games within a group", "Save")
    assert list(standing(club)) == ["Eve", "Bob", "Ann"]
    assert club.control("Season table").isColumnHidden(8)


def test_the_table_is_exported_and_printed(club, tmp_path):
    club.click("Share, print or export…", "Export to CSV…")
    club.choose_file(tmp_path / "club.csv")
    lines = (tmp_path / "club.csv").read_text("utf-8-sig").splitlines()
    assert (lines[0][-26:], lines[-1][-10:]) == ("points,league_points,money", ",5,0,-4.50")
    club.click("Share, print or export…", "Print…", "Save as PDF…")
    club.choose_file(tmp_path / "club.pdf")
    if not which("pdftotext"):
        pytest.skip("needs pdftotext")
    command = "pdftotext", "-layout", "-enc", "UTF-8", tmp_path / "club.pdf", "-"
    words = " ".join(subprocess.check_output(command, encoding="utf-8").split())
    assert "Ann 4 2 53" in words


@pytest.fixture
def family(start, data_folder):
    stock(data_folder, [record_of(game, day) for day, game in enumerate((MODEST, GOOD, GOOD))])
    pad = start(table())
    pad.click("History")
    return pad


def test_each_record_leads_to_the_game_that_set_it(family):
    turn_to(family, "Records")
    assert [row[:4] for row in family.listed("Records")] == [
        ["Best streak", "2", "Ann", "6 Jan 2024"],
        ["Highest bid made", "2", "Ann", "6 Jan 2024"],
        ["Best total", "24", "Ann", "6 Jan 2024"],
    ]
    family.click("Open the game")
    assert (family.totals, "Played on 6 Jan 2024" in family.said) == ([24, 2], True)


def test_a_players_bests_and_games_and_the_open_game_previewed(family):
    turn_to(family, "Players")
    assert "Best total\n24\n6 Jan 2024" in family.said
    turn_to(family, "Games", "Player")
    assert [row[:3] for row in family.listed("The player’s games")] == [
        ["7 Jan 2024", "1st", "24"],
        ["6 Jan 2024", "1st", "24"],
        ["5 Jan 2024", "1st", "12"],
    ]
    family.control("The player’s games").setFocus()
    family.press("Down", "Down", "Return")
    family.click("History")
    (chosen,) = family.control("Games").selectionModel().selectedRows(1)
    assert chosen.data() == "Ann 12, Bob 4"
    assert "Ann wins by 8" in family.said
    assert words_in(family.control("The chosen game"))[:4] == ["A", "1st", "Ann", "12"]


def test_the_season_on_the_tv(club):
    club.click_at(club.control("The day of play before"))
    club.click("Show on TV")
    words = " ".join(words_in(club.tv))
    assert "Club 3 games up to 12 Jan 2024" in words
    assert "A 3rd ↓2 Ann 3 1" in words
    club.menu("TV", "All-time table")
    words = " ".join(words_in(club.tv))
    assert "All-time table 6 finished games" in words
    # Eve has never sat at this computer's table.
    assert re.search(r"E \w+ Eve", words)


def test_seasons_colours_and_faces_come_back_on_another_computer(start, data_folder, tmp_path):
    stock(data_folder, NIGHTS)
    with closing(Library.in_folder(data_folder)) as library:
        save_season(library, CLUB)
    pad = start(table())
    chosen = {"Ann": Face(7, "🦊"), "Bob": Face(9, "B", PHOTO), "Cara": Face(5, "🐙")}
    for name, face in chosen.items():
        pad.window.keeper.avatars.choose(name, face)
    pad.menu("Game", "Back up everything…")
    pad.choose_file(backup := tmp_path / "all.ohhell-backup")
    pad.close()
    data_folder.rename(tmp_path / "old")
    pad = start(table())
    pad.window.keeper.avatars.choose("Cara", own := Face(2, "🐢"))
    pad.menu("Game", "Restore from a backup…")
    pad.choose_file(backup)
    assert list(pad.window.keeper.question.faces.values()) == [chosen["Ann"], chosen["Bob"], own]
    pad = start()
    assert pad.window.keeper.avatars.at_table(["Ann", "Bob"]) == [chosen["Ann"], chosen["Bob"]]
    pad.click("History")
    turn_to(pad, "Seasons")
    assert standing(pad)["Bob"] == ["1st", "", "4.5"]


def test_one_damaged_face_costs_no_other_and_no_game(start, data_folder, tmp_path):
    pad = start(table())
    for name, face in ("Ann", Face(7, "🦊")), ("Bob", fish := Face(9, "🐟")):
        pad.window.keeper.avatars.choose(name, face)
    pad.menu("Game", "Back up everything…")
    pad.choose_file(backup := tmp_path / "all.ohhell-backup")
    pad.close()
    data_folder.rename(tmp_path / "old")
    sql(backup, "UPDATE looks SET look = 'x' WHERE key = 'ann'")
    pad = start(table())
    pad.menu("Game", "Restore from a backup…")
    pad.choose_file(backup)
    assert pad.window.keeper.question.faces[1] == fish
    assert (
        pad.notices == "1 game was brought back. Some players’ colours and faces could not be read."
    )
