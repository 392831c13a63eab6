"""A page as nested lists. Text is a string among them, so it can never be taken for markup."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from ohhell_desktop.engine.game import Game, Player
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.text.i18n import language_tag

Attributes = dict[str, str | float]


class Node(NamedTuple):
    """An HTML or SVG element."""

    tag: str
    attributes: Attributes
    children: "tuple[Node | str, ...]" = ()


# What is empty is left out.
Child = Node | str | None


class Graphics(NamedTuple):
    """The functions that draw the TV's page, a suit and a face as SVG. The window supplies them.

    `names` cuts the players' names, in type of a size, to a width, so that no two look alike.
    """

    tv: Callable[[], Node]
    suit: Callable[[Trump], Node]
    face: Callable[[Game, Player], Node]
    names: Callable[[Game, int, int], dict[int, str]]


def element(tag: str, style: str, *children: Child, **attributes: str) -> Node:
    """Make an element of the class `style`. Empty children and attributes are left out."""
    named: Attributes = {key.replace("_", "-"): value for key, value in attributes.items() if value}
    return Node(tag, named | {"class": style} if style else named, tuple(filter(None, children)))


def classes(*always: str, **if_true: object) -> str:
    """An element's `class` attribute, as in `classes("seat", wanted=True)`."""
    return " ".join([*always, *(name for name, applies in if_true.items() if applies)])


def with_language(node: Node) -> Node:
    """The element marked with its language, for a screen reader's voice."""
    return node._replace(attributes=node.attributes | {"lang": language_tag()})


def div(style: str, *children: Child) -> Node:
    return element("div", style, *children)


def span(style: str, text: str) -> Node | None:
    """Make a piece of text that keeps its own direction, or None if it is empty."""
    return element("span", style, text, dir="auto") if text else None


def button(style: str, tap: Tap, *children: Child, **attributes: str) -> Node:
    """Make a button that sends `tap` when it is pressed."""
    sent = msgspec.json.encode(tap).decode()
    return element("button", style, *children, data_tap=sent, **attributes)


def toggle_button(style: str, panel: str, *children: Child, **attributes: str) -> Node:
    """A button that shows or hides a part of the page, and sends nothing."""
    return element("button", style, *children, data_open=panel, **attributes)
