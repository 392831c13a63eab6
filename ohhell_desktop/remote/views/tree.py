"""A page as nested lists. Text is a string among them, so it can never be taken for markup."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from ...engine.game import Game, Player
from ...engine.trump import Trump
from ...text.translate import language_tag
from ..taps import Tap

Attributes = dict[str, str | float]


class Node(NamedTuple):
    tag: str
    attributes: Attributes
    children: "tuple[Node | str, ...]" = ()


# What is empty is left out.
Child = Node | str | None


class Look(NamedTuple):
    """What only the window's drawing code can make, as SVG."""

    tv: Callable[[], Node]
    suit: Callable[[Trump], Node]
    face: Callable[[Game, Player], Node]


def element(tag: str, style: str, *children: Child, **attributes: str) -> Node:
    named: Attributes = {key.replace("_", "-"): value for key, value in attributes.items() if value}
    return Node(tag, named | {"class": style} if style else named, tuple(filter(None, children)))


def spoken(node: Node) -> Node:
    """Marked with its language, for a screen reader's voice."""
    return node._replace(attributes=node.attributes | {"lang": language_tag()})


def box(style: str, *children: Child) -> Node:
    return element("div", style, *children)


def words(style: str, text: str) -> Node | None:
    return element("span", style, text, dir="auto") if text else None


def button(style: str, tap: Tap, *children: Child, **attributes: str) -> Node:
    sent = msgspec.json.encode(tap).decode()
    return element("button", style, *children, data_tap=sent, **attributes)


def opener(style: str, panel: str, *children: Child, **attributes: str) -> Node:
    """A button that shows or hides a part of the page, and sends nothing."""
    return element("button", style, *children, data_open=panel, **attributes)
