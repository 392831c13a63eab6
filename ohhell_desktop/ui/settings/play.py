"""The dialog's section on bidding, trump and the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from ...engine.limits import MAX_CARDS, MAX_FACTOR, MAX_TARGET
from ...engine.trump import MAX_ROTATION, SUITS
from ...text.names import trump_name
from ...text.translate import tr, tr_as
from ..widgets.controls import Choice, spin_box
from ..widgets.layout import holding
from .draft import Draft
from .section import Section

_ACROSS = 4


class PlaySection(Section):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Bidding"), tr("Order, trump and the end"))
        hook = self.bound.check("hook", tr("The hook: the bids may not add up to the cards dealt"))
        self.bound.follow(hook, lambda: hook.setEnabled(draft.rules.bids_in_turn))
        self.show_first(hook)
        hook_from = self.bound.number("hook_from", 1, MAX_CARDS, tr("Every hand"))
        self.option(
            tr("Hook from this many cards"), hook_from, lambda: draft.rules.hooks(MAX_CARDS)
        )
        orders = {
            "dealer-last": tr("The dealer bids last"),
            "dealer-first": tr("The dealer bids first"),
            "together": tr("All at once"),
        }
        self.option(tr("Order"), self.bound.choice("bidding", orders))
        self.option("", self.bound.check("hidden_bids", tr("Hide the bids until all are in")))
        barred = {"none": tr("Any"), "zero": tr("Any but zero"), "all": tr("Any but every trick")}
        self.option(tr("Bids allowed"), self.bound.choice("barred", barred))
        self.option(tr("Who leads"), self._role("leads"))
        lost = self.bound.number("lost_tricks", 0, MAX_CARDS, tr_as("tricks won by nobody", "None"))
        self.option(tr("Tricks that may go to nobody"), lost)
        self._trump_options()
        self._end_options()

    def _role(self, path: str) -> Choice:
        roles = {"left": tr("The player left of the dealer"), "dealer": tr("The dealer")}
        return self.bound.choice(path, roles | {"highest-bidder": tr("The highest bidder")})

    def _end_options(self) -> None:
        draft, bound = self.draft, self.bound
        ends = {
            "ladder": tr("After the last hand"),
            "target": tr("When a total reaches a target"),
            "lives": tr("When one player is left alive"),
        }
        self.option(tr("The game ends"), bound.choice("end", ends))
        self.option(
            tr("The target"),
            bound.number("target", 1, MAX_TARGET),
            lambda: draft.rules.end == "target",
        )
        lives = bound.number("lives", 1, MAX_TARGET)
        self.option(tr("Out after losing this many"), lives, lambda: draft.rules.end == "lives")
        ties = {
            "extra-hand": tr("Play the biggest hand again"),
            "one-card": tr("Play a one-card hand"),
            "most-made": tr("Most bids made wins"),
            "shared": tr("Share the win"),
        }
        self.option(tr("A tie for first"), bound.choice("ties", ties))

    def _suit_box(
        self, value: Callable[[], object], take: Callable[[], object], *more: tuple[str, object]
    ) -> Choice:
        """A box of the suits that these cards have."""
        box = Choice()

        def show() -> None:
            box.offer(
                [*((trump_name(suit), suit) for suit in self.draft.rules.trump.trumps[:-1]), *more]
            )
            box.choose(value())

        self.bound.follow(box, show)
        self.bound.guard(box)
        box.currentIndexChanged.connect(lambda: take())
        return box

    def _trump_options(self) -> None:
        draft = self.draft
        modes = {
            "turned": tr("A card is turned up"),
            "chosen": tr("A player chooses"),
            "rotation": tr("Goes round in order"),
            "always": tr("Always one suit"),
            "never": tr("Never"),
        }
        self.option(tr("Trump"), self.bound.choice("trump.mode", modes))
        self.option(
            tr("Who chooses"),
            self._role("trump.chooser"),
            lambda: draft.rules.trump.mode == "chosen",
        )
        suit: Choice = self._suit_box(
            lambda: draft.rules.trump.suit, lambda: draft.put("trump.suit", suit.value)
        )
        self.option(tr("The suit"), suit, lambda: draft.rules.trump.mode == "always")
        self.option("", self._rotation(), lambda: draft.rules.trump.mode == "rotation")
        last_card = self.bound.check(
            "trump.from_last_card", tr("If no card is left, the last one dealt is trump")
        )
        self.option("", last_card, lambda: draft.rules.trump.mode == "turned")
        for path, text in (
            ("trump.none_in_last", tr("No trump in the last hand")),
            ("trump.none_in_biggest", tr("No trump in the biggest hands")),
        ):
            self.option("", self.bound.check(path, text), lambda: draft.rules.trump.mode != "never")

        self.option(
            tr("A trump multiplies by"), self._factors(), lambda: draft.rules.trump.mode != "never"
        )

    def _factors(self) -> QWidget:
        draft, grid = self.draft, QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        spins = [spin_box(1, MAX_FACTOR, 1) for _ in range(max(map(len, SUITS.values())))]
        for number, spin in enumerate(spins):
            grid.addWidget(spin, *divmod(number, 2))
        holder = holding(grid)

        def read() -> None:
            factors = tuple(spin.value() for spin in spins[: len(SUITS[draft.rules.trump.suits])])
            draft.put("trump.factors", factors if max(factors) > 1 else ())

        def show(spin: QSpinBox, number: int) -> None:
            suits = SUITS[draft.rules.trump.suits]
            spin.setVisible(number < len(suits))
            if number < len(suits):
                name = trump_name(suits[number])
                spin.setPrefix(f"{name} × ")
                spin.setAccessibleName(name)
                spin.setValue(draft.rules.trump.factor(suits[number]))

        for number, spin in enumerate(spins):
            self.bound.follow(spin, partial(show, spin, number))
            self.bound.guard(spin)
            spin.valueChanged.connect(read)
        return holder

    def _rotation(self) -> QWidget:
        """A box for each step of the rotation, and an empty one to add another."""
        draft, grid, boxes = self.draft, QGridLayout(), list[Choice]()
        grid.setContentsMargins(0, 0, 0, 0)
        holder = holding(grid)

        def read() -> None:
            draft.put("trump.rotation", tuple(box.value for box in boxes if box.value))

        def at(step: int) -> object:
            return (*draft.rules.trump.rotation, *[None] * MAX_ROTATION)[step]

        def show() -> None:
            for step, box in enumerate(boxes):
                box.setVisible(step <= len(draft.rules.trump.rotation))

        for step in range(MAX_ROTATION):
            more: list[tuple[str, object]] = [(trump_name("none"), "none"), ("–", None)]
            boxes.append(self._suit_box(partial(at, step), read, *more[: 2 if step else 1]))
            boxes[-1].setAccessibleName(tr("Trump, step {step}", step=step + 1))
            grid.addWidget(boxes[-1], *divmod(step, _ACROSS))
        self.bound.follow(holder, show)
        return holder
