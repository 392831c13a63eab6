"""A night at several tables, run from the window."""

import re
import subprocess
from datetime import datetime, timedelta
from shutil import which

import msgspec
import pytest
from PySide6.QtWidgets import QApplication, QCheckBox, QPushButton, QTabBar

from ohhell_desktop import clock
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.storage.instance_lock import StartRequest
from tests.games import NAMES, table
from tests.nights import PEOPLE
from tests.ui.pad import wait_until, words_in
from tests.ui.test_tonight import ONE_HAND, click_tab, in_britain, tabs  # noqa: F401


def begin(pad, people=6, ladder="1", rules=None, **options):
    plan = NightPlan(PEOPLE[:people], rules or table(3, ladder).rules, **options)
    pad.window.serve(StartRequest(night=msgspec.json.encode(plan)))
    pad.wait_for_work()
    return pad.window.tonight.room


def night_menu(pad, *path):
    button = pad.button("The night")
    # A click would wait for the menu to close.
    button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))
    pad.wait_for_work()
    pad.menu(*path)


def overview(pad):
    return " ".join(words_in(pad.window.desk.overview))


def finish_round(pad):
    """The second seat wins each table with 11, the dealer has 10, and the third nothing."""
    for number in 1, 2:
        click_tab(pad, "Tables", number)
        pad.type(ONE_HAND)


@pytest.fixture
def pad(start):
    return start(table())


def test_a_pasted_list_starts_a_night(pad):
    pad.press("Ctrl+N")
    pad.click("Several tables…", "Ann", "Bob", "Cara")
    pad.click("Start the night")
    assert "takes 6 to 40 players, not 0" in pad.said
    QApplication.clipboard().setText("Jo\nSam\nsam")
    pad.click("Paste a list")
    assert "Two players are called “sam”" in pad.said
    QApplication.clipboard().setText("\n".join(f"{n}. {x}" for n, x in enumerate(PEOPLE[:14])))
    pad.click("Paste a list", "Then a final for the best")
    pad.fill("Entry fee", "2")
    assert "14 players, at tables of 5, 5 and 4." in pad.said
    assert "A pot of £28.00 gives prizes of £14.00, £8.40 and £5.60." in pad.said
    pad.click("Start the night")
    assert tabs(pad, "Tables") == ["All tables", "Table 1", "Table 2", "Table 3"]
    assert {*PEOPLE[:14], "Round 1 of 3", "Take your seats"} < {*words_in(pad.window.desk.overview)}


def test_a_thirteenth_name_leads_to_several_tables_and_typing_goes_on(start):
    pad = start()
    pad.type("\n".join(NAMES) + "\nMax")
    assert "Press Enter to play at several tables" in pad.said
    pad.type("\n")
    pad.type("Nora\nMax\n")
    assert "Two players are called “Max”" in pad.said
    pad.type(" B")
    pad.click("Start the night")
    assert pad.window.tonight.room.night.plan.people == (*NAMES, "Max", "Nora", "Max B")


def test_two_rounds_and_a_podium_on_the_tv(pad):
    room = begin(pad, rounds=2)
    pad.press("F11")
    assert "Take your seats" in words_in(pad.tv)
    finish_round(pad)
    assert "Play again" not in [each.text() for each in pad.shown(QPushButton)]
    wait_until(lambda: "After round 1" in words_in(pad.tv))
    pad.click("Start round 2")
    pad.type("/")
    assert "League points" in words_in(pad.tv)
    pad.type("/")
    assert {"1 card", "Table 1 · Hand 1 of 1"} < {*words_in(pad.tv)}
    finish_round(pad)
    wait_until(lambda: re.search("wins? the night", " ".join(words_in(pad.tv))))
    assert sum(each.league_points for each in room.standings.people) == 4 * 150


def test_the_keys_go_to_the_table_whose_tab_is_chosen_also_after_a_restart(pad, start):
    one, two = (each.names for each in begin(pad).tables)
    pad.type("1")
    pad.press("Ctrl+Tab", "Ctrl+Tab")
    pad.type("0")
    pad = start()
    assert (pad.names, pad.cell(1, two[1], "bid")) == ([*two], "0")
    click_tab(pad, "Tables", 1)
    assert pad.cell(1, one[1], "bid") == "1"


