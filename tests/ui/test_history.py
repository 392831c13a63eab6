import re
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QScrollArea

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.ui.widgets import progress
from tests.games import play_hand, record_of, table
from tests.ui.pad import stock, wait_until


def won_by(*names):
    """One hand of two cards: the first bids two and takes them, the other bids one."""
    return play_hand(new_game(names, Rules(ladder=Ladder(typed="2"))), (2, 1), (2, 0))


@pytest.fixture
def pad(start, data_folder):
    games = won_by("Ann", "Bob"), won_by("Robert", "Ann"), won_by("Ann", "Cara")
    records = [record_of(game, number) for number, game in enumerate(games)]
    stock(
        data_folder,
        [*records[:2], replace(records[2], started=datetime(datetime.now().year, 1, 1))],
    )
    pad = start(table(4))
    pad.type("0")
    pad.click("History")
    return pad


def column(pad, index, name="Games"):
    return [row[index] for row in pad.listed(name)]


def pick(pad, row, name="Games"):
    listing = pad.control(name)
    pad.click_at(listing.viewport(), listing.visualRect(listing.model().index(row, 1)).center())


def sort_by(pad, index, name="Games"):
    header = pad.control(name).horizontalHeader()
    pad.click_at(header.viewport(), QPoint(header.sectionViewportPosition(index) + 20, 8))


def test_games_are_listed_newest_first_searched_and_sorted(pad):
    assert pad.listed("Games")[3] == [
        "5 Jan 2024",
        "Ann 12, Bob 0",
        "Ann",
        "",
        "Standard Oh Hell, with changes",
        "Finished",
    ]
    assert pad.listed("Games")[0][5] == "0 of 19 hands"
    sort_by(pad, 2)
    assert column(pad, 2) == ["", "Ann", "Ann", "Robert"]
    pad.fill("Search", "bob 2024")
    assert column(pad, 1) == ["Ann 12, Bob 0"]


def test_sorting_keeps_the_chosen_game_and_return_opens_it(pad):
    pick(pad, column(pad, 1).index("Robert 12, Ann 0"))
    for _ in "up", "down":
        sort_by(pad, 1)
        (chosen,) = pad.control("Games").selectionModel().selectedRows(1)
        assert chosen.data() == "Robert 12, Ann 0"
    pad.press("Return")
    assert (pad.front, pad.names) == (pad.window, ["Robert", "Ann"])


def test_names_are_sorted_as_in_a_dictionary(start, data_folder):
    games = won_by("Zoe", "Fay"), won_by("Émile", "Fay"), won_by("bea", "Fay")
    stock(data_folder, [record_of(game, number) for number, game in enumerate(games)])
    pad = start(games[0])
    pad.click("History")
    sort_by(pad, 2)
    assert column(pad, 2) == ["bea", "Émile", "Zoe", "Zoe"]
    pad.press("Ctrl+Tab")
    sort_by(pad, 1, "All-time table")
    assert column(pad, 1, "All-time table") == ["bea", "Émile", "Fay", "Zoe"]


def test_the_sorting_arrow_is_clear_of_every_heading(pad):
    pad.press("Ctrl+Tab")
    header = pad.control("All-time table").horizontalHeader()

    def heading(index, sorted_by):
        sort_by(pad, sorted_by, "All-time table")
        left, width = header.sectionViewportPosition(index), header.sectionSize(index)
        return header.grab(QRect(left, 0, width, header.height())).toImage()

    for index in range(header.count()):
        bare, marked = heading(index, (index + 1) % header.count()), heading(index, index)
        points = product(range(bare.width()), range(bare.height()))
        xs, ys = zip(*(at for at in points if marked.pixel(*at) != bare.pixel(*at)), strict=True)
        under = product(range(min(xs) - 1, max(xs) + 2), range(min(ys), max(ys) + 2))
        assert len({bare.pixel(*at) for at in under}) == 1


