from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.engine.scoring.systems import with_zero
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind
from ohhell_desktop.text.imports import warning_lines
from tests.exchange.support import (
    PLAIN,
    SHEET,
    TODAY,
    TOTALS,
    cells,
    joined,
    read,
    read_game,
    totals,
    with_column,
)
from tests.games import DATA

HEADER, BODY = PLAIN.split("\n", 1)
TWO_TABLES = (DATA / "two-tables.csv").read_text(encoding="utf-8")


def numbers_as(pattern):
    return joined([[pattern.format(int(c)) if c.isdigit() else c for c in r] for r in cells(PLAIN)])


SAME_GAME = {
    "plain": PLAIN,
    "sheet": SHEET,
    "other names": "Round,Cards Dealt,Player Name,Tricks Bid,Tricks Won,Score\n" + BODY,
    "program's names": "round_number,num_cards,name,BID,tricks_taken,pts\n" + BODY,
    "capitals in a sheet": SHEET.replace("Bob tricks", "BOB Tricks"),
    "capitals in a name": PLAIN.replace("2,2,Bob", "2,2,BOB"),
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "spaces": PLAIN.replace(",", " , "),
    "old Mac": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.strip(),
    "Windows-1252": PLAIN.encode("cp1252"),
    "UTF-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "title": 'sep=,\n"Friday" night,,\n\n' + PLAIN,
    "empty rows": PLAIN.replace("\n", "\n,,,,,\n\n"),
    "decimals after empty rows": numbers_as("{:.1f}").replace("\n", "\n\n"),
    "decimal commas": numbers_as("{},00"),
    "three decimals": numbers_as("{:.3f}"),
    "exponents": numbers_as("{:.18e}"),
    "header again": PLAIN.replace("2,2,Ann", HEADER + "\n2,2,Ann"),
    "heading between hands": PLAIN.replace("2,2,Ann", "\nAfter dinner,at nine\n2,2,Ann"),
    "totals": SHEET + "Total,5,3,2,12,1,2,1,1\n",
    "totals in another column": "who," + PLAIN.replace("\n", "\n,") + "\nTotal,9,15,,5,5,45\n",
    "note below": PLAIN + "\nKept by Ann\n",
    "a time called start": with_column(PLAIN, "start", "19:30"),
    "a column of all bids": with_column(SHEET, "Total bid", "2", "3"),
}


@pytest.mark.parametrize("name", SAME_GAME)
def test_a_file_saved_in_another_way_is_the_same_game(name):
    (found,) = read(SAME_GAME[name])
    assert (totals(found.record.game), found.warnings) == (TOTALS, [])
    assert found.record == read(PLAIN)[0].record


@settings(max_examples=30)
@given(st.permutations(range(1, 7)), st.permutations(range(6)))
def test_rows_and_columns_come_in_any_order(rows, columns):
    table = cells(PLAIN)
    (found,) = read(joined([[table[row][column] for column in columns] for row in (0, *rows)]))
    assert (totals(found.record.game), found.record.id) == (TOTALS, read(PLAIN)[0].record.id)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "utf-8") for name in ("Hélène", "李明", "🎲", "\U00020bb7", "\U0002d161")),
        *((name, "cp1252") for name in ("Søren", "Iñaki", "Hélène", "O’Neil")),
    ],
)
def test_no_name_is_garbled_in_a_file_without_a_byte_order_mark(name, encoding):
    assert name in totals(read_game(PLAIN.replace("Zoë", name).encode(encoding)))


def test_another_encoding_can_be_named():
    data = PLAIN.replace("Zoë", "Зоя").encode("cp1251")
    assert totals(read_game(data, encoding="cp1251"))["Зоя"] == 21


@pytest.mark.parametrize("second_header", ["round,cards,Iris", "№ 1,cards,Iris"], ids=range(2))
def test_a_file_with_a_second_table_comes_in_whole(second_header):
    (found,) = read(TWO_TABLES.replace("round,cards,Iris", second_header))
    game = found.record.game
    assert (totals(game), found.warnings) == ({"Iris": 18, "Jon": 10, "Kit": 5}, [])
    assert [player.name for player in game.players] == ["Iris", "Jon", "Kit"]
    assert (game.rules.scoring, Scoresheet(game).finished) == (SCORINGS["escalier"], True)


@pytest.mark.parametrize("gap", ["", "\n"])
def test_sheets_joined_end_to_end_each_keep_their_players(gap):
    first, second = with_column(SHEET, "Game", "1"), with_column(SHEET, "Game", "2")
    found = read(first + gap + second.replace("Ann", "Eve"))
    assert [totals(each.record.game) for each in found] == [
        TOTALS,
        {"Eve": 12, "Bob": 12, "Zoë": 21},
    ]


@pytest.mark.parametrize(
    ("column", "first", "second"), [("Game", "1", "2"), ("Date", "2024-01-05", "2024-01-12")]
)
def test_a_game_need_only_be_named_on_its_first_row(column, first, second):
    found = read(with_column(PLAIN + BODY, column, first, *[""] * 5, second, *[""] * 5))
    assert [totals(each.record.game) for each in found] == [TOTALS, TOTALS]
    assert found[0].record.id != found[1].record.id


