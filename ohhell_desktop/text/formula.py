"""A scoring formula in plain words, and what its mistakes are."""

import re

from ..engine.formula import Mistake, split_lines, tokens
from .translate import later, tr

# How each word reads in a sentence.
WORD_MEANINGS = {
    # Translators: these stand for a formula's words, between numbers and signs: "10 + the bid".
    "bid": later("the bid"),
    "tricks": later("the tricks taken"),
    # Translators: "made" is exactly met. Conditions fill "When {condition}, …": word them to fit.
    "made": later("the bid is made"),
    "off": later("the size of the miss"),
    "bonus": later("the bonus"),
    "wager": later("the wager"),
    "cards": later("the cards dealt"),
    "players": later("the number of players"),
    # Translators: a hand is one deal, played and scored; never the cards that a player holds.
    "hand": later("the hand’s number"),
    "bids": later("the sum of the bids"),
    # Translators: how many players made their bids.
    "makers": later("how many made theirs"),
    "blind": later("it is a blind hand"),
    "forehead": later("it is a forehead hand"),
    "misere": later("it is a misère hand"),
    "golden": later("it is a golden hand"),
    "and": later("and"),
    "or": later("or"),
    # Translators: before a condition.
    "not": later("it is not so that"),
    # Translators: before numbers in brackets: "the least of (2, the bid)".
    "min": later("the least of"),
    "max": later("the most of"),
    # Translators: the absolute value, before a bracket.
    "abs": later("the size of"),
}
COMMON_CONDITIONS = {
    "made": later("the bid is made"),
    "made and bid = 0": later("a bid of zero is made"),
    "not made and bid = 0": later("a bid of zero is missed"),
    "made and bid = cards": later("every trick is bid and taken"),
    "tricks > bid": later("too many tricks are taken"),
    "tricks < bid": later("too few tricks are taken"),
    "off = 1": later("the bid is missed by one"),
    "made and makers = 1": later("only this player makes the bid"),
    # Translators: the players together bid fewer tricks than there are.
    "made and bids < cards": later("the bid is made, and the table has underbid"),
    "made and blind": later("the bid is made in a blind hand"),
    "misere": later("it is a misère hand"),
    "golden": later("it is a golden hand"),
}
_SIGNS = {"*": "×", "/": "÷", "-": "−", "!=": "≠", "<=": "≤", ">=": "≥"}
MISTAKES: dict[Mistake, str] = {
    "too long": later("A formula can have {limits.MAX_FORMULA} characters at most."),
    "too many lines": later("A formula can have {limits.MAX_LINES} lines at most."),
    "too deep": later("Brackets can go {limits.MAX_BRACKETS} deep at most."),
    "big number": later("“{found}” is above the limit of {limits.MAX_POINTS}."),
    # Translators: a formula's own words stay English: bid, tricks, off, cards, made, not made.
    "unknown": later(
        "“{found}” is no word that a formula knows. Use whole numbers, + - * / and words such as "
        "bid, tricks, off, cards, made and not made."
    ),
    "unexpected": later(
        "“{found}” does not belong here. Is a sign such as * missing, or one too many?"
    ),
    "ends early": later("Something is missing at the end."),
    "open bracket": later("This bracket is never closed."),
    "needs number": later("“{found}” is a condition, where points are needed."),
    # Translators: "bid = 0" is a formula, and stays English.
    "needs condition": later(
        "“{found}” is no condition. Compare it with something, as in bid = 0."
    ),
    "no condition": later("Only the last line goes without a condition."),
    "last has condition": later("The last line takes no condition: it scores all that is left."),
    "divides by zero": later("It divides by zero."),
    # Translators: leave out ":," unless commas part the thousands.
    "too many points": later("It gives more than the limit of {limits.MAX_HAND_POINTS:,} points."),
}


def in_words(text: str) -> str:
    words = (token.text for token in tokens(text))
    said = " ".join(tr(WORD_MEANINGS[w]) if w in WORD_MEANINGS else _SIGNS.get(w, w) for w in words)
    return re.sub(r"(?<=\() | (?=[),])|(?<=^−) ", "", said)


def condition_in_words(condition: str) -> str:
    common = COMMON_CONDITIONS.get(condition)
    return tr(common) if common else in_words(condition)


def formula_sentences(formula: str) -> list[str]:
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
