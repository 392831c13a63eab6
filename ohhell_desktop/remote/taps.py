"""What a phone can send, and the tokens that tell a fresh tap from a stale one."""

import secrets
from collections.abc import Hashable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.scorekeeping.question import Question


class Tap(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A press of a button on a phone.

    `token` stands for the state of the game that the page showed, or that the tap before it
    left. A `bounce` came too soon after a touch of the same button to be meant, except in a figure.
    """

    do: Literal[
        "number", "answer", "pick", "trump", "undo", "redo", "again", "page", "allow", "refuse",
        "join", "follow", "leave",
    ]  # fmt: skip
    token: str = ""
    number: Annotated[int, Meta(ge=0, le=MAX_CARDS)] = 0
    name: str = ""
    cell: Cell | None = None
    trump: Trump | None = None
    bounce: bool = False


class StateTokens:
    """A token for each one who taps. It changes with what they are asked, and never comes back.

    It is random, because anything made from the game could give a hidden bid away.
    """

    def __init__(self) -> None:
        self._now: dict[Hashable, tuple[object, str]] = {}

    def of(self, who: Hashable, facts: object) -> str:
        if who not in self._now or self._now[who][0] != facts:
            self._now[who] = facts, secrets.token_hex(8)
        return self._now[who][1]


def is_bounce(tap: Tap, question: Question | None) -> bool:
    """Whether a tap is to be ignored. A figure such as 100 has the same digit twice in a row."""
    return tap.bounce and not (question and question.typing and tap.do in ("number", "undo"))


def keeper_state(game_id: str, question: Question) -> object:
    """What a keeper's tap depends on. When it changes, so does their token."""
    return game_id, question.sheet, question.place, question.typing, question.locked
