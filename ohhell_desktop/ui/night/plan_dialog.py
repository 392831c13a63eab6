"""The dialog that starts a night at several tables, or changes the one that is running."""

import re

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from ohhell_desktop.engine import limits
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.refusals import Why
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.text import room as words
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.money import parse_stake
from ohhell_desktop.text.rules import goal, rules_in_brief
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, Label, NumberBox, caption, line_edit
from ohhell_desktop.ui.widgets.dialogs import Dialog, form_layout
from ohhell_desktop.ui.widgets.finish_time import FinishTime
from ohhell_desktop.ui.widgets.layout import (
    column,
    container,
    fit_screen,
    row,
    scroll_area,
)
from ohhell_desktop.ui.widgets.progress import JobProgress, JobRunner

from .attendance import Attendance


class PlanDialog(Dialog):
    """Who is here, and the tables, rounds and pot.

    Given a `Room` as the `night`, it changes that room's plan. Otherwise it starts a night.
    """

    def __init__(
        self, parent: QWidget, archive: Archive, plan: NightPlan, night: Tonight | Room
    ) -> None:
        super().__init__(parent, tr("Several tables"))
        self._given, self._night = plan, night
        self._running = running = night if isinstance(night, Room) else None
        # With no entry yet, only the organiser knows whether the round has begun on paper.
        self._again = QCheckBox(tr("Draw this round again"))
        self._again.setChecked(bool(running and running.stage == "seating"))
        self.people = Attendance(plan.people)
        self._size = NumberBox(limits.MIN_AT_TABLE, limits.MAX_PLAYERS, plan.table_size)
        self._rounds = NumberBox(1, limits.MAX_ROUNDS, plan.rounds)
        self._seating = ComboBox(
            [
                (tr("Mixed, to meet the most people"), "mixed"),
                (tr("By standings, the leaders together"), "standings"),
            ]
        )
        self._seating.choose(plan.seating)
        self._final = QCheckBox(tr("Then a final for the best"))
        self._final.setChecked(plan.final)
        entry = f"{plan.entry / 100:.2f}" if plan.entry else ""
        self._entry = line_edit("", entry, tr("No money"))
        self._prizes = line_edit("", ", ".join(map(str, plan.prizes or (50, 30, 20))))
        self._tables, self._money = Label(weight=SEMIBOLD), Label(tone="soft")
        self._rules = Label(rules_in_brief(plan.rules), "soft")
        self._finish, self._progress = FinishTime(), JobProgress()
        self._finish.pace = running.pace if running else 1
        self._later = Label(tone="news")
        self._lay_out()
        self._again.setVisible(self._again.isChecked())
        start = tr("Apply") if running else tr("Start the night")
        self.add_button(start, self._start, primary=True)
        for changed in (
            *(self.people.changed, self._size.valueChanged, self._rounds.valueChanged),
            *(self._final.toggled, self._entry.textChanged, self._prizes.textChanged),
            self._again.toggled,
        ):
            changed.connect(self._check)
        self.people.refused.connect(self.show_message)
        self._finish.chosen.connect(self._use_ladder)
        self._check()
        self.people.edit.setFocus()
        runner = JobRunner(self)
        self.finished.connect(runner.cancel)
        self.finished.connect(self._progress.runner.cancel)
        runner.run(archive.known_names(), self.people.offer, self.show_error)
        fit_screen(self, 980, 600)

    def _lay_out(self) -> None:
        self._fields = fields = form_layout()
        fields.setRowWrapPolicy(fields.RowWrapPolicy.WrapLongRows)
        for label, control in (
            (tr("Players at a table"), self._size),
            (tr("Rounds"), self._rounds),
            ("", self._final),
            (tr("Seating"), self._seating),
            # Translators: the money that each player pays into the pot.
            (tr("Entry fee"), self._entry),
            # Translators: how the pot is shared between first place, second place and so on.
            (tr("Prize shares"), self._prizes),
        ):
            fields.addRow(caption(label, control) if label else Label(), control)
        heading = Label(tr("Tables and rounds"), size=17, weight=BOLD)
        side = column(heading, fields, self._money, self._tables, self._rules, self._finish, gap=10)
        side.addWidget(self._again)
        side.addWidget(self._later)
        side.addStretch(1)
        sides = row(self.people, scroll_area(container(side)), gap=26)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        self.body.addLayout(sides, 1)
        self.body.addWidget(self._progress)

    def _pot(self) -> tuple[int, tuple[int, ...]]:
        entry = parse_stake(self._entry.text()) if self._entry.text().strip() else 0
        shares = re.split(r"[\s,;%]+", self._prizes.text().strip(" ,;%"))
        if entry and not all(re.fullmatch("[1-9][0-9]{0,3}", share) for share in shares):
            raise ValueError(tr("Prize shares are whole numbers, such as 50, 30, 20."))
        return entry, tuple(map(int, shares)) if entry else ()

    def _plan(self) -> NightPlan:
        (entry, prizes), rules = self._pot(), self._given.rules
        return NightPlan(
            self.people.names,
            rules.without_money if entry else rules,
            self._size.value(),
            self._rounds.value(),
            "standings" if self._seating.value == "standings" else "mixed",
            self._final.isChecked(),
            entry,
            prizes,
        ).checked(begun=self._running is not None)

    def _check(self) -> None:
        """Say what the choices come to, or what is wrong with them."""
        running = self._running
        begun = running.round - self._again.isChecked() if running else 0
        self._rounds.setMinimum(max(1, min(begun, self._given.rounds)))
        for control in self._rounds, self._final:
            control.setEnabled(begun <= self._given.rounds)
        later = begun and not self._again.isChecked()
        self._later.set_text_or_hide(tr("Changes count from the next round.") if later else "")
        self._fields.setRowVisible(self._prizes, bool(self._entry.text().strip()))
        plan, wrong, here = None, "", len(self.people.names)
        try:
            plan = self._plan()
        except ValueError as error:
            wrong = str(error)
        except AppError as error:
            # Too few is where every list begins.
            too_few = error.why is Why.NIGHT_SIZE and here < limits.MIN_AT_NIGHT
            wrong = "" if too_few else error_message(error)
        self.show_message(wrong)
        self._tables.set_text(
            words.who_and_where(plan) if plan else trn("{n} player", "{n} players", here)
        )
        have_played = running.have_played if running else ()
        self._money.set_text_or_hide(words.money(plan, have_played) if plan else "")
        if plan:
            games = plan.rounds - begun + (1 if plan.final else 0)
            rules = plan.rules_for(largest := plan.sizes[0])
            hands = trn("{n} hand", "{n} hands", len(rules.rungs(largest)))
            self._rules.set_text(f"{goal(rules) or hands} · {rules_in_brief(rules)}")
            # The time is counted from now, so it would leave out the rest of a round in play.
            in_play = later and running and running.unfinished
            self._finish.show_games(None if in_play else rules, largest, games)
        else:
            self._finish.show_games(None)

    def _use_ladder(self, ladder: Ladder) -> None:
        self._given = replace(self._given, rules=replace(self._given.rules, ladder=ladder))
        self._check()

    def _taking(self, plan: NightPlan) -> Job[None]:
        if isinstance(self._night, Room):
            return self._night.change_plan(plan, on_paper=not self._again.isChecked())
        return self._night.begin(plan)

    def _start(self) -> None:
        if complaint := self.complaint():
            self.show_message(complaint)
        elif self.people.take_typed() and not self._progress.runner.busy:
            try:
                job = self._taking(self._plan())
            except ValueError as error:
                self.show_message(str(error))
            except AppError as error:
                self.show_error(error)
            else:
                self._progress.run(words.drawing(), job, lambda _: self.accept(), self.show_error)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # "Type, then Enter" must not start a night with half its people.
        if event.key() not in ENTER or not isinstance(self.focusWidget(), QLineEdit | QSpinBox):
            super().keyPressEvent(event)
