import csv
import json
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ohhell_desktop.engine.moves import entries
from ohhell_desktop.engine.moves.entries import enter, set_trump
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.formula import FUNCTIONS, JOINERS, WORDS, tokenize
from ohhell_desktop.engine.scoring.systems import Scoring, Streaks
from ohhell_desktop.engine.trump import TrumpRule
from ohhell_desktop.exchange.rules_cell import parse_rules
from ohhell_desktop.storage import gamefile
from ohhell_desktop.text.errors import error_message
from tests.engine.checks import refused, totals
from tests.games import DATA, play_hand, record_of, table
from tests.strategies import old_numbers


def points(formula, bid=2, tricks=2, cards=5):
    return Scoring(formula).points(bid, tricks, cards)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("(1 + 2) * -3", -9),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("12 / 2 / 3", 2),
        ("2 × bid − 1", 3),
        ("min(bid, 1, 5) + max(0, cards) + abs(-3)", 9),
        ("MADE: 1\n\n 2;", 1),
        ("bid != 2 or not made: 1; bid >= 2 and bid <= 2 and cards > 4 and off < 1: 2; 3", 2),
        ("made or bid = 0 and not made: 1; 0", 1),
        ("(made or bid = 0) and not not not made: 1; 0", 0),
        ("bid = 2: 1; made: 2; 3", 1),
        ("off != 0 and 1 / off = 1: 5; 6", 6),
    ],
)
def test_the_language(formula, expected):
    assert points(formula) == expected


@pytest.mark.parametrize(
    ("formula", "reason", "line", "found"),
    [
        ("", "ends early", 1, ""),
        ("made: 10 +; 0", "ends early", 1, ""),
        ("made: 10 + bdi; 0", "unknown", 1, "bdi"),
        ("made: 1; 2.5", "unknown", 2, "2.5"),
        ("__import__('os')", "unknown", 1, "__import__"),
        ("٣", "unknown", 1, "٣"),
        ("made: 10 bid; 0", "unexpected", 1, "bid"),
        ("2 ** 9", "unexpected", 1, "*"),
        ("1 < bid < 3: 1; 0", "unexpected", 1, "<"),
        ("abs(1, 2)", "unexpected", 1, ","),
        ("made: (1 + 2; 0", "open bracket", 1, "("),
        ("10 * made", "needs number", 1, "made"),
        ("bid: 1; 0", "needs condition", 1, "bid"),
        ("10; made: 1; 0", "no condition", 1, "10"),
        ("made: 1; off = 1: 0", "last has condition", 2, "off = 1"),
        ("made: 1; bid / (2 - 2)", "divides by zero", 2, "(2 - 2)"),
        ("10000", "big number", 1, "10000"),
        ("9999 * 9999 * 2", "too many points", 1, "9999 * 9999 * 2"),
        ("(" * 21 + "1" + ")" * 21, "too deep", 1, "("),
        ("made: 1;" * 20 + "0", "too many lines", 21, "0"),
        ("1+" * 500 + "1", "too long", 1, ""),
    ],
)
def test_a_mistake_is_refused_before_play_with_its_place_and_cause(formula, reason, line, found):
    with refused(Why.FORMULA_MISTAKE, reason=reason, line=line, found=found):
        table(scoring=Scoring(formula))


def test_the_limits_themselves_are_allowed():
    assert points("(" * 20 + "1" + ")" * 20) == 1
    assert points("bid = 0: 1;" * 19 + "7") == 7
    assert points("1+" * 499 + "10") == 509
    assert points("-" * 999 + "1") == -1


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("made: 1; 10 / tricks", "divides by zero"),
        ("made: 1; 9999 * 9999 * (bid + 1)", "too many points"),
    ],
)
def test_a_mistake_that_needs_certain_numbers_refuses_that_entry(formula, reason):
    game = enter(play_hand(table(2, "2, 1", scoring=Scoring(formula)), (1, 2)), 2)
    with refused(Why.FORMULA_FAILS, reason=reason, line=2, bid=1, tricks=0):
        enter(game, 0)
    played = play_hand(table(2, "2, 1"), (1, 2), (0, 2))
    with refused(Why.FORMULA_FAILS, line=2):
        entries.change_rules(played, game.rules)
    with refused(Why.FORMULA_FAILS, line=2):
        gamefile.decode(gamefile.encode(record_of(replace(played, rules=game.rules))))


