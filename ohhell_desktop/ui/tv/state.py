"""What the TV shows besides the game itself: which page, the last hand's scores, the records."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import (
    SeasonTable,
    records_broken,
    season_table,
    seasons,
    shown_table,
)
from ohhell_desktop.scorekeeping.night.games import Table
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.records import BrokenRecord
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.text.sheet import forgotten_trumps
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.theme import BOLD, DARK, LIGHT, Theme
from ohhell_desktop.ui.widgets.controls import listen, timer
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import JobRunner

from .pages.content import HEIGHT, WIDTH, TvContent, TvPage
from .pages.layout import lay_out

SCORING_SHOWN_MS = 4000
TURN_MS = 8000
# Taps at several tables that come this close together are shown together.
_TAPS_MS = 30
# The pages whose lists can be too long for the screen, or that have a clock.
_TURNING: tuple[TvPage, ...] = ("room", "tonight", "all-time")

# A page, and the season that takes the all-time table's place, if one does.
TvPlace = tuple[TvPage, tuple[str, date] | None]


class TvState(QObject):
    """The TV's current page, and the tables and records that it needs.

    It lives as long as the TV is wanted, so that a window that comes back shows the same page.
    """

    changed = Signal()

    def __init__(
        self,
        keeper: Keeper,
        archive: Archive,
        tonight: Tonight,
        preferences: PreferenceFile,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.keeper, self.preferences, self.notices = keeper, preferences, notices
        self._archive, self._open_game = archive, keeper.open_game
        self._tonight = tonight
        self.shown: TvPage = "table"
        self.records: tuple[BrokenRecord, ...] = ()
        self.league: League | SeasonTable | None = None
        # A season's id and the last day that counts, while it takes the all-time table's place.
        self._season: tuple[str, date] | None = None
        self._turns = 0
        self._turning = timer(self, TURN_MS, self._turn_list, repeats=True)
        self._finished: Scoresheet | None = None
        self._records_job, self._league_job = JobRunner(self), JobRunner(self)
        self._fade = timer(self, SCORING_SHOWN_MS, self.changed.emit)
        self._stage: object = None
        tapped = timer(self, _TAPS_MS, self._follow_night)
        listen(self, self._follow_game, keeper.changed)
        listen(self, self._show_game, self._open_game.opened, self._open_game.finished)
        listen(self, lambda: tapped.isActive() or tapped.start(), tonight.tables_changed)
        listen(self, self._reload_league, archive.changed)
        listen(self, self._follow_night, tonight.changed)
        listen(self, self.changed.emit, self._open_game.saving_changed, preferences.changed)
        self._follow_game()
        self._follow_night()
        self._fade.stop()

    @property
    def room(self) -> Room | None:
        """The night at several tables that the open game belongs to."""
        room = self._tonight.room
        return room if room and room.open_table else None

    def _show_game(self) -> None:
        # The room's page stays while the organiser goes from table to table.
        if not self.room:
            self.go_to("table")

    def show_table(self, table: Table) -> None:
        """Give one of the room's tables the whole screen."""
        if self._tonight.room:
            failed = tr("The game can’t be opened.")
            self.notices.attempt(failed, partial(self._tonight.room.open, table))
        self.go_to("table")

    @property
    def theme(self) -> Theme:
        return DARK if self.preferences.values.tv_dark else LIGHT

    @property
    def ticked(self) -> TvPage | None:
        """The page that the menu ticks. It has no item for a season's table."""
        is_season = self.shown == "all-time" and isinstance(self.league, SeasonTable)
        return None if is_season else self.shown

    def scene(self, box: Box, motion: float = 1, with_controls: bool = False) -> Scene:
        """Lay out the page that is shown. `motion` says how far an animation has come."""
        if (question := self.keeper.question) is None:
            return [text(box, PRODUCT, 160, self.theme.ink, BOLD)]
        content = TvContent(
            question,
            self.theme,
            just_scored=question.just_scored if self._fade.isActive() else None,
            unsaved=not self._open_game.saving.safe,
            gaps=self.preferences.values.chart_gaps,
            records=self.records,
            league=self.league,
            forgotten_trumps=forgotten_trumps(question.sheet),
            motion=motion,
            night=self._tonight.night if self.shown == "tonight" else None,
            turns=self._turns,
            room=self.room,
        )
        return lay_out(self.shown, content, box, with_controls)

    def page(self) -> tuple[Scene, Box, str]:
        """The page for a TV's browser: its scene, the box that it fills, and its ground colour."""
        box = Box(0, 0, WIDTH, HEIGHT)
        return self.scene(box), box, self.theme.desk

    @property
    def place(self) -> TvPlace:
        return self.shown, self._season

    def show_place(self, place: TvPlace) -> None:
        page, season = place
        if season != self._season:
            self._season, self.league = season, None
        self.go_to(page)

    def go_to(self, page: TvPage) -> None:
        self.shown, self._turns = page, 0
        self._turning.start() if page in _TURNING else self._turning.stop()
        self._reload_league()
        self.changed.emit()

    def _turn_list(self) -> None:
        self._turns += 1
        self.changed.emit()

    def turn_page(self) -> None:
        pages: list[TvPage] = ["table", "standings", "sheet", "chart"]
        if self.shown == "tonight" or self._tonight.night:
            # After a game, the night is what everybody asks about next.
            pages.insert(0 if self.room else 1 if self._finished else len(pages), "tonight")
        if self.shown == "room" or self.room:
            pages.insert(0, "room")
        if self.shown == "all-time" or self._has_history():
            pages.append("all-time")
        self.go_to(pages[(pages.index(self.shown) + 1) % len(pages)])

    def _has_history(self) -> bool:
        if self._finished:
            return True
        try:
            return self._archive.count() > 1
        except AppError as refusal:
            self._unreadable(refusal)
            return False

    def _follow_game(self) -> None:
        question, sheet = self.keeper.question, self._open_game.sheet
        scored = question is not None and question.just_scored is not None
        if scored and self.preferences.values.tv_shows_scoring:
            self._fade.start()
        else:
            self._fade.stop()
        finished = sheet if sheet and sheet.finished else None
        if finished is not self._finished:
            self._finished, self.records = finished, ()
            self._records_job.cancel()
            if finished and (record := self._open_game.record):
                job = records_broken(self._archive, record)
                self._records_job.run(job, self._take_records, self._unreadable)
            self._reload_league()
        self.changed.emit()

    def _follow_night(self) -> None:
        room, before = self.room, self._stage
        self._stage = room and (room.night.id, room.round, room.stage in ("seating", "playing"))
        if room and self._stage != before:
            self.go_to("room")
        elif self.shown == "tonight" and self._tonight.night is None:
            self.go_to("table")
        self.changed.emit()

    def _reload_league(self) -> None:
        if self.shown == "all-time":
            job = self._load_league()
            self._league_job.run(job, lambda _: self.changed.emit(), self._unreadable)

    def _load_league(self) -> Job[None]:
        # The season is read each time, since it may have been changed or deleted.
        lost, damaged = list[str](), list[str]()
        wanted, until = self._season or ("", date.max)
        known = seasons(self._archive, lost) if wanted else []
        if season := next((each for each in known if each.id == wanted), None):
            self.league = yield from season_table(self._archive, season, damaged, until)
        else:
            self.league = yield from shown_table(self._archive, damaged)
        self.notices.left_out(damaged)
        if lost:
            cause = StorageError(StorageReason.DAMAGED_SEASON)
            self.notices.post("season", "", cause=cause, state=frozenset(lost))

    def _take_records(self, records: list[BrokenRecord]) -> None:
        self.records = tuple(records)
        self.changed.emit()

    def _unreadable(self, refusal: AppError) -> None:
        self.notices.show_error(tr("Earlier games can’t be shown."), refusal)
