"""Games for tests: the benchmark game, hands played from given numbers, and random play."""

import json
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ohhell_desktop.engine import Scoresheet, enter, new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves import entries
from ohhell_desktop.engine.moves.entries import score_as_it_stands, turn
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.rules import Rules

DATA = Path(__file__).parent / "data"
# "players", and "hands" with "cards" and, in seat order, "bids", "tricks" and "points".
BENCHMARK = json.loads((DATA / "benchmark.json").read_text(encoding="utf-8"))
NAMES = ("Ann", "Bob", "Cara", "Dave", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou")


def table(players=3, ladder="", **rules):
    """A new game for the first of `NAMES`, whose ids are 0, 1, 2 and so on. Ann deals."""
    return new_game(NAMES[:players], Rules(ladder=Ladder(typed=ladder), **rules))


def play_hand(game, bids, tricks=(), *, insist=False):
    """Play the next hand. The numbers are in seat order, for those who are in the hand."""
    hand = game.hands[turn(game).hand]
    seats = [player.id for player in game.players if hand.entry(player.id)]
    for numbers in filter(None, (bids, tricks)):
        by_player = dict(zip(seats, numbers, strict=True))
        for entry in hand.entries:
            game = enter(game, by_player[entry.player], insist=insist)
    return game


def benchmark_game(hands=None):
    """The benchmark game after so many hands, or after all 21."""
    game = new_game(BENCHMARK["players"])
    for hand in BENCHMARK["hands"][:hands]:
        game = play_hand(game, hand["bids"], hand["tricks"])
    return game


def record_of(game, number=0):
    """A game with an id and a date. A higher number is a later day."""
    return GameRecord(f"g{number:012x}", datetime(2024, 1, 5, 20) + timedelta(days=number), game)


def random_number(game, random):
    """A number for the next cell that the hook allows and that lets the tricks add up."""
    cell = turn(game)
    hand = game.hands[cell.hand]
    if cell.part == "bid":
        likely = range(min(hand.cards, 2 * hand.cards // len(hand.entries) + 1) + 1)
        return random.choice([bid for bid in likely if bid != game.forbidden_bid(cell)])
    left = max(0, hand.cards - hand.tricks)
    if sum(not entry.counted for entry in hand.entries) == 1:
        return left
    return min(left, random.choice([hand.entry(cell.player).bid or 0, random.randint(0, left)]))


def play_random_hand(game, random, slips=0.0):
    """Finish the hand in play. `slips` is the chance of an insisted hook, and of a miscount."""
    index = turn(game).hand
    while not game.hands[index].all_counted:
        cell, hand = turn(game), game.hands[index]
        number = random_number(game, random)
        if cell.player == hand.entries[-1].player and random.random() < slips:
            hooked = game.forbidden_bid(cell)
            number = random.randint(0, hand.cards) if hooked is None else hooked
        if (
            cell.part == "tricks"
            and number != hand.entry(cell.player).bid
            and random.random() < slips
        ):
            with suppress(Refusal):
                game = entries.miss(game, index, cell.player)
                continue
        game = enter(game, number, insist=True)
    if game.short_count(game.hands[index]):
        return entries.lose_tricks(game, index)
    return score_as_it_stands(game, index) if game.hands[index].miscounted else game


def play_at_random(game, random, hands=None):
    """Play so many more hands within the rules, or to the end, extra hands included."""
    played = 0
    while played != hands and not Scoresheet(game).finished:
        game, played = play_random_hand(game, random), played + 1
    return game
