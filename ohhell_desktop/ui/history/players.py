"""History's all-time table, with the chosen person's figures beside it."""

from functools import partial

from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.jobs import Job, run_job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import ALL_TIME, shown_table
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import LeagueTable, league_columns, rating_notes
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, button
from ohhell_desktop.ui.widgets.dialogs import FormDialog, ask_text
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row
from ohhell_desktop.ui.widgets.notices import Notices

from .career_card import CareerCard
from .listing import Listing
from .page import HistoryPage, sides
from .people import FaceIcons, number_column
from .period import PeriodChooser


class PlayersPage(HistoryPage):
    """The Players tab of History."""

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices)
        self._league = League(0, {})
        # The new name of the chosen person, who stays chosen once the table has it.
        self._renamed_to = ""
        self._avatars, self._icons = avatars, FaceIcons(avatars)
        self.period = PeriodChooser()
        self.count = Label(tone="soft")
        self.count.setWordWrap(False)
        columns = [*self._icons.columns(), *map(number_column, league_columns("all-time"))]
        self.listing = Listing(tr("All-time table"), columns, lambda career: career.name)
        self._icons.fit(self.listing)
        card = self._card = CareerCard()
        card.open_wanted.connect(self.open_wanted)
        self._buttons = [
            button(tr("Rename…"), self._ask_name),
            button(tr("Same person as…"), self._ask_same),
            button(tr("Share, print or export…"), self._share),
        ]
        self._notes = Label("", "soft", 12)
        left = column(self.listing, self._notes, row(*self._buttons, STRETCH))
        top = row(self.period, STRETCH, self.count)
        self.setLayout(column(top, self.progress, sides(left, card, 1, 1), gap=10))
        self.listing.chosen_changed.connect(self._show_chosen)
        self.period.changed.connect(self.reload)
        self._show_chosen()

    def reload(self) -> None:
        self.add_up(self._showing)

    def _showing(self, damaged: list[str]) -> Job[None]:
        league = self._league = yield from shown_table(self._archive, damaged, self.period.period)
        self._icons.meet(career.name for career in self._league.careers.values())
        self._notes.set_text(" ".join(rating_notes(league)))
        self.count.set_text(trn("{n} finished game", "{n} finished games", self._league.games))
        when_empty = tr("No game was finished in this period. Finish one, and the table begins.")
        self.listing.show_items(list(self._league.careers.values()), when_empty)
        if career := league.careers.get(name_key(self._renamed_to)):
            self.listing.choose([career])
            self._renamed_to = ""

    def _share(self) -> None:
        period = self.period.period
        dates = "" if period == ALL_TIME else " – ".join(map(format_date, period))
        self.share_wanted.emit(LeagueTable.of_all_time(self._league, dates))

    @property
    def _chosen(self) -> Career | None:
        return next(iter(self.listing.chosen), None)

    def _show_chosen(self) -> None:
        chosen = self._chosen
        self._card.setVisible(chosen is not None)
        for each in self._buttons:
            each.setEnabled(chosen is not None)
        if chosen:
            self._card.show_career(chosen, self._league)

    def _offer_to_separate(self, dialog: FormDialog, person: str) -> None:
        if self._archive.people().spellings(person):
            separate = partial(self._archive.separate_person, person)
            dialog.add_closing_button(tr("Go back to the names as written"), separate)

    def _ask_name(self) -> None:
        if career := self._chosen:
            old = career.name
            about = tr("The name is corrected in every game that {name} has played.", name=old)
            rename = partial(self._rename, old)
            dialog = ask_text(self, tr("Rename"), about, tr("Name"), old, rename)
            dialog.attempt(partial(self._offer_to_separate, dialog, old))

    def _rename(self, old: str, new: str) -> None:
        if (new := clean_text(new)) == old:
            return
        games = self._archive.rename_person(old, new)
        self._renamed_to = new
        self._avatars.rename(old, new)
        said = trn(
            "{old} is now {new} in {n} game.",
            "{old} is now {new} in {n} games.",
            games,
            old=old,
            new=new,
        )
        undo = partial(
            self._notices.attempt, tr("Nothing has changed."), partial(self._rename, new, old)
        )
        self._notices.post("news", said, (tr("Undo"), undo))

    def _merge(self, person: str, name: str) -> None:
        self._archive.merge_people(person, name)
        self._renamed_to = name
        self._avatars.rename(person, name)

    def _ask_same(self) -> None:
        if (career := self._chosen) is None:
            return
        about = tr(
            "If {name} is somebody else spelt another way, their games add up.", name=career.name
        )
        dialog = FormDialog(self, tr("Same person"), about)
        # Those who have met at a table are two people. Some have not finished a game yet.
        met = {name_key(career.name), *career.against}
        known = run_job(self._archive.known_names())
        apart = sorted((name for name in known if name_key(name) not in met), key=name_key)
        names = ComboBox((name, name) for name in apart)
        if apart:
            dialog.field(tr("Is really"), names.narrow())
            dialog.add_closing_button(
                tr("Merge"),
                lambda: self._merge(career.name, str(names.value)),
                primary=True,
            )
        else:
            dialog.about.set_text(
                tr("{name} has played against everybody else here.", name=career.name)
            )
        dialog.attempt(partial(self._offer_to_separate, dialog, career.name))
        dialog.show()
