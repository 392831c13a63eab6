"""Between the keeper and the pages: each gets the view of its role, and taps become entries.

All of it runs on the keeper's thread, which so stays the only writer.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import msgspec

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.moves.dealing import next_game
from ohhell_desktop.events import Event
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.scorekeeping.own_bid import OwnBid, own_bid
from ohhell_desktop.scorekeeping.question import Offer, Question
from ohhell_desktop.scorekeeping.selection import TrumpOf
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.text.i18n import language, using_language

from .access import FOLLOWING, Access, Client, ClientRole
from .pairing import Seat
from .seats import follow_players
from .taps import StateTokens, Tap, is_bounce, keeper_state
from .views import keep, night, parts, player, watch
from .views.tree import Child, Graphics, Node, with_language

_ENTRIES = Offer.MADE, Offer.MISSED, Offer.LET_BID_STAND


class Hub:
    """Gives each client the view for its role, and turns its taps into the keeper's entries.

    Its owner calls `follow` after every change of the game, and `publish` soon after. It also calls
    `publish` soon after `needs_publish`, so that many arrivals cost as much as one.
    """

    def __init__(
        self,
        keeper: Keeper,
        tonight: Tonight,
        access: Access,
        graphics: Graphics,
        start: Callable[[Game], None],
        turn_page: Callable[[], None],
        current_name: Callable[[str], str],
    ) -> None:
        self._window, self._tonight, self.access, self._graphics = keeper, tonight, access, graphics
        self._start, self._turn_page, self._current_name = start, turn_page, current_name
        self._tokens = StateTokens()
        # The bids that a phone has made, by its secret and the hand.
        self._sent: dict[tuple[str, object], list[int]] = defaultdict(list)
        self._seated: object = None
        # Each role's view in each language, with the state that it was built from.
        self._views: dict[tuple[ClientRole, str], tuple[object, bytes]] = {}
        # What the watchers of each table have in common, in each language, during one `publish`.
        self._watched: dict[tuple[Keeper | None, str], list[Child]] = {}
        self.clients: dict[Client, ClientRole] = {}
        self.needs_publish = Event()
        self.clients_changed = Event()
        # The owner emits this whenever the TV's page may have changed.
        self.tv_changed = Event()
        self._clients_unreported = False
        self._closed = False
        access.changed.listen(self._access_changed)

    @property
    def room(self) -> Room | None:
        """The night at several tables that phones follow: until it is over and has been left."""
        room = self._tonight.running
        return room if room and (room is self._tonight.room or room.stage != "over") else None

    @property
    def _keepers(self) -> list[Keeper]:
        if room := self.room:
            return [*filter(None, (room.keeper_at(table.number) for table in room.tables))]
        return [self._window]

    def _keeper_for(self, role: ClientRole) -> Keeper | None:
        """The keeper whose game a client sees and acts on, if there is one just now."""
        room, record = self.room, self._window.open_game.record
        if role.table:
            return room.keeper_at(role.table) if room else None
        if role.kind == "keeper":
            # The window goes from table to table, and must not take a phone with it.
            return None if record and record.seat else self._window
        if room:
            table = room.table_of(role.name) if role.name else None
            return room.keeper_at(table.number) if table else None
        return self._window

    def close(self) -> None:
        """Forget every client, and refuse whatever is still on its way."""
        self._closed, self.clients = True, {}
        for keeper in self._window, *self._keepers:
            keeper.phones_bid = False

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

    def _access_changed(self) -> None:
        self._follow_players()
        self._check_roles()

    def _check_roles(self) -> None:
        for client in list(self.clients):
            try:
                self.clients[client] = self._role(client.secret, client.address, wide=client.wide)
            except KeepingError:
                # It comes back at once, and is then told why not.
                del self.clients[client]
                client.dropped = True
                client.wake()
        self._clients_changed()

    def _names(self) -> list[str]:
        sheets = (keeper.open_game.sheet for keeper in self._keepers)
        return [player.name for sheet in sheets if sheet for player in sheet.game.present]

    def _follow_players(self) -> None:
        pairing, keepers = self.access.pairing, self._keepers
        games = [each for keeper in keepers if (each := keeper.open_game.timeline)]
        seated = [(each.record.id, each.game.players) for each in games], {*pairing.seats.values()}
        if (keepers, seated) == self._seated or self._closed:
            return
        self._seated = keepers, seated
        at_night = room.night.plan.people if (room := self.room) else ()
        if follow_players(pairing, games, self._current_name, at_night):
            self.access.secrets_changed.emit()
            self._check_roles()
        for keeper in keepers:
            present = keeper.open_game.sheet.game.present if keeper.open_game.sheet else ()
            keeper.phones_bid = any(player.name in pairing.seats for player in present)

    def follow(self) -> None:
        """Keep each phone with its player, and make its older taps stale even after an undo."""
        self._follow_players()
        for name in self.access.pairing.seats:
            self._token(ClientRole("player", name))
        self.access.keep_to(self._names())

    def _hand_in_play(self, keeper: Keeper) -> tuple[str, int] | None:
        open_game = keeper.open_game
        record, index = open_game.record, open_game.sheet.hand if open_game.sheet else None
        return (record.id, index) if record and index is not None else None

    def _own_bid(self, role: ClientRole) -> OwnBid | None:
        pairing, keeper = self.access.pairing, self._keeper_for(role)
        if role.kind != "player" or not keeper or not (secret := pairing.seats.get(role.name)):
            return None
        hand = self._hand_in_play(keeper)
        newcomer = pairing.players.get(secret, Seat()).taken_in == hand
        return own_bid(keeper, role.name, self._sent[secret, hand], newcomer=newcomer)

    def _token(self, role: ClientRole) -> str:
        keeper = self._keeper_for(role)
        record = keeper.open_game.record if keeper else None
        if keeper and record and role.kind == "keeper" and (question := keeper.question):
            return self._tokens.of(role, keeper_state(record.id, question))
        if record and (own := self._own_bid(role)):
            cell = own.question.cell
            rung = cell and record.game.hands[cell.hand].rung
            return self._tokens.of(role, (record.id, cell, own.bid, rung))
        return self._tokens.of(role.kind if role.kind == "watcher" else role, None)

    def publish(self) -> None:
        room, own, before = self.room, language(), self._views
        standing = room and (room.night, room.stage, room.standings, room.seatings[-1:])
        shared = standing, self.access.changed.count, self._window.open_game.saving.safe
        self._views, self._watched = {}, {}
        for client, role in self.clients.items():
            # Pages of one role and language share their view. The TV's pages are the window's,
            # with its drawing caches, and so in its language.
            key = role, own if role.kind == "tv" else client.language or own
            if key not in self._views:
                # A tap at one table changes no view of another.
                keeper = self._keeper_for(role)
                at_table = shared, keeper, keeper and keeper.changed.count
                state = self.tv_changed.count if role.kind == "tv" else at_table
                built, view = before.get(key, (None, b""))
                self._views[key] = state, view if built == state else self._message(*key)
            view = self._views[key][1]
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
        keeper, graphics, room = self._keeper_for(role), self._graphics, self.room
        if role.kind == "tv":
            return graphics.tv()
        question = None
        if keeper:
            question = keeper.question if role.kind == "keeper" else keeper.table_question
        resting = room and role.kind != "keeper" and room.stage in ("between rounds", "over")
        if room and (question is None or resting):
            view = night.view(room, role)
        elif question is None:
            return watch.no_game()
        elif role.kind == "keeper":
            view = keep.view(question, graphics, self.access, alone=not role.table)
        elif own := self._own_bid(role):
            view = player.view(own, graphics)
        elif role.kind == "watcher":
            if (key := (keeper, language())) not in self._watched:
                self._watched[key] = watch.view(question, graphics, role)
            view = self._watched[key]
        else:
            view = watch.view(question, graphics, role)
        if room and (role.table or role.name):
            view = [night.banner(room, role), *view]
        return parts.phone(view, saved=self._window.open_game.saving.safe)

    def tap(self, tap: Tap, secret: str, address: str) -> str:
        """Act on a tap, and return once the change is saved. A refusal is raised.

        The result is the token for the tap that follows, so that a page need not wait to be shown
        each change. A request for a name gets its secret instead.
        """
        role = self._role(secret, address)
        keeper = self._keeper_for(role)
        question = keeper.question if keeper and role.kind == "keeper" else None
        if is_bounce(tap, question):
            return tap.token
        match role.kind, tap.do:
            case "watcher", "join" if tap.name in self._names():
                return self.access.ask(tap.name, address)
            case "watcher", "join":
                raise KeepingError(KeepingReason.MOVED_ON)
            case "watcher", "follow":
                return FOLLOWING + tap.name
            case "watcher", "leave":
                return ""
            case "asking" | "player", "leave":
                self.access.drop(role)
            case "player", "number":
                return self._player_tap(tap, role, secret)
            case "keeper", "allow" | "refuse":
                if tap.name in (each.id for each in keep.requests(question, self.access)):
                    self.access.answer(tap.name, allow=tap.do == "allow")
            case "keeper", "page" | "again" if role.table:
                raise KeepingError(KeepingReason.MOVED_ON)
            case "keeper", "page":
                self._turn_page()
            case "keeper", _:
                return self._keeper_tap(tap, role)
            case _:
                raise KeepingError(KeepingReason.NOT_PAIRED)
        self.publish()
        # A newer token would let the next tap past an entry that the page has not shown.
        return tap.token

    def _player_tap(self, tap: Tap, role: ClientRole, secret: str) -> str:
        keeper, own = self._keeper_for(role), self._own_bid(role)
        hand = self._hand_in_play(keeper) if keeper and tap.token == self._token(role) else None
        if not keeper or not hand or not own or not own.question.cell:
            raise KeepingError(KeepingReason.MOVED_ON)
        keeper.enter_by_phone(partial(keeper.enter_for_player, own.question.cell, tap.number))
        self._sent[secret, hand].append(tap.number)
        self.publish()
        return self._token(role)

    def _keeper_tap(self, tap: Tap, role: ClientRole) -> str:
        keeper = self._keeper_for(role)
        question = keeper.question if keeper and tap.token == self._token(role) else None
        if not keeper or not question or not (act := self._entry(tap, keeper, question)):
            raise KeepingError(KeepingReason.MOVED_ON)
        act()
        self.publish()
        if (after := keeper.question) and after.refusal:
            raise after.refusal
        return self._token(role)

    def _entry(self, tap: Tap, keeper: Keeper, question: Question) -> Callable[[], None] | None:
        """What a keeper's tap does, or None if their page has no such button just now."""
        game, answers = question.sheet.game, keep.answers_on_offer(question)
        match tap.do:
            case "number" if not isinstance(question.place, TrumpOf):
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
                return lambda: self._start(next_game(game))
        return None
