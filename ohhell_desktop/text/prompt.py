"""What the pad asks for at this moment, in words that the panel and the TV share."""

from typing import NamedTuple

from ..engine.game import Cell, Game, Hand
from ..engine.moves import Figure
from ..engine.scoresheet import Scoresheet
from ..scorekeeping.picking import TrumpOf
from ..scorekeeping.question import Offer, Question, Typing, Usual
from . import play
from .names import trump_sentence
from .news import news_sentence
from .refusals import explain
from .translate import isolated, later, minus, signed, tr, trn


class Prompt(NamedTuple):
    """`alert` is a refusal, or tricks that do not add up."""

    heading: str
    detail: str
    alert: str
    news: str = ""


_FIGURES: dict[Figure, str] = {
    "bonus": later("{name}’s bonus"),
    "wager": later("{name}’s wager"),
    "points": later("{name}’s points"),
}
_OFFERS = {
    # Translators: small buttons. This one: the player took exactly what they bid.
    Offer.MADE: later("Made the bid"),
    # Translators: the player did not take what they bid.
    Offer.MISSED: later("Missed"),
    # Translators: pass over this player for now.
    Offer.PASS: later("Skip"),
    Offer.BONUS: later("Bonus…"),
    Offer.WAGER: later("Wager…"),
    Offer.POINTS: later("Points…"),
    # Translators: changes the sign of a typed number.
    Offer.MINUS: later("Plus or minus"),
    Offer.TAKE_TYPED: later("Done"),
    Offer.LET_BID_STAND: later("Let the bid stand"),
    # Translators: the keeper left out a number here; not a missed bid.
    Offer.MOVE_ON: later("One was missed here"),
    Offer.TAKE_OUT: later("Typed twice"),
    # Translators: type the numbers again.
    Offer.RETYPE: later("Retype from here"),
    Offer.CLEAR_REPEAT: later("Entered twice? Clear hand {repeated}"),
    # Translators: score the hand although its tricks do not add up.
    Offer.SCORE_AS_IT_STANDS: later("Score it as it stands"),
    Offer.SHARE_THE_WIN: later("Share the win"),
    Offer.BACK_TO_THE_GAME: later("Back to the game"),
    Offer.UNLOCK: later("Correct this game"),
}


def prompt(asked: Question) -> Prompt:
    return Prompt(
        *_wanted(asked), explain(asked.alert) if asked.alert else "", news_sentence(asked)
    )


def _wanted(asked: Question) -> tuple[str, str]:
    sheet, game, place = asked.sheet, asked.sheet.game, asked.place
    if isinstance(place, TrumpOf):
        return tr("Trump of hand {hand}", hand=place.hand + 1), tr(
            "Choose a suit, or step through with *."
        )
    if place is None:
        return _without_a_turn(sheet)
    name, entry = game.player(place.player).name, asked.entry
    if entry and (asked.typing or not asked.wants_number):
        typing = asked.typing or Typing("points")
        typed = "−" * typing.negative + typing.digits + "_"
        detail = tr(
            "Type it, then Enter: {typed} (it is now {now})",
            typed=typed,
            now=minus(getattr(entry, typing.figure)),
        )
        return tr(_FIGURES[typing.figure], name=name), detail
    if asked.tens:
        # Translators: {tens} is 10, 20…: the start of a number that is being typed.
        detail = tr("{tens} and… now the last digit.", tens=asked.tens)
    elif asked.correcting and entry:
        number = entry.bid if place.part == "bid" else play.result_of(entry)
        detail = tr(
            "Correcting hand {hand}, where it is now {number}.", hand=place.hand + 1, number=number
        )
    else:
        detail = play.tie(sheet) or _progress(game, place, asked.forbidden)
    return play.whose(name, place.part), detail


def _without_a_turn(sheet: Scoresheet) -> tuple[str, str]:
    if sheet.hand is None:
        return play.result(sheet), play.standings(sheet)
    if lost := sheet.game.short_count(sheet.game.hands[sheet.hand]):
        heading = trn("{n} trick to nobody?", "{n} tricks to nobody?", lost)
        # Translators: a count is the number of tricks that a player took.
        return heading, tr("Press Enter if so, or pick a count to correct.")
    return tr("Check the tricks"), tr("Click the wrong number, or undo.")


