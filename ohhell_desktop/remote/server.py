"""HTTP, on a thread of its own. It holds no game: all that it asks runs on the keeper's thread."""

import asyncio
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum
from functools import partial
from threading import Thread
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.errors import KeepingReason
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import accepted_language, language, using_language

from . import limits
from .access import Client
from .addresses import LOOPBACK
from .files import Files
from .guards import HEADERS, ConnectionGate, Guards
from .hub import Hub
from .taps import Tap

T = TypeVar("T")

# A page that hears nothing for longer than a few of these knows that it is cut off.
_BEAT_SECONDS = 1.5
# Any other refusal is 422.
_STATUS: dict[Enum, int] = {
    KeepingReason.NOT_PAIRED: 403,
    KeepingReason.DROPPED: 403,
    KeepingReason.MOVED_ON: 409,
}

_log = logging.getLogger(__name__)
# A garbled request is answered with 400. Its error quotes it, and it may hold a secret.
_log.addFilter(lambda r: not (r.exc_info and isinstance(r.exc_info[1], HttpProcessingError)))


def _answer(
    status: int, body: bytes = b"", kind: str = "text/plain; charset=utf-8"
) -> web.Response:
    answer = web.Response(status=status, body=body, headers=HEADERS | {"Content-Type": kind})
    # One request a connection, so that none sits idle against the limit.
    answer.force_close()
    return answer


class Server:
    """The HTTP server and its thread. `call` has a function run soon on the keeper's thread."""

    def __init__(
        self,
        sockets: list[socket.socket],
        files: Files,
        hub: Hub,
        call: Callable[[Callable[[], object]], None],
    ) -> None:
        self._sockets, self._files, self._hub, self._call = sockets, files, hub, call
        names, port = [each.getsockname()[0] for each in sockets], sockets[0].getsockname()[1]
        if LOOPBACK in names:
            names.append("localhost")
        self._guards = Guards({f"{name}:{port}".removesuffix(":80") for name in names})
        self._stopping = asyncio.Event()
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._run, name="sharing", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(
            self._handle,
            handler_cancellation=True,
            access_log=None,
            logger=_log,
            auto_decompress=False,
            max_line_size=limits.LINE_BYTES,
            max_field_size=limits.LINE_BYTES,
        )
        door = partial(ConnectionGate, self._guards, http)
        listeners = [await self._loop.create_server(door, sock=each) for each in self._sockets]
        await self._stopping.wait()
        for each in self._sockets:
            self._loop.remove_reader(each)
        # Connections that were just accepted take a few rounds to reach the door.
        await asyncio.sleep(0.01)
        for listener in listeners:
            listener.close()
        self._guards.cut_all()
        await http.shutdown(0.1)

    async def _ask(self, function: Callable[[], T]) -> T:
        answer: Future[T] = Future()

        def work() -> None:
            # Cancelled: the phone has given up, and has said that the tap may not have counted.
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(function())
                except AppError as error:
                    answer.set_exception(error)

        self._call(work)
        return await asyncio.wrap_future(answer)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if status := self._guards.refusal(request):
            return _answer(status)
        secret = request.headers.get("Authorization", "").removeprefix("Bearer").strip()
        wished = accepted_language(request.headers.get("Accept-Language", ""))
        try:
            match request.method, request.path:
                case "GET", path if path in self._files:
                    content, kind = self._files[path]
                    with using_language(wished or language()):
                        return _answer(200, content(), kind)
                case "GET", "/events":
                    return await self._stream(request, secret, wished)
                case "POST", "/tap":
                    tap = msgspec.json.decode(await request.read(), type=Tap)
                    said = await self._ask(
                        partial(self._hub.tap, tap, secret, request.remote or "")
                    )
                    return _answer(200, said.encode())
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return _answer(400)
        except AppError as error:
            with using_language(wished or language()):
                return _answer(_STATUS.get(error.why, 422), error_message(error).encode())
        return _answer(404)

    async def _stream(
        self, request: web.BaseRequest, secret: str, wished: str | None
    ) -> web.StreamResponse:
        """Send a page its views as they change. Only the latest is sent, so none pile up."""
        news = asyncio.Event()
        client = Client(
            request.remote or "",
            request.headers.get("User-Agent", ""),
            secret,
            "tv" in request.query,
            partial(self._loop.call_soon_threadsafe, news.set),
            wished,
        )
        answer = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        answer.force_close()
        try:
            await self._ask(partial(self._hub.arrive, client))
            self._guards.stay(request.transport)
            await answer.prepare(request)
            while not client.dropped:
                message = b"data: %b\n\n" % client.view if news.is_set() else b":\n\n"
                news.clear()
                async with asyncio.timeout(limits.SECONDS):
                    await answer.write(message)
                await _within(_BEAT_SECONDS, news)
        except (TimeoutError, ConnectionError):
            # Gone, or asleep. The page comes back by itself.
            if request.transport:
                request.transport.abort()
        finally:
            self._call(partial(self._hub.leave, client))
        return answer


async def _within(seconds: float, event: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(seconds):
            return await event.wait()
    except TimeoutError:
        return False
