"""The end panel's list: the players of a game or of a night, and who pays whom."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.money import winnings
from ...scorekeeping.looks import Face, Looks
from ...scorekeeping.question import Question
from ...stats.highlights import Deed, highlights
from ...stats.payments import Payment, game_payments
from ...stats.tonight import Night
from ...text import night as words
from ...text.league import league_points
from ...text.money import amount, balance, pays
from ...text.translate import minus, ordinal, tr, trn
from ..drawing.canvas import Canvas
from ..drawing.faces import portrait
from ..drawing.payments import payment_cards
from ..drawing.scene import Box, Scene, line_under, short_names, text, width_of
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD, current_theme, scaled

_HEADING, _PAYMENT = 30, 27


class _Line(NamedTuple):
    rank: int
    name: str
    face: Face
    money: str
    figure: str
    under: str


class Standings(Canvas):
    def __init__(self) -> None:
        super().__init__(self._scene)
        self._lines: Sequence[_Line] = ()
        self._headings: tuple[str, str] | None = None
        self._payments: Sequence[Payment[str]] = ()

    def show_game(self, asked: Question) -> None:
        sheet, cents, feats = asked.sheet, winnings(asked.sheet), highlights(asked.sheet)
        lines = [
            _Line(
                rank,
                player.name,
                asked.faces[player.id],
                balance(cents[player.id]) if sheet.game.rules.stake else "",
                minus(total),
                # The total stands beside it already.
                "" if feats[player.id].deed is Deed.TOTAL else words.highlight(feats[player.id]),
            )
            for player, total, rank, _ in sheet.standings
        ]
        self._show(tr("Final standings"), None, lines, game_payments(sheet))

    def show_night(self, night: Night, looks: Looks) -> None:
        faces = looks.in_table(each.name for each in night.people)
        lines = [
            _Line(
                each.rank,
                each.name,
                faces[each.name],
                balance(each.money) if night.staked else "",
                league_points(each.league_points),
                words.in_brief(each),
            )
            for each in night.people
        ]
        games = trn("{n} finished game", "{n} finished games", night.games)
        self._show(words.title(night), (games, tr("League points")), lines, night.payments)

    def _show(
        self,
        name: str,
        headings: tuple[str, str] | None,
        lines: Sequence[_Line],
        payments: Sequence[Payment[str]],
    ) -> None:
        self._headings, self._lines, self._payments = headings, lines, payments
        money = scaled(_HEADING) + scaled(_PAYMENT) * len(payments) if payments else 0
        self.setFixedHeight(self._top + self._line_height * len(lines) + money + 6)
        spoken = [f"{ordinal(e.rank)} {e.name} {e.figure} {e.money}".strip() for e in lines]
        spoken += [f"{pays(payer, payee)} {amount(cents)}" for payer, payee, cents in payments]
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(spoken))
        self.refresh()

    @property
    def _top(self) -> int:
        return scaled(18) if self._headings else 0

    @property
    def _line_height(self) -> int:
        roomy = len(self._lines) < (5 if self._payments else 7)
        return scaled(50 if roomy else 40 if len(self._lines) < 9 else 35)

    def _scene(self, box: Box) -> Scene:
        theme, scene, small = current_theme(), Scene(), scaled(12)
        # Clear of a scroll bar.
        top, box = box.cut_left(box.w - 3)[0].cut_top(self._top)
        if self._headings:
            left, right = top.columns(2, 6)
            scene += [
                text(left, self._headings[0], small, theme.soft, align="left", least=9),
                text(right, self._headings[1], small, theme.soft, align="right", least=9),
            ]
        people, box = box.cut_top(self._line_height * len(self._lines))
        scene += self._people(people) if self._lines else []
        if self._payments:
            heading, box = box.cut_top(6)[1].cut_top(scaled(_HEADING))
            scene.append(text(heading, tr("Who pays whom"), scaled(14), theme.ink, BOLD, "left"))
            scene += payment_cards(self._payments, box, 1, scaled(14), theme)
        return scene

    def _people(self, box: Box) -> Scene:
        theme, scene, height, lines = current_theme(), Scene(), self._line_height, self._lines
        size, small = min(scaled(17), height * 0.42), min(scaled(13), height * 0.35)
        side, gap = height * 0.68, scaled(8)
        figures = min(scaled(64), max(width_of(e.figure, size, SEMIBOLD) for e in lines) + gap)
        money = min(scaled(76), max(width_of(e.money, small) for e in lines) + gap / 2)
        room = box.w - side - gap - scaled(34) - money - figures
        names = short_names([each.name for each in lines], size, BOLD, room - 1)
        for each, short in zip(lines, names, strict=True):
            line, box = box.cut_top(height)
            disc, rest = line.cut_left(side + gap)
            first, under = rest.inset(0, height * 0.06).cut_top(height * 0.48)
            place, rest = (first if each.under else rest).cut_left(scaled(34))
            name, rest = rest.cut_left(room)
            won, figure = rest.cut_left(money)
            scene += [
                *portrait(disc.cut_left(side)[0].square(side), each.face, theme),
                text(place, ordinal(each.rank), small, theme.soft, align="left", least=9),
                text(name, short, size, theme.ink, BOLD if each.rank == 1 else REGULAR, "left"),
                text(figure, each.figure, size, theme.ink, SEMIBOLD, "right", least=10),
                text(under, each.under, small, theme.soft, align="left", least=10),
                line_under(line, theme.rule),
            ]
            if each.money:
                scene.append(text(won, each.money, small, theme.soft, align="right", least=8))
        return scene