def test_nothing_that_is_typed_does_more_than_score_or_get_refused():
    random, scored = Random(1), 0
    pieces = [
        *WORDS,
        *FUNCTIONS,
        *JOINERS,
        *"+-*/()=<>,:;0129 ",
        "9999",
        "!=",
        ".",
        "[",
        "'",
        "\0",
        "²",
    ]
    seeds = [rules.scoring.formula for rules in RULE_SETS.values()]
    for _ in range(6000):
        words = [token.text for token in tokenize(random.choice(seeds))]
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(words) + 1)
            words[at : at + random.randrange(3)] = [random.choice(pieces)] * random.choice(
                [1, 1, 1, 400]
            )
        try:
            scored += isinstance(
                points(" ".join(words), random.randint(0, 52), random.randint(0, 52)), int
            )
        except Refusal as refusal:
            assert "ine " in error_message(refusal)  # noqa: PT017
    assert 100 < scored < 5900


def test_the_words_of_the_hand():
    formula = "forehead: 1000 * hand + 100 * players + 10 * bids + makers; 0"
    game = table(3, "1, 2 forehead double", scoring=Scoring(formula), ties="shared")
    game = play_hand(play_hand(game, (0, 0, 0), (0, 0, 1)), (1, 2, 0), (1, 1, 0))
    assert totals(game) == [2 * 2332] * 3


def by_version_1(numbers, b, t, n):
    if b == t == 0 and (zero := numbers["zero"]) is not None:
        return zero["base"] + zero["per_card"] * n
    if b == t:
        return sum(x * y for x, y in zip(numbers["made"].values(), (1, b, b**2), strict=True))
    d = abs(b - t)
    sizes = 1, t, b, d, d**2, sum(range(d + 1))
    return sum(
        x * y for x, y in zip(numbers["short" if t < b else "over"].values(), sizes, strict=True)
    )


def in_order(numbers):
    order = (
        "base",
        "per_trick",
        "per_bid",
        "per_bid_squared",
        "per_miss",
        "per_miss_squared",
        "rising",
        "per_card",
    )
    return {
        key: terms and {t: terms[t] for t in order if t in terms} for key, terms in numbers.items()
    }


@settings(max_examples=200)
@given(old_numbers(st.integers(-2, 2) | st.sampled_from([-9999, 9999, 10])).map(in_order))
def test_any_numbers_of_version_1_give_the_same_points_from_a_file_and_from_a_cell(numbers):
    stored = json.loads((DATA / "format-1" / "game.ohhell").read_bytes())
    stored["record"]["game"]["rules"]["scoring"] |= numbers
    scoring = gamefile.decode(json.dumps(stored).encode()).game.rules.scoring
    cell = " ".join(
        f"scoring.{key}.{t}={n}" for key, terms in numbers.items() for t, n in (terms or {}).items()
    )
    assert parse_rules("custom", cell).scoring == scoring
    for b, t, n in (*product(range(4), range(4), [7]), (52, 52, 52), (0, 52, 52), (52, 0, 52)):
        assert scoring.points(b, t, n) == by_version_1(numbers, b, t, n)


with (DATA / "published-scores.csv").open(encoding="utf-8") as file:
    PUBLISHED = list(csv.DictReader(file))


@pytest.mark.parametrize(
    "row", PUBLISHED, ids=lambda row: f"{row['game']} {row['bid']} {row['tricks']}"
)
def test_published_scores(row):
    """Ann has the row's numbers in the last hand, after as many hands as her streak needs."""
    bid, tricks, streak = int(row["bid"]), int(row["tricks"]), int(row["streak"] or 0)
    cards, rules = int(row["cards"] or 9), RULE_SETS[row["set"] or "standard"]
    scoring = replace(rules.scoring, formula=row["formula"] or rules.scoring.formula)
    if row["streak"]:
        scoring = replace(scoring, streaks=Streaks(5, 5, 5, 5))
    trump = replace(TrumpRule(from_last_card=True).with_suits("spanish"), factors=(2, 1, 1, 1))
    hands = max(1, abs(streak))
    game = table(2, f"{cards}x{hands} {row['kind']}", scoring=scoring, trump=trump, hook=False)
    game = set_trump(game, hands - 1, row["trump"] or None)
    for figure in filter(row.get, ("bonus", "wager")):
        game = entries.set_points(game, hands - 1, 0, figure, int(row[figure]))
    for _ in range(hands):
        game = play_hand(
            game, () if row["kind"] == "misere" else (bid, 0), (tricks, cards - tricks)
        )
    assert Scoresheet(game).rows[hands - 1].scores[0].points == int(row["points"])
