import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.moves.seating import join
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer import reader
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.readings import blocks
from ohhell_desktop.exchange.importer.source import pages
from ohhell_desktop.storage import gamefile
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.imports import found_game, warning_lines
from tests.exchange.support import LAYOUTS, PLAIN, SHEET, cells, joined, read, with_column, written
from tests.games import play_hand, record_of, table
from tests.storage.support import refused

BOB = "2,2,Bob,1,1,11"


def row_6(text):
    return PLAIN.replace(BOB, text)


BAD = {
    "empty": ("", ImportReason.NO_HEADER, "names"),
    "not text": (b"\x81\x8d\x90\xd8\x00\xd8\x81", ImportReason.NOT_TEXT),
    "no tricks for one": (
        SHEET.replace("Ann tricks", "x"),
        ImportReason.COLUMN_LACKING,
        "Ann tricks",
    ),
    "header alone": (PLAIN.split()[0], ImportReason.NO_HEADER),
    "a word": (row_6("2,2,Bob,one,1,11"), ImportReason.NOT_A_NUMBER, "Row 6", "one", "bid"),
    "a fraction": (row_6("2,2,Bob,1,1.5,11"), ImportReason.NOT_A_NUMBER, "Row 6", "1.5", "tricks"),
    "mistyped hand": (row_6("x,2,Bob,1,1,11"), ImportReason.QUESTION),
    "under a title": ("Friday\n\n" + row_6("2,2,Bob,?,1,11"), ImportReason.NOT_A_NUMBER, "Row 8"),
    "negative": (row_6("2,2,Bob,-1,1,11"), ImportReason.OUT_OF_RANGE, "Row 6", "bid"),
    "hand 201": (row_6("201,2,Bob,1,1,11"), ImportReason.OUT_OF_RANGE, "Row 6", "200"),
    "no name": (row_6("2,2,,1,1,11"), ImportReason.MISSING_VALUE, "Row 6", "player"),
    "no tricks": (row_6("2,2,Bob,1"), ImportReason.MISSING_VALUE, "Row 6", "tricks"),
    "long name": (row_6(f"2,2,{'B' * 41},1,1,11"), ImportReason.IN_ROW, "Row 6", "40"),
    "unquoted comma": (
        written(read(PLAIN)[0].record) + "g," * 30 + "1",
        ImportReason.LONG_ROW,
        "Row 8",
    ),
    "open quote": (
        with_column(PLAIN, "x", "", "", "!", "", "", "").replace("!", '"'),
        ImportReason.OPEN_QUOTE,
        "Row 4",
    ),
    "endless row": (row_6('"\n",' * 30_000), ImportReason.ROW_TOO_LONG, "Row 6"),
    "twice": (row_6("2,2,ann,1,1,11"), ImportReason.PLAYER_TWICE, "Rows 5 and 6", "Ann"),
    "alone": (PLAIN + "3,1,Ann,1,1,11", ImportReason.LONE_PLAYER, "Row 8"),
    "13 players": (
        PLAIN + "".join(f"1,3,P{n},0,0,10\n" for n in range(10)),
        ImportReason.IN_ROW,
        "Row 2",
        "12",
    ),
    "no date": (with_column(PLAIN, "date", "2024-02-30"), ImportReason.NOT_A_DATE, "Row 2"),
    "either date": (with_column(PLAIN, "date", "01/02/2024"), ImportReason.AMBIGUOUS_DATE, "Row 2"),
    "no points": (
        joined(row[:-1] for row in cells(PLAIN)),
        ImportReason.SCORING_UNKNOWN,
        "no points",
    ),
    "a cross": ("hand,player,bid,made\n1,Ann,1,x\n1,Bob,1,\n", ImportReason.UNSURE_MARK, "Row 2"),
    "JSON": ('{"results": [{"who": "Ann", "score": 30,', ImportReason.OTHER_FORMAT, "JSON"),
    "a web page": ("<!DOCTYPE html><table><tr><td>Ann,1", ImportReason.OTHER_FORMAT, "HTML"),
    "money": ("Ann;Bob\n1,60;-1,60\n0,53;-0,53\n", ImportReason.FRACTIONS, "Row 2", "1,60"),
    "odd rules": (
        with_column(with_column(PLAIN, "scoring", "squares"), "rules", "jokers=2"),
        *(ImportReason.NOT_RULES, "Row 2", "jokers"),
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_refusal_gives_the_row_and_the_cause(name):
    data, why, *words = BAD[name]
    with refused(why, *words):
        read(data)


def test_the_limits_on_rows_bids_and_games(monkeypatch):
    monkeypatch.setattr(pages, "MAX_ROWS", 5)
    monkeypatch.setattr(reader, "MAX_ROWS", 5)
    for text in (PLAIN, SHEET):
        with refused(ImportReason.TOO_MANY_ROWS, "5"):
            read(text)
    monkeypatch.undo()
    monkeypatch.setattr(blocks, "MAX_OTHER_CELLS", 11)
    with refused(ImportReason.TOO_MUCH_ELSE, "row 10"):
        read(PLAIN + "words,words\n" * 9)
    monkeypatch.undo()
    monkeypatch.setattr(reader, "MAX_GAMES", 1)
    with refused(ImportReason.TOO_MANY_GAMES, "1"):
        read(with_column(SHEET, "game", "1") + with_column(SHEET, "game", "2"))


_GAME = adjust(play_hand(table(2, "3,2,1"), (2, 0), (2, 1)), 0, 1, -5, "revoked")
_GAME = play_hand(join(_GAME, "Cara", 2, 7), (1, 0, 0), (0, 0, 2))
OURS = [written(record_of(_GAME), layout=layout) for layout in LAYOUTS]
ODD = (
    *("", "0", "1", "52", "200", "-1", "9" * 11, "9E+09", "²", "\0", "x" * 300, "Ann", "yes"),
    *("Total", "hand", "custom", "99999", "9999-12-31", "ladder.top=0", "ladder.typed=x", "=="),
    *("deck.pack_size=2", "deck.per_player=1", "scoring.zero.base=1", "hook.x=1", "min_players=9"),
    *("ladder.typed=52x200", "scoring=1 scoring.zero=1", "trump.rotation=", "name=%00"),
)


def outcome(data):
    """A refusal's sentence, or games that can be told of, stored and read again."""
    try:
        found = read(data)
    except AppError as refusal:
        return error_message(refusal)
    for each in found:
        assert all([found_game(each), *warning_lines(each)])
        assert gamefile.decode(gamefile.encode(each.record)) == each.record
    return found


@pytest.mark.parametrize("text", OURS, ids=LAYOUTS)
def test_a_file_that_is_cut_off_anywhere_is_refused_or_usable(text):
    kinds = {type(outcome(text[:length])) for length in range(len(text))}
    assert kinds == {str, list}


@pytest.mark.parametrize("text", OURS, ids=LAYOUTS)
@pytest.mark.parametrize("rows", [slice(0, 1), slice(1, 2), slice(1, None)], ids=str)
def test_any_value_in_any_column_is_refused_or_usable(text, rows):
    kinds = set()
    for column in range(len(cells(text)[0])):
        for value in ODD:
            changed = cells(text)
            for row in changed[rows]:
                row[column] = value
            kinds.add(type(outcome(joined(changed))))
    assert kinds == {str, list}


@settings(max_examples=300)
@given(st.sampled_from(OURS), st.integers(0, 600), st.integers(0, 30), st.binary(max_size=5))
def test_any_bytes_in_any_place_are_refused_or_usable(text, place, length, junk):
    data = text.encode()
    assert outcome(data[:place] + junk + data[place + length :])
