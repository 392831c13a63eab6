"""Sheets that invite a wrong reading. The totals here are added up from the cells."""

import pytest

from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.reader import ImportOptions, read_games
from ohhell_desktop.exchange.importer.similar_names import mark_similar_names
from ohhell_desktop.exchange.importer.warnings import WarningKind
from ohhell_desktop.jobs import run_job
from ohhell_desktop.text.imports import passed_over, warning_lines
from tests.exchange.support import (
    PLAIN,
    TODAY,
    TOTALS,
    read,
    read_game,
    totals,
    with_column,
    written,
)
from tests.storage.support import refused

POINTS = ["12,2,11", "1,12,11", "11,0,12", "10,11,1", "10,0,11", "11,10,1"]
RUNNING = ["12,2,11", "13,14,22", "24,14,34", "34,25,35", "44,25,46", "55,35,47"]
GAME = {"Ann": 55, "Bob": 35, "Cy": 47}


def bare(*rows):
    return "\n".join(["Ann,Bob,Cy", *rows])


def under(word, labels, rows):
    return "\n".join([f"{word},Ann,Bob,Cy", *map(",".join, zip(labels, rows, strict=True))])


def seen(text):
    """Each game's totals, the concerns, and the words for what was passed over."""
    survey = []
    found = run_job(read_games(text.encode(), ImportOptions(), TODAY, report=survey))
    assert all(line for each in found for line in warning_lines(each))
    concerns = {remark.kind for each in found for remark in each.warnings}
    return [totals(each.record.game) for each in found], concerns, " ".join(passed_over(survey))


MISFITS = {
    "total": ["12", "1", "10", "#REF!", "12", "21"],
    "bonus": ["yes", "no", "yes", "no", "yes", "yes"],
    "wager": ["a beer"],
    "when": ["after dinner"],
    "table": ["1", "2", "3"] * 2,
    "bid": ["1"],
    "match": ["yes", "no", "yes", "no", "yes", "yes"],
    "trumpf": ["ja"],
    "trump": ["cups"] * 3 + ["hearts"] * 3,
    "dealer": ["Eve"],
}


@pytest.mark.parametrize("name", MISFITS)
def test_an_optional_column_that_does_not_fit_is_passed_over(name):
    assert seen(with_column(PLAIN, name, *MISFITS[name]))[0] == [TOTALS]


def test_two_real_tables_stay_apart():
    others = PLAIN.replace("Ann", "Eve").replace("Bob", "Max").replace("Zoë", "Pat")
    text = with_column(PLAIN, "table", "1") + with_column(others, "table", "2").split("\n", 1)[1]
    assert seen(text)[0] == [TOTALS, {"Eve": 12, "Max": 12, "Pat": 21}]


IN_TURN = [row for pair in zip(POINTS, RUNNING, strict=True) for row in pair]
NO_HANDS = {
    "places": bare(*POINTS, "55,35,47", "1,3,2"),
    "places alone": bare(*RUNNING, "1,3,2"),
    "numbered": under("Round", [*"123456", "", ""], [*POINTS, "55,35,47", "1,3,2"]),
    "after each hand": bare(*IN_TURN),
    "after each hand but the first": bare(*IN_TURN[1:]),
    "half": under("Round", [*"123", "", *"456"], [*POINTS[:3], "24,14,34", *POINTS[3:]]),
    "each half": bare(*POINTS[:3], "24,14,34", *POINTS[3:], "31,21,13", "55,35,47"),
    "below an empty row": bare(*POINTS, "", "55,35,47"),
    "halves apart": bare(*POINTS[:3], "", *POINTS[3:], "55,35,47"),
    "a subtotal": under(
        "Cards", [*"543", "Subtotal", *"212"], [*POINTS[:3], "24,14,34", *POINTS[3:]]
    ),
}


@pytest.mark.parametrize("name", NO_HANDS)
def test_totals_are_no_hand(name):
    assert seen(NO_HANDS[name])[:2] == ([GAME], set())


def test_stated_totals_are_the_truth_and_a_difference_is_told():
    games, warnings, _ = seen(bare(*POINTS, "55,36,47"))
    assert (games, warnings) == ([GAME | {"Bob": 36}], {WarningKind.TOTALS_DIFFER})


