"""Exporting games and tables as CSV, and a game as a `.ohhell` file."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QWidget

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.exchange.export import ExportLayout, Write, write_games, write_table
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.league import LEAGUE_COLUMNS, TABLE_COLUMNS, League
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.files import file_name, safe_name, writing_csv
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.widgets.controls import ComboBox
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.system import list_separator


def _ask_where(files: FileDialogs, name: str, table: Callable[[Write], Job[None]]) -> None:
    def write_to(path: Path) -> Job[None]:
        with writing_csv(path) as write:
            yield from table(write)

    files.ask_to_write(tr("CSV file"), name, write_to)


def _ask(
    files: FileDialogs,
    about: str,
    name: str,
    table: Callable[[ExportLayout, str, Write], Job[None]],
) -> None:
    dialog = FormDialog(files.window, tr("Export to CSV"), about)
    sheet, rows = tr("Like the sheet: a row a hand"), tr("For analysis: a row a player")
    layout = ComboBox([(sheet, "sheet"), (rows, "rows")])
    names = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab")}
    expected = list_separator()
    names[expected] = tr("{mark}, as spreadsheets here expect", mark=names.get(expected, expected))
    separator = ComboBox((text, mark) for mark, text in names.items())
    separator.choose(expected)
    dialog.field(tr("Layout"), layout)
    dialog.field(tr("Separator"), separator)
    unfold = QCheckBox(tr("Choose the separator"))
    unfold.toggled.connect(lambda on: dialog.fields.setRowVisible(separator, on))
    dialog.fields.insertRow(1, "", unfold)
    dialog.fields.setRowVisible(separator, False)
    QWidget.setTabOrder(layout, unfold)

    def choose_file() -> None:
        chosen = partial(table, cast(ExportLayout, layout.value), str(separator.value))
        _ask_where(files, name, chosen)

    dialog.add_closing_button(tr("Export…"), choose_file, primary=True)
    dialog.show()


def export_game(files: FileDialogs, record: GameRecord) -> None:
    """Ask for a layout and a file, and export one game."""
    if not any(hand.scored for hand in record.game.hands):
        files.notices.show_error(tr("There is nothing to export yet."), Refusal(Why.NOTHING_SCORED))
        return
    about = tr("A file of this game’s scores, for any spreadsheet.")
    _ask(files, about, file_name(record, ".csv"), partial(write_games, [record], 1))


def save_sheet(files: FileDialogs, record: GameRecord) -> None:
    """Export one game like the sheet, and ask only for the file's name."""
    table = partial(write_games, [record], 1, "sheet", list_separator())
    _ask_where(files, file_name(record, ".csv"), table)


def export_games(files: FileDialogs, archive: Archive, ids: Sequence[str]) -> None:
    """Ask for a layout and a file, and export several games."""
    if len(ids) == 1:
        failed = tr("The game can’t be opened.")
        files.notices.attempt(failed, lambda: export_game(files, archive.get(ids[0]).record))
        return

    def table(layout: ExportLayout, separator: str, write: Write) -> Job[None]:
        damaged: list[str] = []
        yield from write_games(archive.records(ids, damaged), len(ids), layout, separator, write)
        files.notices.left_out(damaged)

    about = trn("One file with {n} game.", "One file with {n} games.", len(ids))
    # Translators: the start of a file's name.
    name = tr("Oh Hell games")
    _ask(files, about, f"{name} {date.today()}.csv", table)


def export_table(files: FileDialogs, league: League, season: str = "") -> None:
    """Export a table of people. A season's has its points and money too."""
    separator, point = list_separator(), QLocale().decimalPoint()
    columns = LEAGUE_COLUMNS if season else TABLE_COLUMNS

    def spelt(cell: object) -> object:
        # Where the comma is the decimal mark, a spreadsheet reads 2.5 as a date.
        fraction = isinstance(cell, float | Decimal)
        return _WithComma(cell) if fraction and point == "," else cell

    def table(write: Write) -> Job[None]:
        rows = (map(spelt, row[: len(columns)]) for row in league.table())
        write(write_table([columns, *rows], separator))
        yield 1

    # Translators: the start of the name of a file that holds the league table.
    name = f"Oh Hell {safe_name(season)}" if safe_name(season) else tr("Oh Hell table")
    _ask_where(files, f"{name} {date.today()}.csv", table)


class _WithComma:
    """A number that is written with a decimal comma.

    It is not a string, which would be escaped as text if it began with a minus sign.
    """

    def __init__(self, number: object) -> None:
        self._number = number

    def __str__(self) -> str:
        return str(self._number).replace(".", ",")


def ask_save(files: FileDialogs, record: GameRecord) -> None:
    """Ask where, and save a game as a `.ohhell` file."""
    name = file_name(record, gamefile.SUFFIX)
    files.ask_to_save(tr("Oh Hell game"), name, partial(gamefile.encode, record))
