"""Importing score sheets, with each file's cells beside the games that they give."""

from collections.abc import Sequence
from datetime import date
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import SCORINGS, system_of
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.cells.dates import DateOrder
from ohhell_desktop.exchange.importer.reader import ImportedGame, ImportOptions
from ohhell_desktop.exchange.importer.report import PageReport
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.imports import (
    SheetImport,
    SheetSource,
    add_games,
    games_of,
    on_day,
    read_sheets,
    save_overrides,
    saved_overrides,
)
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.imports import final_scores, found_game, passed_over, warning_lines
from ohhell_desktop.text.names import scoring_name
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, Label, caption
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    column,
    container,
    fit_screen,
    row,
    scroll_area,
)
from ohhell_desktop.ui.widgets.progress import JobProgress

from .column_editor import ColumnEditor
from .file_grid import FileGrid


def _encodings() -> list[tuple[str, object]]:
    return [
        (tr("As the file tells"), None),
        # Translators: this and the next ones are alphabets in which a file may be saved.
        (tr("Central European"), "cp1250"),
        (tr("Cyrillic"), "cp1251"),
        (tr("Greek"), "cp1253"),
        (tr("Turkish"), "cp1254"),
        (tr("Hebrew"), "cp1255"),
        (tr("Arabic"), "cp1256"),
        (tr("Baltic"), "cp1257"),
        # Translators: the alphabet of old Apple computers.
        (tr("Old Mac"), "mac_roman"),
        (tr("Japanese"), "cp932"),
        (tr("Chinese, simplified"), "gb18030"),
        (tr("Chinese, traditional"), "cp950"),
        (tr("Korean"), "cp949"),
    ]


def _name(source: SheetSource) -> str:
    return tr("Pasted cells") if isinstance(source, str) else source.name


def _counted(readings: list[SheetImport]) -> list[str]:
    found = games_of(readings)
    new, said = sum(not each.known for each in found), []
    if new:
        said.append(trn("{n} new game", "{n} new games", new))
    if known := len(found) - new:
        said.append(trn("{n} game that you have already", "{n} games that you have already", known))
    if warned := sum(bool(each.warnings) for each in found):
        said.append(trn("{n} game has a warning (!)", "{n} games have warnings (!)", warned))
    if len(readings) > 1 and (refused := sum(bool(each.refusal) for each in readings)):
        said.append(trn("{n} file is left out (×)", "{n} files are left out (×)", refused))
    return said


