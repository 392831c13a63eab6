"""Between the keeper and the pages: each gets the view of its role, and taps become entries.

All of it runs on the keeper's thread, which so stays the only writer.
"""

from collections.abc import Callable
from functools import cache, partial

import msgspec

from ..engine.dealing import next_game
from ..engine.game import Game
from ..events import Event
from ..scorekeeping.hitches import Hitch, KeepingError
from ..scorekeeping.keeper import Keeper
from ..scorekeeping.own_bid import own_bid
from ..scorekeeping.question import Offer, Question
from ..text.translate import language, speaking
from .admission import Admission
from .taps import Moments, Tap, keepers_facts
from .views import keep, parts, player, watch
from .views.tree import Look, Node, spoken
from .visitors import Role, Visitor

_ENTRIES = Offer.MADE, Offer.MISSED, Offer.LET_BID_STAND


class Hub:
    """Its owner calls `follow` after every change of the game, and `publish` soon after.

    It also calls `publish` soon after `stirred`, so that many arrivals cost as much as one.
    """

    def __init__(
        self,
        keeper: Keeper,
        admission: Admission,
        look: Look,
        start: Callable[[Game], None],
        turn_page: Callable[[], None],
    ) -> None:
        self._keeper, self.admission, self._look = keeper, admission, look
        self._start, self._turn_page = start, turn_page
        self._moments = Moments()
        self.visitors: dict[Visitor, Role] = {}
        self.stirred = Event()
        self.visitors_changed = Event()
        self._visitors_untold = False
        self._closed = False
        admission.changed.listen(self._check_roles)

    def close(self) -> None:
        """Whatever was still on its way is refused."""
        self._closed, self.visitors = True, {}

    def _role(self, secret: str, address: str, *, wide: bool = False) -> Role:
        if self._closed:
            raise KeepingError(Hitch.NOT_PAIRED)
        return self.admission.role(secret, address, wide=wide)

    def arrive(self, visitor: Visitor) -> None:
        self.visitors[visitor] = self._role(visitor.secret, visitor.address, wide=visitor.wide)
        self._stir()

    def leave(self, visitor: Visitor) -> None:
        if self.visitors.pop(visitor, None):
            self._stir()

    def _stir(self) -> None:
        self._visitors_untold = True
        self.stirred.emit()

    def _check_roles(self) -> None:
        for visitor in list(self.visitors):
            try:
                role = self._role(visitor.secret, visitor.address, wide=visitor.wide)
                self.visitors[visitor] = role
            except KeepingError:
                # It comes back at once, and is then told why not.
                del self.visitors[visitor]
                visitor.dropped = True
                visitor.wake()
        self._stir()

    def _names(self) -> list[str]:
        sheet = self._keeper.open_game.sheet
        return [each.name for each in sheet.game.present] if sheet else []

    def follow(self) -> None:
        """A change that is taken back at once must still make older taps stale."""
        for name in self.admission.pairing.seats:
            self._moment(Role("player", name))
        self.admission.keep_to(self._names())

    def _moment(self, role: Role) -> str:
        record, asked = self._keeper.open_game.record, self._keeper.question
        facts: object = None
        if record and asked and role.kind == "keeper":
            facts = keepers_facts(record.id, asked)
        elif record and role.kind == "player" and (own := own_bid(self._keeper, role.name)):
            cell = own.asked.cell
            facts = record.id, cell, own.bid, cell and record.game.hands[cell.hand].rung
        return self._moments.of(role, facts)

    def publish(self) -> None:
        # Pages of one role and language share their view.
        message, own = cache(self._message), language()
        for visitor, role in self.visitors.items():
            # The TV's pages are the window's, with its drawing caches, and so in its language.
            view = message(role, own if role.kind == "tv" else visitor.language or own)
            if visitor.view != view:
                visitor.view = view
                visitor.wake()
        if self._visitors_untold and not self._closed:
            self._visitors_untold = False
            self.visitors_changed.emit()

    def _message(self, role: Role, code: str) -> bytes:
        with speaking(code):
            tree = spoken(self._view(role))
        return msgspec.json.encode({"moment": self._moment(role), "tree": tree})

    def _view(self, role: Role) -> Node:
        asked, look, open_game = self._keeper.question, self._look, self._keeper.open_game
        if role.kind == "tv":
            return look.tv()
        if asked is None:
            return watch.no_game()
        if role.kind == "keeper":
            view = keep.view(asked, look, self.admission.asking)
        elif role.kind == "player" and (own := own_bid(self._keeper, role.name)):
            view = player.view(own, look)
        else:
            view = watch.view(asked, look, role)
        return parts.phone(view, saved=open_game.autosave.safe)

    def tap(self, tap: Tap, secret: str, address: str) -> str:
        """Returns once the change is saved. Only asking for a name has an answer: its secret."""
        role = self._role(secret, address)
        match role.kind, tap.do:
            case "watcher", "join" if tap.name in self._names():
                return self.admission.ask(tap.name, address)
            case "watcher", "join":
                raise KeepingError(Hitch.MOVED_ON)
            case "asking" | "player", "leave":
                self.admission.drop(role)
            case "player", "number":
                own = own_bid(self._keeper, role.name)
                if tap.moment != self._moment(role) or not own or not own.asked.cell:
                    raise KeepingError(Hitch.MOVED_ON)
                bid = partial(self._keeper.enter_aside, own.asked.cell, tap.number)
                self._keeper.enter_by_phone(bid)
            case "keeper", "allow" | "refuse":
                self.admission.answer(tap.name, allow=tap.do == "allow")
            case "keeper", "page":
                self._turn_page()
            case "keeper", _:
                asked = self._keeper.question
                act = (
                    self._entry(tap, asked) if asked and tap.moment == self._moment(role) else None
                )
                if act is None:
                    raise KeepingError(Hitch.MOVED_ON)
                act()
            case _:
                raise KeepingError(Hitch.NOT_PAIRED)
        self.publish()
        return ""

    def _entry(self, tap: Tap, asked: Question) -> Callable[[], None] | None:
        """None for what the keeper's page has no button for just now."""
        keeper, game = self._keeper, asked.sheet.game
        answers = keep.answers_on_offer(asked)
        match tap.do:
            case "number":
                return partial(keeper.enter_by_phone, partial(keeper.number, tap.number))
            case "answer" if answers.get(tap.name) in _ENTRIES:
                return partial(keeper.enter_by_phone, partial(keeper.take, answers[tap.name]))
            case "answer" if tap.name in answers:
                return partial(keeper.take, answers[tap.name])
            case "pick" if tap.cell and 0 <= tap.cell.hand < len(game.hands):
                return partial(keeper.pick, tap.cell)
            case "trump":
                return partial(keeper.trump, tap.trump)
            case "undo":
                return keeper.undo
            case "redo":
                return keeper.redo
            case "again" if asked.sheet.finished:
                return self._play_again
        return None

    def _play_again(self) -> None:
        if record := self._keeper.open_game.record:
            self._start(next_game(record.game))
