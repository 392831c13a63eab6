import csv
import io
import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS, new_game, set_trump
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.moves.entries import adjust, set_title
from ohhell_desktop.engine.moves.seating import join
from ohhell_desktop.engine.record import NightSeat
from ohhell_desktop.exchange.escaping import escape_formula, unescape_formula
from ohhell_desktop.exchange.export import Dialect, write_table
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


def two_hands(**rules):
    return play_hand(play_hand(table(2, "2,1", **rules), (0, 1), (1, 1)), (0, 0), (0, 1))


def test_simple_is_a_game_as_a_person_would_write_it():
    assert written(record_of(two_hands()), layout="simple").splitlines() == [
        "Hand,Cards,Dealer,Ann bid,Ann tricks,Ann total,Bob bid,Bob tricks,Bob total",
        "1,2,Ann,0,1,1,1,1,11",
        "2,1,Bob,0,0,11,0,1,12",
        "Total,,,,,11,,,12",
        "Place,,,,,2,,,1",
    ]


def test_simple_has_any_trump_and_no_places_before_the_end(evening):
    header, *rows = written(evening, layout="simple").splitlines()
    assert header.startswith("Hand,Cards,Trump,Dealer,Ann bid,")
    assert rows == [
        "1,3,hearts,Ann,2,2,12,0,1,-6,,,",
        "2,2,,Bob,1,0,11,0,0,4,0,2,5",
        "Total,,,,,,11,,,4,,,5",
        "Place,,,,,,,,,,,,",
    ]


def test_results_has_a_row_for_each_player_and_leaves_empty_what_is_not_known(evening):
    staked = replace(record_of(two_hands(stake=450), 1), seat=NightSeat("n1", 2, 3))
    scores = final_scores_game([("Ann", 7), ("Bob", 7)], lowest_wins=False)
    undated = replace(record_of(set_title(scores, "Cabin"), 2), dated=False)
    assert written(undated, evening, staked, record_of(table()), layout="results").splitlines() == [
        "date,time,title,player,place,total,won,bids,bids_made,money,round,table,game",
        ",,Cabin,Ann,1,7,yes,,,,,,g000000000002",
        ",,Cabin,Bob,1,7,yes,,,,,,g000000000002",
        "2024-01-05,20:00,,Ann,,11,,2,1,,,,g000000000000",
        "2024-01-05,20:00,,Cara,,5,,1,0,,,,g000000000000",
        "2024-01-05,20:00,,Bob,,4,,2,1,,,,g000000000000",
        "2024-01-06,20:00,,Bob,1,12,yes,2,1,4.50,2,3,g000000000001",
        "2024-01-06,20:00,,Ann,2,11,no,2,1,-4.50,2,3,g000000000001",
    ]


@pytest.mark.parametrize("layout", ["simple", "results"])
def test_no_cell_for_people_is_a_formula(layout):
    game = play_hand(new_game(["=Dave", "@Eve", "-1+2"]), (0, 0, 0), (10, 0, 0))
    records = [replace(record_of(set_title(game, "=1+1"), n), dated=False) for n in range(2)]
    texts = {cell for row in cells(written(*records, layout=layout)) for cell in row}
    assert {"'=1+1", "'=Dave"} <= texts
    assert not [text for text in texts if text.startswith(("=", "@", "-", "+"))]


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


def test_a_decimal_comma_is_quoted_since_libreoffice_would_part_the_cell_there():
    row = "Ann", 12, Decimal("-4.50"), 987.5, None
    assert write_table([row], Dialect(";", ",")) == 'Ann;12;"-4,50";"987,5";\r\n'


@given(st.text(',;\t"\r\n|-a1 =', min_size=1), st.sampled_from(",;\t|-"))
def test_a_cell_stays_whole_whichever_usual_mark_a_spreadsheet_parts_at(text, separator):
    written_alone = write_table([[text], [-5]], Dialect(separator))
    for mark in separator, ",", ";", "\t":
        read = csv.reader(io.StringIO(written_alone, newline=""), delimiter=mark)
        assert list(read) == [[escape_formula(text)], ["-5"]]
