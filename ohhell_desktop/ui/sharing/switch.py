"""The one button for sharing. The server is imported only when it is turned on."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import QWidget

from ...engine.game import Game
from ...scorekeeping.keeper import Keeper
from ...storage.preferences import PreferenceFile
from ...text.translate import tr, trn
from ..drawing.icons import tool_icon
from ..drawing.scene import Box, Scene
from ..widgets.controls import action, listen
from ..widgets.dialogs import Form
from ..widgets.notices import Notices

if TYPE_CHECKING:
    from .session import Session


class Tv(Protocol):
    changed: SignalInstance
    turn_page: Callable[[], None]

    def page(self) -> tuple[Scene, Box, str]: ...


class Needs(NamedTuple):
    """`tv` gives the TV's pages, for as long as the object that it is handed lives."""

    window: QWidget
    notices: Notices
    folder: Path
    keeper: Keeper
    start: Callable[[Game], None]
    tv: Callable[[QObject], Tv]


class SharingSwitch:
    def __init__(self, needs: Needs, preferences: PreferenceFile) -> None:
        self._needs, self._preferences = needs, preferences
        self.session: Session | None = None
        self.action = action(needs.window, tr("Phones and smart TVs"), self.show)
        self.action.setCheckable(True)
        self.action.setIcon(tool_icon("phone"))

    def _show_state(self) -> None:
        session = self.session
        self.action.setChecked(session is not None)
        count = len(session.hub.visitors) if session else 0
        # Translators: a toolbar button, so keep it short. {n} counts phones and TVs.
        on = trn("Sharing is on: {n} connected", "Sharing is on: {n} connected", count)
        self.action.setIconText(on if session else self.action.text())

    def show(self) -> None:
        self._show_state()
        if self.session:
            from .dialog import SharingDialog

            SharingDialog(self._needs.window, self.session, self.turn_off).show()
            return
        about = tr(
            "Keep score from a phone, let players bid on their own, and show the scores on any TV "
            "with a browser. It needs no app and no internet.\n\n"
            "While it is on, anyone on your home network can watch the game. Only those whom you "
            "let in can change it."
        )
        dialog = Form(self._needs.window, tr("Phones and smart TVs"), about)
        # Translators: sharing is showing the game to phones and TVs on the home network.
        dialog.offer(tr("Turn on sharing"), self.turn_on, primary=True)
        dialog.accepted.connect(self.show)
        dialog.show()

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """On this address alone, or else on the likeliest. A failure is raised."""
        from .session import Session

        if self.session:
            self.session.serve(address, port)
        else:
            self._take(Session.start(self._needs, address, port))

    def resume(self) -> None:
        """After a crash or a restart, on the same network and the same evening."""
        if self._preferences.values.sharing and not self.session:
            from .session import Session

            failed = tr("Sharing with phones is off.")
            if not self._needs.notices.attempt(
                failed, lambda: self._take(Session.resume(self._needs))
            ):
                self._take(None)

    def _take(self, session: "Session | None") -> None:
        self.session = session
        if session:
            listen(session, self._show_state, session.hub.visitors_changed)
            session.lapsed.connect(self.turn_off)
        self._preferences.remember(sharing=session is not None)
        self._show_state()

    def turn_off(self) -> None:
        """Every secret is withdrawn."""
        if session := self.session:
            self.close()
            self._take(None)
            session.forget()

    def close(self) -> None:
        if self.session:
            self.session.close()
            self.session = None
