"""What the menus do: each feature, handed what it needs. Dialogs are loaded when first wanted."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from ohhell_desktop.engine.game import Game, Move
from ohhell_desktop.engine.moves.dealing import next_game
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.selection import MenuTarget
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.storage import gamefile
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.game.grid.view import SheetView
from ohhell_desktop.ui.importing import game_file
from ohhell_desktop.ui.sharing.controller import SharingController
from ohhell_desktop.ui.widgets.controls import clear_menu, listen
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs

from .recovery.backups import BackupController

if TYPE_CHECKING:
    from ohhell_desktop.engine.night.draw import Seating
    from ohhell_desktop.scorekeeping.night.room import Room
    from ohhell_desktop.text.league import LeagueTable
    from ohhell_desktop.ui.night.desk import Desk
    from ohhell_desktop.ui.output.share import Handout, Way


class Commands(QObject):
    """The handlers of the menu items and toolbar buttons."""

    # For the TV: a season, and the last day that counts.
    season_wanted = Signal(object, object)

    def __init__(
        self,
        keeper: Keeper,
        archive: Archive,
        tonight: Tonight,
        files: FileDialogs,
        backups: BackupController,
        night_shown: Callable[[], NightStandings | None],
    ) -> None:
        super().__init__(files.window)
        self.backups, self._night_shown = backups, night_shown
        self.keeper, self._open_game = keeper, keeper.open_game
        self._archive, self._tonight, self._files = archive, tonight, files
        self._window, self._notices, self.preferences = files

    def start(self, game: Game) -> None:
        self._notices.withdraw("news")
        if (last := self._open_game.sheet) and last.game.started_hands and not last.finished:
            self._notices.mention(tr("The unfinished game is kept in History."))
        self._open_game.start(game)
        self._remember_table()

    def _remember_table(self) -> None:
        if record := self._open_game.record:
            names = tuple(player.name for player in record.game.present)
            self.preferences.remember(names=names, rules=record.game.rules)
        self.remember_colours()

    def remember_colours(self) -> None:
        if record := self._open_game.record:
            self.keeper.avatars.remember(record.game)

    def new_game(self, like: Game | None = None) -> None:
        from ohhell_desktop.ui.settings.dialog import SettingsDialog

        last = self.preferences.values
        names = [player.name for player in like.present] if like else last.names
        rules, avatars = (like or last).rules, self.keeper.avatars
        dialog = SettingsDialog(self._files, self._archive, avatars, names, rules)
        dialog.start_wanted.connect(self.start)
        dialog.night_wanted.connect(partial(self._plan_night, dialog))
        dialog.blank_sheet_wanted.connect(partial(self._print_blank, dialog))
        dialog.show()

    def _plan_night(self, settings: QDialog, names: Sequence[str], rules: Rules) -> None:
        from ohhell_desktop.engine.night.plan import NightPlan
        from ohhell_desktop.ui.night.plan_dialog import PlanDialog

        plan = NightPlan(tuple(names), rules)
        dialog = PlanDialog(settings, self._archive, plan, self._tonight)
        dialog.accepted.connect(settings.accept)
        dialog.accepted.connect(lambda: self.preferences.remember(rules=rules))
        dialog.show()

    def begin_night(self, plan: bytes) -> None:
        """Start the night that the command line has asked for."""
        from ohhell_desktop.engine.night.plan import NightPlan

        self._notices.attempt(
            tr("The night can’t be started."),
            lambda: run_job(self._tonight.begin(gamefile.read_json(plan, NightPlan))),
        )

    def desk_for(
        self, room: "Room", sharing: SharingController, show_view: Callable[[QWidget | None], None]
    ) -> "Desk":
        from ohhell_desktop.text.league import LeagueTable
        from ohhell_desktop.ui.night.desk import Desk, DeskContext

        def ask_print(to_come: Sequence["Seating"]) -> None:
            from ohhell_desktop.ui.output import night_paper

            night_paper.ask_print(self._files, room, sharing.links(room.table_count), to_come)

        def share() -> None:
            self.share_table(self._files, LeagueTable.of_night(room.standings, dated=True))

        tools = show_view, sharing.show, ask_print, share
        return Desk(room, DeskContext(self._archive, self.keeper.avatars, self._notices, *tools))

    def rules(self) -> None:
        from ohhell_desktop.ui.settings.dialog import SettingsDialog

        if record := self._open_game.record:
            game, avatars = record.game, self.keeper.avatars
            names = [player.name for player in game.players]
            dialog = SettingsDialog(self._files, self._archive, avatars, names, game.rules, record)
            dialog.change_wanted.connect(self._change)
            dialog.accepted.connect(self._remember_table)
            # A phone can open another game meanwhile.
            listen(dialog, dialog.reject, self._open_game.opened)
            dialog.show()

    def _change(self, move: Move) -> None:
        self.keeper.attempt(partial(self.keeper.change, move))

    def play_again(self) -> None:
        if record := self._open_game.record:
            try:
                self.start(next_game(record.game))
            except Refusal:
                # The table has outgrown its rules; the dialog says how.
                self.new_game(record.game)

    def fill_table_menu(self, menu: QMenu, target: MenuTarget | None = None) -> None:
        from ohhell_desktop.ui.table_menu.editor import GameEditor
        from ohhell_desktop.ui.table_menu.menu import TableMenu

        if question := self.keeper.question:
            clear_menu(menu)
            editor = GameEditor(self._window, question.sheet.game, self.keeper)
            TableMenu(editor, menu, question, target or MenuTarget()).fill(self._archive)

    def history(self) -> None:
        from ohhell_desktop.ui.history.window import History
        from ohhell_desktop.ui.output import export

        history = History(self._window, self._archive, self.keeper.avatars)
        files = FileDialogs(history, history.notices, self.preferences)
        history.games.again_wanted.connect(self.new_game)
        history.games.export_wanted.connect(partial(export.export_games, files, self._archive))
        for page in history.players, history.seasons, history.nights:
            page.share_wanted.connect(partial(self.share_table, files))
        history.seasons.tv_wanted.connect(self.season_wanted)
        history.show()

    def ask_open(self) -> None:
        suffixes = gamefile.SUFFIX, *gamefile.SHEET_SUFFIXES, *gamefile.BACKUP_SUFFIXES
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
        kinds = tr("Games, score sheets and backups") + f" ({patterns})"
        self._files.ask_to_open(tr("Open"), kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        """Open a game, a score sheet, a folder of sheets or a backup."""
        if gamefile.is_backup(path):
            self.backups.restore(path)
        elif gamefile.is_score_sheet(path) or os.path.isdir(path):  # noqa: PTH112
            self.open_sheets(path)
        else:
            game_file.open_game_file(self._notices, self._open_game, self._archive, path)

    def ask_import_folder(self) -> None:
        self._files.ask_folder(tr("Import a folder"), self.open_sheets)

    def import_pasted(self) -> None:
        if (text := QApplication.clipboard().text()).strip():
            self._import([text])
        else:
            self._notices.mention(tr("Copy the cells in your spreadsheet first."))

    def open_sheets(self, path: Path) -> None:
        from ohhell_desktop.scorekeeping.library.imports import sheets_in

        self._notices.attempt(tr("Nothing was imported."), lambda: self._import(sheets_in(path)))

    def _import(self, sources: Sequence[Path | str]) -> None:
        from ohhell_desktop.ui.importing.dialog import ImportDialog

        preview = SheetView()
        dialog = ImportDialog(self._files, self._archive, sources, preview)
        dialog.chosen.connect(preview.show_sheet)
        dialog.show()

    def _on_screen(self) -> "list[Handout]":
        """What the main window is showing, as things to share: the open game, and any night."""
        from ohhell_desktop.text.league import LeagueTable
        from ohhell_desktop.ui.output.share import game_handout, table_handout

        record, avatars = self._open_game.record, self.keeper.avatars
        handouts = [game_handout(record, avatars)] if record else []
        if night := self._night_shown():
            handouts.append(table_handout(LeagueTable.of_night(night, dated=True), avatars))
        return handouts

    def share(self) -> None:
        from ohhell_desktop.ui.output.share import ShareDialog

        if handouts := self._on_screen():
            ShareDialog(self._files, handouts[-1]).show()

    def share_as(self, way: "Way") -> None:
        # A way that the night lacks, such as saving a copy, is still the game's.
        ways = dict(pair for each in self._on_screen() for pair in each.ways().items())
        if way in ways:
            ways[way](self._files)

    def share_table(self, files: FileDialogs, table: "LeagueTable") -> None:
        from ohhell_desktop.ui.output.share import ShareDialog, table_handout

        ShareDialog(files, table_handout(table, self.keeper.avatars)).show()

    def ask_preferences(self) -> None:
        from .preferences import ask_preferences

        ask_preferences(self._window, self.preferences)

    def _print_blank(self, dialog: QWidget, game: Game) -> None:
        from ohhell_desktop.ui.output import printing

        printing.print_blank(self._files._replace(window=dialog), game)

    def help(self, page: Literal["how", "pad", "rules", "keys"]) -> None:
        from ohhell_desktop.ui.help.pages import Help

        game = self._open_game.sheet.game if self._open_game.sheet else None
        Help(self._window, page, game, self.preferences.values).show()

    def about(self) -> None:
        from ohhell_desktop.ui.help.pages import About

        About(self._window, self._archive.folder).show()
