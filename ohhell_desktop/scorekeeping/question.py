"""What the pad asks next and which answers it takes, as plain data for any front end."""

from enum import Enum, auto
from functools import cached_property, partial
from typing import Literal, NamedTuple

from msgspec import Struct

from ohhell_desktop.engine import Cell, Scoresheet, Why
from ohhell_desktop.engine.game import Entry, Move
from ohhell_desktop.engine.moves import corrections, entries, schedule
from ohhell_desktop.engine.moves.entries import PointsField
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoring.hand_points import may_miss
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.errors import AppError

from .avatars import Avatars, Faces
from .hidden_bids import bids_are_hidden, shifts_hidden_bids
from .selection import Place
from .steps import Step


class Offer(Enum):
    """An answer other than a number or a suit."""

    MADE = auto()
    MISSED = auto()
    PASS = auto()
    BONUS = auto()
    WAGER = auto()
    POINTS = auto()
    MINUS = auto()
    TAKE_TYPED = auto()
    NOBODY_WON = auto()
    LET_BID_STAND = auto()
    INSERT_GAP = auto()
    DELETE_NUMBER = auto()
    RETYPE = auto()
    CLEAR_REPEAT = auto()
    CARDS_AS_COUNTED = auto()
    SCORE_AS_IT_STANDS = auto()
    SHARE_THE_WIN = auto()
    BACK_TO_THE_GAME = auto()
    UNLOCK = auto()


FIELD_OFFERS: dict[Offer, PointsField] = {
    Offer.BONUS: "bonus",
    Offer.WAGER: "wager",
    Offer.POINTS: "points",
}
# These settle a hand or the game, so front ends keep them away from the buttons for entries.
DECISIONS = (
    Offer.NOBODY_WON,
    Offer.CLEAR_REPEAT,
    Offer.CARDS_AS_COUNTED,
    Offer.SCORE_AS_IT_STANDS,
    Offer.SHARE_THE_WIN,
)
# These move or clear several numbers, and are seldom what a correction needs.
_REPAIRS = Offer.INSERT_GAP, Offer.DELETE_NUMBER, Offer.RETYPE


class PresetPoints(NamedTuple):
    """A listed bonus, which adds to the player's, or a listed wager, which replaces it."""

    field: PointsField
    points: int
    name: str = ""


class TypedPoints(NamedTuple):
    """A bonus, wager or points that the keeper has typed and not yet confirmed.

    `cell` is whose they are, if that is not the player who is asked for a number.
    """

    field: PointsField
    digits: str = ""
    negative: bool = False
    cell: Cell | None = None

    @property
    def points(self) -> int:
        return int(self.digits or 0) * (-1 if self.negative else 1)


class LastChange(NamedTuple):
    """An undo, redo or correction that the keeper is told of.

    `since` counts the numbers that were typed after a correction.
    """

    how: Literal["undone", "redone", "corrected"]
    step: Step
    since: int = 0


