"""The TV's page for a screen that is not this computer's."""

from collections.abc import Callable

from ohhell_desktop.text.i18n import PRODUCT
from ohhell_desktop.ui.drawing.scene import Box, Scene, text
from ohhell_desktop.ui.drawing.theme import BOLD

from .pages.content import HEIGHT, WIDTH
from .pages.layout import lay_out
from .state import TvState


class BrowserTv:
    """The TV's page for a smart TV's browser. It turns with the TV's window, where there is one."""

    def __init__(self, pages: TvState) -> None:
        self._pages = pages
        self.changed = pages.changed
        self.turn_page: Callable[[], None] = pages.turn_page

    def page(self) -> tuple[Scene, Box, str]:
        """Lay out the page, and return it with the box that it fills and its ground colour."""
        pages, box = self._pages, Box(0, 0, WIDTH, HEIGHT)
        if (question := pages.keeper.question) is None:
            return [text(box, PRODUCT, 160, pages.theme.ink, BOLD)], box, pages.theme.desk
        return lay_out(pages.page, pages.content(question), box), box, pages.theme.desk
