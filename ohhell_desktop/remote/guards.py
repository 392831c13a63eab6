"""What a connection and a request must pass before anything looks at what they want."""

import asyncio
import time
from collections.abc import Callable, Container
from typing import cast

from aiohttp import web

from . import limits
from .addresses import is_local

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "ohhell",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    """The limits on connections and requests, and the checks of where a request comes from."""

    def __init__(self, hosts: Container[str]) -> None:
        self._hosts = hosts
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}
        # For each device, the time at which its requests so far are paid off.
        self._due: dict[str, float] = {}

    def admit(self, transport: asyncio.Transport) -> bool:
        """Count a connection. It has a few seconds, unless it is then told to `stay`."""
        for ended in [each for each in self._open if each.is_closing()]:
            del self._open[ended]
        peer, held = transport.get_extra_info("peername"), [at for at, _ in self._open.values()]
        if not peer or not is_local(peer[0]):
            return False
        if len(held) >= limits.CONNECTIONS or held.count(peer[0]) >= limits.CONNECTIONS_A_DEVICE:
            return False
        timer = asyncio.get_running_loop().call_later(limits.SECONDS, _cut, transport)
        self._open[transport] = peer[0], timer
        return True

    def stay(self, transport: asyncio.Transport | None) -> None:
        if transport in self._open:
            self._open[transport][1].cancel()

    def cut_all(self) -> None:
        for transport in self._open:
            _cut(transport)

    def refusal(self, request: web.BaseRequest) -> int | None:
        """The HTTP status to refuse a request with, or None if it may pass."""
        now, device = time.monotonic(), request.remote or ""
        self._due = {each: due for each, due in self._due.items() if due > now}
        due = self._due.get(device, now) + 1 / limits.REQUESTS_A_SECOND
        if (due - now) * limits.REQUESTS_A_SECOND > limits.REQUESTS_AT_ONCE:
            return 429
        self._due[device] = due
        # Any web page can send requests here, also under a name of its own.
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in self._hosts:
            return 403
        if origin != f"http://{host}" and (origin is not None or request.method != "GET"):
            return 403
        if "Transfer-Encoding" in request.headers or "Content-Encoding" in request.headers:
            return 411
        return 413 if (request.content_length or 0) > limits.BODY_BYTES else None


def _cut(transport: asyncio.Transport) -> None:
    if not transport.is_closing() or transport.get_write_buffer_size():
        transport.abort()


class ConnectionGate(asyncio.Protocol):
    """A protocol that hands a connection on to HTTP only if the guards admit it."""

    def __init__(self, guards: Guards, inside: Callable[[], asyncio.Protocol]) -> None:
        self._guards, self._inside = guards, inside

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if self._guards.admit(cast(asyncio.Transport, transport)):
            transport.set_protocol(protocol := self._inside())
            protocol.connection_made(transport)
        else:
            transport.close()