class Question(Struct, frozen=True, dict=True):
    """What the pad asks for now, with everything that a front end needs to show it.

    `place` is where the next entry goes: the turn, unless another has been `picked`.
    """

    sheet: Scoresheet
    place: Place | None
    picked: bool = False
    tens: int = 0
    # Why the last answer was not taken.
    refusal: AppError | None = None
    # The hand that the last answer has scored.
    just_scored: int | None = None
    typing: TypedPoints | None = None
    last_change: LastChange | None = None
    locked: bool = False
    avatars: Avatars = Avatars()
    standings_wanted: bool = False
    # The tricks that were counted last, until the keeper enters a bid.
    counted: Cell | None = None
    undo_leaves_game: bool = False

    @property
    def faces(self) -> Faces:
        return self.avatars.of_game(self.sheet.game)

    @property
    def hand(self) -> int | None:
        """The hand that the keeper is looking at; None once the game is over."""
        return self.place.hand if self.place else self.sheet.hand

    @cached_property
    def cell(self) -> Cell | None:
        return self.place if isinstance(self.place, Cell) else None

    @cached_property
    def entry(self) -> Entry | None:
        return self.cell and self.sheet.game.hands[self.cell.hand].entry(self.cell.player)

    @cached_property
    def correcting(self) -> bool:
        return self.cell is not None and self.sheet.game.has(self.cell)

    @property
    def wants_number(self) -> bool:
        """Whether a digit is a bid or a count. If not, it starts the points of a written hand."""
        return self.correcting or self.cell in self.sheet.open_cells

    @property
    def wants_points(self) -> bool:
        return self.cell is not None and not self.wants_number

    @property
    def numbers(self) -> range:
        if self.typing or not self.cell or not self.wants_number:
            return range(10 if self.cell else 0)
        return range((self.sheet.game.hands[self.cell.hand].cards or 9) + 1)

    @property
    def forbidden(self) -> int | None:
        """The bid that the hook forbids in this place, if there is one."""
        return self.sheet.game.forbidden_bid(self.cell) if self.cell and not self.typing else None

    @property
    def struck(self) -> set[int]:
        """The numbers that are refused unless the keeper lets them stand."""
        barred = self.sheet.game.barred_bid(self.cell) if self.cell and not self.typing else None
        return {bid for bid in (self.forbidden, barred) if bid is not None}

    @property
    def trumps(self) -> tuple[Trump, ...]:
        game = self.sheet.game
        return (
            ()
            if self.hand is None or game.hands[self.hand].trump_fixed or game.totals_only
            else game.rules.trump.trumps
        )

    @property
    def players(self) -> list[Cell]:
        """For each player of the hand, in bidding order, the number that is being taken."""
        if self.hand is None:
            return []
        hand = self.sheet.game.hands[self.hand]
        part = self.cell.part if self.cell else "tricks" if hand.all_bid else "bid"
        return [Cell(self.hand, entry.player, part) for entry in hand.entries]

    @property
    def results(self) -> list[Offer]:
        """The answers that stand beside the numbers while tricks are counted.

        They keep their places from a hand's first bid, on offer or not, so that no button moves.
        """
        if self.hand is None or not (hand := self.sheet.game.hands[self.hand]).takes_bids:
            return [Offer.PASS]
        # Until the bids are known, a bid of nothing stands for them.
        bids = Entry(hand.entries[0].player, bid=0), *(hand.entries if hand.all_bid else ())
        missable = any(may_miss(self.sheet.game, self.hand, each) for each in bids)
        return [Offer.MADE, *([Offer.MISSED] if missable else []), Offer.PASS]

    @property
    def repairs(self) -> list[Offer]:
        """The rarer ways to mend the number that is picked, which wait behind a button."""
        return [offer for offer in self.offers if offer in _REPAIRS and self.correcting]

    @cached_property
    def bonus_cell(self) -> Cell | None:
        """Whose bonus the buttons give: the player who is picked, or else was counted last."""
        game, cell = self.sheet.game, self.cell if self.picked else self.counted
        if self.locked or not cell or cell.part != "tricks" or cell.hand >= len(game.hands):
            return None
        counting_another = self.cell and self.cell.part == "tricks" and self.hand != cell.hand
        if not self.picked and (counting_another or not game.has(cell)):
            return None
        return cell if "bonus" in entries.points_fields(game, cell.hand) else None

    def cell_for(self, field: PointsField) -> Cell | None:
        """The place of the player to whom the buttons for this kind of points apply."""
        return self.bonus_cell if field == "bonus" else self.cell

    @cached_property
    def points_fields(self) -> list[PointsField]:
        """The kinds of points that have a button now.

        A wager goes with the bid, and a bonus follows the count. Their keys work at any time.
        """
        fields: list[PointsField] = ["bonus"] if self.bonus_cell else []
        if cell := self.cell:
            game = self.sheet.game
            late = cell.part == "tricks" and game.hands[cell.hand].takes_bids
            untimely = ("bonus", "wager") if late else ("bonus",)
            fields += [f for f in entries.points_fields(game, cell.hand) if f not in untimely]
        return fields

    def points_answers(self, *fields: PointsField) -> list[Offer | PresetPoints]:
        """The listed points of these kinds that are on offer, and then the way to type others."""
        typed = [offer for offer in self.offers if FIELD_OFFERS.get(offer) in fields]
        return [*(each for each in self.presets if each.field in fields), *typed]

    @property
    def presets(self) -> list[PresetPoints]:
        scoring, points_fields = (
            self.sheet.game.rules.scoring,
            [] if self.typing else self.points_fields,
        )
        wagers = (PresetPoints("wager", points) for points in scoring.wagers)
        bonuses = (PresetPoints("bonus", each.points, each.name) for each in scoring.bonuses)
        return [each for each in (*wagers, *bonuses) if each.field in points_fields]

    @cached_property
    def alert(self) -> AppError | None:
        """The refusal, or else what is wrong with the tricks."""
        game, index = self.sheet.game, self.sheet.hand
        if self.refusal or index is None:
            return self.refusal
        hand = game.hands[index]
        if hand.miscounted and not game.short_count(hand):
            return entries.miscount_refusal(game, index)
        if hand.tricks > hand.cards:
            return Refusal(Why.TOO_MANY_TRICKS, tricks=hand.tricks, cards=hand.cards)
        return None

    @property
    def retype_from(self) -> Cell | None:
        """The picked number, or the one that was last corrected, in the hand in play."""
        corrected = (
            self.last_change.step.cell
            if self.last_change and self.last_change.how == "corrected"
            else None
        )
        cell = self.cell if self.correcting else corrected
        return cell if cell and cell.hand == self.sheet.hand else None

    @property
    def revealing_offers(self) -> list[Offer]:
        """The answers that would copy a hidden bid, or shift it to another place."""
        game, cell = self.sheet.game, self.cell
        if not cell or not bids_are_hidden(game, cell.hand):
            return []
        shifts = {
            Offer.INSERT_GAP: corrections.insert_gap,
            Offer.DELETE_NUMBER: corrections.delete_number,
        }
        return [Offer.MADE] + [
            offer
            for offer, move in shifts.items()
            if shifts_hidden_bids(game, partial(move, cell=cell))
        ]

    @property
    def repeated_hand(self) -> int | None:
        """The hand that has just been typed, if it has the numbers of the one before."""
        index = self.sheet.hand if self.sheet.miscounted else self.just_scored
        return (
            index
            if index is not None and corrections.repeats_previous_hand(self.sheet.game, index)
            else None
        )

    @cached_property
    def offers(self) -> list[Offer]:
        if self.locked or self.typing:
            typing = [Offer.MINUS, Offer.TAKE_TYPED, Offer.BACK_TO_THE_GAME]
            return typing if self.typing else [Offer.UNLOCK]
        sheet, game, cell, entry = self.sheet, self.sheet.game, self.cell, self.entry
        judged = cell and cell.part == "tricks" and self.wants_number and entry and entry.has("bid")
        slipped = cell and self.correcting and cell.hand == sheet.hand
        points_fields = self.points_fields
        offers = {
            Offer.MADE: judged,
            Offer.MISSED: judged and cell and entry and may_miss(game, cell.hand, entry),
            Offer.PASS: cell in sheet.open_cells and len(sheet.open_cells) > 1,
            **{offer: field in points_fields for offer, field in FIELD_OFFERS.items()},
            Offer.LET_BID_STAND: self.refusal and self.refusal.why in (Why.HOOKED, Why.BARRED),
            Offer.INSERT_GAP: slipped and not sheet.miscounted,
            Offer.DELETE_NUMBER: slipped,
            Offer.RETYPE: self.retype_from,
            Offer.CLEAR_REPEAT: self.repeated_hand is not None and not self.picked,
            Offer.BACK_TO_THE_GAME: self.picked,
        }
        if sheet.hand is not None and not self.picked:
            hand = game.hands[sheet.hand]
            short = game.short_count(hand)
            resize = partial(schedule.resize_hand, index=sheet.hand, cards=hand.tricks)
            wrong = sheet.miscounted and not short
            counted = wrong and not any(each.missed for each in hand.entries)
            offers[Offer.NOBODY_WON] = bool(short)
            offers[Offer.CARDS_AS_COUNTED] = counted and entries.is_allowed(resize, game)
            offers[Offer.SCORE_AS_IT_STANDS] = wrong
            offers[Offer.SHARE_THE_WIN] = sheet.tied
        offers |= dict.fromkeys(self.revealing_offers, False)
        return [offer for offer in Offer if offers.get(offer)]


def correction_for(question: Question, offer: Offer) -> Move | None:
    """The move behind an offer that changes more than one number."""
    index, game = question.sheet.hand, question.sheet.game
    match offer:
        case Offer.INSERT_GAP | Offer.DELETE_NUMBER if question.cell and question.correcting:
            return partial(
                corrections.insert_gap if offer is Offer.INSERT_GAP else corrections.delete_number,
                cell=question.cell,
            )
        case Offer.RETYPE if start := question.retype_from:
            return partial(corrections.retype, index=start.hand, start=start)
        case Offer.CLEAR_REPEAT if question.repeated_hand is not None:
            return partial(corrections.retype, index=question.repeated_hand)
        case _ if index is None:
            return None
        case Offer.NOBODY_WON:
            return partial(entries.lose_tricks, index=index)
        case Offer.SCORE_AS_IT_STANDS:
            return partial(entries.score_as_it_stands, index=index)
        case Offer.CARDS_AS_COUNTED:
            return partial(schedule.resize_hand, index=index, cards=game.hands[index].tricks)
        case Offer.SHARE_THE_WIN if question.sheet.tied:
            return partial(schedule.remove_hand, index=index)
    return None
