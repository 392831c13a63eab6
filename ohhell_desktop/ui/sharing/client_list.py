"""Who is connected, with a way to drop each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ohhell_desktop.remote.access import ClientRole
from ohhell_desktop.remote.hub import Hub
from ohhell_desktop.text import phones
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.ui.widgets.controls import Label, button, listen
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, row

_DOING = {
    # Translators: such as "Phone at 192.168.1.7 keeps score".
    "keeper": N_("{device} at {address} keeps score"),
    "player": N_("{device} at {address} bids as {name}"),
    "tv": N_("{device} at {address} shows the TV view"),
    "watcher": N_("{device} at {address} watches"),
}


def _drop_button(drop: Callable[[], None]) -> QWidget:
    # Translators: a button that disconnects a phone or a TV, and keeps it out.
    return button(tr("Drop"), drop)


class ClientList(QWidget):
    """The list of connected phones and TVs, and of those that ask to bid."""

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._lines: list[QWidget] = []
        self._list = column(gap=6)
        self._nobody = Label(
            tr(
                "Nobody yet. If a phone can’t open the address, check that:\n\n"
                "• it is on the same Wi-Fi as this computer, and not on a guest network;\n"
                "• this computer’s firewall lets Oh Hell in on private networks;\n"
                "• neither has a VPN on;\n"
                "• the address starts with http, not https."
            ),
            "soft",
        )
        self.setLayout(column(self._nobody, self._list, STRETCH))
        listen(self, self._fill, hub.clients_changed)
        self._fill()

    def _add(self, words: str, *buttons: QWidget) -> None:
        layout = row(Label(words), *buttons)
        layout.setStretch(0, 1)
        self._lines.append(container(layout))
        self._list.addWidget(self._lines[-1])

    def _fill(self) -> None:
        for line in self._lines:
            line.hide()
            line.deleteLater()
        self._lines, clients, access = [], self._hub.clients, self._hub.access
        for each in access.asking:
            allow = button(phones.allow(), partial(access.answer, each.id, allow=True))
            refuse = button(phones.refuse(), partial(access.answer, each.id, allow=False))
            self._add(phones.asks(each.name, each.address), allow, refuse)
        for client, role in clients.items():
            if role.kind in _DOING:
                facts = {"device": phones.device(client.browser), "address": client.address}
                drop = _drop_button(partial(access.drop, role, client.address))
                self._add(tr(_DOING[role.kind], name=role.name, **facts), drop)
        for name in access.pairing.seats:
            if (role := ClientRole("player", name)) not in clients.values():
                drop = _drop_button(partial(access.drop, role))
                # Translators: the phone is on standby, or out of reach.
                self._add(tr("{name}’s phone is asleep or away", name=name), drop)
        self._nobody.setVisible(not self._lines)
