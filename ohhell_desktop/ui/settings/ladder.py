"""The dialog's section on the ladder and the deck."""

from typing import cast

from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.ladder import Top
from ohhell_desktop.engine.limits import MAX_CARDS, MAX_PACK_SIZE, MAX_PACKS
from ohhell_desktop.engine.trump import Suits
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.names import suit_set_names
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, caption
from ohhell_desktop.ui.widgets.ladder_picture import LadderPicture
from ohhell_desktop.ui.widgets.layout import container, row

from .draft import Draft
from .section import Section


class LadderSection(Section):
    """The options for the hands and the deck."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Hands"), tr("Ladder and deck"))
        self.picture = LadderPicture()
        self.binder.follow(self.picture, self._draw)
        if draft.dealt:
            self.unfold.hide()
            self.show_first(self.picture)
            self.show_first(Label(tr("To change the hands to come, use the Table menu."), "soft"))
            return
        self.show_first(self._shape_and_top())
        typed = Label(tone="soft")
        self.binder.follow(typed, lambda: typed.set_text_or_hide(draft.rules.ladder.typed))
        self.show_first(typed)
        self.show_first(self.picture)
        self._further_options()

    def _draw(self) -> None:
        draft = self.draft
        self.picture.show_ladder(draft.rungs(), draft.rules.deck.most_each(draft.players))

    def _shape_and_top(self) -> QWidget:
        draft = self.draft
        shapes = {
            "down-up": tr("Down, then up"),
            "up-down": tr("Up, then down"),
            "down": tr("Down only"),
            "up": tr("Up only"),
        }
        shape = self.binder.choice("ladder.shape", shapes)
        shape.setAccessibleName(tr("Shape of the ladder"))
        tops: dict[Top, str] = {"standard": tr("Standard"), "max": tr("All the deck allows")}
        tops |= {cards: play.cards(cards) for cards in range(1, MAX_CARDS + 1)}
        top = self.binder.choice("ladder.top", tops)
        layout = row(shape, caption(tr("Biggest hand"), top), top, gap=12)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        both = container(layout)
        self.binder.follow(both, lambda: both.setHidden(bool(draft.rules.ladder.typed)))
        return both

    def _further_options(self) -> None:
        draft = self.draft

        def shaped() -> bool:
            return not draft.rules.ladder.typed

        hint = tr("Such as 12..9..12, or 1xP forehead, 2..max (P is players)")
        self.option(tr("Type your own"), self.binder.text("ladder.typed", hint))
        cut = self.binder.check("ladder.cut", tr("Deal fewer cards if the deck is too small"))
        self.option("", cut)
        suits = ComboBox((words, suits) for suits, words in suit_set_names().items())
        self.binder.follow(suits, lambda: suits.choose(draft.rules.trump.suits))
        self.binder.guard(suits)
        suits.currentIndexChanged.connect(
            lambda: draft.put("trump", draft.rules.trump.with_suits(cast(Suits, suits.value)))
        )
        self.option(tr("Suits"), suits)
        decks = {n: trn("{n} deck", "{n} decks", n) for n in range(1, MAX_PACKS + 1)}
        self.option(tr("Decks"), self.binder.choice("deck.packs", decks))
        size = self.binder.number("deck.pack_size", 2, MAX_PACK_SIZE)
        self.option(tr("Cards in a deck"), size, lambda: not draft.rules.deck.per_player)
        per_player = self.binder.number("deck.per_player", 0, MAX_CARDS, tr("No, the whole deck"))
        self.option(tr("Strip to cards a player"), per_player)
        evened = self.binder.check(
            "deck.evened", tr("Take out four cards if the rest go round evenly")
        )
        self.option("", evened, lambda: not draft.rules.deck.per_player)
        turns = {"once": tr("Once"), "twice": tr("Twice"), "per-player": tr("Once for each player")}
        turn = self.binder.choice("ladder.turn", turns)
        self.option(
            tr("Play the turning hand"), turn, lambda: shaped() and "-" in draft.get("ladder.shape")
        )
        self.option(tr("Smallest hand"), self.binder.number("ladder.bottom", 1, MAX_CARDS), shaped)
        self.option(tr("In steps of"), self.binder.number("ladder.step", 1, MAX_CARDS), shaped)
        ends = self.binder.check(
            "ladder.ends_per_player", tr("First and last hand once for each player")
        )
        self.option("", ends, shaped)
