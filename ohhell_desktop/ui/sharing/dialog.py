"""The codes, the address and who is connected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from ohhell_desktop.remote.access import ClientRole
from ohhell_desktop.remote.addresses import LOOPBACK, own_addresses
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.room import table_name
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, button, caption, listen
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    column,
    container,
    fit_screen,
    row,
    scroll_area,
)

from .client_list import ClientList
from .qr_code import QrCode
from .session import SharingSession


class SharingDialog(Dialog):
    """The dialog with the codes to scan.

    It opens on the code for watching, because this screen may be mirrored on the TV.
    """

    def __init__(self, parent: QWidget, session: SharingSession, stop: Callable[[], None]) -> None:
        super().__init__(parent, tr("Phones and smart TVs"), tr("Close"))
        self._session, access = session, session.hub.access
        self._tabs = QTabBar(expanding=False, drawBase=False)
        # Translators: a screen reader's name for the tabs that choose between two QR codes.
        self._tabs.setAccessibleName(tr("Which code"))
        # Translators: a tab, with the QR code for following the game or entering one's own bid.
        self._tabs.addTab(tr("Watch or bid"))
        self._tables = room.table_count if (room := session.hub.room) else 0
        for number in range(1, self._tables + 1):
            self._tabs.addTab(table_name(number))
        if not self._tables:
            # Translators: a tab, with the QR code for whoever writes down the scores.
            self._tabs.addTab(tr("Keep score"))
        self.code, self._about = QrCode(self), Label()
        self._address = Label(size=34, weight=BOLD)
        self._address.setWordWrap(False)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Translators: a button that makes the QR code stop working, and shows a new one.
        self._renew = button(tr("Withdraw this code"), lambda: access.drop(self._keeper))
        self._addresses = ComboBox()
        self._network = container(
            row(caption(tr("Or try another address"), self._addresses), self._addresses, STRETCH)
        )
        self._offline = Label(tr("Phones can’t reach this address. Is the Wi-Fi on?"), "wrong")
        beside = column(self._about, row(self._renew, STRETCH), self._offline, STRETCH, gap=12)
        beside.insertWidget(1, self._address)
        self._saver = Label(
            tr(
                "If the TV’s screen saver covers the scores, turn it off in the TV’s own settings, "
                "usually under General or Power."
            ),
            "soft",
        )
        beside.insertWidget(2, self._saver)
        beside.addWidget(self._network)
        top = row(self.code, beside, gap=20)
        top.setStretch(1, 1)
        self.body.addWidget(self._tabs)
        self.body.addLayout(top)
        # Translators: the heading of a list of phones and TVs.
        self.body.addWidget(Label(tr("Connected"), size=17, weight=SEMIBOLD))
        self.body.addWidget(scroll_area(ClientList(session.hub)), 1)
        self.add_closing_button(tr("Stop sharing"), stop)
        self.dismiss.setFocus()
        self._tabs.currentChanged.connect(self._show)
        self._addresses.activated.connect(self._move)
        listen(self, self._show, access.secrets_changed)
        session.lapsed.connect(self.reject)
        fit_screen(self, 820, 620)
        self._show()

    @property
    def _keeper(self) -> ClientRole:
        return ClientRole("keeper", table=self._tabs.currentIndex() if self._tables else 0)

    def _show(self) -> None:
        known, keeping = self._session.pairing, self._tabs.currentIndex() > 0
        keep_link = known.table_link(table) if (table := self._keeper.table) else known.keep_link
        self.code.show_link(keep_link if keeping else known.watch_link)
        self._about.set_text(
            tr(
                "Scan this with the score keeper’s phone. Whoever scans it can change the scores, "
                "so keep it off the TV."
            )
            if keeping
            else tr("Scan this with a phone, or type this address into the TV’s browser.")
        )
        self._saver.setVisible(not keeping)
        self._address.setText(known.watch_link.removesuffix("/"))
        self._address.setVisible(not keeping)
        self._renew.setVisible(keeping)
        offered = dict.fromkeys([*own_addresses()[:-1], known.address])
        self._addresses.set_options((each, each) for each in offered)
        self._addresses.choose(known.address)
        self._network.setVisible(len(offered) > 1)
        self._offline.setVisible(known.address == LOOPBACK)

    def _move(self) -> None:
        self.show_message("")
        self.attempt(partial(self._session.serve, str(self._addresses.value), None, alone=False))
        self._show()
