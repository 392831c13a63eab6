"""History's records, each with who set it, when, and the way to its game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QWidget

from ...jobs import Job
from ...scorekeeping.all_time import records
from ...scorekeeping.archive import Archive
from ...scorekeeping.looks import Looks
from ...stats.records import Mark
from ...text import league
from ...text.translate import listed, minus, tr
from ..drawing.theme import scaled
from ..widgets.controls import Label, button
from ..widgets.layout import STRETCH, column, row
from ..widgets.notices import Notices
from ..widgets.progress import Progress
from .listing import Column, Listing, date_column
from .people import FaceIcons
from .preview import Preview


def _order(mark: Mark) -> tuple[int, ...]:
    """Descending: the records of all games, and then the totals of the longest."""
    return (0, mark.kind.hands) if mark.kind else (1, -mark.feat.value)


class RecordsPage(QWidget):
    # With the game's id.
    open_wanted = Signal(str)

    def __init__(self, archive: Archive, notices: Notices, looks: Looks) -> None:
        super().__init__()
        self._archive, self._notices, self._icons = archive, notices, FaceIcons(looks)
        self._person: Callable[[str], str] = str
        columns = [
            Column(tr("Record"), league.feat, _order, 140, share=1),
            Column("", lambda m: minus(m.amount), lambda m: m.amount, 64, True, bold=True),
            Column(
                tr("Player"),
                lambda mark: listed(self._holders(mark)),
                width=120,
                share=2,
                icon=lambda mark: self._icons.of(self._holders(mark)[0]),
            ),
            date_column(lambda m: m.game.started)._replace(share=1),
            Column(
                tr("Games"),
                lambda mark: league.kind_of_game(mark.kind) if mark.kind else tr("All games"),
                width=120,
                share=8,
            ),
        ]
        self.listing = Listing(tr("Records"), columns, lambda mark: mark[:2], 0)
        self.listing.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.listing.verticalHeader().setDefaultSectionSize(scaled(44))
        self._icons.fit(self.listing, 28)
        self._preview, self.progress = Preview(archive, looks), Progress()
        self._open = button(tr("Open the game"), self._open_chosen, primary=True)
        about = tr("A total is compared only with games of the same scoring and number of hands.")
        sides = row(column(self.listing, Label(about, "soft", 12)), self._preview, gap=14)
        sides.setStretch(0, 2)
        sides.setStretch(1, 1)
        self.setLayout(column(self.progress, sides, row(self._open, STRETCH), gap=10))
        self.listing.activated.connect(self._open_chosen)
        self.listing.chosen_changed.connect(self._show_chosen)
        self._show_chosen()

    def _holders(self, mark: Mark) -> list[str]:
        return [self._person(name) for name in mark.names]

    def reload(self) -> None:
        failed = partial(self._notices.refuse, tr("The games can’t be added up."))
        self.progress.run(tr("Adding up…"), self._reading(), lambda _: None, failed)

    def _reading(self) -> Job[None]:
        damaged: list[str] = []
        marks = yield from records(self._archive, damaged)
        self._person = self._archive.people().person
        self._notices.left_out(damaged)
        held = [mark for mark in marks if mark.kind or mark.amount]
        self._icons.meet([name for mark in held for name in self._holders(mark)])
        self.listing.show_items(held, tr("Finish a game, and the records begin."))

    def _show_chosen(self) -> None:
        chosen = self.listing.chosen
        self._open.setEnabled(bool(chosen))
        self._preview.setVisible(bool(chosen))
        self._preview.show_game(chosen[0].game.id if chosen else None)

    def _open_chosen(self) -> None:
        for mark in self.listing.chosen:
            self.open_wanted.emit(mark.game.id)