def test_an_old_game_is_opened_and_corrected(pad):
    pick(pad, 3)
    pad.click("Open")
    pad.press("Backspace", "Ctrl+Z", "Left", "0")
    pad.click_cell(1, "Bob", "bid")
    pad.type("0")
    assert pad.totals == [12, 0]
    assert "Played on 5 Jan 2024" in pad.said
    pad.click("Correct this game")
    pad.click_cell(1, "Bob", "bid")
    pad.type("0")
    assert pad.totals == [12, 10]


def test_a_title_and_playing_again(pad):
    for row in (0, 2):
        pick(pad, row)
        pad.click("Title…")
        pad.type(f"<b>{row} & co\n")
    assert column(pad, 3) == ["<b>0 & co", "", "<b>2 & co", ""]
    pad.click("Play again…", "Start the game")
    assert (pad.names, pad.ladder) == (["Robert", "Ann"], [2])


def test_deleting_is_taken_back_at_once_or_later(pad):
    pad.click("Delete")
    assert len(pad.listed("Games")) == 3
    pad.click("Undo")
    assert (len(pad.listed("Games")), pad.turn) == (4, "Cara’s bid")
    pick(pad, 3)
    pad.press("Del")
    pad.click("Deleted games")
    assert column(pad, 1) == ["Ann 12, Bob 0"]
    pad.click("Bring back", "Deleted games")
    assert len(pad.listed("Games")) == 4


def test_several_games_go_into_one_file(pad, tmp_path):
    pad.fill("Search", "2024")
    pad.click("Export all listed…", "Export…")
    pad.choose_file(tmp_path / "all.csv")
    rows = (tmp_path / "all.csv").read_text("utf-8-sig").splitlines()
    assert [row.split(",")[3] for row in rows] == ["player", "Ann", "Bob", "Robert", "Ann"]


def players(pad):
    return {row[1]: (row[3], row[4]) for row in pad.listed("All-time table")}


def test_a_card_gives_no_verdict_on_one_miss_and_no_chart_of_one_game(pad):
    pad.press("Ctrl+Tab")
    pick(pad, column(pad, 1, "All-time table").index("Bob"), "All-time table")
    assert "1 high, 0 low" in pad.said
    assert "Overbids" not in pad.said
    assert "Rating, game by game" not in pad.said


def test_the_card_of_somebody_with_only_final_scores_says_nothing_of_bids(start, data_folder):
    game = final_scores_game([("Ann", 50), ("Bob", 20)], lowest_wins=False)
    stock(data_folder, [record_of(game, number) for number in range(2)])
    pad = start(table(4))
    pad.click("History")
    pad.press("Ctrl+Tab")
    assert "Rating, game by game" in pad.said
    for words in "Bids made", "0 of 0 bids", "Leaning", "Bids made, by the size of the hand":
        assert words not in pad.said


