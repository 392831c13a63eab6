"""What the score keeper is doing: whose turn it is, what is picked or half typed, and why not."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Literal

from ohhell_desktop.engine.game import Cell, Game, Move
from ohhell_desktop.engine.limits import MAX_CARDS, MAX_POINTS
from ohhell_desktop.engine.moves import entries
from ohhell_desktop.engine.moves.entries import PointsField
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event

from .avatars import Avatars
from .errors import KeepingError, KeepingReason
from .hidden_bids import is_hidden, masked_sheet, masked_step, sealed, without_bid
from .open_game import OpenGame
from .question import (
    FIELD_OFFERS,
    LastChange,
    Offer,
    PresetPoints,
    Question,
    TypedPoints,
    correction_for,
)
from .selection import Place, TrumpOf, can_pick, neighbour, next_open
from .steps import Step, last_filled, step_between

_MOST_DIGITS = len(str(MAX_POINTS))
# After a phone has moved the turn, a key can only have been meant for the turn before.
_REACTION_SECONDS = 0.5


class Keeper:
    """The score keeper's side of the open game: it takes their input, and says what to ask next.

    Every front end sends its keys and clicks here; `changed` follows each of them once.
    """

    def __init__(self, open_game: OpenGame, avatars: Avatars | None = None) -> None:
        self.open_game = open_game
        self.changed = Event()
        self.avatars = avatars or Avatars()
        self.avatars.changed.listen(self.changed.emit)
        # Where the last entry, Space or undo left the turn, while the same places are open.
        self._turn: Cell | None = None
        self._open_cells: Sequence[Cell] = ()
        self._last_entered: Cell | None = None
        self._counted: Cell | None = None
        # While players bid from their phones, a bid that is typed for another is as secret.
        self.phones_bid = False
        self._acting = False
        self._game_changed()
        open_game.changed.listen(self._game_changed)
        open_game.opened.listen(self._game_opened)

    @property
    def question(self) -> Question | None:
        """What the keeper is asked next, or None if no game is open."""
        if (sheet := self.open_game.sheet) is None:
            return None
        last_change = self._last_change
        return Question(
            masked_sheet(sheet),
            (self._typing and self._typing.cell) or self._picked or self._turn_in(sheet),
            picked=self._picked is not None,
            tens=self._tens,
            refusal=self._refusal,
            just_scored=self._just_scored,
            typing=self._typing,
            last_change=last_change._replace(step=masked_step(last_change.step, sheet.game))
            if last_change
            else None,
            locked=self.open_game.locked,
            avatars=self.avatars,
            standings_wanted=self._standings_wanted,
            counted=self._counted,
            undo_leaves_game=self.open_game.undo_leaves_game,
        )

    @property
    def table_question(self) -> Question | None:
        """What the table is waiting for, whatever the keeper is correcting or typing."""
        if (sheet := self.open_game.sheet) is None:
            return None
        place = self._picked if self._picked in sheet.open_cells else self._turn_in(sheet)
        return Question(masked_sheet(sheet), place)

    @property
    def can_undo(self) -> bool:
        timeline, begun = self.open_game.timeline, self._typing or self._tens or self._picked
        return bool(timeline and (timeline.can_undo or begun or self.open_game.undo_leaves_game))

    def _turn_in(self, sheet: Scoresheet) -> Cell | None:
        return self._turn if self._turn in sheet.open_cells else sheet.turn

    def _clear_transient_state(self) -> None:
        self._tens, self._standings_wanted = 0, False
        self._refusal: AppError | None = None
        self._just_scored: int | None = None
        self._typing: TypedPoints | None = None

    def _game_changed(self) -> None:
        self._clear_transient_state()
        self._picked: Place | None = None
        # Whether the game has been changed at the place that is still picked.
        self._pick_used = False
        self._last_change: LastChange | None = None
        # When a phone moved the turn, and what to tell a key that comes too soon after.
        self._phone_entry: tuple[float, KeepingError] | None = None
        if (sheet := self.open_game.sheet) and sheet.open_cells != self._open_cells:
            self._turn, self._open_cells = None, sheet.open_cells
        if not self._acting:
            self.changed.emit()

    def _game_opened(self) -> None:
        with self._action():
            self._turn = self._last_entered = None
            if (sheet := self.open_game.sheet) and (last := self._recall_count()):
                # Bids that are not made in turn may have come from phones, in any order.
                in_turn = last.part == "tricks" or sheet.game.rules.bids_in_turn
                self._turn = next_open(sheet, last) if in_turn else None

    def _recall_count(self) -> Cell | None:
        """Find whose tricks were counted last, and return the place that was filled last."""
        timeline = self.open_game.timeline
        last = last_filled(timeline) if timeline and not self.open_game.locked else None
        self._counted = last if last and last.part == "tricks" else None
        return last

    @contextmanager
    def _action(self) -> Iterator[None]:
        self._clear_transient_state()
        self._acting = True
        try:
            yield
        except AppError as error:
            self._refusal = error
        finally:
            self._acting = False
            self.changed.emit()

    def attempt(self, act: Callable[[], object]) -> None:
        """Call `act`. If it raises an error, the next question shows it."""
        with self._action():
            act()

    def change(self, move: Move) -> None:
        """Make a move, or raise its refusal."""
        self.open_game.apply(move)

    def _apply(self, move: Move) -> Scoresheet:
        before = self.open_game.sheet
        self.change(move)
        after = self.open_game.sheet
        assert before is not None
        assert after is not None
        if before.hand is not None and after.scored_hands > before.scored_hands:
            self._just_scored = before.hand
        return after

    def tell_standings(self) -> None:
        """Show and say the standings until the next entry. What is picked or half typed stays."""
        self._standings_wanted = True
        self.changed.emit()

    def digit(self, digit: int) -> None:
        self.number(self._tens + digit)

    def add_ten(self) -> None:
        tens = self._tens + 10
        if (question := self.question) and not question.typing:
            with self._action():
                self._tens = tens if question.wants_number and tens <= MAX_CARDS else 0

    def number(self, number: int, *, insist: bool = False) -> None:
        if (question := self.question) is None or isinstance(question.place, TrumpOf):
            return
        if question.typing or question.wants_points:
            typing = question.typing or TypedPoints("points")
            self._type(typing._replace(digits=f"{typing.digits}{number}"[:_MOST_DIGITS]))
        else:
            self._enter(
                question, lambda game, cell: entries.enter(game, number, cell, insist=insist)
            )

    def _enter(self, question: Question, move: Callable[[Game, Cell], Game]) -> None:
        with self._action():
            self.open_game.check_unlocked()
            if self._phone_entry and monotonic() - self._phone_entry[0] < _REACTION_SECONDS:
                raise self._phone_entry[1]
            cell, turn = question.cell or entries.turn(question.sheet.game), self._turn
            hidden = is_hidden(question.sheet.game, cell)
            if hidden and (whole := self.open_game.sheet):
                # Emptied first, or a right guess would show by making no step of undo.
                emptied = without_bid(whole.game, cell)
                move(emptied, cell)  # A refusal must come before the bid is gone.
                self.change(lambda _: emptied)
            sheet = self._apply(
                lambda game: move(sealed(game, cell) if self.phones_bid else game, cell)
            )
            last_change = question.last_change
            self._picked, self._last_entered = None, cell
            if hidden:
                self._turn = turn
            if not question.correcting:
                self._turn = next_open(sheet, cell)
                self._counted = cell if cell.part == "tricks" else None
                # Someone who means to retype a row goes on typing, and must be told for a while.
                if (
                    last_change
                    and last_change.how == "corrected"
                    and last_change.step.hand == sheet.hand
                ):
                    self._last_change = last_change._replace(since=last_change.since + 1)
            elif sheet.turn:
                self._last_change = LastChange(
                    "corrected", Step("number", question.sheet.game, sheet.game, cell.hand, cell)
                )

    def enter_by_phone(self, enter: Callable[[], object]) -> None:
        """Make a phone's entry.

        If it moves the turn, the window's entries are refused for a moment.
        """
        before, earlier = self.question, self._phone_entry
        self._phone_entry = None
        try:
            enter()
        finally:
            self._phone_entry = earlier
        if before and (cell := before.cell) and (now := self.question) and now.place != cell:
            name = before.sheet.game.player(cell.player).name
            bid = KeepingError(KeepingReason.BID_BY_PHONE, name=name)
            tricks = KeepingError(KeepingReason.TRICKS_BY_PHONE, name=name)
            self._phone_entry = monotonic(), bid if cell.part == "bid" else tricks

    def enter_for_player(self, cell: Cell, number: int) -> None:
        """Enter a number from a player's own phone, and leave the keeper's work where it is.

        A refusal is raised, since it is not the keeper's to read.
        """
        question, turn = self.question, self._turn
        self._acting = True
        try:
            self._apply(
                lambda game: entries.enter(sealed(without_bid(game, cell), cell), number, cell)
            )
        finally:
            self._acting = False
        self._turn = turn
        if question and question.typing and question.typing.cell:
            self._typing = question.typing
        elif question and (question.typing or (question.picked and question.place != cell)):
            self._picked = question.place
        if question and (now := self.question) and now.place == question.place:
            self._tens, self._typing = question.tens, question.typing
        self.changed.emit()

    def _type(self, typing: TypedPoints | None) -> None:
        with self._action():
            self._typing = typing

    def start_typing(self, field: PointsField, cell: Cell | None = None) -> None:
        """Begin to type points for the player of `cell`, or else for the one who is asked."""
        if (question := self.question) is None:
            return
        if cell is None and field == "bonus" and question.cell is None:
            cell = question.bonus_cell
        with self._action():
            self.open_game.check_unlocked()
            index = cell.hand if cell else question.hand or 0
            if field not in entries.points_fields(question.sheet.game, index):
                raise Refusal(Why.NOT_IN_FORMULA, word=field)
            if not (cell or question.cell):
                raise KeepingError(KeepingReason.NOBODY_CHOSEN)
            self._typing = TypedPoints(field, cell=None if cell == self._picked else cell)

    def _set_points(self, cell: Cell, field: PointsField, points: int, *, stay: bool) -> None:
        picked = self._picked
        with self._action():
            sheet = self._apply(
                lambda game: entries.set_points(game, cell.hand, cell.player, field, points)
            )
            done = sheet.game.has(cell) or field == "points"
            self._picked, self._pick_used = picked if stay or not done else None, True

    def confirm(self) -> None:
        """Take the answer that the Enter key stands for just now."""
        offers = self.question.offers if self.question else []
        for offer in Offer.TAKE_TYPED, Offer.NOBODY_WON, Offer.MADE:
            if offer in offers:
                return self.take(offer)
        return None

    def take(self, answer: Offer | PresetPoints) -> None:
        """Take an answer other than a number or a suit.

        A key can ask for one that is not on offer, and the rules then say why it is refused.
        """
        if (question := self.question) is None:
            return
        if isinstance(answer, PresetPoints):
            self._take_preset(question, answer)
        elif answer in FIELD_OFFERS:
            self.start_typing(
                FIELD_OFFERS[answer], question.bonus_cell if answer is Offer.BONUS else None
            )
        elif answer is Offer.BACK_TO_THE_GAME:
            self.pick(None)
        elif question.typing:
            self._take_while_typing(question, question.typing, answer)
        else:
            self._take_offer(question, answer)

    def _take_preset(self, question: Question, preset: PresetPoints) -> None:
        cell = question.cell_for(preset.field)
        if not cell or not (entry := question.sheet.game.hands[cell.hand].entry(cell.player)):
            return
        if preset.field == "bonus":
            points = entry.bonus + preset.points
        else:
            # A second press of the same wager takes it back.
            points = 0 if entry.wager == preset.points else preset.points
        self._set_points(cell, preset.field, points, stay=True)

    def _take_while_typing(self, question: Question, typing: TypedPoints, offer: Offer) -> None:
        if offer is Offer.MINUS:
            self._type(typing._replace(negative=not typing.negative))
        elif offer is Offer.TAKE_TYPED and typing.digits and question.cell:
            self._set_points(question.cell, typing.field, typing.points, stay=False)
        elif offer is Offer.TAKE_TYPED:
            self._type(None)

    def _take_offer(self, question: Question, offer: Offer) -> None:
        cell, offered = question.cell, offer in question.offers
        match offer:
            case Offer.MINUS if question.wants_points:
                self._type(TypedPoints("points", negative=True))
            case Offer.MADE if offered and question.entry:
                self.number(question.entry.bid or 0)
            case Offer.MISSED if cell and cell.part == "tricks":
                self._enter(question, lambda game, at: entries.miss(game, at.hand, at.player))
            case Offer.PASS if offered and cell:
                self._turn = next_open(question.sheet, cell)
                self.pick(None)
            case Offer.LET_BID_STAND if offered and question.refusal:
                self.number(int(str(question.refusal.facts["bid"])), insist=True)
            case Offer.LET_BID_STAND if question.forbidden is not None:
                self.number(question.forbidden, insist=True)
            case Offer.UNLOCK:
                self.attempt(self.open_game.unlock)
            case _ if move := correction_for(question, offer):
                self.correct(move, cell if offer is Offer.INSERT_GAP else None)

    def correct(self, move: Move, turn: Cell | None = None) -> None:
        """Make a move that corrects a slip.

        The turn goes to `turn`, or else to the first open place.
        """
        with self._action():
            self._apply(move)
            self._turn = turn

    def trump(self, trump: Trump | None, *, stay: bool = False) -> None:
        picked = self._picked
        with self._action():
            question = self.question
            if (
                question
                and (index := question.hand) is not None
                and not question.sheet.game.totals_only
            ):
                if trump:
                    question.sheet.game.rules.trump.check_suit(trump)
                self.change(lambda game: entries.set_trump(game, index, trump))
                self._picked = picked if stay or isinstance(picked, Cell) else None
                self._pick_used = True

    def step_trump(self) -> None:
        if (question := self.question) and question.hand is not None:
            game = question.sheet.game
            now, trumps = game.hands[question.hand].trump, game.rules.trump.trumps
            self.trump(
                trumps[(trumps.index(now) + 1) % len(trumps) if now in trumps else 0], stay=True
            )

    def undo(self) -> None:
        # Whatever is half typed is the last thing typed, so it goes first.
        if typing := self._typing:
            self._type(typing._replace(digits=typing.digits[:-1]) if typing.digits else None)
        elif self._tens:
            self._type(None)
        elif self._picked and not self._pick_used:
            self.pick(None)
        else:
            self._undo_or_redo(self.open_game.undo, "undone")

    def redo(self) -> None:
        self._undo_or_redo(self.open_game.redo, "redone")

    def _undo_or_redo(self, travel: Callable[[], None], how: Literal["undone", "redone"]) -> None:
        with self._action():
            left, timeline = self.open_game.sheet, self.open_game.timeline
            travel()
            sheet = self.open_game.sheet if self.open_game.timeline is timeline else None
            if left and sheet and sheet is not left:
                if sheet.game.rules.scoring.mentions("bonus"):
                    self._recall_count()
                before, after = (left, sheet) if how == "redone" else (sheet, left)
                step = step_between(before.game, after.game)
                self._last_change = LastChange(how, step)
                if step.what == "number" and step.cell and not step.before.has(step.cell):
                    self._turn = step.cell if how == "undone" else next_open(sheet, step.cell)

    def pick(self, place: Place | None) -> None:
        """Send the next entry to this place.

        None, the turn itself, or a place that cannot be picked, goes back to the game.
        """
        sheet = self.open_game.sheet
        with self._action():
            if place:
                self.open_game.check_unlocked()
            other = sheet and place and place != self._turn_in(sheet) and can_pick(sheet, place)
            self._picked, self._last_change = place if other else None, None
            self._phone_entry, self._pick_used = None, False

    def move_pick(self, right: int, down: int) -> None:
        if (question := self.question) is None:
            return
        sheet, last = question.sheet, self._last_entered
        if sheet.game.totals_only:
            # Its scores stand in a list.
            right, down = right or down, 0
        if question.place:
            below_the_last = self._turn_in(sheet) if down > 0 else None
            self.pick(
                neighbour(sheet, question.place, right, down) or below_the_last or question.place
            )
            return
        # With no turn to start from, the first arrow lands on the number most likely to be wrong.
        index = len(sheet.rows) - 1 if sheet.hand is None else sheet.hand
        hand = sheet.game.hands[index]
        if last and last.hand == index and hand.entry(last.player):
            self.pick(last)
        else:
            self.pick(Cell(index, hand.entries[-1].player, "tricks"))
