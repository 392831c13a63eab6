"""The codes, the address and who is connected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from ...remote.addresses import LOOPBACK, own_addresses
from ...remote.visitors import Role
from ...text.translate import tr
from ..drawing.theme import BOLD, SEMIBOLD
from ..widgets.controls import Choice, Label, button, caption, listen
from ..widgets.dialogs import Dialog
from ..widgets.layout import STRETCH, column, fit_screen, holding, row, scrolling
from .code import Code
from .connected import Connected
from .session import Session


class SharingDialog(Dialog):
    """It opens on the code for watching, because this screen may be mirrored on the TV."""

    def __init__(self, parent: QWidget, session: Session, stop: Callable[[], None]) -> None:
        super().__init__(parent, tr("Phones and smart TVs"), tr("Close"))
        self._session, admission = session, session.hub.admission
        self._tabs = QTabBar(expanding=False, drawBase=False)
        # Translators: a screen reader's name for the tabs that choose between two QR codes.
        self._tabs.setAccessibleName(tr("Which code"))
        # Translators: a tab, with the QR code for following the game or entering one's own bid.
        self._tabs.addTab(tr("Watch or bid"))
        # Translators: a tab, with the QR code for whoever writes down the scores.
        self._tabs.addTab(tr("Keep score"))
        self.code, self._about = Code(self), Label()
        self._address = Label(size=34, weight=BOLD)
        self._address.setWordWrap(False)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Translators: a button that makes the QR code stop working, and shows a new one.
        self._renew = button(tr("Withdraw this code"), partial(admission.drop, Role("keeper")))
        self._addresses = Choice()
        self._network = holding(
            row(caption(tr("Or try another address"), self._addresses), self._addresses, STRETCH)
        )
        self._offline = Label(tr("Phones can’t reach this address. Is the Wi-Fi on?"), "wrong")
        beside = column(self._about, row(self._renew, STRETCH), self._offline, STRETCH, gap=12)
        beside.insertWidget(1, self._address)
        beside.addWidget(self._network)
        top = row(self.code, beside, gap=20)
        top.setStretch(1, 1)
        self.body.addWidget(self._tabs)
        self.body.addLayout(top)
        # Translators: the heading of a list of phones and TVs.
        self.body.addWidget(Label(tr("Connected"), size=17, weight=SEMIBOLD))
        self.body.addWidget(scrolling(Connected(session.hub)), 1)
        self.offer(tr("Stop sharing"), stop)
        self.dismiss.setFocus()
        self._tabs.currentChanged.connect(self._show)
        self._addresses.activated.connect(self._move)
        listen(self, self._show, admission.secrets_changed)
        session.lapsed.connect(self.reject)
        fit_screen(self, 820, 620)
        self._show()

    def _show(self) -> None:
        known, keeping = self._session.pairing, self._tabs.currentIndex() == 1
        self.code.show_link(known.keep_link if keeping else known.watch_link)
        self._about.say(
            tr(
                "Scan this with the score keeper’s phone. Whoever scans it can change the scores, "
                "so keep it off the TV."
            )
            if keeping
            else tr("Scan this with a phone, or type this address into the TV’s browser.")
        )
        self._address.setText(known.watch_link.removesuffix("/"))
        self._address.setVisible(not keeping)
        self._renew.setVisible(keeping)
        offered = dict.fromkeys([*own_addresses()[:-1], known.address])
        self._addresses.offer((each, each) for each in offered)
        self._addresses.choose(known.address)
        self._network.setVisible(len(offered) > 1)
        self._offline.setVisible(known.address == LOOPBACK)

    def _move(self) -> None:
        self.complain("")
        self.attempt(partial(self._session.serve, str(self._addresses.value), None, alone=False))
        self._show()