class ImportDialog(Dialog):
    """The dialog that previews an import.

    `preview` shows the sheet of each game that is `chosen`.
    """

    chosen = Signal(object)

    def __init__(
        self, files: FileDialogs, archive: Archive, sources: Sequence[SheetSource], preview: QWidget
    ) -> None:
        super().__init__(files.window, tr("Import"))
        self._files, self._archive, self._sources, self.preview = files, archive, sources, preview
        self._readings: list[SheetImport] = []
        # Translators: the choice that leaves it to the program.
        overrides = tr("As the file tells")
        self.scoring = ComboBox(
            [(overrides, None), *((scoring_name(name), name) for name in SCORINGS)]
        )
        self.dates = ComboBox(
            # Translators: the order of the numbers in a date.
            [(overrides, None), (tr("Day first"), "day-first"), (tr("Month first"), "month-first")]
        )
        self.encoding = ComboBox(_encodings())
        many = trn("{n} file", "{n} files", len(sources))
        self._subject = many if len(sources) > 1 else _name(sources[0])
        self.summary = Label(self._subject, size=16, weight=SEMIBOLD)
        self.pages, self.games = ComboBox().narrow(), ComboBox().narrow()
        self.pages.setAccessibleName(tr("The files and their sheets"))
        self.games.setAccessibleName(tr("The games in the file"))
        self.grid = FileGrid()
        self._column_editor = ColumnEditor(self.grid, saved_overrides(files.preferences))
        self.warnings, self._undated, self._cause = Label(), Label(), Label(tone="wrong")
        self._day = DateEdit(date.today())
        played_on = caption(tr("Played on"), self._day)
        dating = row(self._undated, played_on, self._day)
        dating.setStretch(0, 1)
        self._dating = container(dating)
        self._progress = JobProgress()
        self._lay_out()
        self.ok = self.add_button(tr("Import"), self._add, primary=True)
        self._column_editor.changed.connect(self._read)
        self.pages.currentIndexChanged.connect(self._show_page)
        self.games.currentIndexChanged.connect(self._show_game)
        self._progress.cancelled.connect(self.reject)
        self.finished.connect(self._progress.runner.cancel)
        self.scoring.setFocus()
        fit_screen(self, 1280, 720)
        self._show_page()
        self._read()

    def _lay_out(self) -> None:
        options = row(gap=10)
        choices = tr("Scoring"), tr("Dates"), tr("Alphabet")
        for label, choice in zip(choices, (self.scoring, self.dates, self.encoding), strict=True):
            options.addWidget(caption(label, choice))
            options.addWidget(choice.narrow(), 2 if choice is self.scoring else 1)
            choice.currentIndexChanged.connect(self._read)
        self._notes = scroll_area(container(column(self.warnings, STRETCH)))
        self._notes.setFixedHeight(scaled(96))
        result = column(self._cause, self.games, self._notes, self._dating)
        result.addWidget(self.preview, 1000)
        result.addStretch(1)
        self._cells = container(column(self.grid, self._column_editor))
        sides = row(gap=18)
        sides.addWidget(self._cells, 1)
        sides.addWidget(container(result), 1)
        self.body.addLayout(column(self.summary, options, self.pages, self._progress))
        self.body.addLayout(sides, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends a name or a date, whose effect has not been seen yet.
        typing = isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox)
        if not (typing and event.key() in ENTER):
            super().keyPressEvent(event)

    def _read(self) -> None:
        choices = ImportOptions(
            SCORINGS.get(str(self.scoring.value)),
            cast(DateOrder | None, self.dates.value),
            cast(str | None, self.encoding.value),
            overrides=self._column_editor.overrides,
        )
        self.ok.setEnabled(False)
        job = read_sheets(self._archive, self._sources, choices)
        self._progress.run(tr("Reading…"), job, self._show_readings, self.show_error)

    def _show_readings(self, readings: list[SheetImport]) -> None:
        self._readings, shown = readings, self.pages.currentIndex()
        self.summary.set_text(" · ".join([self._subject, *_counted(readings)]))
        self.show_message("")
        self.ok.setEnabled(bool(games_of(readings)))
        pages = [
            (reading, page)
            for reading in readings
            for page in [each for each in reading.report if each.rows] or [PageReport("")]
        ]
        self.pages.blockSignals(True)
        self.pages.set_options(
            (
                ("× " if reading.refusal else "")
                + " · ".join(filter(None, (_name(reading.source), page.name))),
                (reading, page),
            )
            for reading, page in pages
        )
        # First, what needs the user: the sheet at which a file was refused.
        worth = [(bool(r.refusal), page.refused, page.games > 0) for r, page in pages]
        self.pages.setCurrentIndex(shown if 0 <= shown < len(pages) else worth.index(max(worth)))
        self.pages.blockSignals(False)
        self._show_page()

    @property
    def _shown(self) -> tuple[SheetImport, PageReport]:
        nothing = SheetImport(""), PageReport("")
        return cast(tuple[SheetImport, PageReport] | None, self.pages.value) or nothing

    def _show_page(self) -> None:
        reading, page = self._shown
        self.pages.setVisible(self.pages.count() > 1)
        self.grid.show_page(page)
        self._cells.setVisible(bool(page.rows))
        self._cause.set_text_or_hide(self._why_not(reading, page))
        self.games.set_options(
            (("! " if each.warnings else "") + found_game(each), each) for each in reading.found
        )
        before = reading.report[: reading.report.index(page)] if page.games else []
        self.games.setCurrentIndex(sum(each.games for each in before))
        for shown in (self.games, self._notes, self.preview):
            shown.setVisible(bool(reading.found))
        lacking = sum(not (each.record.dated or each.known) for each in games_of(self._readings))
        self._undated.set_text(trn("{n} game has no date.", "{n} games have no date.", lacking))
        self._dating.setVisible(lacking > 0)
        self._show_game()

    @staticmethod
    def _why_not(reading: SheetImport, page: PageReport) -> str:
        if not reading.refusal:
            return ""
        advice = tr("If a column is misread, click in it and say below the cells what it holds.")
        return "\n\n".join(
            [error_message(reading.refusal), *([advice] if page.tables or page.unread else [])]
        )

    def _show_game(self) -> None:
        if isinstance(found := self.games.value, ImportedGame):
            game = found.record.game
            scoring = tr("Scoring: {name}.", name=scoring_name(system_of(game.rules.scoring)))
            if game.as_written:
                scoring = tr("Points as the file has them.")
            said = [scoring, *warning_lines(found), *passed_over(self._shown[0].report)]
            self.warnings.set_text("\n".join([final_scores(found), " ".join(said)]))
            self.chosen.emit(Scoresheet(game))

    def _add(self) -> None:
        self.ok.setEnabled(False)
        found = on_day(games_of(self._readings), self._day.day)
        adding = add_games(self._archive, found)
        self._progress.run(tr("Importing…"), adding, self._added, self._not_added)

    def _not_added(self, refusal: AppError) -> None:
        self.ok.setEnabled(True)
        self.show_error(refusal)

    def _added(self, count: int) -> None:
        save_overrides(self._files.preferences, self._column_editor.overrides)
        said = trn("{n} game was added to History.", "{n} games were added to History.", count)
        if self._archive.open_id is None:
            last = games_of(self._readings)[-1].record.id
            self._files.notices.attempt(
                tr("The game can’t be opened."), lambda: self._archive.open(last)
            )
        self._files.notices.mention(said if count else tr("History has all of that already."))
        self.accept()
