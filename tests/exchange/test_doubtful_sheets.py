"""Invented sheets that invite a wrong reading, each with the games that it holds."""

import json
from datetime import date

import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from tests.exchange.support import read, read_game, totals
from tests.games import DATA
from tests.storage.support import refused

FOLDER = DATA / "doubtful"
CASES = json.loads((FOLDER / "cases.json").read_text("utf-8"))
# What somebody who knows the sheet would answer.
ANSWERS = {
    "finals-with-kitty.csv": {"Kitty": "unused"},
    "two-sams.csv": {"Sam 2": "player"},
    "places.csv": {"winner": "lowest"},
    "low-running-totals.csv": {"winner": "lowest"},
    "ones-and-zeros.csv": {"row-7": "hand", "winner": "highest"},
}
NO_GAMES = {"log.json": ImportReason.OTHER_FORMAT, "winner-only.csv": ImportReason.NO_HEADER}


def read_case(case, answers):
    options = dict(zip(case["args"][::2], case["args"][1::2], strict=True))
    scoring = SCORINGS.get(options.get("--scoring"))
    return read((FOLDER / case["file"]).read_bytes(), scoring=scoring, answers=answers)


@pytest.mark.parametrize(
    "case",
    [case for case in CASES if case["games"] and case["file"] not in NO_GAMES],
    ids=lambda case: case["file"],
)
def test_each_gives_its_totals(case):
    games = [each.record.game for each in read_case(case, ANSWERS.get(case["file"], {}))]
    assert [*map(totals, games)] == [game["totals"] for game in case["games"]]
    if case.get("unmarked"):
        assert not [mark for game in games for hand in game.hands for mark in game.marks(hand)]


@pytest.mark.parametrize("name", ANSWERS)
def test_a_real_doubt_is_asked_about_with_the_winners_of_each_answer(name):
    with pytest.raises(SheetError) as caught:
        read((FOLDER / name).read_bytes())
    answers = caught.value.facts["question"].answers
    assert len(answers) > 1
    assert all(answer.winners for answer in answers)


def test_places_are_won_by_the_lowest():
    found = read((FOLDER / "places.csv").read_bytes(), answers=ANSWERS["places.csv"])
    winners = [Scoresheet(each.record.game).winners[0].name for each in found]
    assert winners == ["Mira", "Mira", "Mira", "Rudi"]


@pytest.mark.parametrize("name", NO_GAMES)
def test_a_file_with_no_games_is_refused_for_its_real_cause(name):
    with refused(NO_GAMES[name]):
        read((FOLDER / name).read_bytes())


FOUR_HANDS = "1,11,0,10\n2,0,12,10\n3,13,10,0\n4,10,0,11\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Player,Score,League pts\n"
        "2025-01-03,Ann,112,3\n2025-01-03,Bob,80,1\n2025-01-03,Cy,95,2\n"
        "2025-01-10,Ann,120,3\n2025-01-10,Bob,99,2\n2025-01-10,Cy,72,1\n",
        f"Hand,Ann,Bob,Cy\n{FOUR_HANDS}Total,34,22,31\nLeague,3,1,2\n",
    ],
    ids=["column", "row"],
)
def test_league_points_are_not_taken_for_places_that_make_the_lowest_win(sheet):
    with refused(ImportReason.QUESTION):
        read(sheet)
    found = read(sheet, answers={"winner": "highest"})
    assert {Scoresheet(each.record.game).winners[0].name for each in found} == {"Ann"}


@pytest.mark.parametrize("miss", ["●", "•", ""])
def test_a_blob_or_a_blank_is_a_miss_however_many_a_player_has(miss):
    hands = "1,0,11,10\n2,11,12,0\n3,0,10,11\n4,10,0,11\n5,0,13,10\n6,0,0,12\n7,11,10,0\n"
    sheet = f"Round,Mum,Dad,Ollie\n{hands.replace(',0', f',{miss}')}Total,32,56,54\n"
    assert totals(read_game(sheet)) == {"Mum": 32, "Dad": 56, "Ollie": 54}


def test_a_league_table_with_games_played_is_no_game():
    league = "Player,Played,Wins,Points\nAnn,3,2,281\nBob,3,1,240\nCy,2,0,131\n"
    assert totals(read_game(f"Hand,Ann,Bob,Cy\n{FOUR_HANDS}\n{league}")) == {
        "Ann": 34,
        "Bob": 22,
        "Cy": 31,
    }


def test_suits_down_the_side_are_no_players():
    sheet = (
        "Trumps,Ann,Bob,Cy\nHearts,2/2,1/1,1/0\nClubs,0/0,1/1,0/1\nSpades,1/1,0/0,1/0\n"
        "Hearts,1/0,0/0,2/2\nClubs,1/1,1/2,0/0\nSpades,2/2,0/0,1/2\n"
    )
    game = read_game(sheet, scoring=SCORINGS["tricks-plus-ten"], answers={"column-2": "bid/tricks"})
    assert totals(game) == {"Ann": 56, "Bob": 54, "Cy": 25}


def test_a_date_with_dots_beside_a_title_dates_the_game():
    (found,) = read(f"Silvester,,31.12.2022\nRunde,Ann,Bob,Cy\n{FOUR_HANDS}")
    assert found.record.started.date() == date(2022, 12, 31)


def test_marks_under_the_word_made_are_no_heading():
    sheet = (
        "Cards,3,,,2,,,1,,\n,Bid,Made,Points,Bid,Made,Points,Bid,Made,Points\n"
        "Ann,2,✓,12,1,✗,0,0,✓,10\nBob,0,✗,0,1,✓,11,1,✓,11\nCy,0,✓,10,1,✓,11,1,✗,0\n"
    )
    game = read_game(sheet)
    assert totals(game) == {"Ann": 22, "Bob": 22, "Cy": 21}
    assert [hand.cards for hand in game.hands] == [3, 2, 1]
