"""Words for the pages on phones, and for who is connected."""

import re

from ohhell_desktop.engine.game import Entry
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.hidden_bids import bids_are_hidden
from ohhell_desktop.scorekeeping.own_bid import OwnBid
from ohhell_desktop.scorekeeping.question import Question

from . import play
from .formats import format_list, format_ordinal
from .i18n import N_, tr, trn
from .prompt import prompt

# By what a browser says of itself, which is never shown as it came.
_DEVICES = {
    r"TV|Tizen|Web0S|CrKey|AFT": N_("Smart TV"),
    r"iPad|Tablet|Android(?!.*Mobile)": N_("Tablet"),
    r"iPhone": N_("iPhone"),
    r"Mobile": N_("Phone"),
    # Translators: a web browser, on a device of an unknown kind.
    r"": N_("Browser"),
}


def device(browser: str) -> str:
    """The kind of device that a browser's User-Agent header suggests."""
    known = next(pattern for pattern in _DEVICES if re.search(pattern, browser[:300]))
    return tr(_DEVICES[known])


def when_cut_off() -> dict[str, str]:
    """What a page must be able to say with no computer to ask."""
    return {
        "cut_off": tr("Cut off from the computer. Trying again…"),
        "unanswered": tr("The computer did not answer. Check whether that tap was counted."),
        "no_script": tr("This page needs JavaScript."),
    }


def not_saved() -> str:
    return tr("Not saved! The computer says why.")


def back() -> str:
    # Translators: a small button that returns to the page before.
    return tr("Back")


def just_watch() -> str:
    # Translators: a button, to stop bidding from this phone and only look on.
    return tr("Just watch")


def allow() -> str:
    # Translators: a small button, to let a phone bid for a player.
    return tr("Allow")


def refuse() -> str:
    # Translators: a small button, to turn down a phone that asks to bid for a player.
    return tr("Refuse")


def points(total: int) -> str:
    return trn("{n} point", "{n} points", total)


def bid_of(bid: object) -> str:
    # Translators: a short label beside a name. "bid" is the noun, and {bid} a number.
    return tr("bid {bid}", bid=bid)


def asks(name: str, address: str) -> str:
    # Translators: {address} is a network address, such as 192.168.1.7.
    return tr("A phone ({address}) asks to bid as {name}.", name=name, address=address)


def waiting(name: str) -> str:
    return tr("Waiting for the score keeper to let you bid as {name}.", name=name)


def not_playing(name: str) -> str:
    return tr("{name} is not in this game.", name=name)


def bid_and_result(entry: Entry) -> str:
    """A player's bid, and its result once the tricks are counted."""
    only_bid = entry.has("bid") and not entry.counted
    return bid_of(play.bid_of(entry)) if only_bid else play.bid_and_tricks(entry)


def how_far(entry: Entry, sheet: Scoresheet) -> str:
    """Whether a player is still thinking, or else what they have bid and taken."""
    if sheet.hand is None or not sheet.game.hands[sheet.hand].takes_bids:
        return play.bid_and_tricks(entry)
    if not entry.has("bid"):
        # Translators: under the name of a player who has not bid yet. Ten letters at most.
        return tr("thinking")
    # Translators: under the name of a player whose bid is in, but hidden. Keep it short.
    return tr("has bid") if entry.bid_hidden else bid_and_result(entry)


def standing(sheet: Scoresheet, player: int) -> str:
    """A player's rank and their distance to the lead, or their lives."""
    own = sheet.standing(player)
    if (lives := play.lives(sheet, player)) or not sheet.scored_hands:
        return lives
    if own.rank == 1 or not own.behind:
        return format_ordinal(own.rank)
    leaders = format_list(each.name for each in sheet.leaders)
    # Translators: such as "3rd, 12 behind Ann and Bob". {gap} is in points.
    return tr(
        "{rank}, {gap} behind {names}", rank=format_ordinal(own.rank), gap=own.behind, names=leaders
    )


def whose_turn(sheet: Scoresheet) -> str:
    return play.result(sheet) if sheet.finished else prompt(Question(sheet, sheet.turn)).heading


def own_prompt(own: OwnBid) -> tuple[str, str]:
    """A heading and a line for a player's own phone."""
    question, sheet = own.question, own.question.sheet
    if sheet.hand is None:
        return play.result(sheet), ""
    # Translators: in the past: the bid has been made.
    heading = tr("You bid {bid}", bid=own.bid) if own.bid is not None else tr("Your bid")
    if question.cell and bids_are_hidden(sheet.game, sheet.hand):
        if own.bid is None:
            # Translators: "it" is your bid.
            return heading, tr("Nobody sees it until everyone has bid.")
        # Translators: "it" is your bid.
        return heading, tr("You can change it until everyone has bid.")
    if question.cell:
        return heading, prompt(question).detail
    now = prompt(Question(sheet, sheet.turn))
    if own.bid is not None:
        return heading, now.heading
    return now.heading, now.detail if sheet.turn else ""
