import csv
from itertools import product

import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.engine.scoring.systems import ZERO_OPTIONS, system_of, with_zero
from tests.games import BENCHMARK, DATA, benchmark_game

EXAMPLES = list(csv.DictReader((DATA / "scoring-examples.csv").read_text("utf-8").splitlines()))
# Made, of the bid and the cards; missed, of the bid, the tricks and their distance.
FORMULAS = {
    "tricks-plus-ten": (lambda b, n: 10 + b, lambda b, t, d: t),
    "exact-only": (lambda b, n: 10 + b, lambda b, t, d: 0),
    "squares": (lambda b, n: 10 + b**2, lambda b, t, d: -(d**2)),
    "short-costs": (lambda b, n: 10 + b, lambda b, t, d: -d if t < b else 0),
    "miss-costs": (lambda b, n: 10 + b, lambda b, t, d: -d),
    "rising-penalty": (lambda b, n: 0, lambda b, t, d: sum(range(1, d + 1))),
    "ten-a-trick": (lambda b, n: 10 * b or 10, lambda b, t, d: -10 * d),
    "five-and-ten": (lambda b, n: 5 + 10 * b, lambda b, t, d: -5 - 5 * d),
    "five-plus-bid": (lambda b, n: 5 + b, lambda b, t, d: -d),
    "wizard": (lambda b, n: 20 + 10 * b, lambda b, t, d: -10 * d),
    "rikiki": (lambda b, n: 10 + 2 * b, lambda b, t, d: -2 * d),
    "podrida": (lambda b, n: 10 + 3 * b, lambda b, t, d: -3 * d),
    "escalier": (lambda b, n: 5 + 5 * b, lambda b, t, d: -5 * d),
    "seven-truf": (lambda b, n: 10 * b or 5 * n, lambda b, t, d: t),
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda row: " ".join(list(row.values())[:3]))
def test_published_examples(example):
    points = SCORINGS[example["scoring"]].points(int(example["bid"]), int(example["tricks"]), 10)
    assert points == int(example["points"])


@pytest.mark.parametrize("system", FORMULAS | SCORINGS)
def test_each_system_follows_its_formula(system):
    made, missed = FORMULAS[system]
    for n in (1, 2, 7, 13):
        for b, t in product(range(n + 1), repeat=2):
            expected = made(b, n) if b == t else missed(b, t, abs(b - t))
            assert SCORINGS[system].points(b, t, n) == expected
    assert SCORINGS[system].lowest_wins == (system == "rising-penalty")


@pytest.mark.parametrize("system", FORMULAS)
def test_a_made_zero_may_score_five_or_five_plus_the_cards(system):
    made, missed = FORMULAS[system]
    for zero, expected in zip(ZERO_OPTIONS, (5, 5 + 7), strict=True):
        scoring = with_zero(SCORINGS[system], zero)
        assert scoring.points(0, 0, 7) == expected
        assert scoring.points(0, 2, 7) == missed(0, 2, 2)
        assert scoring.points(2, 2, 7) == made(2, 7)
        assert system_of(scoring) == system


def test_the_benchmark_game_scores_as_another_keeper_scored_it():
    sheet = Scoresheet(benchmark_game())
    points = [[row.scores[seat].points for seat in range(5)] for row in sheet.rows]
    assert points == [hand["points"] for hand in BENCHMARK["hands"]]
    assert [row.hand.cards for row in sheet.rows] == [hand["cards"] for hand in BENCHMARK["hands"]]


@pytest.mark.parametrize(
    ("hands", "leaders", "total", "finished"),
    [
        (19, ["Ann", "Grandma"], 161, False),
        (20, ["Bob", "Grandma"], 163, False),
        (21, ["Bob"], 176, True),
    ],
)
def test_the_benchmark_game_needs_two_extra_hands(hands, leaders, total, finished):
    sheet = Scoresheet(benchmark_game(hands))
    assert [player.name for player in sheet.leaders] == leaders
    assert (sheet.standings[0].total, sheet.finished) == (total, finished)
