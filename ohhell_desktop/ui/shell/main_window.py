"""The main window: banners above the game, and the way in for keys, files and second starts."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu

from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.recovery import Recovery
from ohhell_desktop.scorekeeping.selection import MenuTarget
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.storage.instance_lock import StartRequest
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.text.money import set_system_region
from ohhell_desktop.ui.drawing.theme import use_text_size
from ohhell_desktop.ui.game.page import GamePage
from ohhell_desktop.ui.sharing.context import SharingContext
from ohhell_desktop.ui.sharing.controller import SharingController
from ohhell_desktop.ui.tv.controller import TvContext, TvController
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.layout import Grow, column, container, fit_screen
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import stop_jobs

from .appearance import Appearance
from .commands import Commands
from .input.guards import InputGuards
from .input.keys import GameKeys
from .menus import Menus
from .recovery.backups import BackupController
from .recovery.unsaved import UnsavedWarning
from .tonight_loader import TonightLoader
from .welcome import Welcome

if TYPE_CHECKING:
    from ohhell_desktop.ui.night.desk import Desk

# On a screen no wider than this, the window starts maximised.
_LAPTOP = 1440
_PLACED_MS = 100


class MainWindow(QMainWindow):
    """The main window, which builds every feature and connects them."""

    def __init__(
        self, keeper: Keeper, archive: Archive, recovery: Recovery, preferences: PreferenceFile
    ) -> None:
        # First, because a window that is not yet shown keeps the font that it was made with.
        use_text_size(preferences.values.text_size)
        super().__init__()
        self.open_game = open_game = keeper.open_game
        self.keeper, self.archive, self.recovery = keeper, archive, recovery
        self.notices, self._preferences = Notices(), preferences
        set_system_region(QLocale.system().name())
        self.tonight = tonight = Tonight(keeper, archive)
        self._night = TonightLoader(self, tonight, archive, self.notices)
        self.desk: Desk | None = None
        self._guards = InputGuards(self)
        files = FileDialogs(self, self.notices, preferences)
        self._backups = BackupController(open_game, recovery, files)
        commands = Commands(keeper, archive, tonight, files, self._backups, self._night_shown)
        self.commands = commands
        self._unsaved = UnsavedWarning(open_game, files)
        self._keys = GameKeys(keeper, lambda: self.tv.turn_page())
        sources = TvContext(keeper, archive, tonight, preferences, self.notices)
        self.tv: TvController = TvController(self, sources, self._keys.press)
        self.menus = menus = Menus(self, commands, self.tv)
        self.page = GamePage(keeper, preferences, tonight, commands.share_as, commands.play_again)
        ways_in = menus.new_game, menus.history, menus.open, menus.how_to_play
        self._welcome = Welcome(*ways_in, restore=menus.restore)
        self._layout = column(self.notices, Grow(self.page), Grow(self._welcome), gap=0)
        self.setCentralWidget(container(self._layout))
        self.setWindowTitle(PRODUCT)
        self.setAcceptDrops(True)
        context = SharingContext(
            self, self.notices, archive.folder, keeper, tonight, commands.start, self.tv.browser_tv
        )
        self.sharing = SharingController(context, preferences)
        self.tv.sharing_wanted.connect(self.sharing.show)
        commands.season_wanted.connect(self.tv.show_season)
        menus.add_tool(self.sharing.action)
        # Last, because a style sheet restyles a widget each time that it gets a new parent.
        Appearance(self, preferences)
        self._place()
        menus.chart.toggled.connect(self.page.show_chart)
        self.page.sheet.menu_wanted.connect(self._sheet_menu)
        listen(self, commands.remember_colours, open_game.finished)
        listen(self, self._show_game, open_game.opened)
        listen(self, self._show_desk, tonight.changed)
        listen(self, self._save_preferences, preferences.changed)

    def _night_shown(self) -> NightStandings | None:
        if self.desk and self.desk.overview.isVisible() and self.desk.room.standings.people:
            return self.desk.room.standings
        return self.page.result.night_shown if self.page.result else None

    def _save_preferences(self) -> None:
        # While games can't be saved either, that banner says enough.
        if not self.open_game.saving.failure:
            self.notices.attempt(tr("Your preferences are not saved."), self._preferences.save)

    def _show_desk(self) -> None:
        """Have the organiser's desk above the sheet for as long as there is a room."""
        room = self.tonight.room
        if self.desk and self.desk.room is not room:
            self.page.show_view(None)
            self.desk.take_down()
            self.desk = None
        if room and not self.desk:
            self.desk = self.commands.desk_for(room, self.sharing, self.page.show_view)
            self.page.add_desk(self.desk, self.desk.overview)
            self.desk.show_overview(room.open_table is not None and room.stage != "playing")

    def _place(self) -> None:
        if not self.restoreGeometry(self._preferences.values.window):
            fit_screen(self, 1366, 860)
            if self.screen().availableGeometry().width() <= _LAPTOP:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def resume(self) -> None:
        """Show the game that is open, or else the one that was open last."""
        if failure := self._preferences.failure:
            notice = tr("Your preferences can’t be read, so the usual ones are in use.")
            self.notices.post("preferences", notice, cause=failure, state=failure.why)
        try:
            self.keeper.changed.emit() if self.open_game.sheet else self.archive.resume()
            self._backups.check_for_loss()
        except AppError as error:
            self._backups.cannot_read(tr("The last game can’t be opened."), error)
        self._night.starting()
        self._show_game()

    def serve(self, request: StartRequest) -> None:
        """Come to the front, and do what a start of the program asks."""
        first_start = not self.isVisible()
        if request.game or request.file or request.night:
            for dialog in self.findChildren(QDialog):
                dialog.reject()
        if request.game:
            self.commands.start(request.game)
        if request.night:
            self.commands.begin_night(request.night)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        if request.file:
            self.commands.open_file(Path(os.fsdecode(request.file)))
        elif first_start and not self.open_game.sheet and not self.notices.sentences:
            self._when_placed(self.commands.new_game)
        if request.tv:
            self._when_placed(self.tv.turn_on)
        elif first_start and not (request.game or request.file or request.night):
            self._when_placed(self.tv.resume)
        if share := request.share:
            failed = tr("Sharing with phones is off.")
            self.notices.attempt(failed, partial(self.sharing.turn_on, *share))
        elif first_start:
            QTimer.singleShot(0, self, self.sharing.resume)

    def _when_placed(self, act: Callable[[], None]) -> None:
        """Call `act` once the system has placed this window, some time after `show`."""
        # If it was closed or replaced meanwhile, what this opened would outlive it.
        QTimer.singleShot(_PLACED_MS, self, lambda: act() if self.isVisible() else None)

    def _show_game(self) -> None:
        playing = self.open_game.sheet is not None
        self.menus.chart.setChecked(False)
        # Hiding comes first: with both on show for a moment, the window would grow to hold them.
        (self._welcome if playing else self.page).hide()
        (self.page.above_sheet if playing else self._layout).insertWidget(0, self.notices)
        self.notices.show()
        (self.page if playing else self._welcome).show()
        if not (self.desk and self.desk.overview_shown):
            (self.page.sheet if playing else self._welcome).setFocus()

    def _sheet_menu(self, target: MenuTarget, where: QPoint) -> None:
        menu = QMenu(self)
        self.commands.fill_table_menu(menu, target)
        # A menu's clicks pass no window's filter, and it is gone before a second one lands.
        for each in menu, *menu.findChildren(QMenu):
            each.installEventFilter(self._guards.clicks)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(where)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # An open menu passes on the keys that it has no use for.
        if QApplication.activePopupWidget() or not self._keys.press(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for url in filter(lambda url: url.isLocalFile(), event.mimeData().urls()):
            # Afterwards, so that the program that the file came from is not kept waiting.
            QTimer.singleShot(0, self, partial(self.commands.open_file, Path(url.toLocalFile())))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._unsaved.may_close():
            event.ignore()
            return
        self.tv.close()
        self.sharing.close()
        self._night.stop()
        stop_jobs(self)
        self._preferences.remember(window=bytes(self.saveGeometry().data()))
