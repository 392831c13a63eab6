"""The night in one picture for a family chat, and the standings and chart that paper shares."""

from PySide6.QtGui import QImage

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Faces
from ohhell_desktop.stats.money import game_payments
from ohhell_desktop.text import results
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import PRODUCT, trn
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.painting import paint_on
from ohhell_desktop.ui.drawing.payments import payment_cards, rows_for
from ohhell_desktop.ui.drawing.podium import confetti, podium
from ohhell_desktop.ui.drawing.ranking import RankingStyle, game_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.theme import BOLD, DARK, SEMIBOLD, Theme

THEME = DARK
_WIDTH, _MARGIN, _IMAGE_WIDTH = 1080, 48, 1620
_TITLE, _PODIUM, _ROW, _PAYMENT, _CHART = 160, 480, 76, 54, 420


def standings(sheet: Scoresheet, faces: Faces, box: Box, theme: Theme, across: int) -> Scene:
    """Draw the standings in `across` columns, with each player's highlight if the game is over."""
    rows = game_rows(sheet, faces, notes=results.highlight_lines(sheet))
    em = box.h / -(-len(rows) // across) * 0.36
    return ranking(box, rows, RankingStyle(theme, em, em * 0.72, em * 0.5, True), across=across)


def as_image(box: Box, scene: Scene) -> QImage:
    """Paint the scene of a picture."""
    zoom = _IMAGE_WIDTH / box.w
    image = QImage(_IMAGE_WIDTH, int(box.h * zoom), QImage.Format.Format_RGB32)
    image.fill(THEME.desk)
    paint_on(image, scene, zoom)
    return image


def picture(record: GameRecord, faces: Faces) -> tuple[Box, Scene]:
    """Lay out a game as a picture that is upright, as a phone is held.

    Returns its size and scene.
    """
    sheet, game, theme = Scoresheet(record.game), record.game, THEME
    across = 1 if len(game.players) <= 3 else 2
    rows = -(-len(game.players) // across) * _ROW
    stage = _PODIUM if sheet.finished else 0
    chart = 0 if game.totals_only else _CHART + 12 * len(faces)
    payments = game_payments(sheet)
    money = rows_for(payments, across) * _PAYMENT + (16 if payments else 0)
    page = Box(0, 0, _WIDTH, 2 * _MARGIN + _TITLE + stage + 24 + rows + money + chart)
    top, rest = page.inset(_MARGIN, _MARGIN).cut_top(_TITLE)
    about, headline = top.cut_top(44)
    so_far = trn("After {n} hand", "After {n} hands", sheet.scored_hands)
    words = results.victory(sheet) if sheet.finished else so_far
    name, date = about.cut_left(about.w - 240)
    scene: Scene = [
        text(name, game.title or PRODUCT, 32, theme.soft, SEMIBOLD, "left", min_size=22),
        text(date, format_date(record.night), 32, theme.soft, SEMIBOLD, "right"),
        text(headline, words, 92, theme.ink, BOLD, min_size=30),
    ]
    steps, rest = rest.cut_top(stage)
    if sheet.finished:
        scene += podium(sheet, faces, steps, theme, 22)
        scene = confetti(top._replace(h=_TITLE + stage), scene, faces, theme) + scene
    table, rest = rest.cut_top(24)[1].cut_top(rows)
    scene += standings(sheet, faces, table, theme, across)
    cards, rest = rest.cut_top(money)
    scene += payment_cards(payments, cards.cut_top(16)[1], across, 27, theme)
    if chart:
        scene += race_chart(sheet, faces, rest.cut_top(16)[1], 22, theme, False)
    return page, scene
