"""Hypothesis strategies for names, rules and games."""

from contextlib import suppress
from random import Random
from typing import get_args

from hypothesis import strategies as st
from msgspec.structs import replace

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Refusal, Scoresheet, enter, new_game
from ohhell_desktop.engine.ladder import HAND_KINDS, LADDER_SHAPES, Ladder
from ohhell_desktop.engine.moves import entries
from ohhell_desktop.engine.moves.entries import adjust, set_trump
from ohhell_desktop.engine.moves.seating import join, leave, sit_out
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.engine.rules import Deck, Rules, Settling
from ohhell_desktop.engine.scoring.systems import ZERO_OPTIONS, Scoring, Streaks, with_zero
from ohhell_desktop.engine.scoring.version_1 import formula_from
from ohhell_desktop.engine.trump import SUITS, TRUMPS, SeatRole, TrumpRule
from tests.games import NAMES, play_random_hand, random_number

AWKWARD = (
    *("=SUM(A1)", "+1", "-Bob", "@home", "'quoted", "'=1", 'Al "Ace" Lee', "Lee, Jr.", "a;b"),
    *("O'Neil", "Zoë", "Straße", "李明", "سارة", "🂡 Ace", "<b>Bo</b>", "R&D", "%1", "{0}"),
    *("007", "4/4", "total", "Ann bid", "W" * 40),
)
names = st.one_of(
    st.sampled_from(NAMES),
    st.sampled_from(AWKWARD),
    st.text(min_size=1, max_size=12).map(clean_text).filter(name_key),
)
notes = st.sampled_from(("", "revoked", *AWKWARD))
trumps = st.sampled_from(TRUMPS)

_points, _flag = st.integers(-20, 20), st.booleans()
_MISS = "base", "per_trick", "per_bid", "per_miss", "per_miss_squared", "rising"


def old_numbers(points):
    """A scoring as version 1 stored it."""

    def terms(*names):
        return st.fixed_dictionaries(dict.fromkeys(names, points))

    made, zero = terms("base", "per_bid", "per_bid_squared"), terms("base", "per_card")
    return st.fixed_dictionaries(
        {"made": made, "over": terms(*_MISS), "short": terms(*_MISS), "zero": st.none() | zero}
    )


_formulas = st.one_of(
    old_numbers(_points).filter(lambda numbers: numbers["made"]["base"] > 0).map(formula_from),
    st.sampled_from([rules.scoring.formula for rules in RULE_SETS.values()]),
    st.just(
        "made: 40 - 10 * makers + hand; bids > cards or blind: -bid; max(0, players - bonus) / 2"
    ),
)
_streaks = st.builds(Streaks, st.integers(0, 3), _points, st.integers(0, 3), _points, _flag)
_listed = st.sampled_from(list(SCORINGS.values()))
scorings = st.one_of(
    _listed,
    st.builds(
        with_zero, st.builds(replace, _listed, streaks=_streaks), st.sampled_from(ZERO_OPTIONS)
    ),
    st.builds(Scoring, _formulas, _flag, st.just(Streaks()) | _streaks),
)
roles = st.sampled_from(get_args(SeatRole))
kinds = st.sampled_from([(), (), (), *((kind,) for kind in HAND_KINDS), ("blind", "double")])
trump_rules = st.just(TrumpRule()) | st.builds(
    TrumpRule,
    st.sampled_from(["turned", "chosen", "rotation", "always", "never"]),
    st.lists(trumps, min_size=1, max_size=5).map(tuple),
    trumps,
    *[_flag] * 3,
    chooser=roles,
).flatmap(
    lambda rule: st.builds(
        replace,
        st.sampled_from(list(SUITS)).map(rule.with_suits),
        factors=st.sampled_from([(), (2, 1, 3, 1)]),
    )
)
# Each deals at least a card to each of twelve players.
decks = st.just(Deck()) | st.builds(
    Deck, st.integers(1, 4), st.sampled_from([24, 32, 40, 52, 60]), st.sampled_from([0, 0, 3, 8])
)


def tables(players):
    """The names of so many different people."""
    return st.lists(names, min_size=players, max_size=players, unique_by=name_key)


