"""The panel at the end of a game."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...scorekeeping.keeper import Keeper
from ...scorekeeping.question import Question
from ...scorekeeping.tonight import Tonight
from ...text.night import title
from ...text.prompt import Prompt
from ...text.translate import day, tr
from ..drawing.theme import BOLD, scaled
from ..widgets.controls import Label, button, listen
from ..widgets.layout import STRETCH, column, scrolling
from .answers import Answers
from .page import Handout
from .standings import Standings
from .tabs import Tabs


class ResultPanel(QWidget):
    def __init__(
        self,
        keeper: Keeper,
        tonight: Tonight,
        hand_out: Callable[[Handout], None],
        play_again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._keeper, self._tonight = keeper, tonight
        self._autosave = keeper.open_game.autosave
        self.heading = Label(tone="good", size=28, weight=BOLD)
        self.tabs = Tabs(tr("Standings"))
        self.tabs.addTab(tr("This game"))
        self.tabs.addTab(tr("Tonight"))
        self.tabs.currentChanged.connect(self._show_standings)
        self.standings = Standings()
        # A long list scrolls by itself, so that the buttons stay in sight.
        self._list = scrolling(self.standings)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.currentChanged.connect(lambda: self._list.verticalScrollBar().setValue(0))
        listen(self, self._show_standings, tonight.changed)
        open_game = keeper.open_game
        listen(self, lambda: self.tabs.setCurrentIndex(0), open_game.opened, open_game.finished)
        self.alert = Label(tone="wrong")
        self.play_again = button(tr("Play again"), play_again, primary=True)
        ways: dict[Handout, str] = {
            "copy": tr("Copy a picture"),
            "picture": tr("Save a picture"),
            "pdf": tr("PDF"),
            "csv": tr("CSV"),
        }
        handouts = QGridLayout()
        handouts.setSpacing(6)
        for number, (how, words) in enumerate(ways.items()):
            way = button(words, partial(hand_out, how))
            way.setProperty("tight", True)
            handouts.addWidget(way, *divmod(number, 2))
        self._saved = Label(tone="good", size=12)
        listen(self, self._say_if_saved, keeper.open_game.saving_changed)
        self.news = Label(tone="news")
        self.answers = Answers(keeper.take)
        self._above, self._hint = Label(tone="soft"), Label(tone="soft", size=12)
        top = column(self._above, self.heading, self._saved, gap=0)
        parts = self.answers, self.play_again, handouts, self.alert, self.news
        layout = column(top, self.tabs, self._list, *parts, STRETCH, self._hint, gap=10, margin=16)
        layout.setStretchFactor(self._list, 1000)
        self.setLayout(layout)

    def show_result(self, asked: Question, prompt: Prompt, started: date) -> None:
        self._say_if_saved()
        self._above.say(
            tr("Played on {day}", day=day(started)) if asked.locked else tr("Game over")
        )
        locked = tr("This game is locked, so that no stray key can change it.")
        self._hint.say(
            locked if asked.locked else tr("Click any number on the sheet to correct it.")
        )
        self.answers.show_answers(asked, asked.offers)
        self.news.say_or_hide(prompt.news)
        self.heading.say(prompt.heading)
        self.alert.say_or_hide(prompt.alert)
        self._show_standings()
        self.show()

    def _show_standings(self) -> None:
        if (asked := self._keeper.question) is None or asked.hand is not None:
            return
        night = self._tonight.night
        self.tabs.setVisible(night is not None)
        if night:
            self.tabs.setTabText(1, title(night))
        if night and self.tabs.currentIndex():
            self.standings.show_night(night, asked.looks)
        else:
            self.standings.show_game(asked)
        self._list.setMinimumHeight(min(self.standings.height(), scaled(160)))
        self._list.setMaximumHeight(self.standings.height())

    def _say_if_saved(self) -> None:
        """If it is not, a banner says so."""
        self._saved.say_or_hide(tr("✓ The game is saved in History.") * self._autosave.safe)
