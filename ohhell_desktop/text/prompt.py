"""What the pad asks for at this moment, in words that the panel and the TV share."""

from collections.abc import Callable
from typing import NamedTuple

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand
from ohhell_desktop.engine.moves.entries import PointsField
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.question import Offer, PresetPoints, Question, TypedPoints

from . import play
from .errors import error_message
from .formats import format_number, format_signed
from .i18n import N_, bidi_isolate, tr, trn
from .labels import trump_sentence
from .news import last_change_sentence
from .rule_sets import bonus_name


class Prompt(NamedTuple):
    """A question in words. `alert` is a refusal, or says that the tricks do not add up."""

    heading: str
    detail: str
    alert: str
    news: str = ""


_FIELD_HEADINGS: dict[PointsField, str] = {
    "bonus": N_("{name}’s bonus"),
    "wager": N_("{name}’s wager"),
    "points": N_("{name}’s points"),
}
_OFFERS = {
    # Translators: small buttons. This one: the player took exactly what they bid.
    Offer.MADE: N_("Made the bid"),
    # Translators: the player did not take what they bid.
    Offer.MISSED: N_("Missed"),
    # Translators: pass over this player for now. About ten letters.
    Offer.PASS: N_("Ask later"),
    Offer.BONUS: N_("Bonus…"),
    Offer.WAGER: N_("Wager…"),
    Offer.POINTS: N_("Points…"),
    # Translators: changes the sign of a typed number.
    Offer.MINUS: N_("Plus or minus"),
    Offer.TAKE_TYPED: N_("Done"),
    Offer.LET_BID_STAND: N_("Let the bid stand"),
    # Translators: the keeper left out a number here; not a missed bid.
    Offer.INSERT_GAP: N_("One was missed here"),
    Offer.DELETE_NUMBER: N_("Typed twice"),
    # Translators: type the numbers again.
    Offer.RETYPE: N_("Retype from here"),
    Offer.CLEAR_REPEAT: N_("Entered twice? Clear hand {repeated}"),
    # Translators: score the hand although its tricks do not add up.
    Offer.SCORE_AS_IT_STANDS: N_("Score it as it stands"),
    Offer.SHARE_THE_WIN: N_("Share the win"),
    Offer.BACK_TO_THE_GAME: N_("Back to the game"),
    Offer.UNLOCK: N_("Correct this game"),
}


def prompt(question: Question, *, touch: bool = False) -> Prompt:
    """What the keeper is told now. With `touch` it speaks of taps, and not of keys and clicks."""
    heading, detail = (
        _wanted(question, touch) if question.place else _without_a_turn(question.sheet, touch)
    )
    return Prompt(
        heading,
        detail,
        error_message(question.alert) if question.alert else "",
        last_change_sentence(question),
    )


def short_prompt(question: Question, name_of: Callable[[int], str]) -> str:
    """The prompt in one line, for the TV. `name_of` gives a player's name, short enough to fit."""
    if not (cell := question.cell) or not question.wants_number:
        return prompt(question).heading
    name = name_of(cell.player)
    if question.tens:
        return f"{play.whose_number(name, cell.part)}: {question.tens} + …"
    if question.correcting and question.entry:
        now = play.number_of(question.entry, cell.part)
        if cell.part == "bid":
            # Translators: an order to the keeper, on the TV.
            return tr("Correct {name}’s bid, now {number}", name=name, number=now)
        return tr("Correct {name}’s tricks, now {number}", name=name, number=now)
    if question.forbidden is not None:
        return tr("{name} can’t bid {bid}", name=name, bid=question.forbidden)
    return play.whose_number(name, cell.part)


def _wanted(question: Question, touch: bool) -> tuple[str, str]:
    """The heading and the detail for the place that the next entry goes to."""
    sheet, game, cell, entry = question.sheet, question.sheet.game, question.cell, question.entry
    if cell is None:
        heading = tr("Trump of hand {hand}", hand=(question.hand or 0) + 1)
        if touch:
            # Translators: Trump is the name of a button.
            return heading, tr("Tap Trump to choose a suit.")
        return heading, tr("Choose a suit, or step through with *.")
    name = game.player(cell.player).name
    if entry and (question.typing or not question.wants_number):
        typing = question.typing or TypedPoints("points")
        return tr(_FIELD_HEADINGS[typing.field], name=name), _typed_so_far(typing, entry, touch)
    if question.tens:
        # Translators: {tens} is 10, 20…: the start of a number that is being typed.
        detail = tr("{tens} and… now the last digit.", tens=question.tens)
    elif question.correcting and entry:
        number = play.number_of(entry, cell.part)
        detail = tr(
            "Correcting hand {hand}, where it is now {number}.", hand=cell.hand + 1, number=number
        )
    else:
        detail = play.tie(sheet) or _progress(game, cell, question.forbidden)
    return play.whose_number(name, cell.part), detail


