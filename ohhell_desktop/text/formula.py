"""A scoring formula in plain words, and what its mistakes are."""

import re

from ohhell_desktop.engine.scoring.formula import FormulaReason, split_lines, tokenize

from .i18n import N_, tr

# How each word reads in a sentence.
WORD_MEANINGS = {
    # Translators: these stand for a formula's words, between numbers and signs: "10 + the bid".
    "bid": N_("the bid"),
    "tricks": N_("the tricks taken"),
    # Translators: "made" is exactly met. Conditions fill "When {condition}, …": word them to fit.
    "made": N_("the bid is made"),
    "off": N_("the size of the miss"),
    "bonus": N_("the bonus"),
    "wager": N_("the wager"),
    "cards": N_("the cards dealt"),
    "players": N_("the number of players"),
    # Translators: a hand is one deal, played and scored; never the cards that a player holds.
    "hand": N_("the hand’s number"),
    "bids": N_("the sum of the bids"),
    # Translators: how many players made their bids.
    "makers": N_("how many made theirs"),
    "blind": N_("it is a blind hand"),
    "forehead": N_("it is a forehead hand"),
    "misere": N_("it is a misère hand"),
    "golden": N_("it is a golden hand"),
    "and": N_("and"),
    "or": N_("or"),
    # Translators: before a condition.
    "not": N_("it is not so that"),
    # Translators: before numbers in brackets: "the least of (2, the bid)".
    "min": N_("the least of"),
    "max": N_("the most of"),
    # Translators: the absolute value, before a bracket.
    "abs": N_("the size of"),
}
COMMON_CONDITIONS = {
    "made": N_("the bid is made"),
    "made and bid = 0": N_("a bid of zero is made"),
    "not made and bid = 0": N_("a bid of zero is missed"),
    "made and bid = cards": N_("every trick is bid and taken"),
    "tricks > bid": N_("too many tricks are taken"),
    "tricks < bid": N_("too few tricks are taken"),
    "off = 1": N_("the bid is missed by one"),
    "made and makers = 1": N_("only this player makes the bid"),
    # Translators: the players together bid fewer tricks than there are.
    "made and bids < cards": N_("the bid is made, and the table has underbid"),
    "made and blind": N_("the bid is made in a blind hand"),
    "misere": N_("it is a misère hand"),
    "golden": N_("it is a golden hand"),
}
_SIGNS = {"*": "×", "/": "÷", "-": "−", "!=": "≠", "<=": "≤", ">=": "≥"}
FORMULA_ERRORS: dict[FormulaReason, str] = {
    "too long": N_("A formula can have {limits.MAX_FORMULA} characters at most."),
    "too many lines": N_("A formula can have {limits.MAX_LINES} lines at most."),
    "too deep": N_("Brackets can go {limits.MAX_BRACKETS} deep at most."),
    "big number": N_("“{found}” is above the limit of {limits.MAX_POINTS}."),
    # Translators: a formula's own words stay English: bid, tricks, off, cards, made, not made.
    "unknown": N_(
        "“{found}” is no word that a formula knows. Use whole numbers, + - * / and words such as "
        "bid, tricks, off, cards, made and not made."
    ),
    "unexpected": N_(
        "“{found}” does not belong here. Is a sign such as * missing, or one too many?"
    ),
    "ends early": N_("Something is missing at the end."),
    "open bracket": N_("This bracket is never closed."),
    "needs number": N_("“{found}” is a condition, where points are needed."),
    # Translators: "bid = 0" is a formula, and stays English.
    "needs condition": N_("“{found}” is no condition. Compare it with something, as in bid = 0."),
    "no condition": N_("Only the last line goes without a condition."),
    "last has condition": N_("The last line takes no condition: it scores all that is left."),
    "divides by zero": N_("It divides by zero."),
    # Translators: leave out ":," unless commas part the thousands.
    "too many points": N_("It gives more than the limit of {limits.MAX_HAND_POINTS:,} points."),
}


def in_words(text: str) -> str:
    """A formula's condition or points, read out in the user's language."""
    words = (token.text for token in tokenize(text))
    said = " ".join(tr(WORD_MEANINGS[w]) if w in WORD_MEANINGS else _SIGNS.get(w, w) for w in words)
    return re.sub(r"(?<=\() | (?=[),])|(?<=^−) ", "", said)


def condition_in_words(condition: str) -> str:
    common = COMMON_CONDITIONS.get(condition)
    return tr(common) if common else in_words(condition)


def formula_sentences(formula: str) -> list[str]:
    """A sentence for each line of a formula."""
    sentences, lines = list[str](), split_lines(formula)
    for condition, points in lines:
        facts = {"points": in_words(points), "condition": condition_in_words(condition)}
        if condition and not sentences:
            # Translators: {condition} is a clause from this file; {points} is a sum: "10 + the
            # bid".
            sentences.append(tr("When {condition}, score {points}.", **facts))
        elif condition:
            sentences.append(tr("Or else, when {condition}, score {points}.", **facts))
        elif sentences:
            sentences.append(tr("Otherwise score {points}.", **facts))
        else:
            sentences.append(tr("Each hand scores {points}.", **facts))
    return sentences
