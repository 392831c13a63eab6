"""Workbooks that are not what they should be."""

import io
import re
import struct
from unittest.mock import Mock
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from ohhell_desktop.engine import SCORINGS
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.reader import ImportOptions, read_games
from ohhell_desktop.exchange.importer.source import workbook_reader
from ohhell_desktop.jobs import run_job
from ohhell_desktop.text.imports import passed_over
from tests.exchange.support import TODAY, read, read_game, totals
from tests.games import DATA
from tests.storage.support import refused

BOOK = DATA / "sheets" / "workbook.xlsx"


# Saved by LibreOffice. Ann has 11, a formula and 0, in B2 to B4, and Bob 0, 1 and 11.
# The formula is =1+9, or in the `error` files =1/0.
SMALL = DATA / "workbooks"


def changed(change, book=BOOK, part="sheet2"):
    data = io.BytesIO()
    with ZipFile(book) as old, ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return data.getvalue()


@pytest.mark.parametrize("column", ["A", "XFD"])
def test_a_stray_cell_gives_the_right_games_or_a_refusal(column):
    stray = f'<row r="1048576"><c r="{column}1048576"><v>1</v></c></row></sheetData>'.encode()
    try:
        outcome = read(changed(lambda xml: xml.replace(b"</sheetData>", stray)))
        outcome = totals(outcome[0].record.game)
    except SheetError as refusal:
        outcome = refusal.why
    assert outcome in (
        ImportReason.HUGE_WORKBOOK,
        {"Nora": 32, "Pavel": 36, "Quinn": 33, "Rosa": 44},
    )


def test_memory_is_capped_on_every_system():
    """An .xls is held twice over, so this rectangle of under 12 million cells takes 750 MB."""
    data = bytearray((SMALL / "error.xls").read_bytes())
    last_number = data.rindex(b"\x7e\x02\x0a\0")
    struct.pack_into("<HH", data, last_number + 4, 65535, 180)
    with refused(ImportReason.HUGE_WORKBOOK):
        read(bytes(data))


def test_an_unforeseen_error_does_not_escape_to_become_a_dialog(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_reader, "_cap_memory", lambda: None)
    # A panic in Rust is no Exception.
    monkeypatch.setattr(workbook_reader, "_sheets", Mock(side_effect=BaseException))
    assert workbook_reader.main(str(BOOK), str(tmp_path / "cells")) == 0
    assert (tmp_path / "cells").read_bytes() == b'"bad"'
    assert workbook_reader.main(str(BOOK), str(tmp_path / "no folder" / "cells")) == 1


def test_one_that_unpacks_to_too_much_is_refused():
    with refused(ImportReason.HUGE_WORKBOOK):
        read(changed(lambda xml: xml + b" " * 200_000_000))


def test_half_a_workbook_is_refused():
    with refused(ImportReason.BAD_WORKBOOK):
        read(BOOK.read_bytes()[:2000])


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_password_is_named(kind):
    with refused(ImportReason.LOCKED_WORKBOOK):
        read((SMALL / f"locked.{kind}").read_bytes())


def lacking_row(data, **choices):
    with pytest.raises(SheetError) as caught:
        read(data, **choices)
    cause = caught.value.facts["refusal"]
    assert cause.why is ImportReason.NO_VALUE
    return cause.facts["row"]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_score_with_an_error_is_no_zero(kind):
    assert lacking_row((SMALL / f"error.{kind}").read_bytes()) == 3


@pytest.mark.parametrize(
    ("kind", "part", "value"),
    [
        ("xlsx", "sheet1", rb"(?<=</f>)<v>10</v>()"),
        ("ods", "content", rb'(?<=1\+9")[^>]*(>)<text:p>10</text:p>'),
    ],
)
def test_a_formula_counts_by_its_stored_value(kind, part, value):
    book = SMALL / f"formula.{kind}"
    assert totals(read_game(book.read_bytes())) == {"Ann": 21, "Bob": 12}
    assert lacking_row(changed(lambda xml: re.sub(value, rb"\1", xml), book, part)) == 3


