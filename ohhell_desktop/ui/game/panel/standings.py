"""The result panel's list: the players of a game or of a night, and who pays whom."""

from collections.abc import Sequence

from ohhell_desktop.engine.scoresheet import Standing
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.stats.money import Payment, game_payments, winnings
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text import night as words
from ohhell_desktop.text.formats import format_ordinal
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import league_columns
from ohhell_desktop.text.money import format_balance, format_money, pays
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.payments import payment_cards
from ohhell_desktop.ui.drawing.ranking import (
    RankedRow,
    RankingStyle,
    game_rows,
    league_rows,
    ranking,
)
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled

_CAPTIONS, _HEADING, _PAYMENT = 18, 30, 27


class StandingsList(Canvas):
    """The ranked players of a game or of a night, with the payments below them."""

    def __init__(self) -> None:
        super().__init__(self._scene)
        self._lines: Sequence[RankedRow] = ()
        self._headings: tuple[str, str] | None = None
        self._payments: Sequence[Payment[str]] = ()
        self._list_height = 0

    def show_game(self, question: Question) -> None:
        sheet, cents = question.sheet, winnings(question.sheet)

        def money(standing: Standing) -> list[str]:
            return [format_balance(cents[standing.player.id])] if sheet.game.rules.stake else []

        lines = game_rows(sheet, question.faces, money, words.highlight_lines(sheet))
        self._show(tr("Final standings"), None, lines, game_payments(sheet))

    def show_night(self, night: NightStandings, avatars: Avatars) -> None:
        faces = avatars.in_table(each.name for each in night.people)
        points, *others = league_columns("night", staked=night.staked)
        # The note has the other columns in words, but for the money.
        rows, _ = league_rows(
            night.people, faces, [points, others[-1]] if night.staked else [points]
        )
        lines = [
            row._replace(note=words.in_brief(career))
            for row, career in zip(rows, night.people, strict=True)
        ]
        games = trn("{n} finished game", "{n} finished games", night.games)
        self._show(words.title(night), (games, points.heading), lines, night.payments)

    def _show(
        self,
        name: str,
        headings: tuple[str, str] | None,
        lines: Sequence[RankedRow],
        payments: Sequence[Payment[str]],
    ) -> None:
        self._headings, self._lines, self._payments = headings, lines, payments
        roomy = len(lines) < (5 if payments else 7)
        self._list_height = len(lines) * scaled(50 if roomy else 40 if len(lines) < 9 else 36)
        top = scaled(_CAPTIONS) if headings else 0
        money = scaled(_HEADING) + scaled(_PAYMENT) * len(payments) if payments else 0
        self.setFixedHeight(top + self._list_height + money + 6)
        spoken = [" ".join((format_ordinal(e.rank or 1), e.name, *e.figures[::-1])) for e in lines]
        spoken += [f"{pays(*each[:2])} {format_money(each.cents)}" for each in payments]
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(spoken))
        self.refresh()

    def _scene(self, box: Box) -> Scene:
        theme, scene, small = current_theme(), Scene(), scaled(12)
        # Clear of a scroll bar.
        box = box._replace(w=box.w - 3)
        if self._headings:
            top, box = box.cut_top(scaled(_CAPTIONS))
            left, right = top.inset(small / 2).columns(2, 6)
            scene += [
                text(left, self._headings[0], small, theme.soft, align="left", min_size=9),
                text(right, self._headings[1], small, theme.soft, align="right", min_size=9),
            ]
        people, box = box.cut_top(self._list_height)
        scene += ranking(people, self._lines, RankingStyle(theme, scaled(17), small, 9))
        if self._payments:
            heading, box = box.cut_top(6)[1].cut_top(scaled(_HEADING))
            scene.append(text(heading, tr("Who pays whom"), scaled(14), theme.ink, BOLD, "left"))
            scene += payment_cards(self._payments, box, 1, scaled(14), theme)
        return scene
