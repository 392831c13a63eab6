"""Exporting games as CSV."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QWidget

from ...engine.game import Record
from ...engine.refusals import Refusal, Why
from ...exchange.csv_export import Layout, Write, stream, write_table
from ...jobs import Job
from ...scorekeeping.archive import Archive
from ...stats.league import LEAGUE_COLUMNS, TABLE_COLUMNS, League
from ...storage.files import file_name, safe_name, writing_csv
from ...text.translate import tr, trn
from ..widgets.controls import Choice
from ..widgets.dialogs import Form
from ..widgets.file_dialogs import FileDialogs
from ..widgets.system import list_separator


def _ask_where(files: FileDialogs, name: str, table: Callable[[Write], Job[None]]) -> None:
    def write_to(path: Path) -> Job[None]:
        with writing_csv(path) as write:
            yield from table(write)

    files.ask_to_write(tr("CSV file"), name, write_to)


def _ask(
    files: FileDialogs, about: str, name: str, table: Callable[[Layout, str, Write], Job[None]]
) -> None:
    dialog = Form(files.window, tr("Export to CSV"), about)
    sheet, rows = tr("Like the sheet: a row a hand"), tr("For analysis: a row a player")
    layout = Choice([(sheet, "sheet"), (rows, "rows")])
    names = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab")}
    expected = list_separator()
    names[expected] = tr("{mark}, as spreadsheets here expect", mark=names.get(expected, expected))
    separator = Choice((text, mark) for mark, text in names.items())
    separator.choose(expected)
    dialog.field(tr("Layout"), layout)
    dialog.field(tr("Separator"), separator)
    unfold = QCheckBox(tr("Choose the separator"))
    unfold.toggled.connect(lambda on: dialog.fields.setRowVisible(separator, on))
    dialog.fields.insertRow(1, "", unfold)
    dialog.fields.setRowVisible(separator, False)
    QWidget.setTabOrder(layout, unfold)

    def choose_file() -> None:
        chosen = partial(table, cast(Layout, layout.value), str(separator.value))
        _ask_where(files, name, chosen)

    dialog.offer(tr("Export…"), choose_file, primary=True)
    dialog.show()


def export_game(files: FileDialogs, record: Record) -> None:
    if not any(hand.scored for hand in record.game.hands):
        files.notices.refuse(tr("There is nothing to export yet."), Refusal(Why.NOTHING_SCORED))
        return
    about = tr("A file of this game’s scores, for any spreadsheet.")
    _ask(files, about, file_name(record, ".csv"), partial(stream, [record], 1))


def save_sheet(files: FileDialogs, record: Record) -> None:
    """With no questions: like the sheet, and as spreadsheets here expect."""
    table = partial(stream, [record], 1, "sheet", list_separator())
    _ask_where(files, file_name(record, ".csv"), table)


def export_games(files: FileDialogs, archive: Archive, ids: Sequence[str]) -> None:
    if len(ids) == 1:
        failed = tr("The game can’t be opened.")
        files.notices.attempt(failed, lambda: export_game(files, archive.get(ids[0]).record))
        return

    def table(layout: Layout, separator: str, write: Write) -> Job[None]:
        damaged: list[str] = []
        yield from stream(archive.records(ids, damaged), len(ids), layout, separator, write)
        files.notices.left_out(damaged)

    about = trn("One file with {n} game.", "One file with {n} games.", len(ids))
    # Translators: the start of a file's name.
    name = tr("Oh Hell games")
    _ask(files, about, f"{name} {date.today()}.csv", table)


def export_table(files: FileDialogs, league: League, season: str = "") -> None:
    """A season's table has its points and money too."""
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
    """Not a string, which would be guarded as text if it began with a minus sign."""

    def __init__(self, number: object) -> None:
        self._number = number

    def __str__(self) -> str:
        return str(self._number).replace(".", ",")
