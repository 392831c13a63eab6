"""A player's card in History: their figures, each with how much it rests on, and their games."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ohhell_desktop.stats.careers import Career, Ratio
from ohhell_desktop.stats.fairness import LEAST_BIDS
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import (
    format_date,
    format_fraction,
    format_list,
    format_number,
    format_ordinal,
    format_percent,
)
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import format_above_usual
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    column,
    container,
    grid,
    row,
    scroll_area,
    tab_widget,
)

from .career_charts import meetings_sentence, rating_chart, rivals_chart, size_chart
from .listing import ListColumn, Listing, date_column

_MOST_RIVALS = 100
_COLUMN_SHARES = 4, 5, 5, 5, 6


def _share(share: Ratio) -> tuple[str, str]:
    rests_on = trn("{count} of {n} bid", "{count} of {n} bids", share.of, count=share.count)
    return format_percent(share.percent if share.of >= LEAST_BIDS else None), rests_on


def _bids_made(career: Career) -> tuple[str, str]:
    share, rests_on = _share(career.made)
    if career.above_usual is None:
        return share, rests_on
    # Translators: {share} is such as +4% or −2%, beside what others make with the same bids.
    against = tr("{share} against the usual", share=format_above_usual(career.above_usual))
    return share, f"{rests_on}\n{against}"


def _leaning(career: Career) -> tuple[str, str]:
    over, under = career.overbids, career.underbids
    if career.made.of < LEAST_BIDS:
        verdict = "–"
    elif abs(over - under) <= (over + under) / 10:
        # Within a tenth of the misses either way is no habit.
        verdict = tr("Neither")
    else:
        verdict = tr("Overbids") if over > under else tr("Underbids")
    return verdict, tr("{over} high, {under} low", over=over, under=under)


def _best(career: Career, figure: str) -> tuple[str, str]:
    """A person's best at one figure, and the day on which they first reached it."""
    best = career.best(figure)
    games = zip(career.played, career.seats, strict=True)
    first = next(game for game, seat in games if getattr(seat, figure) == best)
    return (str(best), format_date(first.night)) if career.made.count else ("–", "")


def _best_total(career: Career) -> tuple[str, str]:
    """A person's best total, with its day and length, since a longer game may have a higher one."""
    total, game = career.best_total or (0, None)
    if not (game and game.category):
        return "–", ""
    hands = trn("{n} hand", "{n} hands", game.category.hands)
    return format_number(total), f"{format_date(game.night)}\n{hands}"


def _figures(career: Career) -> list[tuple[str, str, str]]:
    """Each figure with its name and what it rests on. Old sheets may give a person no bids."""
    games = trn("in {n} game", "in {n} games", career.games)
    size = career.average_table
    table = tr("at tables of {size}", size=format_fraction(size, 1 if round(size, 1) % 1 else 0))
    peak = max(career.ratings)
    peak_day = format_date(career.played[career.ratings.index(peak)].night)
    wins = tr("Wins"), str(career.wins), games
    place = tr("Average place"), format_fraction(career.average_place), table
    rating = tr("Best rating"), format_number(peak), peak_day
    total = tr("Best total"), *_best_total(career)
    if not career.made.of:
        return [wins, place, rating, total]
    return [
        wins,
        place,
        (tr("Bids made"), *_bids_made(career)),
        (tr("Zero bids made"), *_share(career.zero_bids)),
        (tr("Made when hooked"), *_share(career.as_hooked)),
        rating,
        total,
        (tr("Best streak"), *_best(career, "streak")),
        (tr("Highest bid made"), *_best(career, "highest_made")),
        (tr("Leaning"), *_leaning(career)),
    ]


def _figure_grid(career: Career) -> QGridLayout:
    """Two lines of figures, each between its name and what it rests on."""
    layout = grid(gap=0)
    layout.setHorizontalSpacing(8)
    layout.setRowMinimumHeight(3, 12)
    for index, (name, figure, rests_on) in enumerate(_figures(career)):
        labels = Label(name, "soft", 12), Label(figure, "", 20, BOLD), Label(rests_on, "soft", 12)
        labels[0].setAlignment(Qt.AlignmentFlag.AlignBottom)
        labels[2].setAlignment(Qt.AlignmentFlag.AlignTop)
        line, place = divmod(index, len(_COLUMN_SHARES))
        for part, label in enumerate(labels):
            layout.addWidget(label, line * 4 + part, place)
        layout.setColumnStretch(place, _COLUMN_SHARES[place])
    return layout