@st.composite
def ladders(draw, players, deck):
    """A ladder that a deck of so many cards can deal."""
    most = min(12, deck // players)
    if draw(st.integers(0, 2)) == 0:
        sizes = draw(st.lists(st.integers(1, most), min_size=1, max_size=8))
        return Ladder(typed=",".join(" ".join([str(size), *draw(kinds)]) for size in sizes))
    top = draw(st.integers(1, most) | st.sampled_from(["standard", "max"]))
    return Ladder(
        draw(st.sampled_from(LADDER_SHAPES)),
        top,
        draw(st.integers(1, top)) if isinstance(top, int) else 1,
        draw(st.integers(1, 2)),
        draw(st.sampled_from(["once", "twice", "per-player"])),
        draw(_flag),
        double_last=draw(_flag),
    )


def _deals(rules, players):
    deck = rules.deck.size(players)
    return max(rules.ladder.rungs(players, deck)).cards * players <= deck


@st.composite
def rules(draw, players):
    """A listed rule set or a table's own rules, which so many players can play."""
    if draw(st.integers(0, 3)) == 0:
        fitting = [r for r in RULE_SETS.values() if r.min_players <= players <= r.max_players]
        return draw(st.sampled_from([r for r in fitting if _deals(r, players)]))
    deck, stake = draw(decks), draw(st.sampled_from([0, 0, 0, 5, 250]))
    return Rules(
        draw(st.sampled_from(["standard", "Friday", "=Ours, really"])),
        draw(ladders(players, deck.size(players))),
        deck,
        draw(trump_rules),
        draw(_flag),
        draw(st.integers(1, 4)),
        draw(st.sampled_from(["dealer-last", "dealer-first", "together"])),
        draw(scorings),
        draw(st.sampled_from(["extra-hand", "one-card", "most-made", "shared"])),
        leads=draw(roles),
        hidden_bids=draw(st.sampled_from([False, False, False, True])),
        lost_tricks=draw(st.sampled_from([0, 0, 2])),
        stake=stake,
        settling=draw(st.sampled_from(get_args(Settling))) if stake else "pairs",
    )


@st.composite
def new_games(draw, max_players=12):
    players = draw(st.integers(2, min(5, max_players)) | st.integers(2, max_players))
    return new_game(draw(tables(players)), draw(rules(players)), draw(st.integers(0, players - 1)))


def _event(game, index, random):
    """Something that happens before a hand. The table or the deck may refuse it."""
    player = random.choice(game.hands[index].entries).player
    match random.randrange(6):
        case 5:
            figure = random.choice(["bonus", "wager"])
            return entries.set_points(game, index, player, figure, random.randint(-2, 4) * 10)
        case 0:
            seat, start = random.randint(0, len(game.players)), random.randint(-30, 60)
            return join(game, random.choice(NAMES + AWKWARD), seat, random.choice([0, start]))
        case 1:
            return leave(game, player)
        case 2:
            return sit_out(game, index, player)
        case 3:
            return adjust(game, index, player, random.randint(-15, 15), random.choice(AWKWARD))
    return set_trump(game, index, random.choice(game.rules.trump.trumps))


@st.composite
def games(draw, finished=None, eventful=None, max_players=12):
    """A played game with at least one scored hand, unless it is unfinished and has only one.

    An eventful one has late arrivals, leavers, hands sat out, adjustments, entered trumps, insisted
    hooks and hands scored as they stand. Where `finished` or `eventful` is None, it is drawn.
    """
    game, random = draw(new_games(max_players)), Random(draw(st.integers(0, 2**32)))
    finished = draw(_flag) if finished is None else finished
    eventful = draw(st.integers(0, 2)) > 0 if eventful is None else eventful
    stop = None if finished else random.randint(min(1, len(game.hands) - 1), len(game.hands) - 1)
    index = 0
    while index != stop and not Scoresheet(game).finished:
        while eventful and random.random() < 0.4:
            with suppress(Refusal):
                game = _event(game, index, random)
        game, index = play_random_hand(game, random, 0.15 * eventful), index + 1
    if not finished:
        hand = game.hands[min(index, len(game.hands) - 1)]
        for _ in range(random.randrange(len(hand.parts) * len(hand.entries)) * (not hand.scored)):
            game = enter(game, random_number(game, random))
    return game