@pytest.mark.parametrize("dealers", ["bob bob bob Zoë Zoë Zoë", "no yes no 0 0 1"], ids=range(2))
def test_dealers_and_trumps_are_read(dealers):
    text = with_column(PLAIN, "Dealer", *dealers.split())
    game = read_game(with_column(text, "Trump Suit", "♥", "", "Hearts", *["No Trump"] * 3))
    assert [(game.player(hand.dealer).name, hand.trump) for hand in game.hands] == [
        ("Bob", "hearts"),
        ("Zoë", "none"),
    ]


@pytest.mark.parametrize(
    ("text", "amount"), [("-5", -5), ("−5", -5), ("(5)", -5), ("+5", 5), ("1,000", 1000)]
)
def test_amounts_are_read_as_spreadsheets_show_them(text, amount):
    data = with_column(PLAIN, "adjustment", text, *[""] * 5)
    assert totals(read_game(data, scoring=SCORINGS["tricks-plus-ten"]))["Ann"] == 12 + amount


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-25", "2024/3/25", "25/03/2024", "3/25/24", "25.3.2024", "25-Mar-24", "20240325"),
        *("March 25, 2024", "Mon 25th March 2024", "2024-03-25T19:30:00Z", "45376"),
    ],
)
def test_dates_are_read_in_their_usual_spellings(text):
    assert read(with_column(PLAIN, "date", text))[0].record.started.date() == date(2024, 3, 25)


def test_the_order_in_a_date_comes_from_the_user_or_the_rest_of_the_file():
    def day(text, **choices):
        return read(text, **choices)[0].record.started.date()

    text = with_column(PLAIN, "date", "01/02/2024")
    assert day(text, dates="day-first") == date(2024, 2, 1)
    assert day(text, dates="month-first") == date(2024, 1, 2)
    assert day(text + with_column(PLAIN, "date", "01/13/2024")) == date(2024, 1, 2)
    assert day(PLAIN) == TODAY


# The points for bid 2 took 2, bid 0 took 0, bid 3 took 1 and bid 0 took 2, with five cards.
POINTS = {
    "tricks-plus-ten": (12, 10, 1, 2),
    "exact-only": (12, 10, 0, 0),
    "squares": (14, 10, -4, -4),
    "short-costs": (12, 10, -2, 0),
    "miss-costs": (12, 10, -2, -2),
    "rising-penalty": (0, 0, 3, 3),
    "ten-a-trick": (20, 10, -20, -20),
    "five-and-ten": (25, 5, -15, -15),
    "five-plus-bid": (7, 5, -2, -2),
    "wizard": (40, 20, -20, -20),
    "rikiki": (14, 10, -4, -4),
    "podrida": (16, 10, -6, -6),
    "escalier": (15, 5, -10, -10),
    "seven-truf": (20, 25, 1, 2),
}
FOUR = "hand,cards,player,bid,tricks\n1,5,A,2,2\n1,5,B,0,0\n1,5,C,3,1\n1,5,D,0,2\n"
# Squares and rikiki agree on all of that, but not on a made bid of 1.
SECOND_HAND = "2,1,A,1,1,{}\n2,1,B,0,0,\n"


@pytest.mark.parametrize("name", POINTS)
def test_the_scoring_is_told_from_the_points(name):
    made_one = {"squares": 11, "rikiki": 12}.get(name, "")
    text = with_column(FOUR, "points", *POINTS[name]) + SECOND_HAND.format(made_one)
    assert read_game(text).rules.scoring == SCORINGS[name]


def test_a_made_zero_may_score_five():
    game = read_game(with_column(FOUR, "points", 12, 5, 0, 0))
    assert game.rules.scoring == with_zero(SCORINGS["exact-only"], "5")


def test_a_chosen_scoring_wins_over_the_points_with_a_warning():
    (found,) = read(PLAIN, scoring=SCORINGS["exact-only"])
    assert totals(found.record.game) == {"Ann": 12, "Bob": 11, "Zoë": 21}
    assert found.warnings == [SheetWarning(WarningKind.POINTS_DIFFER, 1)]


@pytest.mark.parametrize(
    ("old", "new", "concern", "zoe"),
    [
        ("2,2,Zoë,1,1,11", "2,2,Zoë,0,1,1", WarningKind.HOOK_BROKEN, 11),
        ("2,2,Zoë,1,1,11", "2,2,Zoë,1,2,2", WarningKind.TRICKS_DO_NOT_ADD_UP, 12),
        ("2,2,Zoë,1,1,11", "2,2,Zoë,3,1,1", WarningKind.ABOVE_CARDS, 11),
    ],
    ids=["hook", "tricks", "above the cards"],
)
def test_a_hand_that_breaks_a_rule_is_kept_and_marked(old, new, concern, zoe):
    (found,) = read(PLAIN.replace(old, new))
    assert (totals(found.record.game)["Zoë"], found.warnings) == (zoe, [SheetWarning(concern, 2)])
    assert "hand 2; kept and marked" in warning_lines(found)[0]


def test_hands_that_are_missing_or_half_played_are_told_of():
    (found,) = read(PLAIN.replace("\n2,", "\n3,") + "4,1,Ann,1,,\n4,1,Bob,1,,\n")
    assert totals(found.record.game) == TOTALS
    assert found.warnings == [
        SheetWarning(WarningKind.HANDS_MISSING, 3),
        SheetWarning(WarningKind.HAND_UNFINISHED, 4),
        SheetWarning(WarningKind.BROKEN_OFF),
    ]
    assert len(warning_lines(found)) == 3
