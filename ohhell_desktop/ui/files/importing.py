"""Importing score sheets, with each file's cells beside the games that they give."""

from collections.abc import Sequence
from datetime import date
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from ...engine.scoresheet import Scoresheet
from ...engine.scoring import SCORINGS, system_of
from ...exchange.dates import DateOrder
from ...exchange.importing import Choices, Found
from ...exchange.namesakes import mark_namesakes
from ...exchange.survey import PageSurvey
from ...jobs import Job, part
from ...problems import Problem
from ...scorekeeping.archive import Archive
from ...scorekeeping.sheets import (
    Reading,
    Source,
    games_of,
    on_day,
    read_sheets,
    remember,
    remembered,
)
from ...text.imports import final_scores, found_game, passed_over, remarks
from ...text.names import scoring_name
from ...text.refusals import explain
from ...text.translate import tr, trn
from ..drawing.theme import SEMIBOLD, scaled
from ..widgets.controls import ENTER, Choice, Label, caption
from ..widgets.date_edit import DateEdit
from ..widgets.dialogs import Dialog
from ..widgets.file_dialogs import FileDialogs
from ..widgets.layout import STRETCH, column, fit_screen, holding, row, scrolling
from ..widgets.progress import Progress
from .file_grid import FileGrid
from .telling import Telling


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


def _name(source: Source) -> str:
    return tr("Pasted cells") if isinstance(source, str) else source.name


def _counted(readings: list[Reading]) -> list[str]:
    found = games_of(readings)
    new, said = sum(not each.known for each in found), []
    if new:
        said.append(trn("{n} new game", "{n} new games", new))
    if known := len(found) - new:
        said.append(trn("{n} game that you have already", "{n} games that you have already", known))
    if warned := sum(bool(each.remarks) for each in found):
        said.append(trn("{n} game has a warning (!)", "{n} games have warnings (!)", warned))
    if len(readings) > 1 and (refused := sum(bool(each.refusal) for each in readings)):
        said.append(trn("{n} file is left out (×)", "{n} files are left out (×)", refused))
    return said


