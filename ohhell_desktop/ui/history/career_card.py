"""A player's page: their figures, and their games."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QTabWidget

from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import format_list, format_number, format_ordinal
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import Label, button
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, row, scroll_area

from .career import CareerPanel
from .listing import ListColumn, Listing, date_column


class CareerCard(QFrame):
    """The card beside the all-time table, which shows the chosen player."""

    # With the game's id.
    open_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._career: Career | None = None
        self._name, self._figures = Label(size=22, weight=BOLD), CareerPanel()
        self._name.setContentsMargins(14, 10, 14, 0)
        # Each is an outcome, the player's seat in it, and their rating after it.
        columns = [
            date_column(lambda g: g[0]),
            ListColumn(
                tr("Place"), lambda g: format_ordinal(g[1].rank), lambda g: -g[1].rank, figure=True
            ),
            ListColumn(
                tr("Total"), lambda g: format_number(g[1].total), lambda g: g[1].total, figure=True
            ),
            ListColumn(tr("Rating"), lambda g: format_number(g[2]), lambda g: g[2], figure=True),
            ListColumn(
                # Translators: the heading over the others who played in a game.
                tr("Against"),
                lambda g: format_list(seat.name for seat in g[0].seats if seat is not g[1]),
                lambda g: len(g[0].seats),
                share=1,
            ),
        ]
        self._games = Listing(tr("The player’s games"), columns, lambda g: g[0].id)
        self._games.setMinimumWidth(200)
        self._games.activated.connect(self._open)
        foot = row(button(tr("Open the game"), self._open), STRETCH)
        self._tabs = QTabWidget()
        self._tabs.tabBar().setAccessibleName(tr("Player"))

        self._tabs.addTab(scroll_area(self._figures), tr("Overview"))
        self._tabs.addTab(container(column(self._games, foot, margin=10)), tr("Games"))
        self._tabs.currentChanged.connect(self._list_games)
        self.setProperty("tone", "card")
        self.setLayout(column(self._name, self._tabs, gap=0, margin=1))

    def show_career(self, career: Career, league: League) -> None:
        if career is not self._career:
            self._career = career
            self._name.set_text(career.name)
            self._figures.show_career(career, league)
            self._list_games()

    def _list_games(self) -> None:
        if (career := self._career) and self._tabs.currentIndex():
            games = zip(career.played, career.seats, career.ratings, strict=True)
            self._games.show_items(list(games), "")

    def _open(self) -> None:
        for game, *_ in self._games.chosen:
            self.open_wanted.emit(game.id)
