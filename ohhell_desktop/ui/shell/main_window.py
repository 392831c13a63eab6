"""The main window: banners above the game, and the way in for keys, files and second starts."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu

from ...problems import Problem
from ...scorekeeping.archive import Archive
from ...scorekeeping.keeper import Keeper
from ...scorekeeping.picking import Pointed
from ...scorekeeping.recovery import Recovery
from ...storage.preferences import PreferenceFile
from ...storage.single_window import Request
from ...text.money import set_system_region
from ...text.translate import PRODUCT, tr
from ..drawing.theme import use_text_size
from ..sharing.switch import Needs, SharingSwitch
from ..sheet.page import Afterwards, GamePage
from ..sheet.tables import Tables
from ..tv.switch import Sources, TvSwitch
from ..widgets.controls import listen
from ..widgets.file_dialogs import FileDialogs
from ..widgets.layout import column, fit_screen, holding
from ..widgets.notices import Notices
from ..widgets.progress import stop_jobs
from .appearance import Appearance
from .backups import Backups
from .commands import Commands
from .input_guards import InputGuards
from .keys import Keys
from .menus import Menus
from .night_watch import NightWatch
from .unsaved import Unsaved
from .welcome import Welcome

# On a screen no wider than this, the window starts maximised.
_LAPTOP = 1440
_PLACED_MS = 100


class MainWindow(QMainWindow):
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
        self._night = NightWatch(self, open_game, archive, self.notices)
        tonight = self._night.tonight
        self._guards = InputGuards(self)
        files = FileDialogs(self, self.notices, preferences)
        self.commands = commands = Commands(keeper, archive, files)
        self._backups = Backups(open_game, recovery, files)
        self._unsaved = Unsaved(open_game, files)
        self._keys = Keys(keeper, lambda: self.tv.turn_page())
        sources = Sources(keeper, archive, tonight, preferences, self.notices)
        self.tv: TvSwitch = TvSwitch(self, sources, self._keys.press)
        self.menus = menus = Menus(self, commands, self._backups, self.tv)
        afterwards = Afterwards(commands.hand_out, commands.play_again)
        tables = Tables(open_game, tonight, self._go_to_table)
        self.page = GamePage(keeper, preferences, tonight, tables, afterwards)
        self._welcome = Welcome(menus.new_game, menus.history, menus.open, menus.how_to_play)
        self._layout = layout = column(self.notices, gap=0)
        for each in self.page, self._welcome:
            layout.addWidget(each, 1)
        self.setCentralWidget(holding(layout))
        self.setWindowTitle(PRODUCT)
        self.setAcceptDrops(True)
        needs = Needs(self, self.notices, archive.folder, keeper, commands.start, self.tv.twin)
        self.sharing = SharingSwitch(needs, preferences)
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
        listen(self, self._save_preferences, preferences.changed)
        if failure := preferences.failure:
            notice = tr("Your preferences can’t be read, so the usual ones are in use.")
            self.notices.post("preferences", notice, cause=failure)

    def _save_preferences(self) -> None:
        # While games can't be saved either, that banner says enough.
        if not self.open_game.autosave.failure:
            self.notices.attempt(tr("Your preferences are not saved."), self._preferences.save)

    def _go_to_table(self, game_id: str) -> None:
        self.notices.attempt(tr("The game can’t be opened."), partial(self.archive.open, game_id))

    def _place(self) -> None:
        if not self.restoreGeometry(self._preferences.values.window):
            fit_screen(self, 1366, 860)
            if self.screen().availableGeometry().width() <= _LAPTOP:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def resume(self) -> None:
        """With the game that is open, or else the one that was open last."""
        try:
            self.keeper.changed.emit() if self.open_game.sheet else self.archive.resume()
            self._backups.check_for_loss()
        except Problem as problem:
            self._backups.cannot_read(tr("The last game can’t be opened."), problem)
        self._night.starting()
        self._show_game()

    def serve(self, request: Request) -> None:
        """Come to the front, and do what a start of the program asks."""
        first_start = not self.isVisible()
        if request.game or request.file:
            for dialog in self.findChildren(QDialog):
                dialog.reject()
        if request.game:
            self.commands.start(request.game)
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
        if share := request.share:
            failed = tr("Sharing with phones is off.")
            self.notices.attempt(failed, partial(self.sharing.turn_on, *share))
        elif first_start:
            QTimer.singleShot(0, self, self.sharing.resume)

    def _when_placed(self, act: Callable[[], None]) -> None:
        """For what goes by where this window is, which the system decides after `show`."""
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
        (self.page.sheet if playing else self._welcome).setFocus()

    def _sheet_menu(self, pointed: Pointed, where: QPoint) -> None:
        menu = QMenu(self)
        self.commands.fill_table_menu(menu, pointed)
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
        self.tv.turn_off()
        self.sharing.close()
        self._night.stop()
        stop_jobs(self)
        self._preferences.remember(window=bytes(self.saveGeometry().data()))
