"""The dialog's sections on trump and on the hook."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.trump import MAX_ROTATION, SeatRole, Trump
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import trump_name
from ohhell_desktop.ui.drawing.theme import text_scale
from ohhell_desktop.ui.widgets.layout import STRETCH, container, grid, row

from .draft import Draft
from .section import Section

_ACROSS = 6


def seat_roles() -> dict[SeatRole, str]:
    """The names of those who may lead, or choose trump."""
    return {
        "left": tr("The player left of the dealer"),
        "dealer": tr("The dealer"),
        "highest-bidder": tr("The highest bidder"),
    }


class TrumpSection(Section):
    """How trump is decided."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Trump"))
        modes = {
            "turned": tr("A card is turned up"),
            "chosen": tr("A player chooses"),
            "rotation": tr("Goes round in order"),
            "always": tr("Always one suit"),
            "never": tr("Never"),
        }
        binder = self.binder
        mode = binder.choice("trump.mode", tr("Trump"), modes)
        details = {
            "chosen": binder.choice("trump.chooser", tr("Who chooses"), seat_roles()),
            "always": binder.choice("trump.suit", tr("The suit"), self._suits),
            "rotation": self._rotation(),
        }
        self.body.addLayout(row(mode, details["chosen"], details["always"], STRETCH))
        self.body.addWidget(details["rotation"])
        for name, detail in details.items():
            binder.show_while(detail, partial(self._mode_is, name))

    def _mode_is(self, mode: str) -> bool:
        return self.draft.rules.trump.mode == mode

    def _suits(self) -> dict[Trump | None, str]:
        return {suit: trump_name(suit) for suit in self.draft.rules.trump.trumps}

    def _rotation(self) -> QWidget:
        """A box for each step of the rotation, and an empty one to add another."""
        draft, across = self.draft, int(_ACROSS / text_scale())

        def options(step: int) -> dict[Trump | None, str]:
            return self._suits() | {None: "–"} if step else self._suits()

        def at(step: int) -> object:
            return (*draft.rules.trump.rotation, *[None] * MAX_ROTATION)[step]

        def take(step: int, suit: Trump | None) -> None:
            steps = draft.rules.trump.rotation
            draft.put("trump.rotation", (*steps[:step], *filter(None, [suit]), *steps[step + 1 :]))

        def box(step: int) -> QWidget:
            name = tr("Trump, step {step}", step=step + 1)
            made = self.binder.box(
                name, lambda: options(step), lambda: at(step), partial(take, step)
            )
            self.binder.show_while(made, lambda: at(max(0, step - 1)))
            return made

        layout = grid(map(box, range(MAX_ROTATION)), across)
        layout.setColumnStretch(across, 1)
        return container(layout)


class HookSection(Section):
    """Whether there is a hook. There can be none where the earlier bids are not known."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Bidding"))
        hook = self.binder.check("hook", tr("The hook: the bids may not add up to the cards dealt"))

        def show() -> None:
            hook.setEnabled(draft.rules.bids_in_turn)
            hook.setChecked(draft.rules.hook and draft.rules.bids_in_turn)

        self.binder.follow(hook, show)
        self.body.addLayout(row(hook, STRETCH))
