"""History's seasons: the table as it stood on any day, and who moved."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QAbstractItemView

from ohhell_desktop import clock
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import (
    SeasonTable,
    remove_season,
    season_table,
    store_season,
)
from ohhell_desktop.scorekeeping.library.statistics import seasons as read_seasons
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.seasons import Season
from ohhell_desktop.text import league as words
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.chart import season_chart
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, button, caption, listen, small_tool
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, container, row
from ohhell_desktop.ui.widgets.notices import Notices

from .listing import ListColumn, Listing
from .page import HistoryPage, number_column
from .season_form import SeasonForm, next_season

_MONEY = 8


class SeasonsPage(HistoryPage):
    """The Seasons tab of History."""

    # With the season, and the last day that counts.
    tv_wanted = Signal(object, object)

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices, avatars)
        self._table: SeasonTable | None = None
        self._until = date.max
        self._which, self._day = ComboBox().narrow(), DateEdit(night_of(clock.now()))
        self._which.setMaximumWidth(scaled(280))
        self._day.setMinimumWidth(scaled(140))
        self._earlier = small_tool("←", tr("The day of play before"), partial(self._step, -1))
        self._later = small_tool("→", tr("The next day of play"), partial(self._step, 1))
        self.listing = Listing(tr("Season table"), self._columns(), lambda c: c.name)
        self.listing.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.listing.size_rows(38, 26)
        self._name, self._dates = Label(size=20, weight=BOLD), Label(tone="soft")
        self._about, self._chart = Label("", "soft", 12), Canvas(name=tr("League points"))
        self._handouts = [
            button(tr("Show on TV"), lambda: self.tv_wanted.emit(self._season, self._until)),
            button(tr("Share, print or export…"), self._share),
        ]
        self._lay_out()
        self._which.currentIndexChanged.connect(lambda: self._go_to(date.max))
        self._day.dateChanged.connect(lambda: self._go_to(self._day.day))
        listen(self, self._list_seasons, archive.changed)
        self._list_seasons()

    def _lay_out(self) -> None:
        inside = column(self._name, self._dates, Grow(self._chart), gap=4, margin=14)
        inside.insertSpacing(2, 10)
        card = container(inside, "card")
        card.setMinimumWidth(200)
        both = row(Grow(column(self.listing, self._about), 3), Grow(card, 2), gap=14)
        which = caption(tr("Season"), self._which), Grow(self._which, 2)
        day = caption(tr("As it stood on"), self._day), self._earlier, self._day, self._later
        top = row(*which, STRETCH, *day)
        buttons = row(
            button(tr("New season…"), self.ask_new),
            button(tr("Change…"), lambda: self._ask(self._season)),
            button(tr("Delete"), self._delete),
            STRETCH,
            *self._handouts,
        )
        self._with_seasons = container(column(top, self.progress, both, buttons, gap=10))
        about = tr(
            "A season is a league table for a stretch of time, such as a winter at the club."
        )
        first = row(button(tr("New season…"), self.ask_new, primary=True), STRETCH)
        self._without = container(column(Label(about), first, STRETCH, gap=14, margin=14))
        self.setLayout(column(self._with_seasons, self._without))

    def _columns(self) -> list[ListColumn]:
        def moved(career: Career) -> str:
            return words.movement(self._table.league, career) if self._table else ""

        def ink(career: Career) -> str:
            return current_theme().red if (career.moved or 0) < 0 else current_theme().green

        rank, player = self._people_columns()
        points, *others = words.league_columns("season", staked=True)
        about = tr("Places gained on the last day of play")
        return [
            rank,
            ListColumn("", moved, lambda c: c.moved or 0, 50, figure=True, about=about, ink=ink),
            player,
            number_column(points)._replace(bold=True),
            *map(number_column, others),
        ]

    @property
    def _season(self) -> Season:
        assert isinstance(self._which.value, Season)
        return self._which.value

    @property
    def last_game(self) -> str | None:
        careers = self._table.league.careers.values() if self._table else ()
        games = [career.played[-1] for career in careers]
        return max(games, key=lambda game: game.started).id if games else None

    def _list_seasons(self, chosen: str | None = None) -> None:
        """List the seasons. At first the one that is running is chosen, or else the latest."""
        seasons, damaged = list[Season](), list[str]()
        failed = tr("The games can’t be listed.")
        self._notices.attempt(failed, lambda: seasons.extend(read_seasons(self._archive, damaged)))
        if damaged:
            self._notices.post("season", "", cause=StorageError(StorageReason.DAMAGED_SEASON))
        chosen = chosen or (self._season.id if self._which.count() else None)
        same = [each for each in seasons if each.id == chosen]
        running = [each for each in seasons if each.first <= night_of(clock.now()) <= each.last]
        self._with_seasons.setVisible(bool(seasons))
        self._without.setVisible(not seasons)
        if same != [self._which.value]:
            self._until = date.max
        with QSignalBlocker(self._which):
            self._which.set_options((each.name, each) for each in seasons)
            self._which.choose(next(iter(same + running + seasons), None))

    def _go_to(self, day: date) -> None:
        self._until = day
        self.reload()

    def _step(self, by: int) -> None:
        if table := self._table:
            at = max(0, len(table.league.days) - 1 + by)
            self._go_to(table.days[at] if at < len(table.days) - 1 else date.max)

    def reload(self) -> None:
        # Until it has come, they would hand out the table that it replaces.
        for each in self._handouts:
            each.setEnabled(False)
        if self._which.count():
            self.add_up(self._showing)

    def _showing(self, damaged: list[str]) -> Job[None]:
        table = yield from season_table(self._archive, self._season, damaged, self._until)
        self._table, (season, league, days, _) = table, table
        latest = days[-1] if days else night_of(clock.now())
        shown = self._until if self._until < date.max else latest
        # Setting the day that it has would move the cursor of somebody who is typing it.
        if shown != self._day.day:
            with QSignalBlocker(self._day):
                self._day.setDate(QDate(shown.year, shown.month, shown.day))
        self._earlier.setEnabled(len(league.days) > 1)
        self._later.setEnabled(len(league.days) < len(days))
        self._name.set_text(season.name)
        self._dates.set_text(f"{words.season_dates(season)}\n{words.so_far(league)}".strip())
        self._about.set_text(f"{words.how_points_go(season)}\n{words.left_outside(table)}".strip())
        for each in self._handouts:
            each.setEnabled(league.games > 0)
        self.listing.show_column(_MONEY, league.staked)
        self._list_people(self.listing, league)
        self.listing.clearSelection()
        chart = partial(season_chart, league, self._faces)
        self._chart.draw(lambda box: chart(box, scaled(12), current_theme()))

    def _share(self) -> None:
        if self._table:
            self.share_wanted.emit(words.LeagueTable.of_season(self._table))

    def ask_new(self) -> None:
        self._ask(next_season(self._season if self._which.count() else None))

    def _ask(self, season: Season) -> None:
        form = SeasonForm(self.window(), self._archive, season)
        form.accepted.connect(partial(self._show_saved, season))
        form.show()

    def _show_saved(self, season: Season) -> None:
        self._list_seasons(season.id)
        self._which.setFocus()
        self.reload()

    def _delete(self) -> None:
        season, notices = self._season, self._notices

        def attempt(act: Callable[[Archive, Season], None]) -> bool:
            notices.withdraw("deleted")
            return notices.attempt(tr("Nothing has changed."), lambda: act(self._archive, season))

        if attempt(remove_season):
            said = tr("The season “{name}” is deleted. Its games are kept.", name=season.name)
            notices.post("deleted", said, (tr("Undo"), partial(attempt, store_season)))
