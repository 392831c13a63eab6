"""Words for the pages on phones, and for who is connected."""

import re

from ohhell_desktop.engine.game import Entry, Player
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.scorekeeping.own_bid import OwnBid
from ohhell_desktop.scorekeeping.question import Question

from . import play
from .errors import error_message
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


def built_in_words() -> dict[str, str]:
    """What a page must be able to say with no computer to ask."""
    return {
        "cut_off": tr("Cut off from the computer. Trying again…"),
        "unanswered": tr("The computer did not answer. Check whether that tap was counted."),
        # Translators: the heading of a red page, on a phone whose taps have gone wrong.
        "stop": tr("Stop and check"),
        # Translators: above a list of buttons that were tapped.
        "not_counted": tr("These taps were not counted:"),
        # Translators: a small button that closes a warning.
        "carry_on": tr("Carry on"),
        "moved_on": error_message(KeepingError(KeepingReason.MOVED_ON)),
        # Translators: a button on a tablet. To bid is to say how many tricks you will take.
        "bid_here": tr("Bid from here"),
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


def asks(name: str, address: str, *, taken: bool) -> str:
    """A phone's request to bid for a player, with a warning if the name is `taken` by another."""
    # Translators: {address} is a network address, such as 192.168.1.7.
    asked = tr("A phone ({address}) asks to bid as {name}.", name=name, address=address)
    warning = tr("{name} already has a phone, which would be shut out.", name=name)
    return f"{asked} {warning}" if taken else asked


def waiting(name: str) -> str:
    return tr("Waiting for the score keeper to let you bid as {name}.", name=name)


def not_playing(name: str) -> str:
    return tr("{name} is not in this game.", name=name)


def bid_and_result(entry: Entry) -> str:
    """A player's bid, and its result once the tricks are counted."""
    only_bid = entry.has("bid") and not entry.counted
    return bid_of(play.bid_of(entry)) if only_bid else play.bid_and_tricks(entry)


def part_in_hand(sheet: Scoresheet, player: Player) -> str:
    """A player's numbers in the hand in play, or that they sit it out."""
    if sheet.hand is None:
        return ""
    hand = sheet.game.hands[sheet.hand]
    if entry := hand.entry(player.id):
        return bid_and_result(entry)
    return tr("sits out") if player.id in hand.sitting_out else ""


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


def table_prompt(question: Question) -> tuple[str, str]:
    """Whose turn it is, and how the bids add up, for a phone that is not asked."""
    said, cell = prompt(question), question.cell
    if cell is None:
        return said.heading, ""
    hand = question.sheet.game.hands[cell.hand]
    if cell.part == "bid" or not hand.takes_bids:
        return said.heading, said.detail
    bids = trn("{bids} bid for {n} trick", "{bids} bid for {n} tricks", hand.cards, bids=hand.bids)
    return said.heading, bids


def own_prompt(own: OwnBid) -> tuple[str, str]:
    """A heading and a line for a player's own phone."""
    question, sheet = own.question, own.question.sheet
    turn, bids = table_prompt(own.table)
    if sheet.hand is None:
        return turn, ""
    table, hand = " · ".join(filter(None, (turn, bids))), sheet.game.hands[sheet.hand]
    if own.player.id in hand.sitting_out:
        return tr("You sit out this hand"), table
    if (entry := hand.entry(own.player.id)) and entry.has("bid"):
        # Translators: in the past: the bid has been made.
        heading = tr("Your bid is in") if own.bid is None else tr("You bid {bid}", bid=own.bid)
        # Translators: "it" is your bid.
        return heading, tr("You can change it until everyone has bid.") if question.cell else table
    if not question.cell:
        return turn, bids
    if sheet.game.rules.bids_in_turn:
        return tr("Your bid"), prompt(question).detail
    # Translators: "it" is your bid.
    return tr("Your bid"), tr("Nobody sees it until everyone has bid.")


def withdrawn(own: OwnBid) -> str:
    """The warning for a player whose bid is no longer the one that they sent."""
    if own.withdrawn is None:
        return ""
    return tr("The score keeper has taken back your bid of {bid}.", bid=own.withdrawn)
