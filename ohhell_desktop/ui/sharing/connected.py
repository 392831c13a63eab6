"""Who is connected, with a way to drop each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...remote.hub import Hub
from ...remote.visitors import Role
from ...text import phones
from ...text.translate import later, tr
from ..widgets.controls import Label, button, listen
from ..widgets.layout import STRETCH, column, holding, row

_DOING = {
    # Translators: such as "Phone at 192.168.1.7 keeps score".
    "keeper": later("{device} at {address} keeps score"),
    "player": later("{device} at {address} bids as {name}"),
    "tv": later("{device} at {address} shows the TV view"),
    "watcher": later("{device} at {address} watches"),
}


def _drop_button(drop: Callable[[], None]) -> QWidget:
    # Translators: a button that disconnects a phone or a TV, and keeps it out.
    return button(tr("Drop"), drop)


class Connected(QWidget):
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
        listen(self, self._fill, hub.visitors_changed)
        self._fill()

    def _add(self, words: str, *buttons: QWidget) -> None:
        layout = row(Label(words), *buttons)
        layout.setStretch(0, 1)
        self._lines.append(holding(layout))
        self._list.addWidget(self._lines[-1])

    def _fill(self) -> None:
        for line in self._lines:
            line.hide()
            line.deleteLater()
        self._lines, visitors, admission = [], self._hub.visitors, self._hub.admission
        for each in admission.asking:
            allow = button(phones.allow(), partial(admission.answer, each.id, allow=True))
            refuse = button(phones.refuse(), partial(admission.answer, each.id, allow=False))
            self._add(phones.asks(each.name, each.address), allow, refuse)
        for visitor, role in visitors.items():
            if role.kind in _DOING:
                facts = {"device": phones.device(visitor.browser), "address": visitor.address}
                drop = _drop_button(partial(admission.drop, role, visitor.address))
                self._add(tr(_DOING[role.kind], name=role.name, **facts), drop)
        for name in admission.pairing.seats:
            if (role := Role("player", name)) not in visitors.values():
                drop = _drop_button(partial(admission.drop, role))
                # Translators: the phone is on standby, or out of reach.
                self._add(tr("{name}’s phone is asleep or away", name=name), drop)
        self._nobody.setVisible(not self._lines)
