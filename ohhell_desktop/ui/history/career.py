"""One person's figures, each with how much it rests on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ohhell_desktop.stats.careers import Career, HeadToHead, Ratio
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import format_date, format_fraction, format_number, format_percent
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import format_above_usual
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import STRETCH, column

from .career_charts import meetings_sentence, rating_chart, rivals_chart, size_chart

_MOST_RIVALS = 100


def _share(share: Ratio) -> tuple[str, str]:
    rests_on = trn("{count} of {n} bid", "{count} of {n} bids", share.of, count=share.count)
    return format_percent(share.percent), rests_on


def _bids_made(career: Career) -> tuple[str, str]:
    share, rests_on = _share(career.made)
    if career.above_usual is None:
        return share, rests_on
    # Translators: {share} is such as +4% or −2%, beside what others make with the same bids.
    against = tr("{share} against the usual", share=format_above_usual(career.above_usual))
    return share, f"{rests_on}\n{against}"


def _leaning(career: Career) -> tuple[str, str]:
    over, under = career.overbids, career.underbids
    # Within a tenth of the misses either way is no habit.
    if abs(over - under) <= (over + under) / 10:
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
    return format_number(
        total
    ), f"{format_date(game.night)}\n{trn('{n} hand', '{n} hands', game.category.hands)}"


def _figures(career: Career) -> list[tuple[str, str, str]]:
    games = trn("in {n} game", "in {n} games", career.games)
    size = career.average_table
    table = tr("at tables of {size}", size=format_fraction(size, 1 if round(size, 1) % 1 else 0))
    peak = career.ratings.index(max(career.ratings))
    return [
        (tr("Wins"), str(career.wins), games),
        (tr("Average place"), format_fraction(career.average_place), table),
        (tr("Bids made"), *_bids_made(career)),
        (tr("Zero bids made"), *_share(career.zero_bids)),
        (tr("Made when hooked"), *_share(career.as_hooked)),
        (
            tr("Best rating"),
            format_number(career.ratings[peak]),
            format_date(career.played[peak].night),
        ),
        (tr("Best total"), *_best_total(career)),
        (tr("Best streak"), *_best(career, "streak")),
        (tr("Highest bid made"), *_best(career, "highest_made")),
        (tr("Leaning"), *_leaning(career)),
    ]


class CareerPanel(QWidget):
    """The figures and charts on a player's Overview tab."""

    def __init__(self) -> None:
        super().__init__()
        self._career: Career | None = None
        self._rivals: list[tuple[str, HeadToHead]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(0)
        self._grid.setRowMinimumHeight(3, 12)
        self._figures: list[tuple[Label, ...]] = []
        self._rating, self._sizes = Canvas(self._draw_rating), Canvas(self._draw_sizes)
        self._against = Canvas(self._draw_rivals)
        layout = column(self._grid, gap=8, margin=14)
        for chart, heading in (
            (self._rating, tr("Rating, game by game")),
            (self._sizes, tr("Bids made, by the size of the hand")),
            (self._against, tr("Head to head")),
        ):
            chart.setAccessibleName(heading)
            chart.setFixedHeight(scaled(130))
            layout.addSpacing(6)
            layout.addLayout(column(Label(heading, weight=SEMIBOLD), chart, gap=4))
        self.setLayout(column(layout, STRETCH))

    def show_career(self, career: Career, league: League) -> None:
        self._career = career
        met = sorted(career.against.items(), key=lambda each: -each[1].games)[:_MOST_RIVALS]
        self._rivals = [(league.careers[key].name, meetings) for key, meetings in met]
        for index, texts in enumerate(_figures(career)):
            if index == len(self._figures):
                self._figures.append(
                    (Label("", "soft", 12), Label("", "", 20, BOLD), Label("", "soft", 12))
                )
                line, place = divmod(index, 5)
                self._figures[-1][0].setAlignment(Qt.AlignmentFlag.AlignBottom)
                self._figures[-1][2].setAlignment(Qt.AlignmentFlag.AlignTop)
                for part, label in enumerate(self._figures[-1]):
                    self._grid.addWidget(label, line * 4 + part, place)
                self._grid.setColumnStretch(place, (4, 5, 5, 5, 6)[place])
            for label, words in zip(self._figures[index], texts, strict=True):
                label.set_text(words)
        self._against.setFixedHeight(scaled(24) * len(self._rivals))
        sizes = [
            f"{n}: {format_percent(share.percent)}" for n, share in sorted(career.by_size.items())
        ]
        rivals = [f"{name}: {meetings_sentence(met)}" for name, met in self._rivals]
        rating = [str(career.rating)]
        for chart, said in (self._rating, rating), (self._sizes, sizes), (self._against, rivals):
            chart.setAccessibleDescription("; ".join(said))
            chart.refresh()

    def _draw_rating(self, box: Box) -> Scene:
        return rating_chart(self._career, box, scaled(12), current_theme()) if self._career else []

    def _draw_sizes(self, box: Box) -> Scene:
        return size_chart(self._career, box, scaled(12), current_theme()) if self._career else []

    def _draw_rivals(self, box: Box) -> Scene:
        return rivals_chart(self._rivals, box, scaled(13), current_theme())
