"""History's records, each with who set it, when, and the way to its game."""

from collections.abc import Callable

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.scoring.systems import WRITTEN
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import records
from ohhell_desktop.stats.outcome import GameCategory
from ohhell_desktop.stats.records import BestResult
from ohhell_desktop.text import league
from ohhell_desktop.text.formats import format_list, format_number
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.labels import scoring_name
from ohhell_desktop.text.rules import scoring_in_full
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, row
from ohhell_desktop.ui.widgets.notices import Notices

from .listing import ListColumn, Listing, date_column
from .page import HistoryPage
from .preview import Preview


def _order(best: BestResult) -> tuple[int, ...]:
    """A key that, descending, puts the records of all games first, then the longest games'."""
    return (0, best.category.hands) if best.category else (1, -best.kind.value)


def _category_name(category: GameCategory, game: Game) -> str:
    """The games that a total is compared with. `game` is one of them."""
    scoring = scoring_name(WRITTEN) if game.as_written else scoring_in_full(game.rules)
    return " · ".join((trn("{n} hand", "{n} hands", category.hands), scoring))


class RecordsPage(HistoryPage):
    """The Records tab of History."""

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices, avatars)
        self._person: Callable[[str], str] = str
        self._categories: dict[GameCategory | None, str] = {None: tr("All games")}
        self.listing = Listing(tr("Records"), self._columns(), lambda best: best[:2])
        self.listing.size_rows(44, 28)
        self._preview = Preview(archive, avatars)
        opener = self.listing.button(tr("Open the game"), self._open, primary=True)
        about = tr("A total is compared only with games of the same scoring and number of hands.")
        left = column(self.listing, Label(about, "soft", 12))
        both = row(Grow(left, 2), Grow(self._preview), gap=14)
        self.setLayout(column(self.progress, both, row(opener, STRETCH), gap=10))
        self.listing.chosen_changed.connect(self._show_chosen)
        self._show_chosen()

    def _columns(self) -> list[ListColumn]:
        amount = ListColumn("", lambda b: format_number(b.amount), lambda b: b.amount, 64, True)
        player = ListColumn(tr("Player"), lambda b: format_list(self._holders(b)), width=120)
        return [
            ListColumn(tr("Record"), league.record_name, _order, 140, share=1),
            amount._replace(bold=True),
            player._replace(share=2, icon=lambda best: self._icon(self._holders(best)[0])),
            date_column(lambda best: best.game)._replace(share=1),
            ListColumn(tr("Games"), lambda b: self._categories[b.category], width=120, share=8),
        ]

    def _holders(self, best: BestResult) -> list[str]:
        return [self._person(name) for name in best.names]

    def reload(self) -> None:
        self.add_up(self._showing)

    def _showing(self, damaged: list[str]) -> Job[None]:
        bests = yield from records(self._archive, damaged)
        self._person = self._archive.people().person
        held = [best for best in bests if best.category or best.amount]
        for best in held:
            if best.category:
                game = self._archive.get(best.game.id).game
                self._categories[best.category] = _category_name(best.category, game)
                yield 1
        self._faces = self._avatars.in_table(name for best in held for name in self._holders(best))
        self.listing.show_items(held, tr("Finish a game, and the records begin."))

    def _show_chosen(self) -> None:
        best = self.listing.current
        self._preview.setVisible(best is not None)
        self._preview.show_game(best.game.id if best else None)

    def _open(self, best: BestResult) -> None:
        self.open_wanted.emit(best.game.id)
