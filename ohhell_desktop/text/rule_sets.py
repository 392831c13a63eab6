"""The listed rule sets: each one's name, a line on it, and the other names that it goes by."""

from typing import NamedTuple

from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Rules

from .i18n import N_, language, tr


class RuleSetInfo(NamedTuple):
    """A listed rule set's name, a line that describes it, and its other names."""

    name: str
    line: str
    also: str = ""


RULE_SET_INFO = {
    "standard": RuleSetInfo(
        # Translators: names of rule sets. Keep those that are a game's own name.
        N_("Standard Oh Hell"),
        # Translators: down and up is the number of cards dealt; other numbers are points.
        N_("Down from 10 cards and up again; 1 a trick, plus 10 if exact"),
        "Oh Well, Oh Heck, Up and Down the River, Contract Whist, Bust, Elevator",
    ),
    "rising": RuleSetInfo(
        # Translators: the hands grow. The hook is the rule that bids may not add up.
        N_("Rising"),
        N_("Up from 1 card, with no hook; only exact bids score"),
        "Oh Pshaw",
    ),
    "blackout": RuleSetInfo(N_("Blackout"), N_("Down and up again; only exact bids score"), "Blob"),
    "german-bridge": RuleSetInfo(
        N_("German Bridge"), N_("Down and up again; bids and misses count squared")
    ),
    "nomination-whist": RuleSetInfo(
        N_("Nomination Whist"),
        # Translators: the trump suit changes in a fixed order.
        N_("From 7 cards down and up; trump goes round"),
        "Nommy, Noms",
    ),
    "kachuful": RuleSetInfo(
        N_("Kachuful"),
        N_("India: up to 8 cards and down; trump goes round"),
        "Judgement, Judgment, Kachufool",
    ),
    "romanian-whist": RuleSetInfo(
        N_("Romanian Whist"),
        N_("8 cards a player in the deck; 5 plus the bid"),
        "Whist românesc",
    ),
    # Translators: a made zero is a bid of no tricks that was met.
    "plump": RuleSetInfo(N_("Plump"), N_("Sweden: no trump; a made zero scores 5")),
    "rikiki": RuleSetInfo(N_("Rikiki"), N_("Hungary: up and down; 2 a trick, won or lost")),
    "podrida": RuleSetInfo(
        N_("La Podrida"), N_("Argentina: up and down; 3 a trick, won or lost"), "Las Bazas"
    ),
    "escalier": RuleSetInfo(
        N_("L’Escalier"), N_("France: up and down; 5 a trick, won or lost"), "L'Escalier"
    ),
    "wizard": RuleSetInfo(N_("Wizard"), N_("60 cards, up from 1; 20, plus 10 a trick")),
    "seven-truf": RuleSetInfo(N_("Seven Truf"), N_("Four players and 32 cards; 10 a trick")),
    "skull-king": RuleSetInfo(
        N_("Skull King"), N_("Ten hands, bid all at once, with bonuses and wagers")
    ),
    "skull-king-rascal": RuleSetInfo(
        N_("Skull King, Rascal scoring"),
        N_("10 a card if exact, and half of that if one off"),
    ),
    "rage": RuleSetInfo(N_("Rage"), N_("Six colours, down from 10 cards, with bonus cards")),
    "pocha": RuleSetInfo(
        N_("Pocha"), N_("Spain: Spanish cards, up and down; 5 a trick"), "La Pocha"
    ),
    "boerenbridge": RuleSetInfo(
        N_("Boerenbridge"),
        N_("Netherlands: up and down, from a forehead hand"),
        "Op en neer, Chinees poepen",
    ),
    "ascenseur": RuleSetInfo(
        N_("L’Ascenseur"), N_("France: up and down; 2 plus the bid"), "L'Ascenseur"
    ),
    "stiche-raten": RuleSetInfo(
        N_("Stiche-Raten"),
        N_("Germany: two packs of 32, up and down"),
        "Stiche raten, Stichraten, Fahrstuhl",
    ),
    "planowanie": RuleSetInfo(
        N_("Planowanie"), N_("Poland: down to one card; only exact bids score")
    ),
    "fodinha": RuleSetInfo(N_("Fodinha"), N_("Brazil: five lives, and the last one left wins")),
    "raspisnoy": RuleSetInfo(
        N_("Raspisnoy poker"),
        N_("Four players, with blind, misère and golden hands"),
        "Odessa poker, Расписной покер",
    ),
    "oh-well": RuleSetInfo(
        N_("Oh! Well"), N_("Every card is dealt in every hand; first to 100"), "Oh Well"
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
_BONUSES = (
    # Translators: cards of Skull King that earn a bonus. These are on small buttons.
    N_("Coloured 14"),
    N_("Black 14"),
    N_("Mermaid"),
    N_("Pirate"),
    N_("Skull King"),
    N_("Loot"),
    # Translators: cards of the game Rage.
    N_("Bonus Rage"),
    N_("Mad Rage"),
)


def listed_sets() -> list[Rules]:
    """The listed rule sets: the standard one, then those of the user's country, then the rest."""
    order = dict.fromkeys(("standard", *_USUAL.get(language(), ()), *RULE_SETS))
    return [RULE_SETS[name] for name in order]


def rule_set_name(name: str, changed: bool = False) -> str:
    """A listed set's name, or the name that a table gave its own."""
    shown = tr(RULE_SET_INFO[name].name) if name in RULE_SET_INFO else name
    # Translators: {name} is a rule set's.
    return tr("{name}, with changes", name=shown) if changed else shown


def bonus_name(name: str) -> str:
    """A listed bonus's name, or the name that a table gave its own."""
    return tr(name) if name in _BONUSES else name


def rule_set_line(name: str) -> str:
    """The line that describes a rule set."""
    return (
        tr(RULE_SET_INFO[name].line) if name in RULE_SET_INFO else tr("Rules that you have saved")
    )