def offer_name(asked: Question, answer: Offer | Usual) -> str:
    game, index, start = asked.sheet.game, asked.sheet.hand, asked.retype_from
    if isinstance(answer, Usual):
        bonus = f"{isolated(answer.name)} {signed(answer.points)}".strip()
        return (
            # Translators: a button: stake this many points.
            bonus if answer.figure == "bonus" else tr("Wager {points}", points=minus(answer.points))
        )
    if answer is Offer.RETYPE and start and not asked.picked:
        name = game.player(start.player).name
        if start.part == "bid":
            return tr("Retype from {name}’s bid", name=name)
        return tr("Retype from {name}’s tricks", name=name)
    if answer is Offer.NOBODY_WON and index is not None:
        # Translators: a button. "It" and "they" are tricks.
        return trn("It went to nobody", "They went to nobody", game.short_count(game.hands[index]))
    if answer is Offer.CARDS_AS_COUNTED:
        return trn("The hand had {n} card", "The hand had {n} cards", game.hands[index or 0].tricks)
    return tr(_OFFERS[answer], repeated=(asked.repeated_hand or 0) + 1)


def trump_prompt(game: Game, hand: Hand) -> str:
    if hand.trump:
        return trump_sentence(hand.trump)
    chooser = game.trump_chooser(hand)
    if chooser:
        return tr("{name} chooses trump", name=chooser.name)
    if game.rules.trump.mode == "chosen":
        return tr("The highest bidder chooses trump")
    return (
        # Translators: the trump suit changes the score.
        tr("Trump (it counts)")
        if max(game.rules.trump.factors, default=1) > 1
        else tr("Trump (optional)")
    )


def key_hint(asked: Question) -> str:
    offers = asked.offers
    if asked.typing:
        return tr("− changes the sign. Esc goes back to the game.")
    if asked.wants_points:
        return tr("Type the points, then Enter. Esc goes back.")
    if Offer.TAKE_OUT in offers:
        # Translators: Insert, Delete and Esc are keys. These hints have two short lines.
        return tr("Insert makes room; Delete closes up. Esc goes back.")
    if asked.picked:
        return tr("Arrows move. Esc goes back to the game.")
    if asked.sheet.miscounted:
        return tr("Arrows pick a number. Backspace undoes.")
    if Offer.MISSED in offers:
        return tr("Type the tricks, Enter for made, or X for missed.")
    if Offer.MADE in offers:
        return tr("Type the tricks, or Enter if the bid was made.")
    if asked.cell and asked.cell.part == "tricks":
        return tr("Type the tricks. Space skips a player.")
    if 10 in asked.numbers:
        # Translators: "+ 0" is two keys.
        return tr("Type the bid; + 0 is ten. Backspace undoes.")
    return tr("Type the bid. Backspace undoes.")


def _progress(game: Game, turn: Cell, forbidden: int | None) -> str:
    hand = game.hands[turn.hand]
    if not hand.takes_bids:
        return trn(
            "Nobody bids. So far {tricks} of {n} trick counted.",
            "Nobody bids. So far {tricks} of {n} tricks counted.",
            hand.cards,
            tricks=hand.tricks,
        )
    if turn.part == "tricks":
        return trn(
            # Translators: this player's bid was {bid}; not an order to bid.
            "Bid {bid}. So far {tricks} of {n} trick counted.",
            "Bid {bid}. So far {tricks} of {n} tricks counted.",
            hand.cards,
            bid=game.number(turn._replace(part="bid")),
            tricks=hand.tricks,
        )
    if forbidden is None:
        return trn(
            # Translators: {bids} is the sum of the bids.
            "{bids} of {n} trick bid so far.",
            "{bids} of {n} tricks bid so far.",
            hand.cards,
            bids=hand.bids,
        )
    return trn(
        "{bids} of {n} trick bid. The last bid may not be {bid}.",
        "{bids} of {n} tricks bid. The last bid may not be {bid}.",
        hand.cards,
        bids=hand.bids,
        bid=forbidden,
    )


def figures_caption(asked: Question) -> str:
    """The turn passes on with the number, so a bonus or wager goes in first."""
    if not (entry := asked.entry):
        return ""
    name, figures = asked.sheet.game.player(entry.player).name, asked.figures
    if "bonus" in figures and entry.bonus:
        return tr("{name}’s bonus is {points}", name=name, points=signed(entry.bonus))
    if "bonus" in figures:
        return tr("A bonus for {name}? Click it first", name=name)
    if "wager" in figures and entry.wager:
        return tr("{name} wagers {points}", name=name, points=minus(entry.wager))
    return tr("A wager by {name}? Click it first", name=name) * ("wager" in figures)
