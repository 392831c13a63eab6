"""A widget that shows a scene, and repaints only what has changed in it."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from .painting import ink_box, paint
from .scene import Box, ClickTarget, Item, Scene, Shape, Text
from .theme import colour, current_theme

RESTYLED = (QEvent.Type.PaletteChange, QEvent.Type.FontChange, QEvent.Type.StyleChange)


class Canvas(QWidget):
    """A widget that paints the scene that `lay_out` returns, in units of `zoom` pixels.

    `name` is for a screen reader. Its ground is the theme's paper, unless it lies `on_desk`.
    """

    def __init__(
        self,
        lay_out: Callable[[Box], Scene] = lambda box: [],
        parent: QWidget | None = None,
        *,
        name: str = "",
        on_desk: bool = False,
    ) -> None:
        super().__init__(parent, accessibleName=name)
        self._lay_out, self._on_desk = lay_out, on_desk
        self._places: dict[Item, QRect] = {}
        self._ground = ""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scene(self) -> Scene:
        return list(self._places)

    def zoom(self) -> float:
        return 1

    def ground(self) -> str:
        return current_theme().desk if self._on_desk else current_theme().paper

    def draw(self, lay_out: Callable[[Box], Scene], description: str = "") -> None:
        """Show another picture. `description` is what a screen reader says of it."""
        self._lay_out = lay_out
        self.setAccessibleDescription(description)
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        zoom, old, ground = self.zoom(), self._places, self.ground()
        scene = self._lay_out(Box(0, 0, self.width() / zoom, self.height() / zoom))
        self._places = {item: old.get(item) or _place(item, zoom) for item in scene}
        if ground != self._ground:
            self._ground = ground
            self.update()
            return
        stale = QRegion()
        for item in old.keys() ^ self._places.keys():
            if not isinstance(item, ClickTarget):
                stale += _covered(item, old.get(item) or self._places[item], zoom)
        self.update(stale)

    def action_at(self, point: QPointF) -> object:
        x, y = point.x() / self.zoom(), point.y() / self.zoom()
        hits = (i.action for i in self._places if isinstance(i, ClickTarget) and i.box.holds(x, y))
        return next(hits, None)

    def _reset(self) -> None:
        self._places, self._ground = {}, ""
        try:
            self.refresh()
        except Exception as error:
            # Reported afterwards: PySide crashes on an error while a window is being shown.
            report = partial(sys.excepthook, type(error), error, error.__traceback__)
            QTimer.singleShot(0, report)

    def showEvent(self, event: QShowEvent) -> None:
        self._reset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reset()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLED:
            self._reset()

    def paintEvent(self, event: QPaintEvent) -> None:
        touches, zoom = event.region().intersects, self.zoom()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(self._ground or self.ground()))
            painter.scale(zoom, zoom)
            paint(painter, [item for item, place in self._places.items() if touches(place)])


def _covered(item: Item, place: QRect, zoom: float) -> QRegion:
    """The region that an item paints. An outline leaves what is inside it alone."""
    if not isinstance(item, Shape) or item.fill:
        return QRegion(place)
    # A corner's arc cuts in by under a third of its radius.
    edge = int((item.thickness + item.radius / 3) * zoom) + 6
    inside = place.adjusted(edge, edge, -edge, -edge)
    return QRegion(place) - QRegion(inside) if inside.isValid() else QRegion(place)


def _place(item: Item, zoom: float) -> QRect:
    x, y, w, h = ink_box(item) if isinstance(item, Text) else item.box
    return QRect(int(x * zoom) - 2, int(y * zoom) - 2, int(w * zoom) + 5, int(h * zoom) + 5)
