"""Sheets as people make them. The totals here are added up from the cells."""

# ruff: noqa: E501

import json
from datetime import date

import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.reader import ImportOptions, read_games
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind
from ohhell_desktop.jobs import run_job
from ohhell_desktop.text.imports import passed_over
from tests.exchange.support import (
    LAYOUTS,
    PLAIN,
    TODAY,
    read,
    read_game,
    totals,
    with_column,
    written,
)
from tests.games import DATA
from tests.storage.support import refused

CASES = json.loads((DATA / "sheets" / "cases.json").read_text("utf-8"))


def read_case(case):
    path = DATA / "sheets" / case["file"]
    choices = ImportOptions(SCORINGS[case["args"][1]] if case["args"] else None)
    return run_job(read_games(path.read_bytes(), choices, TODAY, path.stem))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_kind_of_sheet_gives_its_games_and_exports_them_whole(case):
    found = read_case(case)
    assert [
        {
            "date": each.record.started.date().isoformat() if each.record.dated else None,
            "hands": 0 if each.record.game.totals_only else len(each.record.game.hands),
            "totals": totals(each.record.game),
        }
        for each in found
    ] == case["games"]
    assert not [r for each in found for r in each.warnings if r.hand]
    for layout in LAYOUTS:
        back = read(written(*(each.record for each in found), layout=layout))
        assert [each.record for each in back] == [each.record for each in found]


