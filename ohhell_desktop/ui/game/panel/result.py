"""The panel at the end of a game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import FIELD_OFFERS, Question
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.night import title
from ohhell_desktop.text.prompt import Prompt
from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, TabBar, button, listen
from ohhell_desktop.ui.widgets.layout import STRETCH, column, scroll_area

from .answers import AnswerButtons, BonusButtons
from .standings import StandingsList

OutputFormat = Literal["copy", "picture", "pdf", "csv"]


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
        handouts = QGridLayout()
        handouts.setSpacing(6)
        for number, (how, words) in enumerate(ways.items()):
            way = button(words, partial(export_as, how))
            way.setProperty("tight", True)
            handouts.addWidget(way, *divmod(number, 2))
        self._saved = Label(tone="good", size=12)
        listen(self, self._say_if_saved, keeper.open_game.saving_changed)
        self.news = Label(tone="news")
        self.answers, self._bonuses = AnswerButtons(keeper.take), BonusButtons(keeper.take)
        self._above, self._hint = Label(tone="soft"), Label(tone="soft", size=12)
        top = column(self._above, self.heading, self._saved, gap=0)
        # The buttons stand at the foot, far from where the game's last entry was clicked.
        parts = self.alert, self.news, self._bonuses, self.answers, handouts, self.play_again
        layout = column(top, self.tabs, self._list, STRETCH, *parts, self._hint, gap=10, margin=16)
        layout.setStretchFactor(self._list, 1000)
        self.setLayout(layout)

    def show_result(self, question: Question, prompt: Prompt, night: date | None) -> None:
        self._say_if_saved()
        self._above.set_text(
            tr("Played on {day}", day=format_date(night))
            if question.locked and night
            else tr("Game over")
        )
        locked = tr("This game is locked, so that no stray key can change it.")
        self._hint.set_text(
            locked if question.locked else tr("Click any number on the sheet to correct it.")
        )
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
            self.tabs.setTabText(1, title(night))
        if night and self.tabs.currentIndex():
            self.standings.show_night(night, question.avatars)
        else:
            self.standings.show_game(question)
        self._list.setMinimumHeight(min(self.standings.height(), scaled(160)))
        self._list.setMaximumHeight(self.standings.height())

    def _say_if_saved(self) -> None:
        """Say that the game is saved, if it is. If it is not, a banner says so."""
        self._saved.set_text_or_hide(
            tr("✓ The game is saved in History.") if self._keeper.open_game.saving.safe else ""
        )
