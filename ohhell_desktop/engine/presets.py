"""The listed rule sets. A saved game holds its own copy, so these can change freely."""

from typing import Any

from msgspec.structs import replace

from .ladder import Ladder
from .limits import MAX_CARDS
from .rules import Deck, Rules
from .scoring.systems import SCORINGS, Bonus, Scoring, with_zero
from .trump import Suits, Trump, TrumpRule

_EXACT = SCORINGS["exact-only"]
_UP, _UP_AND_DOWN = Ladder("up", "max"), Ladder("up-down", "max")


def _round(*suits: Trump) -> TrumpRule:
    return TrumpRule("rotation", suits)


def _cards(suits: Suits, **options: Any) -> TrumpRule:
    return replace(TrumpRule().with_suits(suits), **options)


_CAPTURES = {
    "Coloured 14": 10,
    "Black 14": 20,
    "Mermaid": 20,
    "Pirate": 30,
    "Skull King": 40,
    "Loot": 20,
}
_SKULL_KING = Rules(
    "skull-king",
    Ladder("up", 10, cut=True),
    Deck(pack_size=70),
    _cards("four-colours", mode="always", suit="black"),
    hook=False,
    bidding="together",
    scoring=Scoring(
        "bid = 0 and made: 10 * cards + bonus + wager; bid = 0: -10 * cards - wager; "
        "made: 20 * bid + bonus + wager; -10 * off - wager",
        bonuses=tuple(Bonus(*capture) for capture in _CAPTURES.items()),
        wagers=(10, 20),
    ),
    ties="shared",
    max_players=8,
    lost_tricks=2,
)
_RASCAL = "made: 10 * cards + bonus + wager; off = 1: 5 * cards + bonus / 2 - wager; -wager"

_SETS = (
    Rules(),
    Rules("rising", _UP, trump=TrumpRule(none_in_last=True), hook=False, scoring=_EXACT),
    Rules("blackout", scoring=_EXACT),
    Rules("german-bridge", scoring=SCORINGS["squares"]),
    Rules("nomination-whist", Ladder(top=7), trump=_round("hearts", "clubs", "diamonds", "spades")),
    Rules(
        "kachuful",
        Ladder("up-down", 8, cut=True),
        trump=_round("spades", "diamonds", "clubs", "hearts"),
        scoring=_EXACT,
    ),
    Rules(
        "romanian-whist",
        Ladder("up-down", 8, turn="per-player", ends_per_player=True),
        Deck(per_player=8),
        scoring=SCORINGS["five-plus-bid"],
        min_players=3,
        max_players=6,
    ),
    Rules(
        "plump", Ladder(turn="per-player"), trump=TrumpRule("never"), scoring=with_zero(_EXACT, "5")
    ),
    *(
        Rules(name, _UP_AND_DOWN, scoring=SCORINGS[name])
        for name in ("rikiki", "podrida", "escalier")
    ),
    Rules("wizard", _UP, Deck(pack_size=60), hook=False, scoring=SCORINGS["wizard"], ties="shared"),
    Rules(
        "seven-truf",
        Ladder(typed="1..7, 8x4, 7..1, 8x4"),
        Deck(pack_size=32),
        scoring=SCORINGS["seven-truf"],
        min_players=4,
        max_players=4,
    ),
    _SKULL_KING,
    replace(
        _SKULL_KING, name="skull-king-rascal", scoring=replace(_SKULL_KING.scoring, formula=_RASCAL)
    ),
    Rules(
        "rage",
        Ladder("down", 10),
        Deck(pack_size=110),
        _cards("six-colours"),
        hook=False,
        scoring=Scoring(
            "made and bid = 0: 5 + bonus; made: 10 + bid + bonus; tricks + bonus",
            bonuses=(Bonus("Bonus Rage", 5), Bonus("Mad Rage", -5)),
        ),
        ties="most-made",
        max_players=8,
    ),
    Rules(
        "pocha",
        Ladder("up-down", "max", turn="per-player", ends_per_player=True),
        Deck(pack_size=40, evened=True),
        _cards("spanish", from_last_card=True),
        scoring=Scoring("made: 10 + 5 * bid; -5 * off"),
        ties="one-card",
        min_players=3,
        max_players=6,
    ),
    Rules(
        "boerenbridge",
        replace(_UP_AND_DOWN, typed="1 forehead, 2..max..1"),
        hook_from=4,
        scoring=SCORINGS["podrida"],
    ),
    Rules("ascenseur", _UP_AND_DOWN, scoring=Scoring("made: 2 + bid; -off")),
    Rules("stiche-raten", _UP_AND_DOWN, Deck(2, 32)),
    Rules(
        "planowanie", Ladder("down", typed="17..2, 1xP", cut=True), scoring=_EXACT, max_players=4
    ),
    Rules(
        "fodinha",
        _UP,
        Deck(pack_size=40),
        scoring=Scoring("off", lowest_wins=True),
        lost_tricks=MAX_CARDS,
        end="lives",
    ),
    Rules(
        "raspisnoy",
        Ladder(typed="1..8, 9x4, 8..1, 9x4 no-trump, 9x4 blind, 9x4 misere, 9x4 golden"),
        Deck(pack_size=36),
        scoring=Scoring(
            "golden: 20 * tricks; misere: -10 * tricks; made and bid = 0: 5; made: 10 * bid; "
            "tricks > bid: tricks; -10 * off"
        ),
        min_players=4,
        max_players=4,
    ),
    Rules(
        "oh-well",
        Ladder(typed="max x P"),
        trump=TrumpRule(from_last_card=True),
        hook=False,
        end="target",
    ),
)

RULE_SETS: dict[str, Rules] = {rules.name: rules for rules in _SETS}
