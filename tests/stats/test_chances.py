"""Who can still win, against playing out every ending through the engine."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Scoresheet, enter, new_game
from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.moves.seating import sit_out
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.systems import Scoring, Streaks
from ohhell_desktop.engine.trump import TrumpRule
from ohhell_desktop.stats.chances import contenders
from tests.games import NAMES, benchmark_game, play_at_random, play_hand, random_number, table


def endings(game):
    """Every way in which the rest of the game can be typed in."""
    sheet = Scoresheet(game)
    if sheet.finished:
        yield sheet
    elif sheet.turn:
        hand = game.hands[sheet.hand]
        left = hand.cards - hand.tricks
        closes = sheet.turn.part == "tricks" and len(sheet.open_cells) == 1
        for number in [left] if closes else range(left + 1):
            try:
                after = enter(game, number)
            except Refusal:
                continue
            yield from endings(after)


def able(game):
    return {player.id for player in contenders(Scoresheet(game))}


SMALL = [(2, "1, 1, 1, 1"), (2, "1, 3, 1 double"), (3, "1, 2"), (3, "1, 1, 1 misere"), (4, "1, 1")]
KINDS = "tricks-plus-ten", "rising-penalty", "ten-a-trick", "seven-truf"


@pytest.mark.parametrize(("small", "scoring"), list(product(SMALL, KINDS)))
def test_it_agrees_with_playing_out_every_ending(small, scoring):
    random = Random(str((small, scoring)))
    for _ in range(8):
        rules = {"hook": random.random() < 0.7, "barred": random.choice(["none", "none", "all"])}
        game = table(*small, scoring=SCORINGS[scoring], ties="shared", **rules)
        game = play_hand(game, [0] * small[0], [1] + [0] * (small[0] - 1))
        reach = 3 if scoring == "rising-penalty" else 25
        for player in game.players:
            game = adjust(game, 0, player.id, random.randint(0, reach))
        if small[0] > 2 and random.random() < 0.3:
            game = sit_out(game, 1, 0)
        for _ in range(random.choice([0, 0, 1, 2, 3])):
            game = enter(game, random.choice([0, 1]) * (not game.hands[1].all_bid), insist=True)
        assert able(game) == {p.id for end in endings(game) for p in end.winners}


def test_drawing_level_is_a_chance_and_a_point_less_is_none():
    game = play_hand(table(2, "1, 1", scoring=Scoring("made: 10; 0")), [1, 1], [1, 0])
    assert able(game) == {0, 1}
    assert able(adjust(game, 0, 0, 1)) == {0}


def test_a_real_game_gets_an_answer_at_every_key_of_its_last_three_hands():
    game, random = benchmark_game(16), Random(1)
    assert able(benchmark_game(15)) == set()
    while len(game.hands) == 19 and not Scoresheet(game).finished:
        assert able(game)
        game = enter(game, random_number(game, random))


@pytest.mark.parametrize(
    "rules",
    [
        {"scoring": Scoring("made: 10 + bonus; 0")},
        {"scoring": Scoring("made: 30 / makers; 0")},
        {"scoring": Scoring("made: 10; 1 / (off - 2)")},
        {"scoring": replace(SCORINGS["wizard"], streaks=Streaks(2, 50))},
        {"trump": TrumpRule(factors=(2, 1, 1, 1))},
        {"end": "target"},
        {"lost_tricks": 1},
    ],
)
def test_it_is_silent_where_it_cannot_be_sure(rules):
    assert able(play_hand(table(2, "1, 2", **rules), [1, 1], [1, 0])) == set()


def test_it_is_silent_in_a_game_with_bonuses():
    game = new_game(NAMES[:4], RULE_SETS["skull-king"])
    assert able(play_at_random(game, Random(1), 9)) == set()
