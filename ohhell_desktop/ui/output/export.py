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
from ohhell_desktop.exchange.export import Dialect, ExportLayout, Write, write_games, write_table
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.league import LEAGUE_COLUMNS, TABLE_COLUMNS
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.files import file_name, writing_csv
from ohhell_desktop.text.i18n import N_, tr, trn
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.widgets.controls import ComboBox
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.system import list_separator

_PURPOSES: dict[ExportLayout, str] = {
    "simple": N_("To read: the hands, totals and places"),
    "results": N_("To read: who won each game, and by how much"),
    "sheet": N_("To keep: every detail, a row a hand"),
    "rows": N_("For analysis: a row a player"),
}
_TABLE_COLUMNS = {
    "all-time": TABLE_COLUMNS,
    "season": LEAGUE_COLUMNS,
    "night": ("rank", "player", "games", "wins", "points", "league_points", "money"),
}


def _dialect(separator: str = "") -> Dialect:
    """How spreadsheets here write a table, with another separator if one is chosen."""
    separator = separator or list_separator()
    # Where the comma is the decimal mark, a spreadsheet reads 2.5 as a date.
    comma = QLocale().decimalPoint() == "," and separator != ","
    return Dialect(separator, "," if comma else ".")


def _ask_where(files: FileDialogs, name: str, table: Callable[[Write], Job[None]]) -> None:
    def write_to(path: Path) -> Job[None]:
        with writing_csv(path) as write:
            yield from table(write)

    files.ask_to_write(tr("CSV file"), name, write_to)


def _ask(
    files: FileDialogs,
    about: str,
    name: str,
    table: Callable[[ExportLayout, Dialect, Write], Job[None]],
    *,
    several: bool,
) -> None:
    """Ask for a layout and a file. One game and `several` each remember their own layout."""
    dialog = FormDialog(files.window, tr("Export to CSV"), about)
    unfit, preference = ("simple", "csv_games") if several else ("results", "csv_game")
    layout = ComboBox((tr(words), each) for each, words in _PURPOSES.items() if each != unfit)
    layout.choose(getattr(files.preferences.values, preference))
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
        files.preferences.remember(**{preference: layout.value})
        chosen = partial(table, cast(ExportLayout, layout.value), _dialect(str(separator.value)))
        _ask_where(files, name, chosen)

    dialog.ask(tr("Export…"), choose_file)


def export_game(files: FileDialogs, record: GameRecord) -> None:
    """Ask for a layout and a file, and export one game."""
    if not any(hand.scored for hand in record.game.hands):
        files.notices.show_error(tr("There is nothing to export yet."), Refusal(Why.NOTHING_SCORED))
        return
    about = tr("A file of this game’s scores, for any spreadsheet.")
    _ask(files, about, file_name(record, ".csv"), partial(write_games, [record], 1), several=False)


def save_csv(files: FileDialogs, record: GameRecord) -> None:
    """Export one game in the layout that is remembered, and ask only for the file's name."""
    table = partial(write_games, [record], 1, files.preferences.values.csv_game, _dialect())
    _ask_where(files, file_name(record, ".csv"), table)


def export_games(files: FileDialogs, archive: Archive, ids: Sequence[str]) -> None:
    """Ask for a layout and a file, and export several games."""
    if len(ids) == 1:
        failed = tr("The game can’t be opened.")
        files.notices.attempt(failed, lambda: export_game(files, archive.get(ids[0]).record))
        return

    def table(layout: ExportLayout, dialect: Dialect, write: Write) -> Job[None]:
        damaged: list[str] = []
        yield from write_games(archive.records(ids, damaged), len(ids), layout, dialect, write)
        files.notices.left_out(damaged)

    about = trn("One file with {n} game.", "One file with {n} games.", len(ids))
    # Translators: the start of a file's name.
    name = tr("Oh Hell games")
    _ask(files, about, f"{name} {date.today()}.csv", table, several=True)


def _table_cells(table: LeagueTable) -> list[Sequence[object]]:
    """A table of people under its header. Any payments stand below it."""
    columns = _TABLE_COLUMNS[table.span]
    people = [dict(zip(LEAGUE_COLUMNS, row, strict=True)) for row in table.league.table()]
    cells: list[Sequence[object]] = [columns, *([row[c] for c in columns] for row in people)]
    if table.payments:
        cells += [(), (None, "payer", "payee", "amount")]
        cells += [(None, a, b, Decimal(cents).scaleb(-2)) for a, b, cents in table.payments]
    return cells


def export_table(files: FileDialogs, table: LeagueTable, name: str) -> None:
    """Ask for a file, and export a table of people."""

    def whole(write: Write) -> Job[None]:
        write(write_table(_table_cells(table), _dialect()))
        yield 1

    _ask_where(files, name, whole)


def ask_save(files: FileDialogs, record: GameRecord) -> None:
    """Ask where, and save a game as a `.ohhell` file."""
    name = file_name(record, gamefile.SUFFIX)
    files.ask_to_save(tr("Oh Hell game"), name, partial(gamefile.encode, record))