# One game, of 3, 2, 1 and 2 cards. Bids and tricks:
# Ann 2/2 1/0 0/0 1/1, Bob 0/1 1/1 1/1 0/0, Max 0/0 1/1 1/0 2/1.
GAME = {"Ann": 12 + 0 + 10 + 11, "Bob": 1 + 11 + 11 + 10, "Max": 10 + 11 + 0 + 1}
HOME_MADE = {
    "names over the middle, a title and places": """Cabin trip,,,,,,,,,
,,Ann,,,Bob,,,Max,
Cards,Bid,Got,Score,Bid,Got,Score,Bid,Got,Score
3,2,2,12,0,1,1,0,0,10
2,1,0,12,1,1,12,1,1,21
1,0,0,22,1,1,23,1,0,21
2,1,1,33,0,0,33,2,1,22
Place,,,1,,,1,,,3
""",
    "words above the names": """,Bids,,,Tricks,,,Points,,
Round,Ann,Bob,Max,Ann,Bob,Max,Ann,Bob,Max
1,2,0,0,2,1,0,12,1,10
2,1,1,1,0,1,1,0,11,11
3,0,1,1,0,1,0,10,11,0
4,1,0,2,1,0,1,11,10,1
,,,,,,,33,33,22
""",
    "a row for each word": """Round,,Ann,Bob,Max
1,Bid,2,0,0
,Won,2,1,0
,Score,12,1,10
2,Bid,1,1,1
,Won,0,1,1
,Score,0,11,11
3,Bid,0,1,1
,Won,0,1,0
,Score,10,11,0
4,Bid,1,0,2
,Won,1,0,1
,Score,11,10,1
Total,,33,33,22
""",
    "rounds across with words": """,Round 1,,,Round 2,,,Round 3,,,Round 4,,,Total
Name,Bid,Won,Pts,Bid,Won,Pts,Bid,Won,Pts,Bid,Won,Pts,
Ann,2,2,12,1,0,0,0,0,10,1,1,11,33
Bob,0,1,1,1,1,11,1,1,11,0,0,10,33
Max,0,0,10,1,1,11,1,0,0,2,1,1,22
""",
    "rounds across in one heading": """Player,R1 bid,R1 score,R2 bid,R2 score,R3 bid,R3 score,R4 bid,R4 score,Total
Ann,2,12,1,0,0,10,1,11,33
Bob,0,1,1,11,1,11,0,10,33
Max,0,10,1,11,1,0,2,1,22
""",
    "three rows a player": """Player,,1,2,3,4
Ann,bid,2,1,0,1
,took,2,0,0,1
,total,12,12,22,33
Bob,bid,0,1,1,0
,took,1,1,1,0
,total,1,12,23,33
Max,bid,0,1,1,2
,took,0,1,0,1
,total,10,21,21,22
""",
    "points across": "Player,1,2,3,4,Total\nAnn,12,0,10,11,33\nBob,1,11,11,10,33\nMax,10,11,0,1,22\n",
    "nothing but names, down": "Ann,12,0,10,11\nBob,1,11,11,10\nMax,10,11,0,1\n",
    "nothing but names, across": "Ann\tBob\tMax\n12\t1\t10\n\t11\t11\n10\t11\t\n11\t10\t1\n33\t33\t22\n",
    "running totals alone": ",Ann,Bob,Max\n3,12,1,10\n2,12,12,21\n1,22,23,21\n2,33,33,22\n",
    "the paper pad": """,Ann,,Bob,,Max,
3,2,12,0,1,0,10
2,1,12,1,12,1,21
1,0,22,1,23,1,21
2,1,33,0,33,2,22
""",
    "bid and total in one cell": """Cards,Ann,Bob,Max
3,2 / 12,0 / 1,0 / 10
2,1 / 12,1 / 12,1 / 21
1,0 / 22,1 / 23,1 / 21
2,1 / 33,0 / 33,2 / 22
""",
    "German, with letters": """Runde;Trumpf;Ann;;;Bob;;;Max;;
;;A;S;P;A;S;P;A;S;P
1.;Herz;2;2;12;0;1;1;0;0;10
2.;Pik;1;0;0;1;1;11;1;1;11
3.;Karo;0;0;10;1;1;11;1;0;0
4.;Kreuz;1;1;11;0;0;10;2;1;1
Summe;;;;33;;;33;;;22
""",
    "a prepared sheet with idle formulas": """Hand,Cards,Ann's bid,Ann's tricks,Ann's total,Bob's bid,Bob's tricks,Bob's total,Max's bid,Max's tricks,Max's total,P4 bid,P4 tricks,P4 total,Total bid
1,3,2,2,12,0,1,1,0,0,10,,,,2
2,2,1,0,12,1,1,12,1,1,21,,,,3
3,1,0,0,22,1,1,23,1,0,21,,,,2
4,2,1,1,33,0,0,33,2,1,22,,,,3
5,3,,,43,,,43,,,32,,,,0
6,4,,,53,,,53,,,42,,,,0
""",
    "an empty seat whose formulas run": """Hand,Ann bid,Ann won,Ann pts,Bob bid,Bob won,Bob pts,Max bid,Max won,Max pts,P4 bid,P4 won,P4 pts
1,2,2,12,0,1,1,0,0,10,,,10
2,1,0,0,1,1,11,1,1,11,,,10
3,0,0,10,1,1,11,1,0,0,,,10
4,1,1,11,0,0,10,2,1,1,,,10
""",
    "standings at the side": """Hand,Ann,Bob,Max,,Name,Total
1,12,1,10,,Ann,33
2,0,11,11,,Bob,33
3,10,11,0,,Max,22
4,11,10,1,,,
""",
    "grouped by player": """Player,Round,Bid,Made?,Points
Ann,1,2,✓,12
,2,1,x,0
,3,0,✓,10
,4,1,✓,11

Bob,1,0,x,1
,2,1,✓,11
,3,1,✓,11
,4,0,✓,10

Max,1,0,✓,10
,2,1,✓,11
,3,1,x,0
,4,2,x,1
""",
    "hands under headings, and never a zero": """Name,Bid,Tricks,Score
Hand 1
Ann,2,2,12
Bob,,1,1
Max,,,10

Hand 2
Ann,1,,
Bob,1,1,11
Max,1,1,11

Hand 3
Ann,,,10
Bob,1,1,11
Max,1,,

Hand 4
Ann,1,1,11
Bob,,,10
Max,2,1,1
""",
    "a name, then its words": """#,Ann,Score,Bob,Score,Max,Score
1,2,12,0,1,0,10
2,1,0,1,11,1,11
3,0,10,1,11,1,0
4,1,11,0,10,2,1
""",
    "totals above the hands": "Hand,Ann,Bob,Max\nTotal,33,33,22\n1,12,1,10\n2,0,11,11\n3,10,11,0\n4,11,10,1\n",
    "bids above totals, with no words": """Cards,Ann,Bob,Max
3,2,0,0
,12,1,10
2,1,1,1
,12,12,21
1,0,1,1
,22,23,21
2,1,0,2
,33,33,22
""",
    "points and totals with no words": """Round,Ann,,Bob,,Max,
Round 1,12,12,1,1,10,10
Round 2,0,12,11,12,11,21
Round 3,10,22,11,23,0,21
Round 4,11,33,10,33,1,22
""",
    "a date beside its word": "Date:,3 März 2026\nHand,Ann,Bob,Max\n1,12,1,10\n2,0,11,11\n3,10,11,0\n4,11,10,1\n",
}  # fmt: skip


@pytest.mark.parametrize("name", HOME_MADE)
def test_a_home_made_layout(name):
    game = read_game(HOME_MADE[name])
    assert (totals(game), Scoresheet(game).scored_hands) == (GAME, 4)
    assert Scoresheet(game).finished == (name != "a prepared sheet with idle formulas")