def test_paper_scores_a_slow_table_and_a_late_arrival(pad):
    room = begin(pad, ladder="1,1")
    one, two = (each.names for each in room.tables)
    pad.type(ONE_HAND)
    night_menu(pad, "Hand in final scores", "Table 2…")
    pad.type("5\n-3\nx\n")
    assert f"Give “{two[2]}” a whole number" in pad.said
    pad.type("\b40\n")
    night_menu(pad, "Who is here, rounds and prizes…")
    pad.type("Zoe\n")
    pad.click("Apply")
    night_menu(pad, "Start round 2")
    assert "Table 1 is still playing" in pad.said
    pad.click("Start round 2")
    assert f"After round 1 {two[2]}, {one[1]} 100" in overview(pad)
    assert "Zoe" in overview(pad)


def test_undo_brings_back_what_a_paper_sheet_replaced_and_leaves_other_tables_alone(pad):
    room = begin(pad)
    pad.type("1")
    room.keeper_at(2).number(0)
    entered = [each.sheet.game for each in room.tables]
    night_menu(pad, "Hand in final scores", "Table 2…")
    assert "Undo brings that back" in pad.said
    pad.type("5\n4\n40\n")
    pad.press("Ctrl+Z")
    assert [each.sheet.game for each in room.tables] == entered


def test_whoever_has_played_and_goes_home_stays_in_the_pot(pad):
    room = begin(pad, 7, entry=100, prizes=(1, 1, 1))
    for each in room.tables:
        room.hand_in(each, {name: seat for seat, name in enumerate(each.names)})
    night_menu(pad, "Who is here, rounds and prizes…")
    pad.click("Alice")
    assert "A pot of £7.00 gives prizes of £2.34, £2.33 and £2.33." in pad.said
    pad.click("Apply")
    assert ("Alice" in overview(pad), "6 players" in overview(pad)) == (True, False)


@pytest.mark.parametrize("tab", [0, 2])
def test_a_change_of_plan_during_play_leaves_the_window_where_it_was(pad, tab):
    begin(pad)
    pad.type("1")
    click_tab(pad, "Tables", tab)
    night_menu(pad, "Who is here, rounds and prizes…")
    pad.type("Zoe\n")
    pad.click("Apply")
    assert pad.control("Tables").currentIndex() == tab


def test_the_rest_of_a_night_and_a_games_length_go_by_the_clock(pad, monkeypatch):
    now = datetime(2024, 1, 5, 20, 0)
    monkeypatch.setattr(clock, "now", lambda: now)
    room = begin(pad, rules=table(3, "1x4", ties="shared").rules)
    room.hand_in(room.tables[1], dict.fromkeys(room.tables[1].names, 5))
    pad.type("0")
    night_menu(pad, "Who is here, rounds and prizes…")
    assert "It takes about" not in pad.said
    pad.click("Cancel")
    for keys in "00100", *["000100"] * 3:
        now += timedelta(minutes=5)
        pad.type(keys)
    night_menu(pad, "Who is here, rounds and prizes…")
    # Two more rounds of 20 minutes, with five between them.
    assert "It takes about 45 min, until 21:05." in pad.said
    pad.click("Cancel", "History")
    assert "Took 20 min" in str(pad.listed("Games"))


def test_rules_that_are_changed_at_one_table_are_offered_to_all(pad):
    room = begin(pad)
    room.hand_in(room.tables[1], dict.fromkeys(room.tables[1].names, 5))
    offer = "Use these rules at every table"
    assert offer not in [each.text() for each in pad.shown(QPushButton)]
    pad.click("Rules", "The hook: the bids may not add up to the cards dealt", "Apply", offer)
    assert offer not in [each.text() for each in pad.shown(QPushButton)]
    night_menu(pad, "Start round 2")
    pad.click("Start round 2")
    assert [each.sheet.game.rules.hook for each in room.every_table] == [False] * 4


def test_the_rules_of_a_table_on_paper_can_be_opened(pad):
    room = begin(pad)
    room.hand_in(room.tables[0], dict.fromkeys(room.tables[0].names, 5))
    pad.click("Rules")
    assert "Players and rules" in pad.front.windowTitle()


def test_a_late_arrival_leaves_a_round_on_paper_in_its_seats(pad):
    room = begin(pad)
    seats = room.seatings
    night_menu(pad, "Who is here, rounds and prizes…")
    pad.type("Zoe\n")
    pad.click("Draw this round again", "Apply")
    assert (room.seatings, "7 players" in overview(pad)) == (seats, True)
    night_menu(pad, "Who is here, rounds and prizes…")
    pad.type("Yan\n")
    pad.click("Apply")
    assert (room.round, {"Zoe", "Yan"} < {*overview(pad).split()}) == (1, True)


