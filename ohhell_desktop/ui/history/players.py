"""History's all-time table, with the chosen person's figures beside it."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ohhell_desktop import clock
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.jobs import Job, run_job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import ALL_TIME, Period, shown_table
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import LeagueTable, league_columns, rating_notes
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, caption
from ohhell_desktop.ui.widgets.dialogs import FormDialog, ask_text
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, container, row
from ohhell_desktop.ui.widgets.notices import Notices

from .career import CareerCard
from .listing import Listing
from .page import HistoryPage, number_column


def _year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31))


class PeriodChooser(QWidget):
    """A list of periods, with two date fields for any other."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        today = night_of(clock.now())
        periods = {
            tr("All time"): ALL_TIME,
            tr("This year"): _year(today.year),
            tr("Last year"): _year(today.year - 1),
            tr("The last 12 months"): Period(today - timedelta(365), today),
            tr("Other dates"): None,
        }
        self.choice = ComboBox(periods.items())
        self.first, self.last = DateEdit(date(today.year, 1, 1)), DateEdit(today)
        for edit in (self.first, self.last):
            edit.dateChanged.connect(self.changed)
        labels = caption(tr("From"), self.first), caption(tr("To"), self.last)
        dates = container(row(labels[0], self.first, labels[1], self.last))
        dates.hide()
        self.choice.currentIndexChanged.connect(lambda: dates.setVisible(self.choice.value is None))
        self.choice.currentIndexChanged.connect(self.changed)
        self.setLayout(row(caption(tr("Period"), self.choice), self.choice, dates))

    @property
    def period(self) -> Period:
        if isinstance(self.choice.value, Period):
            return self.choice.value
        return Period(*sorted((self.first.day, self.last.day)))


class PlayersPage(HistoryPage):
    """The Players tab of History."""

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices, avatars)
        self._league = League(0, {})
        # The new name of the chosen person, who stays chosen once the table has it.
        self._renamed_to = ""
        self.period, self.count = PeriodChooser(), Label(tone="soft", wrap=False)
        columns = [*self._people_columns(), *map(number_column, league_columns("all-time"))]
        self.listing = Listing(tr("All-time table"), columns, lambda career: career.name)
        self._card, self._notes = CareerCard(self.open_wanted.emit), Label("", "soft", 12)
        buttons = (
            self.listing.button(tr("Rename…"), self._ask_name),
            self.listing.button(tr("Same person as…"), self._ask_same),
            self.listing.button(tr("Share, print or export…"), lambda _: self._share()),
        )
        left = column(self.listing, self._notes, row(*buttons, STRETCH))
        both = row(Grow(left), Grow(self._card), gap=14)
        self.setLayout(column(row(self.period, STRETCH, self.count), self.progress, both, gap=10))
        self.listing.chosen_changed.connect(self._show_chosen)
        self.period.changed.connect(self.reload)
        self._show_chosen()

    def reload(self) -> None:
        self.add_up(self._showing)

    def _showing(self, damaged: list[str]) -> Job[None]:
        league = self._league = yield from shown_table(self._archive, damaged, self.period.period)
        self._notes.set_text(" ".join(rating_notes(league)))
        self.count.set_text(trn("{n} finished game", "{n} finished games", league.games))
        self._list_people(self.listing, league)
        if career := league.careers.get(name_key(self._renamed_to)):
            self.listing.choose([career])
            self._renamed_to = ""

    def _share(self) -> None:
        period = self.period.period
        dates = "" if period == ALL_TIME else " – ".join(map(format_date, period))
        self.share_wanted.emit(LeagueTable.of_all_time(self._league, dates))

    def _show_chosen(self) -> None:
        chosen = self.listing.current
        self._card.setVisible(chosen is not None)
        if chosen:
            self._card.show_career(chosen, self._league)

    def _offer_to_separate(self, dialog: FormDialog, person: str) -> None:
        if self._archive.people().spellings(person):
            separate = partial(self._archive.separate_person, person)
            dialog.add_closing_button(tr("Go back to the names as written"), separate)

    def _ask_name(self, career: Career) -> None:
        old = career.name
        about = tr("The name is corrected in every game that {name} has played.", name=old)
        dialog = ask_text(self, tr("Rename"), about, tr("Name"), old, partial(self._rename, old))
        dialog.attempt(partial(self._offer_to_separate, dialog, old))

    def _rename(self, old: str, new: str) -> None:
        if (new := clean_text(new)) == old:
            return
        games = self._archive.rename_person(old, new)
        self._renamed_to = new
        self._avatars.rename(old, new)
        names = {"old": old, "new": new}
        said = trn(
            "{old} is now {new} in {n} game.", "{old} is now {new} in {n} games.", games, **names
        )
        back = partial(self._rename, new, old)
        undo = partial(self._notices.attempt, tr("Nothing has changed."), back)
        self._notices.post("news", said, (tr("Undo"), undo))

    def _merge(self, person: str, name: str) -> None:
        self._archive.merge_people(person, name)
        self._renamed_to = name
        self._avatars.rename(person, name)

    def _ask_same(self, career: Career) -> None:
        dialog = FormDialog(self, tr("Same person"))
        dialog.attempt(partial(self._offer_to_merge, dialog, career))
        dialog.show()

    def _offer_to_merge(self, dialog: FormDialog, career: Career) -> None:
        # Those who have met at a table are two people. Some have not finished a game yet.
        person, met = career.name, {name_key(career.name), *career.against}
        known = run_job(self._archive.known_names())
        if apart := sorted((name for name in known if name_key(name) not in met), key=name_key):
            about = tr(
                "If {name} is somebody else spelt another way, their games add up.", name=person
            )
            names = ComboBox((name, name) for name in apart)
            dialog.field(tr("Is really"), names.narrow())
            dialog.add_closing_button(
                tr("Merge"), lambda: self._merge(person, str(names.value)), primary=True
            )
        else:
            about = tr("{name} has played against everybody else here.", name=person)
        dialog.about.set_text_or_hide(about)
        self._offer_to_separate(dialog, person)
