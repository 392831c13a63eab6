"""The chosen game at a glance, beside a list."""

from PySide6.QtWidgets import QFrame

from ...engine.game import Record
from ...engine.money import winnings
from ...engine.scoresheet import Scoresheet
from ...problems import Problem
from ...scorekeeping.archive import Archive
from ...scorekeeping.looks import Faces, Looks
from ...text import night, play
from ...text.money import balance
from ...text.refusals import explain
from ...text.translate import day, minus, ordinal, tr, trn
from ..drawing.canvas import Canvas
from ..drawing.chart import race_chart
from ..drawing.faces import portrait
from ..drawing.scene import Box, Scene, Shape, short_names, text, width_of
from ..drawing.theme import BOLD, SEMIBOLD, current_theme, scaled
from ..widgets.controls import Label
from ..widgets.layout import column


def _standings(sheet: Scoresheet, faces: Faces, box: Box, em: int) -> Scene:
    theme, scene = current_theme(), Scene()
    height = box.h / len(sheet.standings)
    staked = sheet.finished and sheet.game.rules.stake
    money = {who: balance(cents) for who, cents in winnings(sheet).items()} if staked else {}
    for_money = max((width_of(each, em * 0.9) + em * 0.4 for each in money.values()), default=0)
    room = box.w - em * 8.8 - for_money
    names = short_names([each.player.name for each in sheet.standings], em, SEMIBOLD, room)
    for (player, total, rank, _), name in zip(sheet.standings, names, strict=True):
        line, box = box.cut_top(height)
        place, rest = line.inset(em * 0.5).cut_left(em * 2.4)
        disc, rest = rest.cut_left(em * 2.3)
        who, rest = rest.cut_left(room)
        paid, figure = rest.cut_left(for_money)
        if sheet.leads(player.id):
            scene.append(Shape(line.inset(0, 1), theme.now, em * 0.5))
        if sheet.scored_hands:
            scene.append(text(place, ordinal(rank), em * 0.85, theme.soft, SEMIBOLD, "left"))
        side = min(em * 1.8, height - 2)
        scene += [
            *portrait(disc.cut_left(side)[0].square(side), faces[player.id], theme),
            text(who, name, em, theme.ink, SEMIBOLD, "left"),
            text(figure, minus(total), em * 1.1, theme.ink, BOLD, "right", least=em * 0.6),
        ]
        if money:
            scene.append(text(paid, money[player.id], em * 0.9, theme.soft, align="right"))
    return scene


class Preview(QFrame):
    def __init__(self, archive: Archive, looks: Looks) -> None:
        super().__init__()
        self._archive, self._looks = archive, looks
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
        except Problem as problem:
            about = explain(problem)
        self._headline.say(headline)
        self._about.say(about)
        self._canvas.setAccessibleDescription(play.standings(self._shown[0]) if self._shown else "")
        self._canvas.refresh()

    def _take(self, record: Record) -> tuple[str, str]:
        sheet = Scoresheet(record.game)
        self._shown = sheet, self._looks.of_past_game(record.game)
        so_far = trn("After {n} hand", "After {n} hands", sheet.scored_hands)
        about = " · ".join(filter(None, (day(record.started), record.game.title)))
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