def _typed_so_far(typing: TypedPoints, entry: Entry, touch: bool) -> str:
    typed = f"−{typing.digits}_" if typing.negative else f"{typing.digits}_"
    now = format_number(getattr(entry, typing.field))
    if touch:
        # Translators: the number that is being typed, and the one that it will replace.
        return tr("{typed} (it is now {now})", typed=typed, now=now)
    return tr("Type it, then Enter: {typed} (it is now {now})", typed=typed, now=now)


def _without_a_turn(sheet: Scoresheet, touch: bool) -> tuple[str, str]:
    """The heading and the detail when the game is over, or the tricks do not add up."""
    if sheet.hand is None:
        # A phone lists the standings above its prompt.
        return play.result(sheet), "" if touch else play.standings(sheet)
    if lost := sheet.game.short_count(sheet.game.hands[sheet.hand]):
        heading = trn("{n} trick to nobody?", "{n} tricks to nobody?", lost)
        if touch:
            # Translators: follows the question whether nobody won a trick. The count is of tricks.
            return heading, tr("If not, tap the name with the wrong count.")
        # Translators: a count is the number of tricks that a player took.
        return heading, tr("Press Enter if so, or pick a count to correct.")
    if touch:
        # Translators: the count is of tricks.
        return tr("Check the tricks"), tr("Tap the name with the wrong count, or undo.")
    return tr("Check the tricks"), tr("Click the wrong number, or undo.")


def offer_name(question: Question, answer: Offer | PresetPoints) -> str:
    """The label of an answer's button."""
    game, index, start = question.sheet.game, question.sheet.hand, question.retype_from
    if isinstance(answer, PresetPoints):
        bonus = f"{bidi_isolate(bonus_name(answer.name))} {format_signed(answer.points)}".strip()
        return (
            # Translators: a button: stake this many points.
            bonus
            if answer.field == "bonus"
            else tr("Wager {points}", points=format_number(answer.points))
        )
    if answer is Offer.RETYPE and start and not question.picked:
        name = game.player(start.player).name
        if start.part == "bid":
            return tr("Retype from {name}’s bid", name=name)
        return tr("Retype from {name}’s tricks", name=name)
    if answer is Offer.NOBODY_WON and index is not None:
        # Translators: a button. "It" and "they" are tricks.
        return trn("It went to nobody", "They went to nobody", game.short_count(game.hands[index]))
    if answer is Offer.CARDS_AS_COUNTED:
        return trn("The hand had {n} card", "The hand had {n} cards", game.hands[index or 0].tricks)
    return tr(_OFFERS[answer], repeated=(question.repeated_hand or 0) + 1)


def trump_prompt(game: Game, hand: Hand) -> str:
    """The line above the suits: what is trump, or who chooses it."""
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


def key_hint(question: Question) -> str:
    """The line that says which keys are useful now."""
    offers = question.offers
    if question.typing:
        return tr("− changes the sign. Esc goes back to the game.")
    if question.wants_points:
        return tr("Type the points, then Enter. Esc goes back.")
    if question.correcting:
        # Translators: Esc is a key. These hints have two short lines.
        return tr("Type the right number, or Esc to leave it.")
    if question.picked:
        return tr("Arrows move. Esc goes back to the game.")
    if question.sheet.miscounted:
        return tr("Arrows pick a number. Backspace undoes.")
    if Offer.MISSED in offers:
        return tr("Type the tricks, Enter for made, or X for missed.")
    if Offer.MADE in offers:
        return tr("Type the tricks, or Enter if the bid was made.")
    if question.cell and question.cell.part == "tricks":
        return tr("Type the tricks, or Space to ask later.")
    if 10 in question.numbers:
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
    if hand.has_hidden_bids:
        return tr("The bids are hidden until all are in.")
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


def bonus_caption(question: Question) -> str:
    """The line above the buttons for bonuses, which says whose they are."""
    game, cell = question.sheet.game, question.bonus_cell
    if not cell or question.typing or not (entry := game.hands[cell.hand].entry(cell.player)):
        return ""
    name = game.player(cell.player).name
    if entry.bonus:
        return tr("{name}’s bonus is {points}", name=name, points=format_signed(entry.bonus))
    return tr("A bonus for {name}?", name=name)


def wager_caption(question: Question) -> str:
    """The line above the buttons for wagers. The turn passes on with the bid, so they go first."""
    if not (entry := question.entry) or Offer.WAGER not in question.offers:
        return ""
    name = question.sheet.game.player(entry.player).name
    if entry.wager:
        return tr("{name} wagers {points}", name=name, points=format_number(entry.wager))
    return tr("A wager by {name}? Click it first", name=name)
