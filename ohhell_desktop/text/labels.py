"""What suits, kinds of hand, rule sets and scoring systems are called."""

from ohhell_desktop.engine.game import Hand
from ohhell_desktop.engine.ladder import HandKind
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.formula import split_lines
from ohhell_desktop.engine.scoring.systems import (
    CUSTOM,
    MADE_ZERO,
    SCORINGS,
    WRITTEN,
    Scoring,
    system_of,
)
from ohhell_desktop.engine.trump import COLOURS, Suits, Trump

from .formula import in_words
from .i18n import N_, tr
from .rule_sets import rule_set_name

_SUITS: dict[Trump, str] = {
    # Translators: suits, in the form that stands alone and in "{suit} are trump".
    "spades": N_("Spades"),
    "hearts": N_("Hearts"),
    "diamonds": N_("Diamonds"),
    "clubs": N_("Clubs"),
    # Translators: Spanish suits: oros, copas, espadas, bastos.
    "coins": N_("Coins"),
    "cups": N_("Cups"),
    "swords": N_("Swords"),
    "batons": N_("Batons"),
    # Translators: German suits: Eichel, Grün, Schellen.
    "acorns": N_("Acorns"),
    "leaves": N_("Leaves"),
    "bells": N_("Bells"),
    # Translators: colours, which are the suits of Rage and Skull King.
    "red": N_("Red"),
    "orange": N_("Orange"),
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "blue": N_("Blue"),
    "purple": N_("Purple"),
    "black": N_("Black"),
    "none": N_("No trump"),
}
# Each kind's name, and what it means.
_KINDS: dict[HandKind, tuple[str, str]] = {
    "no-trump": (N_("No trump"), N_("A no-trump hand has no trump.")),
    # Translators: kinds of hand, in a narrow column.
    "blind": (N_("Blind"), N_("In a blind hand, you bid before you see your cards.")),
    "forehead": (N_("Forehead"), N_("In a forehead hand, you see every card but your own.")),
    # Translators: a hand that counts twice.
    "double": (N_("Double"), N_("A double hand counts twice.")),
    "misere": (N_("Misère"), N_("In misère nobody bids; each counts as a bid of 0.")),
    # Translators: "made" is a bid that was exactly met.
    "golden": (N_("Golden"), N_("In a golden hand nobody bids; each counts as made.")),
}
_SCORINGS = {
    "tricks-plus-ten": N_("1 a trick, plus 10 if exact"),
    "exact-only": N_("10 plus the bid, only if exact"),
    "squares": N_("Squares: 10 plus the bid squared"),
    # Translators: taking too few tricks loses points.
    "short-costs": N_("10 plus the bid; falling short costs"),
    "miss-costs": N_("10 plus the bid; any miss costs"),
    "rising-penalty": N_("Penalties only; the lowest total wins"),
    # Translators: 10 points a trick are won for an exact bid, and lost for a miss.
    "ten-a-trick": N_("10 a trick, won or lost"),
    # Translators: a miss costs 5 points for each trick off.
    "five-and-ten": N_("5, plus 10 a trick; misses cost 5s"),
    "five-plus-bid": N_("5 plus the bid; any miss costs"),
    "wizard": N_("Wizard: 20, plus 10 a trick"),
    "rikiki": N_("Rikiki: 10, plus 2 a trick"),
    "podrida": N_("Podrida: 10, plus 3 a trick"),
    "escalier": N_("Escalier: 5, plus 5 a trick"),
    "seven-truf": N_("Seven Truf: 10 a trick; zero scores by cards"),
    CUSTOM: N_("Our own scoring"),
    # Translators: in place of a scoring, for an imported game whose points none explains.
    WRITTEN: N_("Points as written"),
}


def trump_name(trump: Trump) -> str:
    return tr(_SUITS[trump])


def trump_sentence(trump: Trump | None) -> str:
    if trump is None or trump == "none":
        return tr("No trump") if trump else tr("Trump not entered")
    if trump in COLOURS:
        # Translators: "Trump: {colour}" will do.
        return tr("{colour} is trump", colour=trump_name(trump))
    # Translators: "Trump: {suit}" will do. It must fit the TV's top line.
    return tr("{suit} are trump", suit=trump_name(trump))


def kind_name(kind: HandKind) -> str:
    return tr(_KINDS[kind][0])


def kind_sentence(kind: HandKind) -> str:
    return tr(_KINDS[kind][1])


def kinds_of(hand: Hand) -> str:
    """The names of a hand's special kinds. No trump is left out, because the trump says so."""
    return ", ".join(kind_name(kind) for kind in hand.kinds if kind != "no-trump")


def scoring_name(system: str) -> str:
    return tr(_SCORINGS[system if system in _SCORINGS else CUSTOM])


def scoring_title(rules: Rules) -> str:
    """The name of a game's scoring. A rule set's own formula goes by the set's name."""
    listed_set, scoring = RULE_SETS.get(rules.name), rules.scoring
    if system_of(scoring) == CUSTOM and listed_set and _scores_alike(listed_set.scoring, scoring):
        # Translators: {name} is a rule set's.
        return tr("Scored as {name}", name=rule_set_name(rules.name))
    return formula_title(scoring)


def _scores_alike(one: Scoring, other: Scoring) -> bool:
    return (one.formula, one.lowest_wins) == (other.formula, other.lowest_wins)


def formula_title(scoring: Scoring) -> str:
    """The name of a listed system, with the points for a made zero where those are not its own."""
    system = system_of(scoring)
    if system == CUSTOM or _scores_alike(SCORINGS[system], scoring):
        return scoring_name(system)
    condition, points = split_lines(scoring.formula)[0]
    # The name of a system that has its own rule for zero would no longer be true.
    if condition != MADE_ZERO or SCORINGS[system].formula.startswith(MADE_ZERO):
        return scoring_name(CUSTOM)
    # Translators: {name} is a scoring system's, and {points} are for a bid of zero that is made.
    return tr("{name}; {points} for zero", name=scoring_name(system), points=in_words(points))


def suit_set_names() -> dict[Suits, str]:
    return {
        "french": tr("French: spades, hearts, diamonds, clubs"),
        "spanish": tr("Spanish: coins, cups, swords, batons"),
        "german": tr("German: acorns, leaves, hearts, bells"),
        "four-colours": tr("Four colours"),
        "six-colours": tr("Six colours"),
    }
