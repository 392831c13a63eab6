"""What the TV shows besides the game itself: which page, the last hand's scores, the records."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.scoresheet import Scoresheet
from ...jobs import Job
from ...problems import Problem
from ...scorekeeping.all_time import all_time, records_broken, season_table, seasons
from ...scorekeeping.archive import Archive
from ...scorekeeping.keeper import Keeper
from ...scorekeeping.question import Question
from ...scorekeeping.tonight import Tonight
from ...stats.league import League
from ...stats.records import Broken
from ...storage.faults import Fault, StorageError
from ...storage.preferences import PreferenceFile
from ...text.sheet import forgotten_trumps
from ...text.translate import tr
from ..drawing.theme import DARK, LIGHT, Theme
from ..widgets.controls import listen
from ..widgets.notices import Notices
from ..widgets.progress import Runner
from .content import Content, Page

SCORING_SHOWN_MS = 4000


class PageState(QObject):
    """Lives as long as the TV is wanted, so that a window that comes back shows the same page."""

    changed = Signal()

    def __init__(
        self,
        keeper: Keeper,
        archive: Archive,
        tonight: Tonight,
        preferences: PreferenceFile,
        notices: Notices,
    ) -> None:
        super().__init__()
        self.keeper, self.preferences, self.notices = keeper, preferences, notices
        self._archive, self._open_game = archive, keeper.open_game
        self._tonight = tonight
        self.page: Page = "table"
        self.records: tuple[Broken, ...] = ()
        self.league: League | None = None
        # A season's id and the last day that counts, while it takes the all-time table's place.
        self._season: tuple[str, date] | None = None
        self.season_name = ""
        self._finished: Scoresheet | None = None
        self._records_job, self._league_job = Runner(self), Runner(self)
        self._fade = QTimer(self, interval=SCORING_SHOWN_MS, singleShot=True)
        self._fade.timeout.connect(self.changed)
        listen(self, self._follow_game, keeper.changed)
        listen(self, lambda: self.go_to("table"), self._open_game.opened, self._open_game.finished)
        listen(self, self._add_up_again, archive.changed)
        listen(self, self._follow_night, tonight.changed)
        listen(self, self.changed.emit, self._open_game.saving_changed, preferences.changed)
        self._follow_game()
        self._fade.stop()

    @property
    def theme(self) -> Theme:
        return DARK if self.preferences.values.tv_dark else LIGHT

    def content(self, asked: Question) -> Content:
        scored = asked.just_scored if self._fade.isActive() else None
        unsaved, gaps = not self._open_game.autosave.safe, self.preferences.values.chart_gaps
        return Content(
            asked,
            self.theme,
            scored,
            unsaved,
            gaps,
            self.records,
            self.league,
            forgotten_trumps(asked.sheet),
            night=self._tonight.night if self.page == "tonight" else None,
            season=self.season_name,
        )

    def show_league(self, season: tuple[str, date] | None) -> None:
        if season != self._season:
            self._season, self.league, self.season_name = season, None, ""
        self.go_to("all-time")

    def go_to(self, page: Page) -> None:
        self.page = page
        self._add_up_again()
        self.changed.emit()

    def turn_page(self) -> None:
        pages: list[Page] = ["table", "standings", "sheet", "chart"]
        if self.page == "tonight" or self._tonight.night:
            # After a game, the night is what everybody asks about next.
            pages.insert(1 if self._finished else len(pages), "tonight")
        if self.page == "all-time" or self._has_history():
            pages.append("all-time")
        self.go_to(pages[(pages.index(self.page) + 1) % len(pages)])

    def _has_history(self) -> bool:
        if self._finished:
            return True
        try:
            return self._archive.count() > 1
        except Problem as refusal:
            self._unreadable(refusal)
            return False

    def _follow_game(self) -> None:
        asked, sheet = self.keeper.question, self._open_game.sheet
        shown = asked and asked.just_scored is not None and self.preferences.values.tv_shows_scoring
        self._fade.start() if shown else self._fade.stop()
        finished = sheet if sheet and sheet.finished else None
        if finished is not self._finished:
            self._finished, self.records = finished, ()
            self._records_job.cancel()
            if finished and (record := self._open_game.record):
                job = records_broken(self._archive, record)
                self._records_job.run(job, self._take_records, self._unreadable)
            self._add_up_again()
        self.changed.emit()

    def _follow_night(self) -> None:
        if self.page == "tonight" and self._tonight.night is None:
            self.page = "table"
        self.changed.emit()

    def _add_up_again(self) -> None:
        if self.page == "all-time":
            self._league_job.run(self._adding_up(), lambda _: self.changed.emit(), self._unreadable)

    def _adding_up(self) -> Job[None]:
        # Read again each time, since it may have been changed or deleted.
        lost, damaged = list[str](), list[str]()
        wanted, until = self._season or ("", date.max)
        known = seasons(self._archive, lost) if wanted else []
        if season := next((each for each in known if each.id == wanted), None):
            table = yield from season_table(self._archive.library, season, damaged, until)
            self.league, self.season_name = table.league, season.name
        else:
            (self.league, damaged), self.season_name = (yield from all_time(self._archive)), ""
        self.notices.left_out(damaged)
        if lost:
            self.notices.post("season", "", cause=StorageError(Fault.DAMAGED_SEASON))

    def _take_records(self, records: list[Broken]) -> None:
        self.records = tuple(records)
        self.changed.emit()

    def _unreadable(self, refusal: Problem) -> None:
        self.notices.refuse(tr("Earlier games can’t be shown."), refusal)