def _overview(career: Career, league: League) -> QWidget:
    """The figures and charts of the Overview tab."""
    met = sorted(career.against.items(), key=lambda each: -each[1].games)[:_MOST_RIVALS]
    rivals = [(league.careers[key].name, meetings) for key, meetings in met]
    layout = column(_figure_grid(career), gap=8, margin=14)

    def add(heading: str, height: int, chart: Callable[[Box], Scene], *said: str) -> None:
        canvas = Canvas(name=heading)
        canvas.setFixedHeight(height)
        canvas.draw(chart, "; ".join(said))
        layout.addSpacing(6)
        layout.addLayout(column(Label(heading, weight=SEMIBOLD), canvas, gap=4))

    if career.games > 1:
        ratings = partial(rating_chart, career)
        add(tr("Rating, game by game"), scaled(130), ratings, str(career.rating))
    if sizes := sorted(career.by_size.items()):
        said = (f"{cards}: {format_percent(made.percent)}" for cards, made in sizes)
        bars = partial(size_chart, career)
        add(tr("Bids made, by the size of the hand"), scaled(130), bars, *said)
    against = (f"{name}: {meetings_sentence(meetings)}" for name, meetings in rivals)
    add(tr("Head to head"), scaled(24) * len(rivals), partial(rivals_chart, rivals), *against)
    return container(column(layout, STRETCH))


def _game_columns() -> list[ListColumn]:
    """The columns of the Games tab. An item is an outcome, a seat in it, and the rating after."""
    return [
        date_column(lambda g: g[0]),
        ListColumn(tr("Place"), lambda g: format_ordinal(g[1].rank), lambda g: -g[1].rank, 0, True),
        ListColumn(tr("Total"), lambda g: format_number(g[1].total), lambda g: g[1].total, 0, True),
        ListColumn(tr("Rating"), lambda g: format_number(g[2]), lambda g: g[2], 0, True),
        ListColumn(
            # Translators: the heading over the others who played in a game.
            tr("Against"),
            lambda g: format_list(seat.name for seat in g[0].seats if seat is not g[1]),
            lambda g: len(g[0].seats),
            share=1,
        ),
    ]


class CareerCard(QFrame):
    """The card beside the all-time table, which shows the chosen player."""

    def __init__(self, open_game: Callable[[str], object]) -> None:
        super().__init__()
        self._career: Career | None = None
        self._name, self._overview = Label(size=22, weight=BOLD), scroll_area(QWidget())
        self._name.setContentsMargins(14, 10, 14, 0)
        self._games = Listing(tr("The player’s games"), _game_columns(), lambda g: g[0].id)
        self._games.setMinimumWidth(200)
        opener = self._games.button(tr("Open the game"), lambda g: open_game(g[0].id))
        self._games.activated.connect(opener.click)
        games = container(column(self._games, row(opener, STRETCH), margin=10))
        self._tabs = tab_widget(tr("Player"), {tr("Overview"): self._overview, tr("Games"): games})
        self._tabs.currentChanged.connect(self._list_games)
        self.setProperty("tone", "card")
        self.setLayout(column(self._name, self._tabs, gap=0, margin=1))

    def show_career(self, career: Career, league: League) -> None:
        if career is not self._career:
            self._career, scrolled = career, self._overview.verticalScrollBar().value()
            self._name.set_text(career.name)
            self._overview.setWidget(page := _overview(career, league))
            page.setAutoFillBackground(False)
            self._overview.verticalScrollBar().setValue(scrolled)
            self._list_games()

    def _list_games(self) -> None:
        if (career := self._career) and self._tabs.currentIndex():
            games = zip(career.played, career.seats, career.ratings, strict=True)
            self._games.show_items(list(games), "")
