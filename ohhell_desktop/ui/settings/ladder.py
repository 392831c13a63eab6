"""The dialog's section on the hands: a shape, and a picture in which each hand can be changed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from ohhell_desktop.engine.ladder import HAND_KINDS, HandKind, Ladder, LadderShape, Rung, Top
from ohhell_desktop.engine.limits import MAX_HANDS
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import kind_name, kind_sentence
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, caption, link, link_to_show
from ohhell_desktop.ui.widgets.ladder_picture import LadderPicker, LadderPicture
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, container, row

from .draft import Draft
from .section import ControlBinder, Section


def _sizes(draft: Draft, chosen: int) -> dict[Top, str]:
    """The hands that can be dealt. One `chosen` for a smaller table stays until it is changed."""
    return {n: play.cards(n) for n in sorted({*range(1, draft.most_cards + 1), chosen})}


class LadderSection(Section):
    """The hands of a new game. Those of a game in play are only shown."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Hands"))
        picture = LadderPicture() if draft.dealt else LadderPicker()
        self.binder.follow(picture, lambda: picture.show_ladder(draft.rungs(), draft.most_cards))
        if not isinstance(picture, LadderPicker):
            hint = Label(tr("To change the hands to come, use the Table menu."), "soft")
            self.body.addLayout(column(picture, hint, gap=6))
            return
        example = tr("Such as 7..1..7, or 5, 5, 3, 1")
        typed = self.binder.text("ladder.typed", tr("Type your own"), example)
        top = self._shape_and_top(typed)
        self.body.addLayout(column(top, typed, picture, HandEditor(self.binder, picture), gap=6))

    def _shape_and_top(self, typed: QLineEdit) -> QHBoxLayout:
        draft, binder = self.draft, self.binder
        shape = binder.box(
            tr("Shape of the ladder"),
            self._shapes,
            lambda: None if draft.rules.ladder.typed else draft.rules.ladder.shape,
            lambda shape: draft.put("ladder", replace(draft.rules.ladder, shape=shape, typed="")),
        )
        shape.setMinimumWidth(0)
        top = binder.choice("ladder.top", tr("Biggest hand"), self._tops)
        biggest = container(row(caption(top.accessibleName(), top), top))
        binder.show_while(biggest, lambda: not draft.rules.ladder.typed)
        cut = link(tr("Deal smaller hands"), partial(draft.put, "ladder.cut", True))
        binder.show_while(cut, lambda: any(r.cards > draft.most_cards for r in draft.rungs()))
        return row(shape, biggest, cut, STRETCH, link_to_show(tr("Type the hands"), typed), gap=12)

    def _shapes(self) -> dict[LadderShape | None, str]:
        shapes: dict[LadderShape | None, str] = {
            "down-up": tr("Down, then up"),
            "up-down": tr("Up, then down"),
            "down": tr("Down only"),
            "up": tr("Up only"),
        }
        typed = self.draft.rules.ladder.typed
        return {None: tr("As in the picture"), **shapes} if typed else shapes

    def _tops(self) -> dict[Top, str]:
        draft, now = self.draft, self.draft.rules.ladder.top
        standard = Ladder().rungs(draft.players, draft.rules.deck.size(draft.players))[0].cards
        tops: dict[Top, str] = {
            # Translators: {cards} is such as "10 cards".
            "standard": tr("{cards}, the usual", cards=play.cards(standard)),
            "max": tr("{cards}, all the deck allows", cards=play.cards(draft.most_cards)),
        }
        return {**tops, **_sizes(draft, now if isinstance(now, int) else 1)}


class HandEditor(QWidget):
    """The line under the ladder's picture, which changes the hand that is picked there."""

    def __init__(self, binder: ControlBinder, picture: LadderPicker) -> None:
        super().__init__()
        self._draft, self._picture = binder.draft, picture
        self._number, self._about = Label(weight=SEMIBOLD, wrap=False), Label(tone="soft")
        cards = binder.box(
            tr("Cards"),
            lambda: _sizes(self._draft, self._rung.cards),
            lambda: self._rung.cards,
            lambda cards: self._change(lambda rung: [rung._replace(cards=cards)]),
        )
        kind = binder.box(
            tr("Kind of hand"),
            self._kinds,
            lambda: self._rung.kinds,
            lambda kinds: self._change(lambda rung: [rung._replace(kinds=kinds)]),
        )
        self._add = link(tr("Add a hand"), self._add_after)
        self._remove = link(tr("Remove it"), partial(self._change, lambda rung: []))
        self._controls = container(row(self._number, cards, kind, self._add, self._remove))
        self.setLayout(row(self._controls, Grow(self._about), gap=12))
        # So that nothing moves when the first hand is picked.
        self.setMinimumHeight(scaled(30))
        binder.follow(self, self._show)
        picture.picked_changed.connect(self._draft.refresh)

    @property
    def _rung(self) -> Rung:
        rungs, index = self._draft.rungs(), self._picture.picked
        return Rung(1) if index is None else rungs[index]

    def _kinds(self) -> dict[tuple[HandKind, ...], str]:
        # Typing can give a hand several kinds.
        listed = (), *((kind,) for kind in HAND_KINDS), self._rung.kinds
        return {kinds: ", ".join(map(kind_name, kinds)) or tr("Ordinary") for kinds in listed}

    def _show(self) -> None:
        index, count = self._picture.picked, len(self._draft.rungs())
        self._controls.setVisible(index is not None)
        self._number.set_text(tr("Hand {hand}", hand=(index or 0) + 1))
        meaning = " ".join(map(kind_sentence, self._rung.kinds))
        self._about.set_text(tr("Click a hand to change it.") if index is None else meaning)
        self._add.setEnabled(count < MAX_HANDS)
        self._remove.setEnabled(count > 1)

    def _change(self, replacement: Callable[[Rung], list[Rung]]) -> None:
        draft, index = self._draft, self._picture.picked or 0
        rungs, rules = list(draft.rungs()), draft.rules
        rungs[index : index + 1] = replacement(rungs[index])
        deck = rules.deck.size(draft.players)
        draft.put("ladder", rules.ladder.with_rungs(rungs, draft.players, deck))

    def _add_after(self) -> None:
        self._change(lambda rung: [rung, Rung(rung.cards)])
        self._picture.pick((self._picture.picked or 0) + 1)