def unworked(*rows, value=""):
    """As a program writes a workbook that cannot work out formulas."""

    def cell(place, text):
        if text.startswith("="):
            return f'<c r="{place}"><f>{text[1:]}</f><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'

    def row(n, texts):
        cells = (cell(f"{'ABCDEF'[at]}{n}", text) for at, text in enumerate(texts.split(",")))
        return f'<row r="{n}">{"".join(cells)}</row>'

    sheet = "".join(row(*each) for each in enumerate(rows, 1)).encode()

    def change(xml):
        xml = xml.replace(b"<calcPr ", b'<calcPr fullCalcOnLoad="1" ')
        return re.sub(rb"(?<=<sheetData>).*(?=</sheetData>)", sheet, xml)

    return changed(change, SMALL / "formula.xlsx", "xl/work")


@pytest.mark.parametrize("value", ["", "0"])
def test_formulas_that_were_never_worked_out(value):
    summed = unworked(
        "Hand,Ann,Bob", "1,11,0", "2,0,11", "3,10,1", "Total,=B2+B3,=C2+C3", value=value
    )
    (found,) = read(summed)
    assert (totals(found.record.game), found.warnings) == ({"Ann": 21, "Bob": 12}, [])
    assert lacking_row(unworked("Hand,Ann,Bob", "1,=11,=0", "2,=10,=1", value=value)) == 2


def test_a_chosen_scoring_stands_in_for_formulas():
    book = unworked("Hand,Player,Bid,Tricks,Points", "1,Ann,1,1,=D2+10", "1,Bob,1,0,=D3")
    assert lacking_row(book) == 2
    assert totals(read_game(book, scoring=SCORINGS["tricks-plus-ten"])) == {"Ann": 11, "Bob": 0}


def test_formulas_outside_the_played_hands_do_no_harm():
    rows = "1,Ann,1,1,11", "1,Bob,1,0,0", "2,Ann,,,=D4", "2,Bob,,,=D5"
    waiting = unworked("Hand,Player,Bid,Tricks,Points", *rows)
    across = unworked("Round,1,2,3,Total", "Ann,11,0,0,=B2", "Bob,0,0,10,=B3")
    assert totals(read_game(waiting, answers={"finished": "no"})) == {"Ann": 11, "Bob": 0}
    assert totals(read_game(across)) == {"Ann": 11, "Bob": 10}


def test_a_hidden_sheet_is_left_out_and_named():
    book = changed(
        lambda xml: re.sub(rb'state="visible"(?!.*state=)', b'state="hidden"', xml),
        part="xl/workbook.xml",
    )
    report = []
    found = run_job(read_games(book, ImportOptions(), TODAY, report=report))
    assert len(found) == len(read(BOOK.read_bytes())) - 1
    assert f"Left out the hidden sheet “{report[-1].name}”." in passed_over(report)


def test_a_workbook_whose_packed_bytes_are_damaged_is_refused():
    data = bytearray(changed(lambda xml: xml))
    start = data.index(b"sheet2.xml") + len(b"sheet2.xml")
    data[start : start + 20] = b"\xff" * 20
    with refused(ImportReason.BAD_WORKBOOK):
        read(bytes(data))


@pytest.mark.parametrize("stored", ["2025-{bid:02}-{tricks:02}", "2025-{tricks:02}-{bid:02}"])
def test_a_bid_and_tricks_that_became_a_date_are_two_numbers(stored):
    def cell(pair):
        bid, tricks = map(int, pair.split("/"))
        return stored.format(bid=bid, tricks=tricks) if bid and tricks else pair

    hands = "5 2/2 1/2 1/1", "4 2/1 1/3 0/0", "3 1/1 2/1 1/1", "2 1/0 1/2 1/0", "1 0/0 1/1 1/0"
    rows = [",".join([cards, *map(cell, pairs)]) for cards, *pairs in map(str.split, hands)]
    book = unworked("Cards,Ann,Bob,Cy", *rows)
    game = read_game(book, scoring=SCORINGS["tricks-plus-ten"])
    assert totals(game) == {"Ann": 34, "Bob": 19, "Cy": 32}
