"""The chosen game at a glance, beside a list."""

from PySide6.QtWidgets import QFrame

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.avatars import Avatars, Faces
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.money import winnings
from ohhell_desktop.text import night, play
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.money import format_balance
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.ranking import RankingStyle, game_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.layout import column


def _standings(sheet: Scoresheet, faces: Faces, box: Box, em: int) -> Scene:
    cents, staked = winnings(sheet), sheet.finished and sheet.game.rules.stake
    rows = game_rows(
        sheet, faces, lambda each: [format_balance(cents[each.player.id])] if staked else []
    )
    return ranking(box, rows, RankingStyle(current_theme(), em, em * 0.88, em * 0.6))


class Preview(QFrame):
    """A card with a game's result, standings and chart."""

    def __init__(self, archive: Archive, avatars: Avatars) -> None:
        super().__init__()
        self._archive, self._avatars = archive, avatars
        self._shown: tuple[Scoresheet, Faces] | None = None
        self._headline, self._about = Label(size=20, weight=BOLD), Label(tone="soft")
        self._canvas = Canvas(self._draw)
        self._canvas.setAccessibleName(tr("The chosen game"))
        self.setProperty("tone", "card")
        self.setMinimumWidth(220)
        layout = column(self._headline, self._about, self._canvas, gap=4, margin=14)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_game(self, game_id: str | None) -> None:
        self._shown, headline, about = None, "", ""
        try:
            if game_id:
                headline, about = self._take(self._archive.get(game_id).record)
        except AppError as error:
            about = error_message(error)
        self._headline.set_text(headline)
        self._about.set_text(about)
        self._canvas.setAccessibleDescription(play.standings(self._shown[0]) if self._shown else "")
        self._canvas.refresh()

    def _take(self, record: GameRecord) -> tuple[str, str]:
        sheet = Scoresheet(record.game)
        self._shown = sheet, self._avatars.of_past_game(record.game)
        so_far = trn("After {n} hand", "After {n} hands", sheet.scored_hands)
        time = f"{record.started:%H:%M}" if record.has_time else ""
        about = " · ".join(filter(None, (format_date(record.night), time, record.game.title)))
        return night.victory(sheet) if sheet.finished else so_far, about

    def _draw(self, box: Box) -> Scene:
        if self._shown is None:
            return []
        (sheet, faces), em, box = self._shown, scaled(14), box.cut_top(8)[1]
        table, rest = box.cut_top(min(box.h, len(faces) * em * (2.4 if len(faces) < 8 else 1.9)))
        scene = _standings(sheet, faces, table, em)
        chart = rest.cut_top(em)[1]
        roomy = chart.h > em * max(8, len(faces) * 1.3 + 2) and chart.w > em * 17
        if roomy and sheet.scored_hands and not sheet.game.totals_only:
            chart = chart._replace(h=min(chart.h, chart.w))
            scene += race_chart(sheet, faces, chart, scaled(11), current_theme(), False)
        return scene