class ImportDialog(Dialog):
    """`preview` shows the sheet of each game that is `chosen`."""

    chosen = Signal(object)

    def __init__(
        self, files: FileDialogs, archive: Archive, sources: Sequence[Source], preview: QWidget
    ) -> None:
        super().__init__(files.window, tr("Import"))
        self._files, self._archive, self._sources, self.preview = files, archive, sources, preview
        self._readings: list[Reading] = []
        # Translators: the choice that leaves it to the program.
        told = tr("As the file tells")
        self.scoring = Choice([(told, None), *((scoring_name(name), name) for name in SCORINGS)])
        self.dates = Choice(
            # Translators: the order of the numbers in a date.
            [(told, None), (tr("Day first"), "day-first"), (tr("Month first"), "month-first")]
        )
        self.encoding = Choice(_encodings())
        many = trn("{n} file", "{n} files", len(sources))
        self._subject = many if len(sources) > 1 else _name(sources[0])
        self.summary = Label(self._subject, size=16, weight=SEMIBOLD)
        self.pages, self.games = Choice().narrow(), Choice().narrow()
        self.pages.setAccessibleName(tr("The files and their sheets"))
        self.games.setAccessibleName(tr("The games in the file"))
        self.grid = FileGrid()
        self._telling = Telling(self.grid, remembered(files.preferences))
        self.remarks, self._undated, self._cause = Label(), Label(), Label(tone="wrong")
        self._day = DateEdit(date.today())
        played_on = caption(tr("Played on"), self._day)
        dating = row(self._undated, played_on, self._day)
        dating.setStretch(0, 1)
        self._dating = holding(dating)
        self._progress = Progress()
        self._lay_out()
        self.ok = self.add_button(tr("Import"), self._add, primary=True)
        self._telling.changed.connect(self._read)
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
        self._notes = scrolling(holding(column(self.remarks, STRETCH)))
        self._notes.setFixedHeight(scaled(96))
        result = column(self._cause, self.games, self._notes, self._dating)
        result.addWidget(self.preview, 1000)
        result.addStretch(1)
        self._cells = holding(column(self.grid, self._telling))
        sides = row(gap=18)
        sides.addWidget(self._cells, 1)
        sides.addWidget(holding(result), 1)
        self.body.addLayout(column(self.summary, options, self.pages, self._progress))
        self.body.addLayout(sides, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends a name or a date, whose effect has not been seen yet.
        typing = isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox)
        if not (typing and event.key() in ENTER):
            super().keyPressEvent(event)

    def _read(self) -> None:
        choices = Choices(
            SCORINGS.get(str(self.scoring.value)),
            cast(DateOrder | None, self.dates.value),
            cast(str | None, self.encoding.value),
            told=self._telling.told,
        )
        self.ok.setEnabled(False)
        self._progress.run(tr("Reading…"), self._reading(choices), self._show_readings, self.refuse)

    def _reading(self, choices: Choices) -> Job[list[Reading]]:
        archive = self._archive
        names = yield from part(archive.known_names(), 0, 0.05)
        readings = yield from part(read_sheets(self._sources, choices, archive.look_up), 0.05, 0.98)
        marking = mark_namesakes(games_of(readings), names, archive.people().person)
        marked = iter((yield from part(marking, 0.98, 1)))
        for reading in readings:
            reading.found = [next(marked) for _ in reading.found]
        return readings

    def _show_readings(self, readings: list[Reading]) -> None:
        self._readings, shown = readings, self.pages.currentIndex()
        self.summary.say(" · ".join([self._subject, *_counted(readings)]))
        self.complain("")
        self.ok.setEnabled(bool(games_of(readings)))
        pages = [
            (reading, page)
            for reading in readings
            for page in [each for each in reading.survey if each.rows] or [PageSurvey("")]
        ]
        self.pages.blockSignals(True)
        self.pages.offer(
            (
                "× " * bool(reading.refusal)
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
    def _shown(self) -> tuple[Reading, PageSurvey]:
        nothing = Reading(""), PageSurvey("")
        return cast(tuple[Reading, PageSurvey] | None, self.pages.value) or nothing

    def _show_page(self) -> None:
        reading, page = self._shown
        self.pages.setVisible(self.pages.count() > 1)
        self.grid.show_page(page)
        self._cells.setVisible(bool(page.rows))
        self._cause.say_or_hide(self._why_not(reading, page))
        self.games.offer(
            ("! " * bool(each.remarks) + found_game(each), each) for each in reading.found
        )
        before = reading.survey[: reading.survey.index(page)] if page.games else []
        self.games.setCurrentIndex(sum(each.games for each in before))
        for shown in (self.games, self._notes, self.preview):
            shown.setVisible(bool(reading.found))
        lacking = sum(not (each.record.dated or each.known) for each in games_of(self._readings))
        self._undated.say(trn("{n} game has no date.", "{n} games have no date.", lacking))
        self._dating.setVisible(lacking > 0)
        self._show_game()

    @staticmethod
    def _why_not(reading: Reading, page: PageSurvey) -> str:
        if not reading.refusal:
            return ""
        advice = tr("If a column is misread, click in it and say below the cells what it holds.")
        return "\n\n".join([explain(reading.refusal), *[advice] * bool(page.tables or page.unread)])

    def _show_game(self) -> None:
        if isinstance(found := self.games.value, Found):
            game = found.record.game
            scoring = tr("Scoring: {name}.", name=scoring_name(system_of(game.rules.scoring)))
            if game.as_written:
                scoring = tr("Points as the file has them.")
            said = [scoring, *remarks(found), *passed_over(self._shown[0].survey)]
            self.remarks.say("\n".join([final_scores(found), " ".join(said)]))
            self.chosen.emit(Scoresheet(game))

    def _add(self) -> None:
        self.ok.setEnabled(False)
        found = on_day(games_of(self._readings), self._day.day)
        adding = self._archive.take_in([(each.record, each.known) for each in found])
        self._progress.run(tr("Importing…"), adding, self._added, self._not_added)

    def _not_added(self, refusal: Problem) -> None:
        self.ok.setEnabled(True)
        self.refuse(refusal)

    def _added(self, count: int) -> None:
        remember(self._files.preferences, self._telling.told)
        said = trn("{n} game was added to History.", "{n} games were added to History.", count)
        self._files.notices.mention(said if count else tr("History has all of that already."))
        self.accept()
