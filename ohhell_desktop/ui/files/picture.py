"""The night in one picture for a family chat, and the standings and chart that paper shares."""

from ...engine.game import Record
from ...engine.scoresheet import Scoresheet
from ...scorekeeping.looks import Faces
from ...stats.highlights import highlights
from ...stats.payments import game_payments
from ...text import night
from ...text.translate import PRODUCT, day, minus, ordinal, trn
from ..drawing.chart import race_chart
from ..drawing.faces import portrait
from ..drawing.payments import payment_cards, rows_for
from ..drawing.podium import confetti, podium
from ..drawing.scene import Box, Scene, Shape, short_names, text
from ..drawing.theme import BOLD, DARK, SEMIBOLD, Theme

THEME = DARK
_WIDTH, _MARGIN = 1080, 48
_TITLE, _PODIUM, _ROW, _PAYMENT, _CHART = 160, 480, 76, 54, 420


def standings(sheet: Scoresheet, faces: Faces, box: Box, theme: Theme, across: int) -> Scene:
    """In `across` columns, and at the end of a game with each player's highlight."""
    down, scene = -(-len(sheet.standings) // across), Scene()
    height = box.h / down
    em, columns = height * 0.36, box.columns(across, height * 0.15)
    room = columns[0].w - em * 8.6
    names = short_names([each.player.name for each in sheet.standings], em * 0.8, BOLD, room)
    for number, (player, total, rank, _) in enumerate(sheet.standings):
        card = columns[number // down]._replace(y=box.y + number % down * height, h=height * 0.92)
        place, rest = card.inset(em * 0.45).cut_left(em * 1.8)
        disc, rest = rest.cut_left(em * 2.4)
        name, figure = rest.cut_left(rest.w - em * 3.2)
        scene += [
            Shape(card, theme.now if rank == 1 else theme.paper, em * 0.5),
            text(place, ordinal(rank), em * 0.75, theme.soft, SEMIBOLD, "left"),
            *portrait(disc.cut_left(em * 2)[0].square(em * 2), faces[player.id], theme),
        ]
        if sheet.finished:
            first, under = rest.inset(0, em * 0.2).cut_top(em * 1.25)
            name, figure = first.cut_left(name.w)
            words = night.highlight(highlights(sheet)[player.id])
            scene.append(text(under, words, em * 0.72, theme.soft, align="left", least=em * 0.6))
        scene += [
            text(name, names[number], em, theme.ink, BOLD, "left", least=em * 0.8),
            text(figure, minus(total), em * 1.1, theme.ink, BOLD, "right", least=em * 0.4),
        ]
    return scene


def picture(record: Record, faces: Faces) -> tuple[Box, Scene]:
    """Upright, as a phone is held."""
    sheet, game, theme = Scoresheet(record.game), record.game, THEME
    across = 1 if len(game.players) <= 3 else 2
    rows = -(-len(game.players) // across) * _ROW
    stage, chart = _PODIUM * sheet.finished, 0 if game.totals_only else _CHART + 12 * len(faces)
    payments = game_payments(sheet)
    money = rows_for(payments, across) * _PAYMENT + 16 * bool(payments)
    page = Box(0, 0, _WIDTH, 2 * _MARGIN + _TITLE + stage + 24 + rows + money + chart)
    top, rest = page.inset(_MARGIN, _MARGIN).cut_top(_TITLE)
    about, headline = top.cut_top(44)
    so_far = trn("After {n} hand", "After {n} hands", sheet.scored_hands)
    words = night.victory(sheet) if sheet.finished else so_far
    name, date = about.cut_left(about.w - 240)
    scene: Scene = [
        text(name, game.title or PRODUCT, 32, theme.soft, SEMIBOLD, "left", least=22),
        text(date, day(record.started), 32, theme.soft, SEMIBOLD, "right"),
        text(headline, words, 92, theme.ink, BOLD, least=30),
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
