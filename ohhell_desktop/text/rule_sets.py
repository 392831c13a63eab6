"""The listed rule sets: each one's name, a line on it, and the other names that it goes by."""

from typing import NamedTuple

from ..engine.presets import RULE_SETS
from ..engine.rules import Rules
from .translate import language, later, tr


class About(NamedTuple):
    name: str
    line: str
    also: str = ""


ABOUT = {
    "standard": About(
        # Translators: names of rule sets. Keep those that are a game's own name.
        later("Standard Oh Hell"),
        # Translators: down and up is the number of cards dealt; other numbers are points.
        later("Down from 10 cards and up again; 1 a trick, plus 10 if exact"),
        "Oh Well, Oh Heck, Up and Down the River, Contract Whist, Bust, Elevator",
    ),
    "rising": About(
        # Translators: the hands grow. The hook is the rule that bids may not add up.
        later("Rising"),
        later("Up from 1 card, with no hook; only exact bids score"),
        "Oh Pshaw",
    ),
    "blackout": About(later("Blackout"), later("Down and up again; only exact bids score"), "Blob"),
    "german-bridge": About(
        later("German Bridge"), later("Down and up again; bids and misses count squared")
    ),
    "nomination-whist": About(
        later("Nomination Whist"),
        # Translators: the trump suit changes in a fixed order.
        later("From 7 cards down and up; trump goes round"),
        "Nommy, Noms",
    ),
    "kachuful": About(
        later("Kachuful"),
        later("India: up to 8 cards and down; trump goes round"),
        "Judgement, Judgment, Kachufool",
    ),
    "romanian-whist": About(
        later("Romanian Whist"),
        later("8 cards a player in the deck; 5 plus the bid"),
        "Whist românesc",
    ),
    # Translators: a made zero is a bid of no tricks that was met.
    "plump": About(later("Plump"), later("Sweden: no trump; a made zero scores 5")),
    "rikiki": About(later("Rikiki"), later("Hungary: up and down; 2 a trick, won or lost")),
    "podrida": About(
        later("La Podrida"), later("Argentina: up and down; 3 a trick, won or lost"), "Las Bazas"
    ),
    "escalier": About(
        later("L’Escalier"), later("France: up and down; 5 a trick, won or lost"), "L'Escalier"
    ),
    "wizard": About(later("Wizard"), later("60 cards, up from 1; 20, plus 10 a trick")),
    "seven-truf": About(later("Seven Truf"), later("Four players and 32 cards; 10 a trick")),
    "skull-king": About(
        later("Skull King"), later("Ten hands, bid all at once, with bonuses and wagers")
    ),
    "skull-king-rascal": About(
        later("Skull King, Rascal scoring"),
        later("10 a card if exact, and half of that if one off"),
    ),
    "rage": About(later("Rage"), later("Six colours, down from 10 cards, with bonus cards")),
    "pocha": About(
        later("Pocha"), later("Spain: Spanish cards, up and down; 5 a trick"), "La Pocha"
    ),
    "boerenbridge": About(
        later("Boerenbridge"),
        later("Netherlands: up and down, from a forehead hand"),
        "Op en neer, Chinees poepen",
    ),
    "ascenseur": About(
        later("L’Ascenseur"), later("France: up and down; 2 plus the bid"), "L'Ascenseur"
    ),
    "stiche-raten": About(
        later("Stiche-Raten"),
        later("Germany: two packs of 32, up and down"),
        "Stiche raten, Stichraten, Fahrstuhl",
    ),
    "planowanie": About(
        later("Planowanie"), later("Poland: down to one card; only exact bids score")
    ),
    "fodinha": About(later("Fodinha"), later("Brazil: five lives, and the last one left wins")),
    "raspisnoy": About(
        later("Raspisnoy poker"),
        later("Four players, with blind, misère and golden hands"),
        "Odessa poker, Расписной покер",
    ),
    "oh-well": About(
        later("Oh! Well"), later("Every card is dealt in every hand; first to 100"), "Oh Well"
    ),
}


# What is played where each language is spoken.
_USUAL = {
    "de": ("stiche-raten",),
    "es": ("pocha", "podrida"),
    "fr": ("ascenseur", "escalier"),
    "nl": ("boerenbridge",),
    "pt_BR": ("fodinha",),
    "ro": ("romanian-whist",),
    "sv": ("plump",),
}


def listed_sets() -> list[Rules]:
    """The standard one, then those of the user's country, then the rest."""
    order = dict.fromkeys(("standard", *_USUAL.get(language(), ()), *RULE_SETS))
    return [RULE_SETS[name] for name in order]


def rule_set_name(name: str, changed: bool = False) -> str:
    """A listed set's name, or the name that a table gave its own."""
    shown = tr(ABOUT[name].name) if name in ABOUT else name
    # Translators: {name} is a rule set's.
    return tr("{name}, with changes", name=shown) if changed else shown


def rule_set_line(name: str) -> str:
    return tr(ABOUT[name].line) if name in ABOUT else tr("Rules that you have saved")