def test_a_hand_that_equals_the_sums_by_chance_counts():
    text = bare("10,0,1", "0,11,10", "10,11,11", "1,0,12", "11,10,0", "32,32,34")
    assert seen(text)[0] == [{"Ann": 32, "Bob": 32, "Cy": 34}]


def test_a_last_hand_without_its_number_counts():
    assert seen(under("Round", [*"12345", ""], POINTS)) == ([GAME], set(), "")


def test_the_numbers_outweigh_a_heading_that_says_total():
    heading = "Ann,Bob,Cy", "Ann total,Bob total,Cy total"
    points, running = (under("Round", "123456", e).replace(*heading) for e in (POINTS, RUNNING))
    assert seen(points) == ([GAME], set(), "")
    assert seen(running) == ([GAME], set(), "")


@pytest.mark.parametrize(
    ("word", "labels"),
    [
        ("Night", ["Xmas 2021", "Easter 2022", "Xmas 2022", "Easter 2023"]),
        ("Week", "1234"),
        ("Week", "1111"),
        ("Year", ["2019", "2020", "2021", "2022"]),
        ("Date", ["2024-03-01"] * 4),
    ],
)
def test_a_list_of_games_is_not_one_game(word, labels):
    finals = [(88, 102, 75), (91, 70, 110), (120, 99, 60), (77, 81, 95)]
    games = seen(under(word, labels, [",".join(map(str, each)) for each in finals]))[0]
    assert games == [dict(zip(GAME, each, strict=True)) for each in finals]


@pytest.mark.parametrize("rows", [POINTS, RUNNING])
def test_a_week_may_have_hands(rows):
    assert seen(under("Week", "111111222222", rows * 2))[0] == [GAME, GAME]


@pytest.mark.parametrize(
    "rows", [POINTS, RUNNING, [*POINTS, "55,35,47"], [*POINTS, "", "55,35,47"]]
)
def test_an_empty_row_parts_two_bare_games(rows):
    found = read(bare(*rows, ",,", *rows), answers={"empty-row": "new"})
    assert [totals(each.record.game) for each in found] == [GAME, GAME]


@pytest.mark.parametrize("rows", [[*RUNNING[:3], "", *RUNNING[3:]], ["\n\n".join(POINTS)]])
def test_a_game_may_go_on_below_an_empty_row(rows):
    assert seen(bare(*rows))[0] == [GAME]


@pytest.mark.parametrize("text", [under("Round", "654321", RUNNING[::-1]), bare(*RUNNING[::-1])])
def test_running_totals_with_the_newest_first(text):
    assert seen(text)[:2] == ([GAME], set())
    assert {hand.cards for hand in read_game(text).hands} == {0}


def test_a_round_that_counts_down_is_still_the_cards():
    game = read_game(under("Round", "654321", RUNNING))
    assert (totals(game), [hand.cards for hand in game.hands]) == (GAME, [6, 5, 4, 3, 2, 1])


def test_running_totals_that_begin_high_are_no_final_scores():
    text = bare("20,30,20", "50,20,40", "70,50,60", "60,80,90", "90,100,80")
    assert seen(text)[0] == [{"Ann": 90, "Bob": 100, "Cy": 80}]


def test_a_first_player_whose_points_go_by_ones_is_no_ladder():
    text = bare("11,0,12", "10,11,0", "11,1,10", "10,12,1")
    assert seen(text)[0] == [{"Ann": 42, "Bob": 24, "Cy": 23}]


LOW = ["12,8,20", "7,15,9", "14,6,11", "9,13,5"]
LOW_GAMES = [dict(zip(GAME, map(int, row.split(",")), strict=True)) for row in LOW]


def low_games(heading):
    lines = (f"2024-03-01,{name},{score}" for game in LOW_GAMES for name, score in game.items())
    return "\n".join([f"Date,Player,{heading}", *lines])


@pytest.mark.parametrize(
    "text",
    [
        under("Date", ["2024-03-01"] * 4, LOW),
        under("Date", ["2024-03-01", "", "", ""], LOW),
        under("Week", "1111", LOW),
        low_games("Score"),
        low_games("Total"),
    ],
)
def test_low_scores_under_one_date_may_be_games_or_hands(text):
    with refused(ImportReason.QUESTION):
        read(text)


