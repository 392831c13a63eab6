"""Who is connected, with a way to drop each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ohhell_desktop.remote.access import ClientRole
from ohhell_desktop.remote.hub import Hub
from ohhell_desktop.text import phones
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.text.room import table_name
from ohhell_desktop.ui.widgets.controls import Label, button, listen
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, row

_DOING = {
    # Translators: such as "Phone at 192.168.1.7 keeps score".
    "keeper": N_("{device} at {address} keeps score"),
    "player": N_("{device} at {address} bids as {name}"),
    "tv": N_("{device} at {address} shows the TV view"),
    "watcher": N_("{device} at {address} watches"),
}


class _Line(NamedTuple):
    """What is said of one device, and its buttons: each one's name, and what it does."""

    words: str
    buttons: dict[str, Callable[[], None]]


class ClientList(QWidget):
    """The list of connected phones and TVs, and of those that ask to bid.

    A device keeps its line, even once it has gone, so that no button moves under the pointer.
    """

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        # By a player's secret, or else by the device's role and address.
        self._lines: dict[object, tuple[_Line, QWidget]] = {}
        self._list = column(gap=6)
        self._nobody = Label(
            tr(
                "Nobody yet. If a phone can’t open the address, check that:\n\n"
                "• it is on the same Wi-Fi as this computer, and not on a guest network;\n"
                "• this computer’s firewall lets Oh Hell in. In Windows, open “Allow an app "
                "through Windows Firewall” and tick both Private and Public, because Windows 11 "
                "calls even a home network public;\n"
                "• neither has a VPN on;\n"
                "• the address starts with http, not https."
            ),
            "soft",
        )
        self.setLayout(column(self._nobody, self._list, STRETCH))
        listen(self, self._fill, hub.clients_changed)
        self._fill()

    def _wanted_lines(self) -> dict[object, _Line]:
        access, lines = self._hub.access, dict[object, _Line]()
        # Translators: a button that disconnects a phone or a TV, and keeps it out.
        drop = tr("Drop")
        for each in access.asking:
            answers: dict[str, Callable[[], None]] = {
                phones.allow(): partial(access.answer, each.id, allow=True),
                phones.refuse(): partial(access.answer, each.id, allow=False),
            }
            asked = phones.asks(each.name, each.address, taken=each.name in access.pairing.seats)
            lines[each.secret] = _Line(asked, answers)
        for name, secret in access.pairing.seats.items():
            # Translators: the phone is on standby, or out of reach.
            away = tr("{name}’s phone is asleep or away", name=name)
            lines[secret] = _Line(away, {drop: partial(access.drop, ClientRole("player", name))})
        for client, role in self._hub.clients.items():
            if role.kind in _DOING:
                facts = {"device": phones.device(client.browser), "address": client.address}
                key = client.secret if role.kind == "player" else (role, client.address)
                words = tr(_DOING[role.kind], name=role.name, **facts)
                words += f" ({table_name(role.table)})" if role.table else ""
                lines[key] = _Line(words, {drop: partial(access.drop, role, client.address)})
        return lines

    def _fill(self) -> None:
        wanted = self._wanted_lines()
        for key, (_, widget) in self._lines.items():
            widget.setEnabled(key in wanted)
        for key, line in wanted.items():
            before, old = self._lines.get(key, (None, None))
            if before and before.words == line.words:
                continue
            layout = row(Label(line.words), *(button(*each) for each in line.buttons.items()))
            layout.setStretch(0, 1)
            new = container(layout)
            self._lines[key] = line, new
            if old:
                self._list.replaceWidget(old, new)
                old.hide()
                old.deleteLater()
            else:
                self._list.addWidget(new)
        self._nobody.setVisible(not self._lines)
