import pytest

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Why, new_game
from ohhell_desktop.engine.moves import schedule
from ohhell_desktop.engine.scoring.systems import with_zero
from tests.engine.checks import refused, sizes, totals
from tests.games import NAMES, play_hand

PAGAT = "10 9 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8 9 10"
UP_AND_DOWN = "1 2 3 4 5 6 7 8 9 10 11 12 13 12 11 10 9 8 7 6 5 4 3 2 1"
# For four players: the ladder, each hand's fixed trump ("." where it is turned up), and scoring.
SETS = {
    "standard": (PAGAT, "." * 19, "tricks-plus-ten"),
    "rising": ("1 2 3 4 5 6 7 8 9 10 11 12 13", "............n", "exact-only"),
    "blackout": (PAGAT, "." * 19, "exact-only"),
    "german-bridge": (PAGAT, "." * 19, "squares"),
    "nomination-whist": ("7 6 5 4 3 2 1 2 3 4 5 6 7", "hcdshcdshcdsh", "tricks-plus-ten"),
    "kachuful": ("1 2 3 4 5 6 7 8 7 6 5 4 3 2 1", "sdchsdchsdchsdc", "exact-only"),
    "romanian-whist": (
        "1 1 1 1 2 3 4 5 6 7 8 8 8 8 7 6 5 4 3 2 1 1 1 1",
        "..........nnnn..........",
        "five-plus-bid",
    ),
    "plump": ("10 9 8 7 6 5 4 3 2 1 1 1 1 2 3 4 5 6 7 8 9 10", "n" * 22, "exact-only"),
    "rikiki": (UP_AND_DOWN, "............n............", "rikiki"),
    "podrida": (UP_AND_DOWN, "............n............", "podrida"),
    "escalier": (UP_AND_DOWN, "............n............", "escalier"),
    "wizard": ("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "..............n", "wizard"),
    "seven-truf": (
        "1 2 3 4 5 6 7 8 8 8 8 7 6 5 4 3 2 1 8 8 8 8",
        ".......nnnn.......nnnn",
        "seven-truf",
    ),
}


@pytest.mark.parametrize("name", SETS)
def test_each_rule_set_for_four(name):
    ladder, trumps, system = SETS[name]
    game = new_game(NAMES[:4], RULE_SETS[name])
    assert sizes(game) == [int(cards) for cards in ladder.split()]
    assert "".join((hand.trump or ".")[0] for hand in game.hands) == trumps
    scoring = with_zero(SCORINGS[system], "5") if name == "plump" else SCORINGS[system]
    assert game.rules.scoring == scoring
    assert game.rules.hooks(1) == (name not in ("rising", "wizard"))
    assert (game.rules.bidding, game.rules.ties) == (
        "dealer-last",
        "shared" if name == "wizard" else "extra-hand",
    )


@pytest.mark.parametrize(
    ("name", "players", "ladder"),
    [
        ("romanian-whist", 3, "111234567888765432111"),
        ("romanian-whist", 6, "111111234567888888765432111111"),
        ("kachuful", 7, "1234567654321"),
        ("skull-king", 8, "12345678"),
        ("pocha", 6, "111111234566666654321" + "1" * 5),
        ("plump", 6, "87654321111112345678"),
        ("nomination-whist", 7, "7654321234567"),
    ],
)
def test_ladders_at_other_tables(name, players, ladder):
    assert RULE_SETS[name].sizes(players) == tuple(map(int, ladder))


def test_rising_ends_without_trump_though_a_card_is_over():
    last = new_game(NAMES[:3], RULE_SETS["rising"]).hands[-1]
    assert (last.cards, last.trump) == (17, "none")


@pytest.mark.parametrize(
    ("name", "players", "least", "most"),
    [("romanian-whist", 2, 3, 6), ("romanian-whist", 7, 3, 6), ("seven-truf", 3, 4, 4)],
)
def test_some_sets_are_for_certain_tables(name, players, least, most):
    with refused(Why.PLAYER_COUNT, players=players, least=least, most=most):
        new_game(NAMES[:players], RULE_SETS[name])


def run(start, stop):
    return list(range(start, stop + 1)) if stop > start else list(range(start, stop - 1, -1))


# For four players: the ladder, and the points of its first hand of two cards or more. The bids are
# 0, 0, 2 and 1; the second player takes one trick, and the third the rest.
LATER_SETS = {
    "skull-king": (run(1, 10), [20, -20, -10, -10]),
    "skull-king-rascal": (run(1, 10), [20, 10, 10, 10]),
    "rage": (run(10, 1), [5, 1, 9, 0]),
    "pocha": ([1] * 4 + run(2, 9) + [10] * 4 + run(9, 2) + [1] * 4, [10, -5, -5, -5]),
    "boerenbridge": (run(1, 13) + run(12, 1), [10, -3, -3, -3]),
    "ascenseur": (run(1, 13) + run(12, 1), [2, -1, -1, -1]),
    "stiche-raten": (run(1, 16) + run(15, 1), [10, 1, 1, 0]),
    "planowanie": (run(13, 2) + [1] * 4, [10, 0, 0, 0]),
    "fodinha": (run(1, 10), [0, 1, 1, 1]),
    "raspisnoy": (run(1, 8) + [9] * 4 + run(8, 1) + [9] * 16, [5, 1, -10, -10]),
    "oh-well": ([13] * 4, [10, 1, 12, 0]),
}


def test_every_set_is_written_out_here():
    assert [*SETS, *LATER_SETS] == list(RULE_SETS)


@pytest.mark.parametrize("name", LATER_SETS)
def test_each_later_set_has_its_ladder_and_scores_a_hand(name):
    ladder, points = LATER_SETS[name]
    game = new_game(NAMES[:4], RULE_SETS[name])
    assert sizes(game) == ladder
    while game.hands[0].cards == 1:
        game = schedule.remove_hand(game, 0)
    game = play_hand(game, (0, 0, 2, 1), (0, 1, game.hands[0].cards - 1, 0))
    assert totals(game) == points


def test_what_else_the_later_sets_have():
    def hands(name, players=4):
        return new_game(NAMES[:players], RULE_SETS[name]).hands

    assert {hand.trump for hand in hands("skull-king")} == {"black"}
    assert [RULE_SETS["pocha"].deck.size(players) for players in (3, 4, 5, 6)] == [36, 40, 40, 36]
    assert {hand.trump for hand in hands("pocha") + hands("oh-well")} == {None}
    assert [hand.kinds for hand in hands("boerenbridge")] == [("forehead",)] + [()] * 24
    assert [hand.cards for hand in hands("planowanie", 2)] == [*run(17, 1), 1]
    last = [kind for hand in hands("raspisnoy") for kind in hand.kinds]
    assert last == ["no-trump"] * 4 + ["blind"] * 4 + ["misere"] * 4 + ["golden"] * 4
    assert [RULE_SETS[n].ties for n in ("skull-king", "rage", "pocha")] == [
        "shared",
        "most-made",
        "one-card",
    ]
