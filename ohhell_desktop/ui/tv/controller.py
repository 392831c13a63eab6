"""The TV's menu, and the one action that turns it on and off. The rest is loaded when it is on."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import tr, tr_as
from ohhell_desktop.text.results import title
from ohhell_desktop.ui.drawing.theme import SEMIBOLD
from ohhell_desktop.ui.widgets.controls import (
    Label,
    action,
    add_heading,
    checkable_action,
    clear_menu,
    escape_mnemonic,
    new_menu,
)
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.layout import column
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.system import on_macos

from .screen.screens import IN_A_WINDOW, other_screens

if TYPE_CHECKING:
    from ohhell_desktop.storage.library.seasons import Season

    from .pages.content import TvPage
    from .screen.display import TvDisplay
    from .state import TvPlace, TvState
    from .window import TvWindow


class TvContext(NamedTuple):
    """What the TV's pages are made from."""

    keeper: Keeper
    archive: Archive
    tonight: Tonight
    preferences: PreferenceFile
    notices: Notices


def _explain_connecting(main: QWidget, stay: Callable[[], None], share: Callable[[], None]) -> None:
    """Open the dialog that lists the ways to reach a TV, or to `stay` on this screen."""
    about = tr("The computer has only this screen. There are three ways to reach a TV.")
    dialog = FormDialog(main, tr("Show on TV"), about)
    cable = tr("Plug in an HDMI cable, choose that input on the TV, and press Show on TV again.")
    wireless = tr(
        "On Windows, press the Windows key and K. On a Mac, choose Screen Mirroring, for "
        "AirPlay. Extend the desktop, and press Show on TV again."
    )
    browser = tr("A smart TV, a stick or a tablet on your Wi-Fi needs only an address.")
    ways = tr("By cable"), tr("As a wireless display"), tr("In the TV’s own browser")
    for way, how in zip(ways, (cable, wireless, browser), strict=True):
        dialog.body.addLayout(column(Label(way, weight=SEMIBOLD), Label(how), gap=2))
    dialog.add_closing_button(tr("Phones and smart TVs…"), share)
    dialog.ask(tr("Use this screen"), stay)


