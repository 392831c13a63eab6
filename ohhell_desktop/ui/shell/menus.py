"""The main window's menus and tool bar."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QTextEdit,
    QToolBar,
    QToolButton,
    QWidget,
)

from ohhell_desktop.storage.preferences import TEXT_SIZES
from ohhell_desktop.text.i18n import ENGLISH, language, tr
from ohhell_desktop.ui.drawing.icons import tool_icon
from ohhell_desktop.ui.tv.controller import TvController
from ohhell_desktop.ui.widgets.controls import action, add_heading, listen, new_menu
from ohhell_desktop.ui.widgets.system import on_macos

from .commands import Commands

_KEY = QKeySequence.StandardKey


def _edit_text(slot: str) -> None:
    field = QApplication.focusWidget()
    if isinstance(field, QLineEdit | QTextEdit):
        getattr(field, slot)()


def _text_items(window: QWidget) -> Iterator[QAction]:
    """Cut, Copy, Paste and Select All, in the words by which Qt knows them."""
    for text, slot, key in (
        ("Cut", "cut", _KEY.Cut),
        ("Copy", "copy", _KEY.Copy),
        ("Paste", "paste", _KEY.Paste),
        ("Select All", "selectAll", _KEY.SelectAll),
    ):
        words = QCoreApplication.translate("QCocoaMenuItem", text)
        item = action(window, words, partial(_edit_text, slot), key)
        item.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        yield item


class Menus:
    """Builds the menu bar and the toolbar, and enables their items as the game changes."""

    def __init__(self, window: QMainWindow, commands: Commands, tv: TvController) -> None:
        self._window, keeper = window, commands.keeper
        self._keeper, self._preferences = keeper, commands.preferences
        self._commands, self.tv = commands, tv
        self._need_a_game: list[QAction] = []
        self.new_game = action(window, tr("&New game…"), commands.new_game, _KEY.New)
        self._again = action(window, tr("Play &again"), commands.play_again)
        # Translators: past games and the players' statistics.
        self.history = action(window, tr("&History…"), commands.history, "Ctrl+L")
        words = tr("&Open a game, score sheet or backup…")
        self.open = action(window, words, commands.ask_open, _KEY.Open)
        self.open.setIconText(tr("Open a file"))
        self.restore = action(window, tr("&Restore from a backup…"), commands.backups.ask_restore)
        self.how_to_play = action(window, tr("&How to play"), partial(commands.help, "how"), "F1")
        self.rules = self._of_game(tr("&Players and rules…"), commands.rules, "Ctrl+R")
        self.share = self._of_game(tr("&Share, print or export…"), commands.share)
        # These keys go straight to one of Share's ways.
        window.addAction(self._of_game("", lambda: commands.share_as("export"), "Ctrl+E"))
        window.addAction(self._of_game("", lambda: commands.share_as("print"), _KEY.Print))
        window.addAction(self._of_game("", lambda: commands.share_as("file"), _KEY.Save))
        self.undo = action(window, tr("&Undo"), keeper.undo, "Ctrl+Z", _KEY.Undo)
        self.redo = action(window, tr("&Redo"), keeper.redo, _KEY.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        for each in self.undo, self.redo:
            each.setAutoRepeat(False)
        self.chart = self._of_game(tr("&Chart"), lambda: None, "Ctrl+G")
        self.chart.setCheckable(True)
        tv.shortcuts += self.undo, self.redo

        self._game_menu()
        self._edit_menu()
        self._table_menu()
        self._view_menu()
        window.menuBar().addMenu(self.tv.menu)
        self._help_menu()
        self._tool_bar()
        listen(window, self._enable, keeper.changed)
        self._enable()

    def _of_game(self, text: str, run: Callable[[], object], *keys: str | _KEY) -> QAction:
        self._need_a_game.append(action(self._window, text, run, *keys))
        return self._need_a_game[-1]

    def _enable(self) -> None:
        timeline, question = self._keeper.open_game.timeline, self._keeper.question
        self.undo.setEnabled(self._keeper.can_undo)
        self.redo.setEnabled(bool(timeline and timeline.can_redo))
        self._again.setEnabled(bool(question and question.sheet.finished))
        for each in self._need_a_game:
            each.setEnabled(timeline is not None)

    def _menu(self, title: str, *actions: QAction | None) -> QMenu:
        menu = new_menu(self._window, title)
        self._window.menuBar().addMenu(menu)
        for each in actions:
            menu.addAction(each) if each else menu.addSeparator()
        return menu

    def _game_menu(self) -> None:
        window, commands = self._window, self._commands
        leave = action(window, tr("&Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        self._menu(
            # Translators: & marks the letter for Alt. It must differ within each menu and the bar.
            tr("&Game"),
            self.new_game,
            self._again,
            self.history,
            None,
            self.open,
            action(window, tr("Import a &folder…"), commands.ask_import_folder),
            # Translators: cells that were copied in a spreadsheet.
            action(window, tr("Import copied ce&lls…"), commands.import_pasted),
            None,
            self.share,
            None,
            action(window, tr("&Back up everything…"), commands.backups.ask_back_up),
            self.restore,
            None,
            leave,
        )

    def _edit_menu(self) -> None:
        # On macOS their keys reach a file dialog's text only through the menu bar.
        for_text = _text_items(self._window) if on_macos() else ()
        self._menu(tr("&Edit"), self.undo, self.redo, None, *for_text, None, self.rules)

    def _table_menu(self) -> None:
        # Translators: the people at the card table, and what happens there. Not a grid.
        menu = self._menu(tr("&Table"))
        # macOS leaves an empty menu out of the bar, so it would never open to be filled.
        add_heading(menu, tr("No game is open"))
        menu.aboutToShow.connect(lambda: self._commands.fill_table_menu(menu))
        self._need_a_game.append(menu.menuAction())

    def _view_menu(self) -> None:
        window, step = self._window, self._step_text
        larger = action(window, tr("&Larger text"), partial(step, 1), _KEY.ZoomIn, "Ctrl+=")
        smaller = action(window, tr("&Smaller text"), partial(step, -1), _KEY.ZoomOut)
        # Translators: shows who has how many points, and a screen reader says it.
        standings = self._of_game(tr("Say the sta&ndings") + "\tT", self._keeper.tell_standings)
        # In English too, for whoever cannot read the language that is showing.
        words = tr("&Preferences…") + ("" if language() == ENGLISH else " (Language)")
        preferences = action(window, words, self._commands.ask_preferences, _KEY.Preferences)
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._menu(tr("V&iew"), self.chart, standings, None, larger, smaller, None, preferences)

    def _step_text(self, step: int) -> None:
        now = self._preferences.values.text_size
        beyond = (size for size in TEXT_SIZES[::step] if (size - now) * step > 0)
        self._preferences.remember(text_size=next(beyond, now))

    def _help_menu(self) -> None:
        window, commands = self._window, self._commands
        about = action(window, tr("&About Oh Hell"), commands.about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self._menu(
            tr("&Help"),
            self.how_to_play,
            action(window, tr("&Using the pad"), partial(commands.help, "pad")),
            action(window, tr("Our &rules in plain words"), partial(commands.help, "rules")),
            # Translators: of the keyboard.
            action(window, tr("&Keys"), partial(commands.help, "keys")),
            None,
            about,
        )

    def add_tool(self, item: QAction) -> None:
        self._bar.insertAction(self.tv.action, item)
        for tool in self._bar.findChildren(QToolButton):
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _tool_bar(self) -> None:
        bar = self._bar = QToolBar(tr("Tools"), self._window, movable=False)
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.setIconSize(QSize(16, 16))
        bar.toggleViewAction().setVisible(False)
        # Translators: on the tool bar, where nine buttons share a laptop's width.
        self.new_game.setIconText(tr("New game"))
        self.rules.setIconText(tr("Rules"))
        self.history.setIconText(tr("History"))
        self.share.setIconText(tr("Share"))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        # By the names of their icons.
        left = {"new": self.new_game, "rules": self.rules, "undo": self.undo, "redo": self.redo}
        right = {"chart": self.chart, "history": self.history, "export": self.share}
        right["tv"] = self.tv.action
        bar.addActions([*left.values()])
        bar.addWidget(gap)
        bar.addActions([*right.values()])
        for name, item in (left | right).items():
            item.setIcon(tool_icon(name))
            item.setIconVisibleInMenu(False)
        self._window.addToolBar(bar)
        self._window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
