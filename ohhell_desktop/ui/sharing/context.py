"""What sharing needs from the rest of the window."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.game import Game
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.widgets.notices import Notices


class TvSource(Protocol):
    """The TV's pages, as sharing gets them for a TV's browser."""

    @property
    def changed(self) -> SignalInstance: ...

    def turn_page(self) -> None: ...

    def page(self) -> tuple[Scene, Box, str]: ...


class SharingContext(NamedTuple):
    """The parts of the window that sharing works with.

    `tv` gives the TV's pages, for as long as the object that it is handed lives.
    """

    window: QWidget
    notices: Notices
    folder: Path
    keeper: Keeper
    tonight: Tonight
    start: Callable[[Game], None]
    tv: Callable[[QObject], TvSource]
