"""Importing score sheets, with each file's cells beside the games that they give."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit, QWidget

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import SCORINGS
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.cells.dates import DateOrder
from ohhell_desktop.exchange.importer.reader import ImportOptions
from ohhell_desktop.exchange.importer.report import PageReport
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.imports import (
    SheetImport,
    SheetSource,
    add_games,
    answered,
    matches_of,
    on_day,
    read_sheets,
    remember_readings,
    saved_overrides,
)
from ohhell_desktop.scorekeeping.library.matching import Match, SimilarAnswer, Verdict
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.imports import (
    code_page,
    final_scores,
    found_game,
    new_players,
    passed_over,
    verdict_sentence,
    warning_lines,
)
from ohhell_desktop.text.labels import formula_title, scoring_name
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, Label, caption, link, set_font_size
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
from .question import QuestionBox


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
    matches = matches_of(readings)
    count, said = Counter(match.verdict for match in matches), []
    if new := count[Verdict.NEW]:
        said.append(trn("{n} new game", "{n} new games", new))
    if updated := count[Verdict.CORRECTED]:
        said.append(trn("{n} corrected game", "{n} corrected games", updated))
    if deleted := count[Verdict.DELETED]:
        said.append(trn("{n} deleted game comes back", "{n} deleted games come back", deleted))
    if known := count[Verdict.KNOWN] + count[Verdict.OUTDATED]:
        said.append(trn("{n} game that you have already", "{n} games that you have already", known))
    if warned := sum(map(_needs_a_look, matches)):
        said.append(trn("{n} game has a warning (!)", "{n} games have warnings (!)", warned))
    if asked := sum(each.question is not None for each in readings):
        said.append(trn("{n} file has a question (?)", "{n} files have a question (?)", asked))
    if len(readings) > 1 and (refused := sum(bool(each.refusal) for each in readings) - asked):
        said.append(trn("{n} file is left out (×)", "{n} files are left out (×)", refused))
    return said


def _needs_a_look(match: Match) -> bool:
    return bool(match.found.warnings) or match.verdict in (Verdict.OUTDATED, Verdict.SIMILAR)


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
        self._answers = dict(files.preferences.values.import_answers)
        self.question, self.new_players = QuestionBox(), Label()
        self.question.answered.connect(self._answer)
        self._ask_again = link(tr("Answer again"), self._forget_answers)
        self._day = DateEdit(date.today())
        self._day.setAccessibleName(tr("Played on"))
        self._day.setEnabled(False)
        self._give_date = QCheckBox(tr("Played on"))
        self._give_date.toggled.connect(self._day.setEnabled)
        self._similar = ComboBox(
            [
                (tr("Choose…"), None),
                (tr("Yes: update the library’s game"), "update"),
                (tr("No: it is another game"), "add"),
                (tr("Leave it out"), "skip"),
            ]
        ).narrow()
        self._similar.currentIndexChanged.connect(self._enable)
        question = caption(tr("Is it the same game, corrected?"), self._similar)
        self._asking = container(row(set_font_size(question, 16, SEMIBOLD), self._similar))
        dating = row(self._undated, self._give_date, self._day)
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
        result = column(self.question, self._cause, self.games, self._notes)
        for part in self._ask_again, self._asking, self._dating:
            result.addWidget(part)
        result.addWidget(self.preview, 1000)
        result.addStretch(1)
        self._cells = container(column(self.grid, self._column_editor))
        sides = row(gap=18)
        sides.addWidget(self._cells, 1)
        sides.addWidget(container(result), 1)
        self.body.addLayout(
            column(self.summary, self.new_players, options, self.pages, self._progress)
        )
        self.body.addLayout(sides, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends a name or a date, whose effect has not been seen yet.
        typing = isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox)
        if event.key() in ENTER and not typing and self.question.question:
            self.question.answer()
        elif not (typing and event.key() in ENTER):
            super().keyPressEvent(event)

    def _answer(self, key: str, choice: str) -> None:
        self._answers = self._answers | {key: choice}
        self.question.ask(None)
        self._read()

    def _forget_answers(self) -> None:
        used = {key for page in self._shown[0].report for key in page.answered}
        self._answers = {key: each for key, each in self._answers.items() if key not in used}
        self._read()

    def _read(self) -> None:
        choices = ImportOptions(
            SCORINGS.get(str(self.scoring.value)),
            cast(DateOrder | None, self.dates.value),
            cast(str | None, self.encoding.value),
            overrides=self._column_editor.overrides,
            answers=self._answers,
            code_page=code_page(),
        )
        self.ok.setEnabled(False)
        job = read_sheets(self._archive, self._sources, choices)
        self._progress.run(tr("Reading…"), job, self._show_readings, self.show_error)

    def _show_readings(self, readings: list[SheetImport]) -> None:
        self._readings, shown = readings, self.pages.currentIndex()
        self.summary.set_text(" · ".join([self._subject, *_counted(readings)]))
        names = [name for reading in readings for name in reading.new_players]
        self.new_players.set_text_or_hide(new_players(names))
        self.show_message("")
        self._enable()
        pages = [
            (reading, page)
            for reading in readings
            for page in [each for each in reading.report if each.rows] or [PageReport("")]
        ]
        self.pages.blockSignals(True)
        self.pages.set_options(
            (
                ("? " if reading.question else "× " if reading.refusal else "")
                + " · ".join(filter(None, (_name(reading.source), page.name))),
                (reading, page),
            )
            for reading, page in pages
        )
        # First, what needs the user: the sheet at which a file was refused.
        worth = [(bool(r.question), bool(r.refusal), p.refused, p.games > 0) for r, p in pages]
        stays = 0 <= shown < len(pages) and not any(each.question for each in readings)
        self.pages.setCurrentIndex(shown if stays else worth.index(max(worth)))
        self.pages.blockSignals(False)
        self._show_page()

    @property
    def _matches(self) -> list[Match]:
        return answered(matches_of(self._readings), cast(SimilarAnswer | None, self._similar.value))

    def _enable(self) -> None:
        verdicts = {match.verdict for match in self._matches}
        self.ok.setEnabled(bool(verdicts) and Verdict.SIMILAR not in verdicts)

    @property
    def _shown(self) -> tuple[SheetImport, PageReport]:
        nothing = SheetImport(""), PageReport("")
        return cast(tuple[SheetImport, PageReport] | None, self.pages.value) or nothing

    def _show_page(self) -> None:
        reading, page = self._shown
        self.pages.setVisible(self.pages.count() > 1)
        self.grid.show_page(page)
        self._cells.setVisible(bool(page.rows))
        self.question.ask(reading.question)
        self._ask_again.setVisible(any(each.answered for each in reading.report))
        self._cause.set_text_or_hide(self._why_not(reading, page))
        self.games.set_options(
            (("! " if _needs_a_look(match) else "") + found_game(match.found), match)
            for match in reading.matches
        )
        matches = matches_of(self._readings)
        self._asking.setVisible(any(match.verdict is Verdict.SIMILAR for match in matches))
        if self._asking.isVisibleTo(self) and not (self._similar.value or reading.question):
            self._similar.setFocus()
        before = reading.report[: reading.report.index(page)] if page.games else []
        self.games.setCurrentIndex(sum(each.games for each in before))
        for shown in (self.games, self._notes, self.preview):
            shown.setVisible(bool(reading.found))
        lacking = sum(match.lacks_date for match in matches)
        self._undated.set_text(trn("{n} game has no date.", "{n} games have no date.", lacking))
        self._dating.setVisible(lacking > 0)
        self._show_game()

    @staticmethod
    def _why_not(reading: SheetImport, page: PageReport) -> str:
        if reading.question or not reading.refusal:
            return ""
        advice = tr("If a column is misread, click in it and say below the cells what it holds.")
        return "\n\n".join(
            [error_message(reading.refusal), *([advice] if page.tables or page.unread else [])]
        )

    def _show_game(self) -> None:
        if isinstance(match := self.games.value, Match):
            found, game = match.found, match.found.record.game
            scoring = tr("Scoring: {name}.", name=formula_title(game.rules.scoring))
            if game.as_written:
                scoring = tr("Points as the file has them.")
            said = [scoring, *warning_lines(found), *passed_over(self._shown[0].report)]
            self.warnings.set_text(
                "\n".join([verdict_sentence(match) or final_scores(game), " ".join(said)])
            )
            self.chosen.emit(Scoresheet(game))

    def _add(self) -> None:
        self.ok.setEnabled(False)
        matches = self._matches
        if self._give_date.isChecked():
            matches = on_day(matches, self._day.day)
        adding = add_games(self._archive, matches)
        self._progress.run(tr("Importing…"), adding, self._added, self._not_added)

    def _not_added(self, refusal: AppError) -> None:
        self.ok.setEnabled(True)
        self.show_error(refusal)

    def _added(self, ids: list[str]) -> None:
        remember_readings(self._files.preferences, self._column_editor.overrides, self._answers)
        count, said = Counter(match.verdict for match in self._matches), []
        if new := count[Verdict.NEW]:
            said.append(
                trn("{n} game was added to History.", "{n} games were added to History.", new)
            )
        if back := count[Verdict.DELETED]:
            said.append(trn("{n} game was brought back.", "{n} games were brought back.", back))
        if updated := count[Verdict.CORRECTED]:
            said.append(
                trn(
                    "{n} game was corrected. Undo in that game takes it back.",
                    "{n} games were corrected. Undo in each game takes that back.",
                    updated,
                )
            )
        if self._archive.open_id is None:
            opening = partial(self._archive.open, ids[-1])
            self._files.notices.attempt(tr("The game can’t be opened."), opening)
        self._files.notices.mention(" ".join(said) or tr("History has all of that already."))
        self.accept()
