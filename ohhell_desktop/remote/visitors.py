"""A page that is open somewhere, and what it is allowed to be."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Role(NamedTuple):
    """`name` is a player's, or the one that is being asked for."""

    kind: Literal["tv", "watcher", "asking", "player", "keeper"]
    name: str = ""


@dataclass(eq=False, repr=False)
class Visitor:
    """The keeper's thread sets `view` or `dropped`, and then calls `wake`.

    `language` is None if the browser asks for none of ours.
    """

    address: str
    browser: str
    secret: str
    wide: bool
    wake: Callable[[], object]
    language: str | None = None
    view: bytes = b""
    dropped: bool = False
