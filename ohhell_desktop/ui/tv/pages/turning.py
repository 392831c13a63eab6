"""A list that is too long for the TV, as pages. `TvContent.turns` says whose turn it is."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from ohhell_desktop.text.i18n import tr

T = TypeVar("T")


def even_pages(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Share items out over the fewest pages, so that the last is not left nearly empty."""
    if not items:
        return []
    each = ceil(len(items) / ceil(len(items) / max(1, most)))
    return [items[start : start + each] for start in range(0, len(items), each)]


def page_number(at: int, pages: int) -> str:
    """The words for the page at this index. They are empty if there is only one."""
    return tr("Page {page} of {pages}", page=at + 1, pages=pages) if pages > 1 else ""
