"""A player's page: their figures, and their games."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTabWidget

from ...stats.careers import Career
from ...stats.league import League
from ...text.translate import listed, minus, ordinal, tr
from ..drawing.theme import BOLD
from ..widgets.controls import Label, button
from ..widgets.layout import STRETCH, column, holding, row, scrolling
from .career import CareerPanel
from .listing import Column, Listing, date_column


class CareerCard(QFrame):
    # With the game's id.
    open_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._career: Career | None = None
        self._name, self._figures = Label(size=22, weight=BOLD), CareerPanel()
        self._name.setContentsMargins(14, 10, 14, 0)
        # Each is an outcome, the player's seat in it, and their rating after it.
        columns = [
            date_column(lambda g: g[0].started),
            Column(tr("Place"), lambda g: ordinal(g[1].rank), lambda g: -g[1].rank, figure=True),
            Column(tr("Total"), lambda g: minus(g[1].total), lambda g: g[1].total, figure=True),
            Column(tr("Rating"), lambda g: minus(g[2]), lambda g: g[2], figure=True),
            Column(
                # Translators: the heading over the others who played in a game.
                tr("Against"),
                lambda g: listed(seat.name for seat in g[0].seats if seat is not g[1]),
                lambda g: len(g[0].seats),
                share=1,
            ),
        ]
        self._games = Listing(tr("The player’s games"), columns, lambda g: g[0].id, 0)
        self._games.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._games.setMinimumWidth(200)
        self._games.activated.connect(self._open)
        foot = row(button(tr("Open the game"), self._open), STRETCH)
        self._tabs = QTabWidget()
        self._tabs.tabBar().setAccessibleName(tr("Player"))

        self._tabs.addTab(scrolling(self._figures), tr("Overview"))
        self._tabs.addTab(holding(column(self._games, foot, margin=10)), tr("Games"))
        self._tabs.currentChanged.connect(self._list_games)
        self.setProperty("tone", "card")
        self.setLayout(column(self._name, self._tabs, gap=0, margin=1))

    def show_career(self, career: Career, league: League) -> None:
        if career is not self._career:
            self._career = career
            self._name.say(career.name)
            self._figures.show_career(career, league)
            self._list_games()

    def _list_games(self) -> None:
        if (career := self._career) and self._tabs.currentIndex():
            games = zip(career.played, career.seats, career.ratings, strict=True)
            self._games.show_items(list(games), "")

    def _open(self) -> None:
        for game, *_ in self._games.chosen:
            self.open_wanted.emit(game.id)
