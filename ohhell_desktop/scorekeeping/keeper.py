"""What the score keeper is doing: whose turn it is, what is picked or half typed, and why not."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import Literal

from ..engine import moves, schedule, slips
from ..engine.game import Cell, Game, Move
from ..engine.limits import MAX_CARDS, MAX_POINTS
from ..engine.moves import Figure
from ..engine.refusals import Refusal, Why
from ..engine.scoresheet import Scoresheet
from ..engine.trump import Trump
from ..events import Event
from ..problems import Problem
from .hidden_bids import covered, covered_step, is_hidden, shifts_hidden_bids, without_bid
from .hitches import Hitch, KeepingError
from .looks import Looks
from .open_game import OpenGame
from .picking import Place, TrumpOf, can_pick, neighbour, next_open
from .question import TYPED, News, Offer, Question, Typing, Usual
from .steps import Step, step_between

_MOST_DIGITS = len(str(MAX_POINTS))
# After a phone has moved the turn, a key can only have been meant for the turn before.
_UNSEEN_SECONDS = 0.5


class Keeper:
    """Every front end sends its keys and clicks here; `changed` follows each of them once."""

    def __init__(self, open_game: OpenGame, looks: Looks | None = None) -> None:
        self.open_game = open_game
        self.changed = Event()
        self.looks = looks or Looks()
        self.looks.changed.listen(self.changed.emit)
        # Where the last entry, Space or undo left the turn, while the same places are open.
        self._turn: Cell | None = None
        self._open_cells: Sequence[Cell] = ()
        self._last_entered: Cell | None = None
        self._acting = False
        self._game_changed()
        open_game.changed.listen(self._game_changed)
        open_game.opened.listen(self._game_opened)

    @property
    def question(self) -> Question | None:
        """None while no game is open."""
        if (sheet := self.open_game.sheet) is None:
            return None
        news = self._news
        return Question(
            covered(sheet),
            self._picked or self._turn_in(sheet),
            picked=self._picked is not None,
            tens=self._tens,
            refusal=self._refusal,
            just_scored=self._just_scored,
            typing=self._typing,
            news=news._replace(step=covered_step(news.step, sheet.game)) if news else None,
            locked=self.open_game.locked,
            looks=self.looks,
            standings_wanted=self._standings_wanted,
        )

    def _turn_in(self, sheet: Scoresheet) -> Cell | None:
        return self._turn if self._turn in sheet.open_cells else sheet.turn

    def _forget_the_moment(self) -> None:
        self._tens, self._standings_wanted = 0, False
        self._refusal: Problem | None = None
        self._just_scored: int | None = None
        self._typing: Typing | None = None

    def _game_changed(self) -> None:
        self._forget_the_moment()
        self._picked: Place | None = None
        self._news: News | None = None
        # When a phone moved the turn, and what to tell a key that comes too soon after.
        self._overtaken: tuple[float, KeepingError] | None = None
        if (sheet := self.open_game.sheet) and sheet.open_cells != self._open_cells:
            self._turn, self._open_cells = None, sheet.open_cells
        if not self._acting:
            self.changed.emit()

    def _game_opened(self) -> None:
        with self._action():
            self._turn = self._last_entered = None

    @contextmanager
    def _action(self) -> Iterator[None]:
        self._forget_the_moment()
        self._acting = True
        try:
            yield
        except Problem as problem:
            self._refusal = problem
        finally:
            self._acting = False
            self.changed.emit()

    def attempt(self, act: Callable[[], object]) -> None:
        """Do something to the game, or show why not."""
        with self._action():
            act()

    def change(self, move: Move) -> None:
        """Make a move, or raise its refusal."""
        if (sheet := self.open_game.sheet) and shifts_hidden_bids(sheet.game, move):
            raise KeepingError(Hitch.BIDS_HIDDEN)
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
        """Until the next entry. What is picked or half typed stays."""
        self._standings_wanted = True
        self.changed.emit()

    def digit(self, digit: int) -> None:
        self.number(self._tens + digit)

    def add_ten(self) -> None:
        tens = self._tens + 10
        if (asked := self.question) and not asked.typing:
            with self._action():
                self._tens = tens if asked.wants_number and tens <= MAX_CARDS else 0

    def number(self, number: int, *, insist: bool = False) -> None:
        if (asked := self.question) is None or isinstance(asked.place, TrumpOf):
            return
        if asked.typing or asked.wants_points:
            typing = asked.typing or Typing("points")
            self._type(typing._replace(digits=f"{typing.digits}{number}"[:_MOST_DIGITS]))
        else:
            self._enter(asked, lambda game, cell: moves.enter(game, number, cell, insist=insist))

    def _enter(self, asked: Question, move: Callable[[Game, Cell], Game]) -> None:
        with self._action():
            self.open_game.check_unlocked()
            if self._overtaken and monotonic() - self._overtaken[0] < _UNSEEN_SECONDS:
                raise self._overtaken[1]
            cell, turn = asked.cell or moves.turn(asked.sheet.game), self._turn
            hidden = is_hidden(asked.sheet.game, cell)
            if hidden and (whole := self.open_game.sheet):
                # Emptied first, or a right guess would show by making no step of undo.
                emptied = without_bid(whole.game, cell)
                move(emptied, cell)  # A refusal must come before the bid is gone.
                self.change(lambda _: emptied)
            sheet, news = self._apply(lambda game: move(game, cell)), asked.news
            self._picked, self._last_entered = None, cell
            if hidden:
                self._turn = turn
            if not asked.correcting:
                self._turn = next_open(sheet, cell)
                # Someone who means to retype a row goes on typing, and must be told for a while.
                if news and news.how == "corrected" and news.step.hand == sheet.hand:
                    self._news = news._replace(since=news.since + 1)
            elif sheet.turn:
                self._news = News(
                    "corrected", Step("number", asked.sheet.game, sheet.game, cell.hand, cell)
                )

    def enter_by_phone(self, enter: Callable[[], object]) -> None:
        """If this entry moves the turn, the window's entries are refused for a moment."""
        before, earlier = self.question, self._overtaken
        self._overtaken = None
        try:
            enter()
        finally:
            self._overtaken = earlier
        if before and (cell := before.cell) and (now := self.question) and now.place != cell:
            name = before.sheet.game.player(cell.player).name
            bid = KeepingError(Hitch.BID_BY_PHONE, name=name)
            tricks = KeepingError(Hitch.TRICKS_BY_PHONE, name=name)
            self._overtaken = monotonic(), bid if cell.part == "bid" else tricks

    def enter_aside(self, cell: Cell, number: int) -> None:
        """A number from someone other than the keeper, whose own work stays where it is.

        A refusal is raised, since it is not the keeper's to read.
        """
        asked, turn = self.question, self._turn
        self._acting = True
        try:
            self._apply(lambda game: moves.enter(game, number, cell))
        finally:
            self._acting = False
        self._turn = turn
        if asked and (asked.typing or (asked.picked and asked.place != cell)):
            self._picked = asked.place
        if asked and (now := self.question) and now.place == asked.place:
            self._tens, self._typing = asked.tens, asked.typing
        self.changed.emit()

    def _type(self, typing: Typing | None) -> None:
        with self._action():
            self._typing = typing

    def _start_typing(self, asked: Question, figure: Figure) -> None:
        with self._action():
            self.open_game.check_unlocked()
            if figure not in moves.figures(asked.sheet.game, asked.hand or 0):
                raise Refusal(Why.NOT_IN_FORMULA, word=figure)
            if asked.cell is None:
                raise KeepingError(Hitch.NOBODY_CHOSEN)
            self._typing = Typing(figure)

    def _set_figure(self, asked: Question, figure: Figure, points: int, *, stay: bool) -> None:
        picked = self._picked
        with self._action():
            if cell := asked.cell:
                self._apply(
                    lambda game: moves.set_figure(game, cell.hand, cell.player, figure, points)
                )
                done = asked.correcting or figure == "points"
                self._picked = picked if stay or not done else None

    def confirm(self) -> None:
        """What Enter means just now."""
        offers = self.question.offers if self.question else []
        for offer in Offer.TAKE_TYPED, Offer.NOBODY_WON, Offer.MADE:
            if offer in offers:
                return self.take(offer)
        return None

    def take(self, answer: Offer | Usual) -> None:
        """A key can ask for what is not on offer. Then the rules say why not."""
        if (asked := self.question) is None:
            return
        entry, typing, offered = asked.entry, asked.typing, answer in asked.offers
        match answer:
            case Usual("bonus", points) if entry:
                self._set_figure(asked, "bonus", entry.bonus + points, stay=True)
            case Usual("wager", points) if entry:
                self._set_figure(asked, "wager", points * (entry.wager != points), stay=True)
            case Offer.BONUS | Offer.WAGER | Offer.POINTS:
                self._start_typing(asked, TYPED[answer])
            case Offer.MINUS if typing:
                self._type(typing._replace(negative=not typing.negative))
            case Offer.MINUS if asked.wants_points:
                self._type(Typing("points", negative=True))
            case Offer.TAKE_TYPED if typing and typing.digits:
                self._set_figure(asked, typing.figure, typing.points, stay=False)
            case Offer.TAKE_TYPED:
                self._type(None)
            case Offer.BACK_TO_THE_GAME:
                self.pick(None)
            case _ if typing or (answer is Offer.MADE and answer in asked.gives_a_bid_away):
                pass
            case Offer.MADE if offered and entry:
                self.number(entry.bid or 0)
            case Offer.MISSED if asked.cell and asked.cell.part == "tricks":
                self._enter(asked, lambda game, cell: moves.miss(game, cell.hand, cell.player))
            case Offer.PASS if offered and asked.cell:
                self._turn = next_open(asked.sheet, asked.cell)
                self.pick(None)
            case Offer.LET_BID_STAND if offered and asked.refusal:
                self.number(int(str(asked.refusal.facts["bid"])), insist=True)
            case Offer.LET_BID_STAND if asked.forbidden is not None:
                self.number(asked.forbidden, insist=True)
            case Offer.UNLOCK:
                self.attempt(self.open_game.unlock)
            case Offer() if move := _mending(asked, answer):
                self.mend(move, asked.cell if answer is Offer.MOVE_ON else None)

    def mend(self, move: Move, turn: Cell | None = None) -> None:
        """Mend a slip. The turn goes to this place, or else to the first that is open."""
        with self._action():
            self._apply(move)
            self._turn = turn

    def trump(self, trump: Trump | None, *, stay: bool = False) -> None:
        picked = self._picked
        with self._action():
            asked = self.question
            if asked and (index := asked.hand) is not None and not asked.sheet.game.totals_only:
                if trump:
                    asked.sheet.game.rules.trump.check_suit(trump)
                self.open_game.apply(lambda game: moves.set_trump(game, index, trump))
                self._picked = picked if stay or isinstance(picked, Cell) else None

    def step_trump(self) -> None:
        if (asked := self.question) and asked.hand is not None:
            game = asked.sheet.game
            now, trumps = game.hands[asked.hand].trump, game.rules.trump.trumps
            self.trump(
                trumps[(trumps.index(now) + 1) % len(trumps) if now in trumps else 0], stay=True
            )

    def undo(self) -> None:
        # Whatever is half typed is the last thing typed, so it goes first.
        if typing := self._typing:
            self._type(typing._replace(digits=typing.digits[:-1]) if typing.digits else None)
        elif self._tens:
            self._type(None)
        else:
            self._travel(self.open_game.undo, "undone")

    def redo(self) -> None:
        self._travel(self.open_game.redo, "redone")

    def _travel(self, travel: Callable[[], None], how: Literal["undone", "redone"]) -> None:
        with self._action():
            left = self.open_game.sheet
            travel()
            if left and (sheet := self.open_game.sheet) and sheet is not left:
                step = step_between(*[left.game, sheet.game][:: 1 if how == "redone" else -1])
                self._news = News(how, step)
                if step.what == "number" and step.cell and not step.before.has(step.cell):
                    self._turn = step.cell if how == "undone" else next_open(sheet, step.cell)

    def pick(self, place: Place | None) -> None:
        """None, the turn itself, or a place that cannot be picked, goes back to the game."""
        sheet = self.open_game.sheet
        with self._action():
            if place:
                self.open_game.check_unlocked()
            other = sheet and place and place != self._turn_in(sheet) and can_pick(sheet, place)
            self._picked, self._news = place if other else None, None
            self._overtaken = None

    def move_pick(self, right: int, down: int) -> None:
        if (asked := self.question) is None:
            return
        sheet, last = asked.sheet, self._last_entered
        if sheet.game.totals_only:
            # Its scores stand in a list.
            right, down = right or down, 0
        if asked.place:
            below_the_last = self._turn_in(sheet) if down > 0 else None
            self.pick(neighbour(sheet, asked.place, right, down) or below_the_last or asked.place)
            return
        # With no turn to start from, the first arrow lands on the number most likely to be wrong.
        index = len(sheet.rows) - 1 if sheet.hand is None else sheet.hand
        hand = sheet.game.hands[index]
        if last and last.hand == index and hand.entry(last.player):
            self.pick(last)
        else:
            self.pick(Cell(index, hand.entries[-1].player, "tricks"))


def _mending(asked: Question, offer: Offer) -> Move | None:
    """The move behind an offer that changes more than one number."""
    index, game = asked.sheet.hand, asked.sheet.game
    match offer:
        case Offer.MOVE_ON | Offer.TAKE_OUT if asked.cell and asked.correcting:
            return partial(
                slips.move_on if offer is Offer.MOVE_ON else slips.take_out, cell=asked.cell
            )
        case Offer.RETYPE if start := asked.retype_from:
            return partial(slips.retype, index=start.hand, start=start)
        case Offer.CLEAR_REPEAT if asked.repeated_hand is not None:
            return partial(slips.retype, index=asked.repeated_hand)
        case _ if index is None:
            return None
        case Offer.NOBODY_WON:
            return partial(moves.lose_tricks, index=index)
        case Offer.SCORE_AS_IT_STANDS:
            return partial(moves.score_as_it_stands, index=index)
        case Offer.CARDS_AS_COUNTED:
            return partial(schedule.resize_hand, index=index, cards=game.hands[index].tricks)
        case Offer.SHARE_THE_WIN if asked.sheet.tied:
            return partial(schedule.remove_hand, index=index)
    return None
