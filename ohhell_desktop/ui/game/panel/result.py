"""The panel at the end of a game."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QSizePolicy, QWidget

from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import FIELD_OFFERS, Question
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.money import Payment, game_payments
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text import results as words
from ohhell_desktop.text.formats import format_date, format_ordinal
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.league import league_columns
from ohhell_desktop.text.money import format_money, pays
from ohhell_desktop.text.prompt import Prompt
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.payments import payment_cards
from ohhell_desktop.ui.drawing.ranking import (
    RankedRow,
    RankingStyle,
    game_rows,
    league_rows,
    money_figures,
    ranking,
)
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import Label, TabBar, button, listen
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, grid, scroll_area

from .answers import AnswerButtons, BonusButtons

OutputFormat = Literal["copy", "picture", "pdf", "csv"]
_CAPTIONS, _HEADING, _PAYMENT = 18, 30, 27


class StandingsList(Canvas):
    """The ranked players of a game or of a night, with the payments below them."""

    def show_game(self, question: Question) -> None:
        sheet = question.sheet
        lines = game_rows(sheet, question.faces, money_figures(sheet), words.highlight_lines(sheet))
        self._show(tr("Final standings"), (), lines, game_payments(sheet))

    def show_night(self, night: NightStandings, avatars: Avatars) -> None:
        faces = avatars.in_table(each.name for each in night.people)
        points, *others = league_columns("night", staked=night.staked)
        # The note has the other columns in words, but for the money.
        columns = [points, others[-1]] if night.staked else [points]
        rows, _ = league_rows(night.people, faces, columns)
        lines = [
            row._replace(note=words.in_brief(career))
            for row, career in zip(rows, night.people, strict=True)
        ]
        games = trn("{n} finished game", "{n} finished games", night.games)
        self._show(words.title(night), (games, points.heading), lines, night.payments)

    def _show(
        self,
        name: str,
        headings: Sequence[str],
        lines: Sequence[RankedRow],
        payments: Sequence[Payment[str]],
    ) -> None:
        roomy = len(lines) < (5 if payments else 7)
        height = len(lines) * scaled(50 if roomy else 40 if len(lines) < 9 else 36)
        above = scaled(_CAPTIONS) if headings else 0
        money = scaled(_HEADING) + scaled(_PAYMENT) * len(payments) if payments else 0

        def lay_out(box: Box) -> Scene:
            theme, scene, small = current_theme(), Scene(), scaled(12)
            # Clear of a scroll bar.
            top, box = box._replace(w=box.w - 3).cut_top(above)
            if headings:
                left, right = top.inset(small / 2).columns(2, 6)
                scene.append(text(left, headings[0], small, theme.soft, align="left", min_size=9))
                scene.append(text(right, headings[1], small, theme.soft, align="right", min_size=9))
            people, box = box.cut_top(height)
            scene += ranking(people, lines, RankingStyle(theme, scaled(17), small, 9))
            if payments:
                title, box = box.cut_top(6)[1].cut_top(scaled(_HEADING))
                scene.append(text(title, tr("Who pays whom"), scaled(14), theme.ink, BOLD, "left"))
            return scene + payment_cards(payments, box, 1, scaled(14), theme)

        spoken = [" ".join((format_ordinal(e.rank or 1), e.name, *e.figures[::-1])) for e in lines]
        spoken += [f"{pays(*each[:2])} {format_money(each.cents)}" for each in payments]
        self.setAccessibleName(name)
        self.setFixedHeight(above + height + money + 6)
        self.draw(lay_out, "\n".join(spoken))


class ResultPanel(QWidget):
    """The winner, the standings, and the buttons to play again or send the result."""

    def __init__(
        self,
        keeper: Keeper,
        tonight: Tonight,
        export_as: Callable[[OutputFormat], None],
        play_again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._keeper, self._tonight = keeper, tonight
        self.heading = Label(tone="good", size=28, weight=BOLD)
        self.tabs = TabBar(tr("Standings"))
        self.tabs.addTab(tr("This game"))
        self.tabs.addTab(tr("Tonight"))
        self.tabs.currentChanged.connect(self._show_standings)
        self.standings = StandingsList()
        # A long list scrolls by itself, so that the buttons stay in sight.
        self._list = scroll_area(self.standings)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.currentChanged.connect(lambda: self._list.verticalScrollBar().setValue(0))
        listen(self, self._show_standings, tonight.changed, tonight.tables_changed)
        open_game = keeper.open_game
        listen(self, lambda: self.tabs.setCurrentIndex(0), open_game.opened, open_game.finished)
        self.alert = Label(tone="wrong")
        self.play_again = button(tr("Play again"), play_again, primary=True)
        ways: dict[OutputFormat, str] = {
            "copy": tr("Copy a picture"),
            "picture": tr("Save a picture"),
            "pdf": tr("PDF"),
            "csv": tr("CSV"),
        }
        senders = [button(name, partial(export_as, how)) for how, name in ways.items()]
        for each in senders:
            each.setProperty("tight", True)
        handouts = grid(senders, across=2)
        self._saved = Label(tone="good", size=12)
        listen(self, self._say_if_saved, keeper.open_game.saving_changed)
        self.news = Label(tone="news")
        self.answers, self._bonuses = AnswerButtons(keeper.take), BonusButtons(keeper.take)
        self._above, self._hint = Label(tone="soft"), Label(tone="soft", size=12)
        top = column(self._above, self.heading, self._saved, gap=0)
        # The buttons stand at the foot, far from where the game's last entry was clicked.
        parts = self.alert, self.news, self._bonuses, self.answers, handouts, self.play_again
        middle = self.tabs, Grow(self._list, 1000), STRETCH
        self.setLayout(column(top, *middle, *parts, self._hint, gap=10, margin=16))

    def show_result(self, question: Question, prompt: Prompt, night: date | None) -> None:
        self._say_if_saved()
        played = tr("Played on {day}", day=format_date(night))
        self._above.set_text(played if question.locked and night else tr("Game over"))
        if question.locked:
            self._hint.set_text(tr("This game is locked, so that no stray key can change it."))
        else:
            self._hint.set_text(tr("Click any number on the sheet to correct it."))
        self._bonuses.show_bonuses(question)
        self.answers.show_answers(question, [o for o in question.offers if o not in FIELD_OFFERS])
        self.news.set_text_or_hide(prompt.news)
        self.heading.set_text(prompt.heading)
        self.alert.set_text_or_hide(prompt.alert)
        self._show_standings()
        self.show()

    @property
    def night_shown(self) -> NightStandings | None:
        """The night's standings, while they are the ones on show."""
        return self._tonight.night if self.isVisible() and self.tabs.currentIndex() else None

    def _show_standings(self) -> None:
        if (question := self._keeper.question) is None or question.hand is not None:
            return
        night, room = self._tonight.night, self._tonight.room
        # In a night at several tables, the next game is the next round's.
        self.play_again.setVisible(not (room and room.open_table and room.stage != "over"))
        self.tabs.setVisible(night is not None)
        if night:
            self.tabs.setTabText(1, words.title(night))
        if night and self.tabs.currentIndex():
            self.standings.show_night(night, question.avatars)
        else:
            self.standings.show_game(question)
        self._list.setMinimumHeight(min(self.standings.height(), scaled(160)))
        self._list.setMaximumHeight(self.standings.height())

    def _say_if_saved(self) -> None:
        """Say that the game is saved, if it is. If it is not, a banner says so."""
        safe = self._keeper.open_game.saving.safe
        self._saved.set_text_or_hide(tr("✓ The game is saved in History.") if safe else "")
