"""The chosen game at a glance, beside a list."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.avatars import Avatars, Faces
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.text import play, results
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.ranking import RankingStyle, game_rows, money_figures, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import Grow, column


def _standings_and_chart(sheet: Scoresheet, faces: Faces, box: Box) -> Scene:
    theme, em, box = current_theme(), scaled(14), box.cut_top(8)[1]
    table, rest = box.cut_top(min(box.h, len(faces) * em * (2.4 if len(faces) < 8 else 1.9)))
    rows = game_rows(sheet, faces, money_figures(sheet))
    scene = ranking(table, rows, RankingStyle(theme, em, em * 0.88, em * 0.6))
    chart = rest.cut_top(em)[1]
    roomy = chart.h > em * max(8, len(faces) * 1.3 + 2) and chart.w > em * 17
    if roomy and sheet.scored_hands and not sheet.game.totals_only:
        chart = chart._replace(h=min(chart.h, chart.w))
        scene += race_chart(sheet, faces, chart, scaled(11), theme, False)
    return scene


class Preview(QFrame):
    """A card with a game's result, standings and chart."""

    def __init__(self, archive: Archive, avatars: Avatars) -> None:
        super().__init__()
        self._archive, self._avatars = archive, avatars
        self._headline, self._about = Label(size=20, weight=BOLD), Label(tone="soft")
        self._canvas = Canvas(name=tr("The chosen game"))
        self.setProperty("tone", "card")
        self.setMinimumWidth(220)
        self.setLayout(column(self._headline, self._about, Grow(self._canvas), gap=4, margin=14))

    def show_game(self, game_id: str | None) -> None:
        self._headline.clear()
        self._about.clear()
        self._canvas.draw(lambda box: [])
        try:
            if game_id:
                self._show(self._archive.get(game_id).record)
        except AppError as error:
            self._about.set_text(error_message(error))

    def _show(self, record: GameRecord) -> None:
        sheet, faces = Scoresheet(record.game), self._avatars.of_past_game(record.game)
        so_far = trn("After {n} hand", "After {n} hands", sheet.scored_hands)
        time = f"{record.started:%H:%M}" if record.has_time else ""
        about = format_date(record.night), time, record.game.title
        self._headline.set_text(results.victory(sheet) if sheet.finished else so_far)
        self._about.set_text(" · ".join(filter(None, about)))
        self._canvas.draw(partial(_standings_and_chart, sheet, faces), play.standings(sheet))
