"""What a game comes to, who pays whom, and how amounts are written."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS, Refusal, Scoresheet
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.moves.seating import join, leave
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.exchange.rules_cell import format_rules, parse_rules
from ohhell_desktop.stats.money import payments, winnings
from ohhell_desktop.text import money
from tests.games import NAMES, play_hand, play_random_hand, table

WAYS = "pairs", "average", "winner", "pool"


def won(totals, way, stake, lowest_wins=False):
    game = final_scores_game(list(zip(NAMES, totals, strict=False)), lowest_wins=lowest_wins)
    rules = replace(game.rules, stake=stake, settling=way)
    cents = winnings(Scoresheet(replace(game, rules=rules)))
    return [cents[seat] for seat in range(len(totals))]


@pytest.mark.parametrize(
    ("totals", "way", "stake", "expected"),
    [
        ((50, 40, 15), "pairs", 10, [450, 150, -600]),
        ((50, 40, 15), "average", 10, [150, 50, -200]),
        ((50, 40, 15), "winner", 10, [450, -100, -350]),
        ((50, 40, 15), "pool", 200, [400, -200, -200]),
        # Two thirds of a cent up, and a third down twice.
        ((11, 10, 10), "average", 1, [1, 0, -1]),
        ((20, 20, 15), "winner", 5, [13, 12, -25]),
        ((9, 9, 9, 1), "pool", 100, [34, 33, 33, -100]),
        ((7, 7), "pool", 100, [0, 0]),
        ((50, 40, 15), "pairs", 0, [0, 0, 0]),
    ],
)
def test_worked_out_on_paper(totals, way, stake, expected):
    assert won(totals, way, stake) == expected
    assert won([-total for total in totals], way, stake, lowest_wins=True) == expected


def test_nothing_is_owed_until_the_game_is_over():
    game = play_hand(table(3, "1,1", stake=5), (1, 0, 1), (1, 0, 0))
    assert set(winnings(Scoresheet(game)).values()) == {0}


def test_going_home_early_earns_nothing_where_the_lowest_wins():
    scoring = replace(SCORINGS["tricks-plus-ten"], lowest_wins=True)
    game = table(3, "1,1", scoring=scoring, hook=False, ties="shared", stake=1)
    game = leave(play_hand(game, (1, 0, 1), (1, 0, 0)), 2)
    sheet = Scoresheet(play_hand(game, (0, 0), (0, 1)))
    assert sheet.totals == {0: 21, 1: 11, 2: 0}
    # Cara settles as if she had Ann's 21.
    assert winnings(sheet) == {0: -10, 1: 20, 2: -10}


def eventful_game(random, way):
    scoring = replace(SCORINGS["exact-only"], lowest_wins=random.random() < 0.4)
    stake, ties = random.choice([1, 5, 7, 250]), random.choice(["shared", "most-made"])
    game = table(
        random.randint(2, 11), "1,2,1", scoring=scoring, ties=ties, stake=stake, settling=way
    )
    while not Scoresheet(game).finished:
        with suppress(Refusal):
            if random.random() < 0.2:
                game = leave(game, random.choice(game.present).id)
            if random.random() < 0.2:
                game = join(game, "Lou", 0, random.randint(-9, 30))
        game = play_random_hand(game, random)
    return game


def assert_settled(balances):
    left, found = Counter(balances), payments(balances)
    for payer, payee, cents in found:
        assert cents > 0
        assert balances[payer] < 0 < balances[payee]
        left[payer] += cents
        left[payee] -= cents
    assert not any(left.values())
    assert len(found) < len(balances)


@pytest.mark.parametrize("way", WAYS)
def test_money_adds_up_to_zero_and_the_payments_settle_it(way):
    random, seen = Random(way), Counter()
    for _ in range(150):
        game = eventful_game(random, way)
        sheet = Scoresheet(game)
        cents = winnings(sheet)
        assert sum(cents.values()) == 0
        assert_settled(cents)
        for player in game.players:
            if not any(hand.entry(player.id) for hand in game.hands):
                assert cents[player.id] == 0
        seen.update(
            ties=len(sheet.winners) > 1,
            leavers=any(player.left for player in game.players),
            late=any(player.start for player in game.players),
            lowest=game.rules.scoring.lowest_wins,
            paid=any(cents.values()),
        )
    assert min(seen.values()) > 10


def test_any_balances_are_settled():
    random = Random(1)
    for _ in range(300):
        cents = [random.randint(-6, 6) * 25 for _ in range(random.randint(1, 24))]
        assert_settled(dict(enumerate([*cents, -sum(cents)])))


def test_equal_and_opposite_balances_are_one_payment():
    assert len(payments({"a": 5, "b": 4, "c": -4, "d": -3, "e": -2})) == 3
    assert len(payments({"a": 6, "b": 5, "c": -5, "d": -3, "e": -3})) == 3


def test_the_rules_cell_names_a_stake_only_where_there_is_one():
    rules = Rules(stake=5, settling="pool")
    assert format_rules(Rules())[1] == ""
    assert format_rules(rules)[1] == "stake=5 settling=pool"
    assert parse_rules(*format_rules(rules)) == rules


@pytest.mark.parametrize(
    ("region", "cents", "written"),
    [
        ("en_US.UTF-8", 123450, "$1,234.50"),
        ("en_GB", -5, "−£0.05"),
        ("de_DE@euro", 123450, "1.234,50\xa0€"),
        ("ja_JP.UTF-8", 50000, "￥500"),
        ("ja_JP.UTF-8", 5, "￥0.05"),
        ("de", 123450, "1.234,50"),
        ("C.UTF-8", 123450, "1,234.50"),
        ("POSIX", 5, "0.05"),
        ("xx_YY", 5, "0.05"),
        ("", 5, "0.05"),
    ],
)
def test_amounts_follow_the_region(monkeypatch, region, cents, written):
    for name in "LC_ALL", "LC_MONETARY", "LANG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(money, "_system_region", region)
    assert money.format_money(cents) == written
    monkeypatch.setattr(money, "_system_region", "fr_CH")
    monkeypatch.setenv("LANG", "sv_SE")
    monkeypatch.setenv("LC_MONETARY", region or "C")
    assert money.format_money(cents) == written


def test_a_typed_stake():
    typed = "0.05", "0,05", "2", " 1.5 ", ".29", "0", "10000"
    assert [*map(money.parse_stake, typed)] == [5, 5, 200, 150, 29, 0, 1_000_000]


@pytest.mark.parametrize("text", ["", "-1", "0.005", "1,000", "1e3", "nan", "10000.01", "²", "."])
def test_what_is_no_stake(text):
    with pytest.raises(ValueError, match="up to 10000"):
        money.parse_stake(text)
