"""Sharing while it is on: joins the server's thread and the hub to the window's."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu

from ohhell_desktop.errors import AppError
from ohhell_desktop.remote import addresses, pairing
from ohhell_desktop.remote.access import Access
from ohhell_desktop.remote.files import served_files
from ohhell_desktop.remote.hub import Hub
from ohhell_desktop.remote.server import Server
from ohhell_desktop.text import phones
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.awake import StayAwake
from ohhell_desktop.ui.widgets.controls import listen

from .context import SharingContext
from .graphics import COLOURS, page_graphics

# After a key, the window is painted first.
_PUBLISH_MS = 20
_NETWORK_MS = 5000
_SAVE_MS = 30 * 60 * 1000
# How long after the last entry the computer is kept awake: in a game, and for the next to begin.
_AWAKE_IN_PLAY_MS = 3 * 3600 * 1000
_AWAKE_AFTER_MS = 30 * 60 * 1000


class SharingSession(QObject):
    """The server, the hub and their timers, for as long as sharing is on."""

    # It must be turned off, and has said why.
    lapsed = Signal()
    _called = Signal(object)

    @classmethod
    def start(cls, context: SharingContext, address: str, port: int | None) -> "SharingSession":
        try:
            known = pairing.load(context.folder)
        except AppError as damage:
            context.notices.post("pairing", tr("Phones must scan the code again."), cause=damage)
            known = pairing.Pairing()
        known = known if known.recent else pairing.Pairing()
        return cls(context, known, address, port, alone=bool(address))

    @classmethod
    def resume(cls, context: SharingContext) -> "SharingSession | None":
        known = pairing.load(context.folder)
        if not known.recent or known.address not in addresses.own_addresses():
            return None
        return cls(context, known, known.address, known.port, alone=known.alone)

    def __init__(
        self,
        context: SharingContext,
        known: pairing.Pairing,
        address: str,
        port: int | None,
        *,
        alone: bool,
    ) -> None:
        super().__init__(context.window)
        self._context, self.pairing = context, known
        self._server: Server | None = None
        self._request_id = ""
        tv, access, open_game = context.tv(self), Access(known), context.keeper.open_game
        self.hub = Hub(
            context.keeper,
            context.tonight,
            access,
            page_graphics(tv.page, context.keeper.avatars),
            context.start,
            tv.turn_page,
            self._current_name,
        )
        self._called.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._soon = self._timer(_PUBLISH_MS, self.hub.publish)
        self._soon.setSingleShot(True)
        self._timer(_NETWORK_MS, self._check).start()
        self._timer(_SAVE_MS, self._renew).start()
        self._awake = StayAwake(self)
        self._awake.refused.connect(self._may_sleep)
        self._idle = self._timer(_AWAKE_AFTER_MS, self._awake.stop)
        changes = context.keeper.changed, context.tonight.tables_changed
        listen(self, self._stay_awake, *changes)
        tv.changed.connect(self._tv_changed)
        listen(self, self.hub.follow, *changes)
        listen(self, self._views_changed, *changes, open_game.saving_changed)
        listen(self, self._renew, access.secrets_changed)
        listen(self, self._count_tables, *changes)
        listen(self, self._publish_soon, self.hub.needs_publish)
        listen(self, self._show_request, self.hub.clients_changed)
        listen(self, self._close_outdated, open_game.opened)
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.serve(address, port, alone=alone)
            on_failure.pop_all()
        self.hub.follow()
        self._stay_awake()

    def _current_name(self, name: str) -> str:
        try:
            return self._context.keeper.open_game.current_name(name)
        except AppError as error:
            self._context.notices.post("pairing", phones.not_playing(name), cause=error)
            return name

    def _stay_awake(self) -> None:
        """Keep the computer awake: the system does not count a phone's tap as somebody using it."""
        if (sheet := self._context.keeper.open_game.sheet) and self._server:
            self._awake.start()
            self._idle.start(_AWAKE_AFTER_MS if sheet.finished else _AWAKE_IN_PLAY_MS)
        else:
            self._awake.stop()

    def _may_sleep(self) -> None:
        warning = tr(
            "This computer may go to sleep, which cuts off the phones. "
            "Lengthen the time before it sleeps in the system’s settings."
        )
        self._context.notices.post("awake", warning, state="may sleep")

    def _timer(self, interval: int, act: Callable[[], object]) -> QTimer:
        timer = QTimer(self, interval=interval)
        timer.timeout.connect(lambda: act())
        return timer

    def _run(self, work: Callable[[], object]) -> None:
        work()

    def _tv_changed(self) -> None:
        self.hub.tv_changed.emit()
        self._views_changed()

    def _views_changed(self) -> None:
        if self.hub.clients:
            self._publish_soon()

    def _publish_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def serve(self, address: str, port: int | None, *, alone: bool) -> None:
        """Start, or move to another address. Unless `alone`, this computer can look too."""
        known = self.pairing
        address = address or addresses.own_addresses()[0]
        port = (known.port or addresses.USUAL_PORT) if port is None else port
        before = self._server and partial(self._listen, known.address, known.port, known.alone)
        self._stop_server()
        try:
            self._listen(address, port, alone)
        except AppError:
            if before:
                before()
            raise

    def _listen(self, address: str, port: int, alone: bool) -> None:
        known = self.pairing
        wanted = [address] if alone else [*dict.fromkeys((address, addresses.LOOPBACK))]
        files, sockets = served_files(COLOURS), addresses.listen(wanted, port)
        known.address, known.port, known.alone = address, sockets[0].getsockname()[1], alone
        self._server = Server(sockets, files, self.hub, self._called.emit)
        self._save()
        self._context.notices.withdraw("network")

    @property
    def _table_count(self) -> int:
        return room.table_count if (room := self.hub.room) else 0

    def _count_tables(self) -> None:
        """Store how many tables there are, since the command line prints a link for each."""
        if self.pairing.table_count != self._table_count:
            self._renew()

    def _save(self) -> None:
        self.pairing.table_count = self._table_count
        failed = tr("After a restart, phones will have to be let in again.")
        self._context.notices.attempt(failed, partial(self.pairing.save, self._context.folder))

    def _renew(self) -> None:
        # After a sleep this may come before the check, and must not make an old pairing recent.
        if self._check():
            self._save()

    def _check(self) -> bool:
        """Whether sharing goes on. An open socket would serve the next network with its address."""
        address = self.pairing.address
        if not address.startswith("127.") and address not in addresses.own_addresses():
            why = tr("Sharing is off: this computer has left the network that the phones are on.")
        elif not self.pairing.recent:
            # Translators: asleep is on standby.
            why = tr("Sharing is off: this computer has been asleep for hours.")
        else:
            return True
        self._context.notices.post("network", why)
        self.lapsed.emit()
        return False

    def _close_outdated(self) -> None:
        """Close any open menu, which may be about the game that a phone has just left."""
        for menu in self._context.window.findChildren(QMenu):
            menu.hide()

    def _show_request(self) -> None:
        access, notices = self.hub.access, self._context.notices
        first = next(iter(access.asking), None)
        if first is None:
            notices.withdraw("phone")
        elif first.id != self._request_id:
            self._request_id = first.id
            notices.withdraw("phone")
            notices.post(
                "phone",
                phones.asks(first.name, first.address, taken=first.name in self.pairing.seats),
                (phones.allow(), partial(access.answer, first.id, allow=True)),
                (phones.refuse(), partial(access.answer, first.id, allow=False)),
                closable=False,
            )

    def _stop_server(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def close(self) -> None:
        self.hub.close()
        self._stop_server()
        self._awake.stop()
        for notice in "phone", "awake":
            self._context.notices.withdraw(notice)
        self.deleteLater()

    def forget(self) -> None:
        pairing.forget(self._context.folder)