def test_a_paper_sheet_is_handed_in_after_the_next_round_has_begun(pad):
    room = begin(pad)
    names = room.tables[1].names
    pad.type(ONE_HAND)
    night_menu(pad, "Start round 2")
    pad.click("Start round 2")
    night_menu(pad, "Hand in final scores", "Round 1 of 3 · Table 2…")
    pad.type("5\n4\n40\n")
    click_tab(pad, "Tables", 0)
    assert f"After round 1 {names[2]}, " in overview(pad)
    assert room.stage == "seating"


def test_after_a_final_the_standings_say_what_decided_them(pad):
    room = begin(pad, rounds=1, final=True)
    pad.press("F11")
    finish_round(pad)
    pad.click("Start the final")
    room.hand_in(room.tables[0], {name: seat for seat, name in enumerate(room.tables[0].names)})
    wait_until(lambda: "wins the night" in " ".join(words_in(pad.tv)))
    pad.type("/")
    assert "The final decided the first places" in " ".join(words_in(pad.tv))
    pad.type("/")
    assert re.search(r"Table 1 · \w+ wins by 1", " ".join(words_in(pad.tv)))


def test_a_swap_and_a_correction_of_an_earlier_round(pad):
    room = begin(pad)
    one, two = (each.names for each in room.tables)
    night_menu(pad, "Swap seats…")
    pad.choose("Player", one[0])
    pad.choose("Swaps with", two[0])
    pad.click("Swap seats")
    assert pad.names == [two[0], *one[1:]]
    finish_round(pad)
    pad.click("Start round 2")
    name = f"Round 1 of 3 · Table 1: {two[0]}, {one[1]} and {one[2]}"
    night_menu(pad, "Correct an earlier round", name)
    pad.click("Correct this game")
    pad.type("\b\b\b010")
    click_tab(pad, "Tables", 0)
    assert re.search(f"After round 1 [^0-9]*{one[2]}[^0-9]* 100", overview(pad))


def test_an_ended_night_is_in_history_and_leaves_the_next_game_alone(pad):
    begin(pad)
    finish_round(pad)
    night_menu(pad, "End the night…")
    pad.click("End the night")
    assert "win the night" in overview(pad)
    pad.window.commands.start(table())
    pad.wait_for_work()
    assert pad.shown(QTabBar) == []
    pad.type("1")
    assert pad.cell(1, "Bob", "bid") == "1"
    pad.click("History")
    assert "Round 1, table 2" in str(pad.listed("Games"))
    click_tab(pad, "History", 4)
    pad.click("Share the standings…", "Close", "Open the night")
    assert "win the night" in overview(pad)


def test_seats_codes_and_blank_sheets_are_printed(pad, tmp_path):
    begin(pad, 14)
    night_menu(pad, "Print seats, codes and blank sheets…")
    pad.click("Save as PDF…")
    pad.choose_file(tmp_path / "night.pdf")
    if not which("pdftotext"):
        pytest.skip("needs pdftotext")
    pages = subprocess.check_output(["pdftotext", tmp_path / "night.pdf", "-"], text=True).split(
        "\f"
    )
    assert [pages[0].count(name) for name in ("Round", "Table 3", "Nora")] == [3, 3, 3]
    assert "Table 3" in pages[-2]


def test_no_blank_sheets_are_offered_for_a_round_that_is_over(pad):
    begin(pad)
    finish_round(pad)
    night_menu(pad, "Print seats, codes and blank sheets…")
    ticked = [each.text() for each in pad.shown(QCheckBox) if each.isChecked()]
    assert ticked == ["Who sits where"]


def test_finish_by_proposes_the_ladder_and_the_panel_says_when_it_ends(start, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2024, 1, 5, 22, 0))
    pad = start(table())
    # Three players take 69 s a hand and 10.5 s a card: 41 min for 10 down to 1 and back.
    assert "Ends at about 22:40" in pad.said
    pad.press("Ctrl+N")
    pad.click("Finish by…")
    pad.type("21:50")
    assert "Not even the shortest game" in pad.said
    pad.fill("Time", "10:15")
    assert "7 hands: 4, 3, 2, 1, 2, 3, 4" in pad.said
    pad.click("Play these hands", "Start the game")
    assert pad.ladder == [4, 3, 2, 1, 2, 3, 4]
    pad.menu("Table", "Play fewer hands…")
    pad.fill("Finish by", "22:09")
    pad.click("Shorten the game")
    assert len(pad.ladder) == 5
