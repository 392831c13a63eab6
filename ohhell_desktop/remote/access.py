"""Who is connected, and what each may do: the keeper's phone, players' phones and watchers."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from time import monotonic
from typing import Literal, NamedTuple
from urllib.parse import unquote

from ohhell_desktop.events import Event
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason

from . import limits
from .pairing import Pairing, new_secret, same_secret

# A watcher who follows somebody sends this and their name. It is no secret, and allows nothing.
FOLLOWING = "following-"


class ClientRole(NamedTuple):
    """What a client may do. `name` is the player whom it bids as, asks for or follows.

    At a night of several tables, a keeper has one `table`.
    """

    kind: Literal["tv", "watcher", "asking", "player", "keeper"]
    name: str = ""
    table: int = 0


@dataclass(eq=False, repr=False)
class Client:
    """A page that is open in somebody's browser.

    The keeper's thread sets `view` or `dropped`, and then calls `wake`. `language` is None if the
    browser asks for none of ours.
    """

    address: str
    browser: str
    secret: str
    wide: bool
    wake: Callable[[], object]
    language: str | None = None
    view: bytes = b""
    dropped: bool = False


class SeatRequest(NamedTuple):
    """A phone's request to bid as a player. `id` tells it from an earlier one, and is no secret."""

    name: str
    address: str
    secret: str
    id: str


class Access:
    """Decides each client's role from its secret, and holds the requests for a seat."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing
        self.asking: list[SeatRequest] = []
        self._dropped: set[str] = set()
        self._may_ask_at: dict[str, float] = {}
        self.changed = Event()
        self.secrets_changed = Event()

    def role(self, secret: str, address: str, *, wide: bool = False) -> ClientRole:
        """The role that a secret gives. An unknown secret or a dropped address is refused."""
        if not secret or secret.startswith(FOLLOWING):
            if address in self._dropped:
                raise KeepingError(KeepingReason.DROPPED)
            name = unquote(secret.removeprefix(FOLLOWING))
            return ClientRole("tv") if wide else ClientRole("watcher", name)
        known = [
            (self.pairing.keeper, ClientRole("keeper")),
            *((own, ClientRole("keeper", table=n)) for n, own in enumerate(self.pairing.tables, 1)),
            *((own, ClientRole("player", name)) for name, own in self.pairing.seats.items()),
            *((each.secret, ClientRole("asking", each.name)) for each in self.asking),
        ]
        for own, role in known:
            if same_secret(secret, own):
                return role
        raise KeepingError(KeepingReason.NOT_PAIRED)

    def ask(self, name: str, address: str) -> str:
        """Take a request for a name, and return a secret that is useless until allowed."""
        now = monotonic()
        self._may_ask_at = {each: at for each, at in self._may_ask_at.items() if at > now}
        if address in self._may_ask_at:
            raise KeepingError(KeepingReason.ASKED_TOO_SOON)
        self._may_ask_at[address] = now + limits.SECONDS_BETWEEN_JOINS
        if any(each.name == name and each.address != address for each in self.asking):
            raise KeepingError(KeepingReason.NAME_ASKED_FOR)
        secret = new_secret()
        others = [each for each in self.asking if each.name != name]
        self.asking = [*others, SeatRequest(name, address, secret, new_secret())]
        self.changed.emit()
        return secret

    def answer(self, request: str, *, allow: bool) -> None:
        for each in [each for each in self.asking if each.id == request]:
            self.asking.remove(each)
            if allow:
                self.pairing.seats[each.name] = each.secret
                self.secrets_changed.emit()
            self.changed.emit()

    def keep_to(self, names: Container[str]) -> None:
        """Drop the requests for any name but these, since it has left the game."""
        for each in [each for each in self.asking if each.name not in names]:
            self.answer(each.id, allow=False)

    def drop(self, role: ClientRole, address: str = "") -> None:
        if role.table:
            self.pairing.tables[role.table - 1] = new_secret()
            self.secrets_changed.emit()
        elif role.kind == "keeper":
            self.pairing.keeper = new_secret()
            self.secrets_changed.emit()
        elif role.kind == "player":
            self.pairing.seats.pop(role.name, None)
            self.secrets_changed.emit()
        elif role.kind == "asking":
            self.asking = [each for each in self.asking if each.name != role.name]
        else:
            self._dropped.add(address)
        self.changed.emit()
