import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ohhell_desktop.engine import SCORINGS, new_game, set_trump
from ohhell_desktop.engine.moves.entries import adjust, set_title
from ohhell_desktop.engine.moves.seating import join
from ohhell_desktop.exchange.escaping import escape_formula, unescape_formula
from ohhell_desktop.storage.files import writing_csv
from tests.exchange.support import LAYOUTS, cells, read_game, written
from tests.games import BENCHMARK, benchmark_game, play_hand, record_of, table

CONTRACT = (
    "game,date,scoring,hand,cards,dealer,trump,seat,player,bid,tricks,adjustment,points,total"
)


def records(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.fixture
def evening():
    """Bob revokes in hand 1, Cara comes for hand 2 with 7 points, and hand 3 has only bids."""
    game = set_trump(table(2, "3,2,1", scoring=SCORINGS["miss-costs"]), 0, "hearts")
    game = adjust(play_hand(game, (2, 0), (2, 1)), 0, 1, -5, "revoked")
    game = play_hand(join(game, "Cara", 2, 7), (1, 0, 0), (0, 0, 2))
    return record_of(play_hand(game, (0, 0, 0)))


def test_rows_has_the_promised_columns_for_each_scored_hand(evening):
    text = written(evening)
    assert [",".join(row[:14]) for row in cells(text)] == [
        CONTRACT,
        "g000000000000,2024-01-05,miss-costs,1,3,Ann,hearts,1,Ann,2,2,0,12,12",
        "g000000000000,2024-01-05,miss-costs,1,3,Ann,hearts,2,Bob,0,1,-5,-6,-6",
        "g000000000000,2024-01-05,miss-costs,2,2,Bob,,1,Ann,1,0,0,-1,11",
        "g000000000000,2024-01-05,miss-costs,2,2,Bob,,2,Bob,0,0,0,10,4",
        "g000000000000,2024-01-05,miss-costs,2,2,Bob,,3,Cara,0,2,7,5,5",
    ]
    assert [row["start"] for row in records(text)] == ["", "", "", "", "7"]
    assert text.count("\r\n") == text.count("\n") == 6


def test_sheet_has_a_row_a_hand(evening):
    first, second = records(written(evening, layout="sheet"))
    parts = "bid", "tricks", "points", "total"
    assert [first[name] for name in ("Hand", "Cards", "Trump", "Dealer", "Bids")] == [
        *("1", "3", "hearts", "Ann", "2")
    ]
    assert [first[f"Bob {part}"] for part in (*parts, "note")] == ["0", "1", "-6", "-6", "revoked"]
    assert [first[f"Cara {part}"] for part in parts] == ["", "", "", ""]
    assert [second[f"Cara {part}"] for part in parts] == ["0", "2", "5", "5"]
    assert "Ann adjustment" not in first


def test_both_layouts_have_the_points_of_the_benchmark_game():
    record = record_of(benchmark_game())
    points = [str(each) for hand in BENCHMARK["hands"] for each in hand["points"]]
    rows, sheet = records(written(record)), records(written(record, layout="sheet"))
    assert [row["points"] for row in rows] == points
    assert [row[f"{name} points"] for row in sheet for name in BENCHMARK["players"]] == points
    assert ["extra hand" in row["Marks"] for row in sheet] == [False] * 19 + [True] * 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_several_games_are_one_table_with_no_cell_like_a_date(evening, layout):
    header, *rows = cells(written(evening, record_of(benchmark_game(3), 1), layout=layout))
    assert len(rows) == {"rows": 5 + 15, "sheet": 2 + 3}[layout]
    assert {len(row) for row in rows} == {len(header)}
    assert not any(re.fullmatch(r"\d+[-/.]\d+", cell) for row in rows for cell in row)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_game_with_no_scored_hand_is_only_a_header(layout):
    assert len(cells(written(record_of(table()), layout=layout))) == 1


def test_a_file_is_utf_8_with_the_mark_that_excel_needs(tmp_path):
    with writing_csv(tmp_path / "game.csv") as write:
        write("Zoë")
    assert (tmp_path / "game.csv").read_bytes() == b"\xef\xbb\xbfZo\xc3\xab"


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text", ["=1+1", "+Al", "-Al", "@Al", '=A1,"x"'])
def test_no_text_can_run_as_a_formula(layout, text):
    game = play_hand(new_game([text, "Bob"]), (4, 4), (4, 6))
    game = set_title(adjust(game, 0, 0, -20, text), text)
    exported = written(record_of(game), layout=layout)
    everything = [cell for row in cells(exported) for cell in row]
    assert {cell for cell in everything if cell.startswith(tuple("=+-@"))} == {"-20", "-6"}
    assert f"'{text}" in everything
    back = read_game(exported)
    assert (back.players[0].name, back.title, back.hands[0].entry(0).note) == (text,) * 3


@given(st.text("'=+-@\t\ra", max_size=4))
def test_the_guard_comes_off_exactly(text):
    assert escape_formula(text)[:1] not in list("=+-@\t\r")
    assert unescape_formula(escape_formula(text)) == text
