"""The entry panel: whose turn it is, what is wanted, and a button for every answer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import FIELD_OFFERS, Offer, Question
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import kinds_of
from ohhell_desktop.text.prompt import Prompt, key_hint, trump_prompt, wager_caption
from ohhell_desktop.text.rules import goal, rules_in_brief
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, link, set_style_property
from ohhell_desktop.ui.widgets.layout import STRETCH, bring_into_view, column

from .answers import AnswerButtons, BonusButtons
from .buttons import NumberPad, Roster, SuitPad


class _Line(Label):
    """A label that is a set number of lines high, so that the buttons below it never move."""

    def __init__(self, lines: int, tone: str = "", size: int = 14, weight: int = 400) -> None:
        super().__init__("", tone, size, weight, wrap=lines > 1)
        self._lines = lines
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fit(self, words: str, width: int) -> None:
        metrics = self.fontMetrics()
        self.setFixedHeight(metrics.lineSpacing() * self._lines + 2)
        room = width if self._lines == 1 else int(width * self._lines * 0.85)
        shown = metrics.elidedText(words, Qt.TextElideMode.ElideMiddle, room)
        self.setText(shown) if self._lines == 1 else self.set_text(shown)


class EntryPanel(QWidget):
    """The panel that asks for the next entry.

    What moves about stands between the numbers and the players, which stay where they are. The
    buttons for entries keep their room while they are idle, so that no other takes their place.
    """

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self.about = _Line(1, "soft")
        self.cards = _Line(1, size=28, weight=BOLD)
        self.trump = _Line(1, "soft")
        self.suits = SuitPad(keeper.trump)
        self.heading = _Line(1, size=24, weight=BOLD)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.heading.setProperty("part", "")
        self.detail = _Line(2, "soft")
        self.numbers = NumberPad(keeper.number)
        self.answers, self.remedies = AnswerButtons(keeper.take), AnswerButtons(keeper.take)
        self.whose, self.figures = Label(weight=SEMIBOLD), AnswerButtons(keeper.take)
        self.bonuses = BonusButtons(keeper.take)
        self.alert = Label(tone="wrong", weight=SEMIBOLD)
        self.news = Label(tone="news")
        self.repairs = AnswerButtons(keeper.take)
        self._more = link(tr("Other ways to mend it"), self._offer_repairs)
        self._question: Question | None = None
        self._repairing = False
        self.leads = _Line(1, "soft")
        self.roster = Roster(keeper.pick)
        self.hint = Label(tone="soft", size=12)
        hand = column(self.about, self.cards, self.trump, self.suits, gap=2)
        turn = column(self.heading, self.detail, gap=3)
        points = self.bonuses, self.whose, self.figures
        remedies = self.remedies, self._more, self.repairs
        entries = self.answers, self.numbers, *points, self.alert, self.news, *remedies
        players = column(self.leads, self.roster, gap=2)
        parts = hand, turn, *entries, STRETCH, players, self.hint
        self.setLayout(column(*parts, margin=(16, 10, 16, 8)))

    def show_turn(
        self, question: Question, index: int, prompt: Prompt, width: int, ends: str
    ) -> None:
        game, offers = question.sheet.game, question.offers
        hand, width = game.hands[index], width - scaled(34)
        # Of a hand of points only, there may be nothing more to know.
        bare = hand.as_written and not (hand.cards or hand.trump)
        about = _joined(play.hand_number(game, index), play.deals(game, hand))
        self.about.fit(tr("Final scores only") if game.totals_only else about, width)
        self.cards.fit(_joined(play.cards(hand.cards) if hand.cards else "", kinds_of(hand)), width)
        self.cards.setVisible(not bare)
        self.trump.fit(trump_prompt(game, hand), width)
        self.trump.setVisible(not bare)
        self.suits.show_trump(game.rules.trump.trumps, hand.trump, fixed=not question.trumps)
        # Where the rules never let the keeper choose, the room is better used below.
        self.suits.setVisible(game.rules.trump.mode not in ("always", "never") and not bare)
        part = question.cell.part if question.cell and not question.typing else ""
        # It stands on gold for a bid, and on green for tricks.
        set_style_property(self.heading, "part", part)
        self.heading.fit(prompt.heading, width - scaled(16))
        self.detail.fit(prompt.detail, width)
        chosen = game.number(question.cell) if question.cell and not question.typing else None
        highest = question.numbers[-1] if question.cell else hand.cards
        # A tie's extra hand may have fewer numbers, and Share the win must not move up to them.
        self.numbers.setMinimumHeight(self.numbers.height() if question.sheet.tied else 0)
        self.numbers.setEnabled(question.cell is not None)
        self.numbers.show_numbers(highest, question.struck, chosen, part == "tricks")
        first = [Offer.MINUS, Offer.TAKE_TYPED] if question.typing else question.results
        idle = {*first} - {*offers}
        self.answers.show_answers(question, first, idle, () if Offer.MADE in offers else idle)
        self.bonuses.show_bonuses(question)
        self.whose.set_text_or_hide(wager_caption(question))
        self.figures.show_answers(question, question.points_answers("wager", "points"))
        self.alert.set_text_or_hide(prompt.alert)
        self.news.set_text_or_hide(prompt.news)
        repairs = question.repairs
        self._show_repairs(question)
        remedies = [offer for offer in offers if offer not in (*first, *FIELD_OFFERS, *repairs)]
        self.remedies.show_answers(question, remedies)
        if remedies:
            bring_into_view(self.remedies)
        self.leads.fit(_joined(play.leads(game, hand), goal(game.rules) or ends), width)
        self.roster.show_players(question, hand)
        rules = "" if hand.as_written else rules_in_brief(game.rules)
        self.hint.set_text(f"{key_hint(question)}\n{rules}")
        self.show()

    def _show_repairs(self, question: Question) -> None:
        if not self._question or question.place != self._question.place or not question.repairs:
            self._repairing = False
        self._question = question
        self._more.setVisible(bool(question.repairs))
        self.repairs.show_answers(question, question.repairs if self._repairing else [])

    def _offer_repairs(self) -> None:
        if self._question:
            self._repairing = not self._repairing
            self._show_repairs(self._question)
            bring_into_view(self.repairs)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
