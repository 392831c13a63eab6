"""The one button for sharing. The server is imported only when it is turned on."""

from typing import TYPE_CHECKING

from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.icons import tool_icon
from ohhell_desktop.ui.widgets.controls import action, listen
from ohhell_desktop.ui.widgets.dialogs import FormDialog

from .context import SharingContext

if TYPE_CHECKING:
    from .session import SharingSession


class SharingController:
    """Turns sharing on and off, and owns its button on the toolbar."""

    def __init__(self, context: SharingContext, preferences: PreferenceFile) -> None:
        self._context, self._preferences = context, preferences
        self.session: SharingSession | None = None
        self.action = action(context.window, tr("Phones and smart TVs"), self.show)
        self.action.setCheckable(True)
        self.action.setIcon(tool_icon("phone"))

    def _show_state(self) -> None:
        session = self.session
        self.action.setChecked(session is not None)
        count = len(session.hub.clients) if session else 0
        # Translators: a toolbar button, so keep it short. {n} counts phones and TVs.
        on = trn("Sharing is on: {n} connected", "Sharing is on: {n} connected", count)
        self.action.setIconText(on if session else self.action.text())

    def show(self) -> None:
        self._show_state()
        if self.session:
            from .dialog import SharingDialog

            SharingDialog(self._context.window, self.session, self.turn_off).show()
            return
        about = tr(
            "Keep score from a phone, let players bid on their own, and show the scores on any TV "
            "with a browser. It needs no app and no internet.\n\n"
            "While it is on, anyone on your home network can watch the game. Only those whom you "
            "let in can change it."
        )
        dialog = FormDialog(self._context.window, tr("Phones and smart TVs"), about)
        # Translators: sharing is showing the game to phones and TVs on the home network.
        dialog.add_closing_button(tr("Turn on sharing"), self.turn_on, primary=True)
        dialog.accepted.connect(self.show)
        dialog.show()

    def links(self, tables: int) -> dict[int, str]:
        """The link of each table by its number, and as 0 the one for watching, if sharing is on."""
        if not self.session:
            return {}
        known = self.session.pairing
        return {n: known.table_link(n) for n in range(1, tables + 1)} | {0: known.watch_link}

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """Start sharing on this address alone, or else on the likeliest. A failure is raised."""
        from .session import SharingSession

        if self.session:
            self.session.serve(address, port, alone=bool(address))
        else:
            self._take(SharingSession.start(self._context, address, port))

    def resume(self) -> None:
        """Share again after a restart, if it is the same network and the same evening."""
        if self._preferences.values.sharing and not self.session:
            from .session import SharingSession

            failed = tr("Sharing with phones is off.")
            if not self._context.notices.attempt(
                failed, lambda: self._take(SharingSession.resume(self._context))
            ):
                self._take(None)

    def _take(self, session: "SharingSession | None") -> None:
        self.session = session
        if session:
            listen(session, self._show_state, session.hub.clients_changed)
            session.lapsed.connect(self.turn_off)
        self._preferences.remember(sharing=session is not None)
        self._show_state()

    def turn_off(self) -> None:
        """Stop sharing, and withdraw every secret."""
        if session := self.session:
            self.close()
            self._take(None)
            session.forget()

    def close(self) -> None:
        if self.session:
            self.session.close()
            self.session = None
