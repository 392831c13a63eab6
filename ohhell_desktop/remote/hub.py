"""Between the keeper and the pages: each gets the view of its role, and taps become entries.

All of it runs on the keeper's thread, which so stays the only writer.
"""

from collections.abc import Callable
from functools import cache, partial

import msgspec

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.moves.dealing import next_game
from ohhell_desktop.events import Event
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.own_bid import own_bid
from ohhell_desktop.scorekeeping.question import Offer, Question
from ohhell_desktop.text.i18n import language, using_language

from .access import Access, Client, ClientRole
from .taps import StateTokens, Tap, keeper_state
from .views import keep, parts, player, watch
from .views.tree import Graphics, Node, with_language

_ENTRIES = Offer.MADE, Offer.MISSED, Offer.LET_BID_STAND


class Hub:
    """Gives each client the view for its role, and turns its taps into the keeper's entries.

    Its owner calls `follow` after every change of the game, and `publish` soon after. It also calls
    `publish` soon after `needs_publish`, so that many arrivals cost as much as one.
    """

    def __init__(
        self,
        keeper: Keeper,
        access: Access,
        graphics: Graphics,
        start: Callable[[Game], None],
        turn_page: Callable[[], None],
    ) -> None:
        self._keeper, self.access, self._graphics = keeper, access, graphics
        self._start, self._turn_page = start, turn_page
        self._tokens = StateTokens()
        self.clients: dict[Client, ClientRole] = {}
        self.needs_publish = Event()
        self.clients_changed = Event()
        self._clients_unreported = False
        self._closed = False
        access.changed.listen(self._check_roles)

    def close(self) -> None:
        """Forget every client, and refuse whatever is still on its way."""
        self._closed, self.clients = True, {}

    def _role(self, secret: str, address: str, *, wide: bool = False) -> ClientRole:
        if self._closed:
            raise KeepingError(KeepingReason.NOT_PAIRED)
        return self.access.role(secret, address, wide=wide)

    def arrive(self, client: Client) -> None:
        self.clients[client] = self._role(client.secret, client.address, wide=client.wide)
        self._clients_changed()

    def leave(self, client: Client) -> None:
        if self.clients.pop(client, None):
            self._clients_changed()

    def _clients_changed(self) -> None:
        self._clients_unreported = True
        self.needs_publish.emit()

    def _check_roles(self) -> None:
        for client in list(self.clients):
            try:
                role = self._role(client.secret, client.address, wide=client.wide)
                self.clients[client] = role
            except KeepingError:
                # It comes back at once, and is then told why not.
                del self.clients[client]
                client.dropped = True
                client.wake()
        self._clients_changed()

    def _names(self) -> list[str]:
        sheet = self._keeper.open_game.sheet
        return [each.name for each in sheet.game.present] if sheet else []

    def follow(self) -> None:
        """Renew the tokens, so that older taps are stale even if the change is undone."""
        for name in self.access.pairing.seats:
            self._token(ClientRole("player", name))
        self.access.keep_to(self._names())

    def _token(self, role: ClientRole) -> str:
        record, question = self._keeper.open_game.record, self._keeper.question
        facts: object = None
        if record and question and role.kind == "keeper":
            facts = keeper_state(record.id, question)
        elif record and role.kind == "player" and (own := own_bid(self._keeper, role.name)):
            cell = own.question.cell
            facts = record.id, cell, own.bid, cell and record.game.hands[cell.hand].rung
        return self._tokens.of(role, facts)

    def publish(self) -> None:
        # Pages of one role and language share their view.
        message, own = cache(self._message), language()
        for client, role in self.clients.items():
            # The TV's pages are the window's, with its drawing caches, and so in its language.
            view = message(role, own if role.kind == "tv" else client.language or own)
            if client.view != view:
                client.view = view
                client.wake()
        if self._clients_unreported and not self._closed:
            self._clients_unreported = False
            self.clients_changed.emit()

    def _message(self, role: ClientRole, code: str) -> bytes:
        with using_language(code):
            tree = with_language(self._view(role))
        return msgspec.json.encode({"token": self._token(role), "tree": tree})

    def _view(self, role: ClientRole) -> Node:
        question, graphics, open_game = (
            self._keeper.question,
            self._graphics,
            self._keeper.open_game,
        )
        if role.kind == "tv":
            return graphics.tv()
        if question is None:
            return watch.no_game()
        if role.kind == "keeper":
            view = keep.view(question, graphics, self.access.asking)
        elif role.kind == "player" and (own := own_bid(self._keeper, role.name)):
            view = player.view(own, graphics)
        else:
            view = watch.view(question, graphics, role)
        return parts.phone(view, saved=open_game.saving.safe)

    def tap(self, tap: Tap, secret: str, address: str) -> str:
        """Act on a tap, and return once the change is saved.

        The result is empty, except that a request for a name gets its secret.
        """
        role = self._role(secret, address)
        match role.kind, tap.do:
            case "watcher", "join" if tap.name in self._names():
                return self.access.ask(tap.name, address)
            case "watcher", "join":
                raise KeepingError(KeepingReason.MOVED_ON)
            case "asking" | "player", "leave":
                self.access.drop(role)
            case "player", "number":
                own = own_bid(self._keeper, role.name)
                if tap.token != self._token(role) or not own or not own.question.cell:
                    raise KeepingError(KeepingReason.MOVED_ON)
                bid = partial(self._keeper.enter_for_player, own.question.cell, tap.number)
                self._keeper.enter_by_phone(bid)
            case "keeper", "allow" | "refuse":
                self.access.answer(tap.name, allow=tap.do == "allow")
            case "keeper", "page":
                self._turn_page()
            case "keeper", _:
                question = self._keeper.question
                act = (
                    self._entry(tap, question)
                    if question and tap.token == self._token(role)
                    else None
                )
                if act is None:
                    raise KeepingError(KeepingReason.MOVED_ON)
                act()
            case _:
                raise KeepingError(KeepingReason.NOT_PAIRED)
        self.publish()
        return ""

    def _entry(self, tap: Tap, question: Question) -> Callable[[], None] | None:
        """What a keeper's tap does, or None if their page has no such button just now."""
        keeper, game = self._keeper, question.sheet.game
        answers = keep.answers_on_offer(question)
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
            case "again" if question.sheet.finished:
                return self._play_again
        return None

    def _play_again(self) -> None:
        if record := self._keeper.open_game.record:
            self._start(next_game(record.game))