@pytest.mark.parametrize("name", HOME_MADE)
def test_two_games_of_a_layout_one_under_the_other(name):
    other = HOME_MADE[name].replace("Bob", "Eve")
    found = read(f"{HOME_MADE[name]}\nSecond game\n{other}")
    second = {"Ann": GAME["Ann"], "Eve": GAME["Bob"], "Max": GAME["Max"]}
    assert [totals(each.record.game) for each in found] == [GAME, second]


NIGHTS = {
    "dates across": "Name,2021-09-10,2021-09-24\nAnn,102,90\nBob,88,120\nMax,,77\n",
    "a row each": "Date,Player,Score\n10.9.2021,Ann,102\n,Bob,88\n24.9.2021,Ann,90\n,Bob,120\n,Max,77\n",
    "names in the cells": "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
    "2021-09-10,Ann,102,Bob,88,,\n2021-09-24,Bob,120,Max,77,Ann,90\n",
    "with a winner and an average": "Game,Date,Ann,Bob,Max,Winner\n1,10 Sep 2021,102,88,-,Ann\n"
    "2,24 Sep 2021,90,120,77,Bob\nAverage,,96,104,77,\n",
}  # fmt: skip


@pytest.mark.parametrize("name", NIGHTS)
def test_final_scores_alone(name):
    found = [each.record for each in read(NIGHTS[name])]
    assert [(r.started.day, r.game.totals_only, totals(r.game)) for r in found] == [
        (10, True, {"Ann": 102, "Bob": 88}),
        (24, True, {"Ann": 90, "Bob": 120, "Max": 77}),
    ]


def test_two_tables_side_by_side():
    found = read("Hand,Ann,Bob,,Hand,Eve,Max\n1,11,0,,1,1,10\n2,1,10,,2,12,0\n,,,,3,0,11\n")
    assert [totals(f.record.game) for f in found] == [
        {"Ann": 12, "Bob": 10},
        {"Eve": 13, "Max": 21},
    ]


def test_a_last_hand_like_the_one_before_counts():
    game = read_game("Hand,Ann,Bob\n1,11,0\n2,0,12\n3,10,1\n4,10,1\n")
    assert totals(game) == {"Ann": 31, "Bob": 14}


def test_a_season_is_no_game():
    with refused(ImportReason.NO_HEADER):
        read("Player,Games,Wins,Points\nAnn,2,1,66\nBob,2,0,65\n")


def test_points_that_were_never_filled_in_are_worked_out():
    text = PLAIN.replace("Bob,0,1,1", "Bob,0,1,").replace("Bob,1,1,11", "Bob,1,1,")
    assert totals(read_game(text.replace("2,2,Ann,1,0,0", "2,2,Ann,0,1,1")))["Bob"] == 12


def test_a_slip_of_the_pen_stays_and_is_told():
    (found,) = read(PLAIN.replace("2,2,Bob,1,1,11", "2,2,Bob,1,1,21"))
    assert totals(found.record.game)["Bob"] == 22
    assert found.warnings == [SheetWarning(WarningKind.POINTS_KEPT, 2)]


def test_a_wrong_total_is_told():
    (found,) = read(HOME_MADE["points across"].replace(",22", ",32"))
    assert (totals(found.record.game), found.warnings) == (
        GAME | {"Max": 32},
        [SheetWarning(WarningKind.TOTALS_DIFFER, names=("Max",))],
    )


def test_nothing_is_invented_for_points_alone():
    hands = read_game(HOME_MADE["points across"]).hands
    assert {(h.cards, h.dealer, e.bid, e.tricks) for h in hands for e in h.entries} == {
        (0, None, None, None)
    }


def test_made_follows_from_the_points():
    game = read_game(HOME_MADE["the paper pad"])
    assert [hand.entry(0).made for hand in game.hands] == [True, False, True, True]


@pytest.mark.parametrize(
    ("trump", "suits"), [("cups", "spanish"), ("acorns", "german"), ("hearts", "french")]
)
def test_the_suits_follow_from_the_trumps(trump, suits):
    assert read_game(with_column(PLAIN, "trump", trump)).rules.trump.suits == suits


@pytest.mark.parametrize(
    "title",
    [
        "3 März 2026",
        "Game of 3 Mar 2026",
        "mardi 3 mars 2026",
        "3 de marzo de 2026",
        "March 3rd, 2026",
    ],
)
def test_a_date_in_a_title(title):
    assert read(f'"{title}"\n{PLAIN}')[0].record.started.date() == date(2026, 3, 3)


def test_what_is_passed_over_is_named():
    survey = []
    text = "Rules: no peeking\n" + with_column(PLAIN, "Beers", "2")
    run_job(read_games(text.encode(), ImportOptions(), TODAY, report=survey))
    assert passed_over(survey) == ["Passed over: row 1 (“Rules: no peeking”), the column “Beers”."]
