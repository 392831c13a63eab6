import pickle
import unicodedata
from random import Random

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import Cell, Refusal, Why, enter, new_game, set_trump
from ohhell_desktop.engine.game import Entry
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves.entries import adjust, set_title
from ohhell_desktop.engine.moves.schedule import add_pack, insert_hand, remove_hand, resize_hand
from ohhell_desktop.engine.moves.seating import join, rename
from ohhell_desktop.engine.rules import Deck, Rules
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.engine.validation import check_game
from tests.engine.checks import refused, winners
from tests.games import play_at_random, table


@pytest.mark.parametrize("players", [0, 1, 13])
def test_a_game_has_two_to_twelve_players(players):
    with refused(Why.PLAYER_COUNT, players=players, least=2, most=12):
        new_game([f"Player {seat}" for seat in range(players)])


def test_a_thirteenth_player_cannot_join():
    with refused(Why.PLAYER_COUNT, players=13):
        join(table(12), "Max", 0)


@pytest.mark.parametrize("cards", [0, 53])
def test_a_hand_has_one_to_fifty_two_cards(cards):
    game = table(2, "52", deck=Deck(4))
    for move in (insert_hand, resize_hand):
        with refused(Why.HAND_SIZE, cards=cards):
            move(game, 0, cards)
    with refused(Why.HAND_SIZE, cards=cards):
        Rules(ladder=Ladder(top=cards), deck=Deck(4)).sizes(2)


def test_a_game_has_one_to_two_hundred_hands():
    with refused(Why.HAND_COUNT, hands=201):
        insert_hand(table(2, "1x200"), 0, 1)
    with refused(Why.HAND_COUNT, hands=0):
        remove_hand(table(2, "1"), 0)


def test_a_tie_that_nothing_breaks_is_shared_after_hand_two_hundred():
    game = table(2, "1x198", scoring=Scoring("0"))
    game = play_at_random(game, Random(1))
    assert (len(game.hands), winners(game)) == (200, ["Ann", "Bob"])


def test_a_deck_has_at_most_four_packs():
    with refused(Why.PACK_COUNT):
        table(deck=Deck(5))
    with refused(Why.PACK_COUNT):
        add_pack(table(deck=Deck(4)))


def test_adjustments_notes_and_titles_have_limits():
    game = adjust(set_title(table(), "t" * 200), 0, 0, -9999, "n" * 200)
    with refused(Why.POINTS_RANGE):
        adjust(game, 0, 0, -10000)
    with refused(Why.LONG_TEXT, limit=200):
        adjust(game, 0, 0, 1, "n" * 201)
    with refused(Why.LONG_TEXT, limit=200):
        set_title(game, "t" * 201)


def test_names_are_tidied():
    game = new_game(["  Mary \t Ann\n", "Zoe\u0308", "W" * 40, "👩\u200d🍳"])
    assert [p.name for p in game.players] == ["Mary Ann", "Zoë", "W" * 40, "👩\u200d🍳"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" \t\0", Why.EMPTY_NAME),
        ("\u200b \ufeff", Why.EMPTY_NAME),
        ("W" * 41, Why.LONG_NAME),
        (" ANN", Why.SAME_NAME),
        ("\u200eAnn \u200b", Why.SAME_NAME),
    ],
    ids=["blank", "invisible", "long", "same", "same with invisible marks"],
)
def test_a_wrong_name_is_refused_with_its_seat(name, why):
    with refused(why, seat=3):
        new_game(["Ann", "Bob", name])
    with refused(why, seat=3):
        rename(table(3), ["Ann", "Bob", name])
    with refused(why, seat=3):
        join(table(2), name, 2)


@pytest.mark.parametrize(
    ("index", "damage"),
    [
        (0, {"dealer": 7}),
        (0, {"sitting_out": (7,)}),
        (0, {"entries": (Entry(0), Entry(7))}),
        (0, {"entries": (Entry(0), Entry(0))}),
        (0, {"entries": (Entry(0, bid=1, tricks=1, missed=True), Entry(1))}),
        (0, {"entries": (Entry(0, points=1), Entry(1))}),
        (0, {"kinds": ("golden",)}),
        (1, {"cards": 0}),
        (1, {"dealer": None}),
    ],
)
def test_a_hand_that_no_play_could_leave_is_refused(index, damage):
    game = enter(table(), 1)
    with refused(Why.BROKEN_GAME, where=f"hands[{index}]"):
        check_game(game.with_hand(index, replace(game.hands[index], **damage)))


@pytest.mark.parametrize("damage", [{"id": 0}, {"name": " Bob"}, {"left": True}])
def test_a_table_that_no_play_could_leave_is_refused(damage):
    game = table(2)
    with refused(Why.BROKEN_GAME, where="players"):
        check_game(replace(game, players=(game.players[0], replace(game.players[1], **damage))))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: enter(table(), 1.5), TypeError),
        (lambda: enter(table(), 1, Cell(0, 1, "bids")), ValueError),
        (lambda: set_trump(table(), 0, "Hearts"), ValueError),
        (lambda: new_game(["Ann", "Bob"], first_dealer=2), ValueError),
    ],
)
def test_a_wrong_argument_is_never_stored(call, error):
    with pytest.raises(error):
        call()


def test_a_refusal_can_pass_between_processes():
    refusal = pickle.loads(pickle.dumps(Refusal(Why.HOOKED, bid=1)))
    assert (refusal.why, refusal.facts) == (Why.HOOKED, {"bid": 1})


def test_a_flood_of_accents_is_refused_without_being_composed(monkeypatch):
    lengths, compose = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or compose(form, text),
    )
    with refused(Why.LONG_NAME):
        new_game(["Ann", "a" + "\u0301\u0323" * 200_000])
    assert max(lengths) == len("Ann")