def test_a_heading_settles_whether_they_are_games():
    assert seen(low_games("Final score"))[0] == seen(under("Game", "1234", LOW))[0] == LOW_GAMES
    assert seen(under("Game", "111111", POINTS))[0] == [GAME]


def test_rows_under_one_date_that_look_like_hands_are_one_game():
    assert seen(under("Date", ["2024-03-01"] * 6, POINTS))[0] == [GAME]


@pytest.mark.parametrize("rows", [POINTS, RUNNING, [*POINTS, "55,35,47"]])
@pytest.mark.parametrize("word", ["Round", "Cards", None])
def test_totals_above_the_hands(word, rows):
    labels = ["", *("123456" if word == "Round" else "543212"), ""][: len(rows) + 1]
    rows = ["55,35,47", *rows]
    assert seen(under(word, labels, rows) if word else bare(*rows))[:2] == ([GAME], set())


def test_totals_above_the_hands_are_held_against_them():
    text = under("Round", ["", *"123456"], ["56,35,47", *POINTS])
    assert seen(text)[:2] == ([GAME | {"Ann": 56}], {WarningKind.TOTALS_DIFFER})


@pytest.mark.parametrize("name", ["total", "bonus"])
def test_a_bad_cell_far_down_a_spare_column_is_passed_over(name):
    header, *rows = with_column(PLAIN, name, "").splitlines()
    lines = [f"game,{header}", *(f"{game},{row}" for game in range(200) for row in rows)]
    assert seen("\n".join(lines) + "#REF!")[0] == [TOTALS] * 200


def similar(text, known=(), person=str):
    found = run_job(mark_similar_names(read(text), known, person))
    return [remark.names for each in found for remark in each.warnings if remark.names]


@pytest.mark.parametrize(
    ("old", "new", "alike"),
    [
        ("Ann", "Anne", True),
        ("Anne", "Ann", True),
        ("Zoë", "Zoe", True),
        ("Brian", "Brain", True),
        ("Carol", "Caryl", True),
        ("Ann", "ANN", False),
        ("Tim", "Tom", False),
        ("Mary", "Gary", False),
        ("Guest 1", "Guest 2", False),
    ],
)
def test_a_name_like_another_is_remarked_on_once(old, new, alike):
    rows = [f"{n},{name},50\n{n},Bob,60" for n, name in enumerate([old, new, new], 1)]
    expected = [(new, old)] * alike
    assert similar("\n".join(["Game,Player,Score", *rows])) == expected
    assert similar("\n".join(["Game,Player,Score", *rows[1:]]), [old]) == expected


def test_a_name_misspelt_in_one_hand_is_remarked_on():
    assert similar(PLAIN.replace("2,2,Ann", "2,2,Anne")) == [("Anne", "Ann")]


def test_those_who_have_met_or_been_merged_are_not():
    assert similar(PLAIN.replace("Bob", "Anne")) == []
    assert similar(PLAIN, ["Anne"], lambda name: name.replace("Ann", "Anne")) == []


def test_a_row_of_sums_under_our_own_rows():
    text = written(read(PLAIN)[0].record) + "Total,,,9,15,,,12,,5,5,0,45\n"
    games, _, passed = seen(text)
    assert (games, "row 8" in passed) == ([TOTALS], True)


@pytest.mark.parametrize(("points", "warned"), [(0, False), (7, True)])
def test_points_that_no_count_of_tricks_would_give_are_pointed_out(points, warned):
    rows = [f"4,1,11,2,{points},0,10", "3,1,11,0,10,1,0", "2,0,10,1,11,0,0", "1,0,10,0,0,0,10"]
    heading = "Cards,Ann bid,Ann points,Bob bid,Bob points,Cy bid,Cy points"
    found, concerns, _ = seen("\n".join([heading, *rows]))
    assert found == [{"Ann": 42, "Bob": 21 + points, "Cy": 20}]
    assert (WarningKind.POINTS_KEPT in concerns) == warned
