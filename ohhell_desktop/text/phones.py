"""Words for the pages on phones, and for who is connected."""

import re

from ..engine.game import Entry
from ..engine.scoresheet import Scoresheet
from ..scorekeeping.hidden_bids import hides
from ..scorekeeping.own_bid import OwnBid
from ..scorekeeping.picking import TrumpOf
from ..scorekeeping.question import Offer, Question, Typing
from . import play
from .prompt import Prompt, prompt
from .translate import later, listed, minus, ordinal, tr, trn

# By what a browser says of itself, which is never shown as it came.
_DEVICES = {
    r"TV|Tizen|Web0S|CrKey|AFT": later("Smart TV"),
    r"iPad|Tablet|Android(?!.*Mobile)": later("Tablet"),
    r"iPhone": later("iPhone"),
    r"Mobile": later("Phone"),
    # Translators: a web browser, on a device of an unknown kind.
    r"": later("Browser"),
}


def device(browser: str) -> str:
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


def keepers_prompt(asked: Question) -> Prompt:
    """As on the computer, but for what speaks of keys and clicks."""
    said, entry = prompt(asked), asked.entry
    if isinstance(asked.place, TrumpOf):
        # Translators: Trump is the name of a button.
        return said._replace(detail=tr("Tap Trump to choose a suit."))
    if entry and (asked.typing or not asked.wants_number):
        typing = asked.typing or Typing("points")
        typed, now = "−" * typing.negative + typing.digits + "_", getattr(entry, typing.figure)
        # Translators: the number that is being typed, and the one that it will replace.
        return said._replace(detail=tr("{typed} (it is now {now})", typed=typed, now=minus(now)))
    if asked.place:
        return said
    if Offer.NOBODY_WON in asked.offers:
        # Translators: follows the question whether nobody won a trick. The count is of tricks.
        return said._replace(detail=tr("If not, tap the name with the wrong count."))
    # Translators: the count is of tricks.
    wrong = tr("Tap the name with the wrong count, or undo.")
    return said._replace(detail="" if asked.sheet.finished else wrong)


def bid_and_result(entry: Entry) -> str:
    only_bid = entry.bid is not None and not entry.counted
    return bid_of(entry.bid) if only_bid else play.figures(entry)


def how_far(entry: Entry, sheet: Scoresheet) -> str:
    if sheet.hand is None or not sheet.game.hands[sheet.hand].takes_bids:
        return play.figures(entry)
    if entry.bid is None:
        # Translators: under the name of a player who has not bid yet. Ten letters at most.
        return tr("thinking")
    # Translators: under the name of a player whose bid is in, but hidden. Keep it short.
    return tr("has bid") if hides(sheet.game, sheet.hand) else bid_and_result(entry)


def standing(sheet: Scoresheet, player: int) -> str:
    own = sheet.standing(player)
    if (lives := play.lives(sheet, player)) or not sheet.scored_hands:
        return lives
    if own.rank == 1 or not own.behind:
        return ordinal(own.rank)
    leaders = listed(each.name for each in sheet.leaders)
    # Translators: such as "3rd, 12 behind Ann and Bob". {gap} is in points.
    return tr("{rank}, {gap} behind {names}", rank=ordinal(own.rank), gap=own.behind, names=leaders)


def whose_turn(sheet: Scoresheet) -> str:
    return play.result(sheet) if sheet.finished else prompt(Question(sheet, sheet.turn)).heading


def own_prompt(own: OwnBid) -> tuple[str, str]:
    """A heading and a line for a player's own phone."""
    asked, sheet = own.asked, own.asked.sheet
    if sheet.hand is None:
        return play.result(sheet), ""
    # Translators: in the past: the bid has been made.
    heading = tr("You bid {bid}", bid=own.bid) if own.bid is not None else tr("Your bid")
    if asked.cell and hides(sheet.game, sheet.hand):
        if own.bid is None:
            # Translators: "it" is your bid.
            return heading, tr("Nobody sees it until everyone has bid.")
        # Translators: "it" is your bid.
        return heading, tr("You can change it until everyone has bid.")
    if asked.cell:
        return heading, prompt(asked).detail
    now = prompt(Question(sheet, sheet.turn))
    if own.bid is not None:
        return heading, now.heading
    return now.heading, now.detail if sheet.turn else ""
