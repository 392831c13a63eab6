"""Sharing while it is on: joins the server's thread and the hub to the window's."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu

from ...problems import Problem
from ...remote import addresses, pairing
from ...remote.admission import Admission
from ...remote.files import served_files
from ...remote.hub import Hub
from ...remote.server import Server
from ...text import phones
from ...text.translate import tr
from ..widgets.controls import listen
from .look import COLOURS, look
from .switch import Needs

# After a key, the window is painted first.
_PUBLISH_MS = 20
_NETWORK_MS = 5000
_SAVE_MS = 30 * 60 * 1000


class Session(QObject):
    # It must be turned off, and has said why.
    lapsed = Signal()
    _called = Signal(object)

    @classmethod
    def start(cls, needs: Needs, address: str, port: int | None) -> "Session":
        try:
            known = pairing.load(needs.folder)
        except Problem as damage:
            needs.notices.post("pairing", tr("Phones must scan the code again."), cause=damage)
            known = pairing.Pairing()
        return cls(needs, known if known.recent else pairing.Pairing(), address, port)

    @classmethod
    def resume(cls, needs: Needs) -> "Session | None":
        known = pairing.load(needs.folder)
        if not known.recent or known.address not in addresses.own_addresses():
            return None
        return cls(needs, known, known.address, known.port, alone=known.alone)

    def __init__(
        self,
        needs: Needs,
        known: pairing.Pairing,
        address: str,
        port: int | None,
        *,
        alone: bool | None = None,
    ) -> None:
        super().__init__(needs.window)
        self._needs, self.pairing = needs, known
        self._server: Server | None = None
        self._asked = ""
        tv, admission, open_game = needs.tv(self), Admission(known), needs.keeper.open_game
        self.hub = Hub(
            needs.keeper, admission, look(tv.page, needs.keeper.looks), needs.start, tv.turn_page
        )
        self._called.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._soon = self._timer(_PUBLISH_MS, self.hub.publish)
        self._soon.setSingleShot(True)
        self._timer(_NETWORK_MS, self._check).start()
        self._timer(_SAVE_MS, self._renew).start()
        tv.changed.connect(self._views_changed)
        listen(self, self.hub.follow, needs.keeper.changed)
        listen(self, self._views_changed, needs.keeper.changed, open_game.saving_changed)
        listen(self, self._renew, admission.secrets_changed)
        listen(self, self._publish_soon, self.hub.stirred)
        listen(self, self._show_request, self.hub.visitors_changed)
        listen(self, self._close_outdated, open_game.opened)
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.serve(address, port, alone=alone)
            on_failure.pop_all()

    def _timer(self, interval: int, act: Callable[[], object]) -> QTimer:
        timer = QTimer(self, interval=interval)
        timer.timeout.connect(lambda: act())
        return timer

    def _run(self, work: Callable[[], object]) -> None:
        work()

    def _views_changed(self) -> None:
        if self.hub.visitors:
            self._publish_soon()

    def _publish_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def serve(self, address: str, port: int | None, *, alone: bool | None = None) -> None:
        """Start, or move to another address. Unless `alone`, this computer can look too."""
        known, alone = self.pairing, bool(address) if alone is None else alone
        address = address or addresses.own_addresses()[0]
        port = (known.port or addresses.USUAL_PORT) if port is None else port
        before = self._server and partial(self._listen, known.address, known.port, known.alone)
        self._stop_server()
        try:
            self._listen(address, port, alone)
        except Problem:
            if before:
                before()
            raise

    def _listen(self, address: str, port: int, alone: bool) -> None:
        known = self.pairing
        wanted = [address] + [addresses.LOOPBACK] * (not alone and address != addresses.LOOPBACK)
        files, sockets = served_files(COLOURS), addresses.listen(wanted, port)
        known.address, known.port, known.alone = address, sockets[0].getsockname()[1], alone
        self._server = Server(sockets, files, self.hub, self._called.emit)
        self._save()
        self._needs.notices.withdraw("network")

    def _save(self) -> None:
        failed = tr("After a restart, phones will have to be let in again.")
        self._needs.notices.attempt(failed, partial(self.pairing.save, self._needs.folder))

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
        self._needs.notices.post("network", why)
        self.lapsed.emit()
        return False

    def _close_outdated(self) -> None:
        """A phone can open another game while a menu about the last one is up."""
        for menu in self._needs.window.findChildren(QMenu):
            menu.hide()

    def _show_request(self) -> None:
        admission, notices = self.hub.admission, self._needs.notices
        first = next(iter(admission.asking), None)
        if first is None:
            notices.withdraw("phone")
        elif first.id != self._asked:
            self._asked = first.id
            notices.withdraw("phone")
            notices.post(
                "phone",
                phones.asks(first.name, first.address),
                (phones.allow(), partial(admission.answer, first.id, allow=True)),
                (phones.refuse(), partial(admission.answer, first.id, allow=False)),
                closable=False,
            )

    def _stop_server(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def close(self) -> None:
        self.hub.close()
        self._stop_server()
        self._needs.notices.withdraw("phone")
        self.deleteLater()

    def forget(self) -> None:
        pairing.forget(self._needs.folder)