def test_the_table_for_all_time_and_for_a_period(pad, tmp_path):
    pad.press("Ctrl+Tab")
    assert players(pad) == {
        "Ann": ("3", "2"),
        "Robert": ("1", "1"),
        "Bob": ("1", "0"),
        "Cara": ("1", "0"),
    }
    pick(pad, column(pad, 1, "All-time table").index("Ann"), "All-time table")
    assert "2 of 3 bids" in pad.said
    assert (
        "Robert: ahead 0, behind 1, in 1 game"
        in pad.control("Head to head").accessibleDescription()
    )
    pad.choose("Period", "This year")
    assert list(players(pad)) == ["Ann", "Cara"]
    pad.click("Share, print or export…", "Export to CSV…")
    pad.choose_file(tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text("utf-8-sig").splitlines()[1].startswith("1,Ann,")


def test_two_spellings_are_merged_renamed_and_parted_again(pad):
    pad.press("Ctrl+Tab")
    pick(pad, column(pad, 1, "All-time table").index("Robert"), "All-time table")
    pad.click("Same person as…")
    pad.choose("Is really", "Bob")
    pad.click("Merge")
    assert players(pad)["Bob"] == ("2", "1")
    pick(pad, column(pad, 1, "All-time table").index("Bob"), "All-time table")
    pad.click("Rename…")
    pad.type("Ann\n")
    assert re.search(r"same game on \d+ \w+ \d{4}, so they are two people", pad.said)
    pad.fill("Name", "Bobby\n")
    assert players(pad)["Bobby"] == ("2", "1")
    pick(pad, column(pad, 1, "All-time table").index("Bobby"), "All-time table")
    pad.click("Rename…", "Go back to the names as written")
    assert players(pad).keys() == {"Ann", "Bobby", "Cara", "Robert"}


def test_a_rename_says_in_how_many_games_and_can_be_undone(start):
    pad = start(table(2, "1"))
    pad.type("0001")
    pad.click("History")
    pad.press("Ctrl+Tab")
    pick(pad, column(pad, 1, "All-time table").index("Bob"), "All-time table")
    pad.click("Rename…")
    pad.fill("Name", "Rob\n")
    assert "Bob is now Rob in 1 game." in pad.said
    pad.click("Undo")
    assert players(pad).keys() == {"Ann", "Bob"}
    pick(pad, column(pad, 1, "All-time table").index("Bob"), "All-time table")
    pad.click("Rename…")
    pad.fill("Name", "Robin\n")
    pad.front.close()
    assert (pad.names, "Robin wins" in pad.said) == (["Ann", "Robin"], True)


def test_a_renamed_person_stays_chosen_and_the_same_name_is_no_news(pad):
    pad.press("Ctrl+Tab")
    last = column(pad, 1, "All-time table")[-1]
    pick(pad, column(pad, 1, "All-time table").index(last), "All-time table")
    pad.click("Rename…", "Save")
    assert " is now " not in pad.said
    pad.click("Rename…")
    pad.fill("Name", "Zed\n")
    assert "Zed" in players(pad)
    pad.click("Rename…")
    assert "every game that Zed has played" in pad.said


def test_somebody_is_merged_with_a_name_from_the_game_in_play(start):
    pad = start(table(2, "1"))
    pad.type("0001")
    pad.window.commands.start(new_game(["Ann", "Bobby"]))
    pad.click("History")
    pad.press("Ctrl+Tab")
    pick(pad, column(pad, 1, "All-time table").index("Bob"), "All-time table")
    pad.click("Same person as…")
    pad.choose("Is really", "Bobby")
    pad.click("Merge")
    assert players(pad).keys() == {"Ann", "Bobby"}


def test_same_person_says_when_the_library_cannot_be_read(pad, data_folder):
    pad.press("Ctrl+Tab")
    with closing(sqlite3.connect(data_folder / "library.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        pad.click("Same person as…")
        assert "library" in pad.front.error_label.text()


def test_a_players_card_stays_scrolled_for_the_next_player(pad):
    pad.press("Ctrl+Tab")
    pad.front.resize(pad.front.width(), 480)
    pad.wait_for_work()
    (area,) = pad.shown(QScrollArea)
    area.verticalScrollBar().setValue(60)
    pick(pad, 1, "All-time table")
    assert area.verticalScrollBar().value() == 60


def test_the_time_that_was_set_is_shown(pad):
    pad.click("Date…")
    pad.fill("Time", "7.30 pm\n")
    wait_until(lambda: "· 19:30" in pad.said)


def test_one_damaged_game_hides_no_other(pad, data_folder):
    with closing(sqlite3.connect(data_folder / "library.sqlite3")) as db, db:
        db.execute("UPDATE games SET record = x'00' WHERE id = 'g000000000001'")
    pad.press("Ctrl+Tab")
    assert players(pad).keys() == {"Ann", "Bob", "Cara"}
    assert "1 game is damaged" in pad.said


def test_long_work_shows_progress_and_can_be_stopped(start, data_folder, monkeypatch):
    stock(
        data_folder, [record_of(game, day) for game in [won_by("Al", "Bo")] for day in range(999)]
    )
    pad = start(table())
    pad.click("History")
    # A clock on which every step of work takes a second.
    monkeypatch.setattr(progress, "monotonic", iter(range(10**6)).__next__)
    pad.front.tabs.setCurrentIndex(1)
    wait_until(lambda: "Adding up…" in pad.said)
    pad.click("Stop")
    assert pad.listed("All-time table") == []
    assert "Adding up…" not in pad.said
