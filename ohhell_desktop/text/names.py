"""What suits, kinds of hand, rule sets and scoring systems are called."""

from ..engine.game import Hand
from ..engine.ladder import Kind
from ..engine.presets import RULE_SETS
from ..engine.rules import Rules
from ..engine.scoring import CUSTOM, WRITTEN, system_of
from ..engine.trump import COLOURS, Suits, Trump
from .rule_sets import rule_set_name
from .translate import later, tr

_SUITS: dict[Trump, str] = {
    # Translators: suits, in the form that stands alone and in "{suit} are trump".
    "spades": later("Spades"),
    "hearts": later("Hearts"),
    "diamonds": later("Diamonds"),
    "clubs": later("Clubs"),
    # Translators: Spanish suits: oros, copas, espadas, bastos.
    "coins": later("Coins"),
    "cups": later("Cups"),
    "swords": later("Swords"),
    "batons": later("Batons"),
    # Translators: German suits: Eichel, Grün, Schellen.
    "acorns": later("Acorns"),
    "leaves": later("Leaves"),
    "bells": later("Bells"),
    # Translators: colours, which are the suits of Rage and Skull King.
    "red": later("Red"),
    "orange": later("Orange"),
    "yellow": later("Yellow"),
    "green": later("Green"),
    "blue": later("Blue"),
    "purple": later("Purple"),
    "black": later("Black"),
    "none": later("No trump"),
}
# Each kind's name, and what it means.
_KINDS: dict[Kind, tuple[str, str]] = {
    "no-trump": (later("No trump"), later("A no-trump hand has no trump.")),
    # Translators: kinds of hand, in a narrow column.
    "blind": (later("Blind"), later("In a blind hand, you bid before you see your cards.")),
    "forehead": (later("Forehead"), later("In a forehead hand, you see every card but your own.")),
    # Translators: a hand that counts twice.
    "double": (later("Double"), later("A double hand counts twice.")),
    "misere": (later("Misère"), later("In misère nobody bids; each counts as a bid of 0.")),
    # Translators: "made" is a bid that was exactly met.
    "golden": (later("Golden"), later("In a golden hand nobody bids; each counts as made.")),
}
_SCORINGS = {
    "tricks-plus-ten": later("1 a trick, plus 10 if exact"),
    "exact-only": later("10 plus the bid, only if exact"),
    "squares": later("Squares: 10 plus the bid squared"),
    # Translators: taking too few tricks loses points.
    "short-costs": later("10 plus the bid; falling short costs"),
    "miss-costs": later("10 plus the bid; any miss costs"),
    "rising-penalty": later("Penalties only; the lowest total wins"),
    # Translators: 10 points a trick are won for an exact bid, and lost for a miss.
    "ten-a-trick": later("10 a trick, won or lost"),
    # Translators: a miss costs 5 points for each trick off.
    "five-and-ten": later("5, plus 10 a trick; misses cost 5s"),
    "five-plus-bid": later("5 plus the bid; any miss costs"),
    "wizard": later("Wizard: 20, plus 10 a trick"),
    "rikiki": later("Rikiki: 10, plus 2 a trick"),
    "podrida": later("Podrida: 10, plus 3 a trick"),
    "escalier": later("Escalier: 5, plus 5 a trick"),
    "seven-truf": later("Seven Truf: 10 a trick; zero scores by cards"),
    CUSTOM: later("Our own scoring"),
    # Translators: in place of a scoring, for an imported game whose points none explains.
    WRITTEN: later("Points as written"),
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


def kind_name(kind: Kind) -> str:
    return tr(_KINDS[kind][0])


def kind_sentence(kind: Kind) -> str:
    return tr(_KINDS[kind][1])


def kinds_of(hand: Hand) -> str:
    """No trump is left out, because the trump says so."""
    return ", ".join(kind_name(kind) for kind in hand.kinds if kind != "no-trump")


def scoring_name(system: str) -> str:
    return tr(_SCORINGS[system if system in _SCORINGS else CUSTOM])


def scoring_title(rules: Rules) -> str:
    """A rule set's own formula goes by the set's name."""
    listed_set, system = RULE_SETS.get(rules.name), system_of(rules.scoring)
    if system == CUSTOM and listed_set and listed_set.scoring.formula == rules.scoring.formula:
        # Translators: {name} is a rule set's.
        return tr("Scored as {name}", name=rule_set_name(rules.name))
    return scoring_name(system)


def suit_set_names() -> dict[Suits, str]:
    return {
        "french": tr("French: spades, hearts, diamonds, clubs"),
        "spanish": tr("Spanish: coins, cups, swords, batons"),
        "german": tr("German: acorns, leaves, hearts, bells"),
        "four-colours": tr("Four colours"),
        "six-colours": tr("Six colours"),
    }
