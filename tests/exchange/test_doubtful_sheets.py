"""Invented sheets that invite a wrong reading, each with the games that it holds."""

import json

import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from tests.exchange.support import read, totals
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