class TvController(QObject):
    """Turns the TV on and off, and owns its menu.

    The TV's window takes keys through `press`, and has the main window's `shortcuts` too.
    """

    sharing_wanted = Signal()

    def __init__(
        self, main: QWidget, sources: TvContext, press: Callable[[QKeyEvent], bool]
    ) -> None:
        super().__init__(main)
        self._main, self._sources, self._press = main, sources, press
        self._preferences, self._tonight = sources.preferences, sources.tonight
        self.tv: TvDisplay | None = None
        # The TV's window and TVs' browsers show the same pages, which live while any of them does.
        self.pages: TvState | None = None
        self._users = 0
        # What the pages open at, such as a season that waits for the user to choose a screen.
        self.first_place: TvPlace | None = None
        # The menu shows the first, and macOS keeps F11 for showing the desktop.
        keys = ("Ctrl+T", "F11") if on_macos() else ("F11", "Ctrl+T")
        self.action = action(main, tr("Show on &TV"), self._clicked, *keys)
        self.action.installEventFilter(self)
        self.action.setCheckable(True)
        self.action.setAutoRepeat(False)
        self.shortcuts = [self.action]
        self.menu = new_menu(main, tr("T&V"))
        self.menu.addAction(self.action)
        self.menu.aboutToShow.connect(self._fill_menu)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The key opens no dialog, which would swallow the numbers that are typed after it.
        if pressed := event.type() == QEvent.Type.Shortcut:
            self.first_place = None
            self.toggle()
        return pressed

    def _clicked(self, place: "TvPlace | None" = None) -> None:
        self.first_place = place
        in_a_window = self._preferences.values.tv_screen == IN_A_WINDOW
        if self.tv or in_a_window or other_screens(self._main):
            self.toggle()
        else:
            self.action.setChecked(False)
            _explain_connecting(self._main, self.turn_on, self.sharing_wanted.emit)

    def _use_pages(self) -> "TvState":
        from .state import TvState

        self.pages = self.pages or TvState(*self._sources, parent=self)
        if self.first_place:
            self.pages.show_place(self.first_place)
            self.first_place = None
        self._users += 1
        return self.pages

    def _release_pages(self) -> None:
        self._users -= 1
        if self.pages and not self._users:
            self.pages.deleteLater()
            self.pages = None

    def browser_tv(self, user: QObject) -> "TvState":
        """The pages for TVs' browsers, which are kept for as long as `user` lives."""
        user.destroyed.connect(self._release_pages)
        return self._use_pages()

    def toggle(self) -> None:
        window = self.tv.window if self.tv else None
        if window and window.isActiveWindow() and not window.isFullScreen():
            window.showFullScreen()
        elif self.tv:
            self.turn_off()
        else:
            self.turn_on()
        self.action.setChecked(self.tv is not None)

    def turn_on(self) -> None:
        others, remembered = other_screens(self._main), self._preferences.values.tv_screen
        if self.tv:
            return
        if remembered == IN_A_WINDOW:
            self.show_on(IN_A_WINDOW)
        elif remembered in others:
            self.show_on(remembered)
        elif len(others) > 1:
            menu = QMenu(self._main)
            add_heading(menu, tr("Which screen is the TV?"))
            self._add_screens(menu)
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(self._main.geometry().center())
        else:
            self.show_on(next(iter(others), None))

    def turn_off(self) -> None:
        if self.tv:
            self.tv.turn_off()

    def close(self) -> None:
        """Turn the TV off with the window, so that `resume` can bring it back."""
        if self.tv:
            self.tv.turned_off.disconnect(self._forget)
            self.tv.turn_off()
            self.tv = None

    def resume(self) -> None:
        """Put a game in play back on the screen that it was left on, if that screen is there."""
        screen, sheet = self._preferences.values.tv_left_on, self._sources.keeper.open_game.sheet
        if screen is None or self.tv:
            return
        if sheet and not sheet.finished and screen in ("", IN_A_WINDOW, *other_screens(self._main)):
            self.show_on(screen or None)
        else:
            self._preferences.remember(tv_left_on=None)

    def turn_page(self) -> None:
        if self.pages:
            self.pages.turn_page()

    def show_on(self, screen: str | None) -> None:
        from .screen.display import TvDisplay

        if self.tv is None:
            self.tv = TvDisplay(self._main, self._use_pages(), self._make_window)
            self.tv.turned_off.connect(self._forget)
            self.tv.placed.connect(lambda name: self._preferences.remember(tv_left_on=name))
        self.tv.turn_on(screen)
        self.action.setChecked(True)

    def _make_window(self, pages: "TvState", alone: bool) -> "TvWindow":
        from .window import TvWindow

        window = TvWindow(pages, self._press, alone)
        window.addActions(self.shortcuts)
        window.menu_wanted.connect(lambda: self.menu.popup(QCursor.pos()))
        return window

    def _forget(self) -> None:
        self.tv = None
        self._preferences.remember(tv_left_on=None)
        self._release_pages()
        self.action.setChecked(False)

    def _choose_screen(self, screen: str) -> None:
        self._preferences.remember(tv_screen=screen)
        self.show_on(screen or None)

    def _add_screens(self, menu: QMenu) -> None:
        others = other_screens(self._main)
        names = {
            name: escape_mnemonic(f"{name} ({at.width()} × {at.height()})")
            for name, at in others.items()
        }
        names |= {"": tr("This screen"), IN_A_WINDOW: tr("A window that I place myself")}
        for screen, text in names.items():
            chosen = bool(screen) and screen == self._preferences.values.tv_screen
            choose = partial(self._choose_screen, screen)
            menu.addAction(checkable_action(menu, text, chosen, choose))

    def _go_to(self, page: "TvPage") -> None:
        if self.pages is None:
            self.turn_on()
        if self.pages and page == "all-time":
            self.pages.show_place((page, None))
        elif self.pages:
            self.pages.go_to(page)

    def show_season(self, season: "Season", until: date) -> None:
        place: TvPlace = "all-time", (season.id, until)
        if self.pages:
            self.pages.show_place(place)
        else:
            # With no TV, this says how to connect one.
            self._clicked(place)

    def _fill_menu(self) -> None:
        menu = self.menu
        clear_menu(menu)
        menu.addAction(self.action)
        self._add_screens(new_menu(menu, tr("Show it on")))
        menu.addAction(action(menu, tr("&Phones and smart TVs…"), self.sharing_wanted.emit))
        menu.addSeparator()
        turn = action(menu, tr("Next page") + "\t/", self.turn_page)
        turn.setEnabled(self.pages is not None)
        menu.addAction(turn)
        sheet = self._sources.keeper.open_game.sheet
        pages: dict[TvPage, str] = {
            # Translators: the players at the card table; not a grid.
            "table": tr("Result") if sheet and sheet.finished else tr_as("TV page", "Table"),
            "standings": tr("Standings"),
            "sheet": tr("Sheet"),
            "chart": tr("Chart"),
        }
        if (room := self._tonight.room) and room.open_table:
            pages = {"room": tr("All tables"), **pages}
        if night := self._tonight.night:
            pages["tonight"] = title(night)
        pages["all-time"] = tr("All-time table")
        for page, text in pages.items():
            shown = self.pages is not None and self.pages.ticked == page
            menu.addAction(checkable_action(menu, text, shown, partial(self._go_to, page)))
