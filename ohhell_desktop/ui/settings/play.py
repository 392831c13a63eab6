"""The dialog's section on bidding, trump and the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from ohhell_desktop.engine.limits import MAX_CARDS, MAX_FACTOR, MAX_TARGET
from ohhell_desktop.engine.trump import MAX_ROTATION, SUITS
from ohhell_desktop.text.i18n import tr, tr_as
from ohhell_desktop.text.names import trump_name
from ohhell_desktop.ui.widgets.controls import ComboBox, spin_box
from ohhell_desktop.ui.widgets.layout import container

from .draft import Draft
from .section import Section

_ACROSS = 4


class PlaySection(Section):
    """The options for bidding, trump and the end of the game."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Bidding"), tr("Order, trump and the end"))
        hook = self.binder.check("hook", tr("The hook: the bids may not add up to the cards dealt"))
        self.binder.follow(hook, lambda: hook.setEnabled(draft.rules.bids_in_turn))
        self.show_first(hook)
        hook_from = self.binder.number("hook_from", 1, MAX_CARDS, tr("Every hand"))
        self.option(
            tr("Hook from this many cards"), hook_from, lambda: draft.rules.hooks(MAX_CARDS)
        )
        orders = {
            "dealer-last": tr("The dealer bids last"),
            "dealer-first": tr("The dealer bids first"),
            "together": tr("All at once"),
        }
        self.option(tr("Order"), self.binder.choice("bidding", orders))
        self.option("", self.binder.check("hidden_bids", tr("Hide the bids until all are in")))
        barred = {"none": tr("Any"), "zero": tr("Any but zero"), "all": tr("Any but every trick")}
        self.option(tr("Bids allowed"), self.binder.choice("barred", barred))
        self.option(tr("Who leads"), self._role("leads"))
        lost = self.binder.number(
            "lost_tricks", 0, MAX_CARDS, tr_as("tricks won by nobody", "None")
        )
        self.option(tr("Tricks that may go to nobody"), lost)
        self._trump_options()
        self._end_options()

    def _role(self, path: str) -> ComboBox:
        roles = {"left": tr("The player left of the dealer"), "dealer": tr("The dealer")}
        return self.binder.choice(path, roles | {"highest-bidder": tr("The highest bidder")})

    def _end_options(self) -> None:
        draft, binder = self.draft, self.binder
        ends = {
            "ladder": tr("After the last hand"),
            "target": tr("When a total reaches a target"),
            "lives": tr("When one player is left alive"),
        }
        self.option(tr("The game ends"), binder.choice("end", ends))
        self.option(
            tr("The target"),
            binder.number("target", 1, MAX_TARGET),
            lambda: draft.rules.end == "target",
        )
        lives = binder.number("lives", 1, MAX_TARGET)
        self.option(tr("Out after losing this many"), lives, lambda: draft.rules.end == "lives")
        ties = {
            "extra-hand": tr("Play the biggest hand again"),
            "one-card": tr("Play a one-card hand"),
            "most-made": tr("Most bids made wins"),
            "shared": tr("Share the win"),
        }
        self.option(tr("A tie for first"), binder.choice("ties", ties))

    def _suit_box(
        self, value: Callable[[], object], take: Callable[[], object], *more: tuple[str, object]
    ) -> ComboBox:
        """A box of the suits that these cards have."""
        box = ComboBox()

        def show() -> None:
            box.set_options(
                [*((trump_name(suit), suit) for suit in self.draft.rules.trump.trumps[:-1]), *more]
            )
            box.choose(value())

        self.binder.follow(box, show)
        self.binder.guard(box)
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
        self.option(tr("Trump"), self.binder.choice("trump.mode", modes))
        self.option(
            tr("Who chooses"),
            self._role("trump.chooser"),
            lambda: draft.rules.trump.mode == "chosen",
        )
        suit: ComboBox = self._suit_box(
            lambda: draft.rules.trump.suit, lambda: draft.put("trump.suit", suit.value)
        )
        self.option(tr("The suit"), suit, lambda: draft.rules.trump.mode == "always")
        self.option("", self._rotation(), lambda: draft.rules.trump.mode == "rotation")
        last_card = self.binder.check(
            "trump.from_last_card", tr("If no card is left, the last one dealt is trump")
        )
        self.option("", last_card, lambda: draft.rules.trump.mode == "turned")
        for path, text in (
            ("trump.none_in_last", tr("No trump in the last hand")),
            ("trump.none_in_biggest", tr("No trump in the biggest hands")),
        ):
            self.option(
                "", self.binder.check(path, text), lambda: draft.rules.trump.mode != "never"
            )

        self.option(
            tr("A trump multiplies by"), self._factors(), lambda: draft.rules.trump.mode != "never"
        )

    def _factors(self) -> QWidget:
        draft, grid = self.draft, QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        spins = [spin_box(1, MAX_FACTOR, 1) for _ in range(max(map(len, SUITS.values())))]
        for number, spin in enumerate(spins):
            grid.addWidget(spin, *divmod(number, 2))
        holder = container(grid)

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
            self.binder.follow(spin, partial(show, spin, number))
            self.binder.guard(spin)
            spin.valueChanged.connect(read)
        return holder

    def _rotation(self) -> QWidget:
        """A box for each step of the rotation, and an empty one to add another."""
        draft, grid, boxes = self.draft, QGridLayout(), list[ComboBox]()
        grid.setContentsMargins(0, 0, 0, 0)
        holder = container(grid)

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
        self.binder.follow(holder, show)
        return holder
