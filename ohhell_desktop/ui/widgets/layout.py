"""Rows, columns, grids and scrolling."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ohhell_desktop.ui.drawing.theme import scaled

L = TypeVar("L", bound=QBoxLayout)

# In a row or a column: the spare room stays empty here.
STRETCH = None


class Grow(NamedTuple):
    """In a row or a column: a part that takes the spare room, or this share of it."""

    part: QWidget | QLayout
    share: int = 1


Part = QWidget | QLayout | Grow | None
# The same on all sides, or left, top, right and bottom.
Margin = int | tuple[int, int, int, int]


def _fill(layout: L, parts: Iterable[Part], gap: int, margin: Margin) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(*(margin if isinstance(margin, tuple) else [margin] * 4))
    for each in parts:
        part, share = each if isinstance(each, Grow) else (each, 0)
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)
    return layout


def row(*parts: Part, gap: int = 8, margin: Margin = 0) -> QHBoxLayout:
    """Lay out widgets and layouts from left to right."""
    return _fill(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: Margin = 0) -> QVBoxLayout:
    """Lay out widgets and layouts from top to bottom."""
    return _fill(QVBoxLayout(), parts, gap, margin)


def grid(widgets: Iterable[QWidget] = (), across: int = 1, gap: int = 6) -> QGridLayout:
    """Lay out widgets in lines, with `across` to a line."""
    layout = QGridLayout()
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    for number, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(number, across))
    return layout


def container(layout: QLayout, tone: str = "") -> QWidget:
    """Make a widget that holds a layout. With a `tone`, the style sheet gives it a frame."""
    widget = QFrame() if tone else QWidget()
    widget.setProperty("tone", tone)
    widget.setLayout(layout)
    return widget


def tab_widget(name: str, pages: Mapping[str, QWidget]) -> QTabWidget:
    """Make a tab for each page, under its title. `name` is for a screen reader."""
    tabs = QTabWidget()
    tabs.tabBar().setAccessibleName(name)
    for title, page in pages.items():
        tabs.addTab(page, title)
    return tabs


def tab_order(*widgets: QWidget) -> None:
    """Have the Tab key go through these widgets in turn."""
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def scroll_area(content: QWidget) -> QScrollArea:
    """Wrap a widget so that it scrolls where the screen is too small for it."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Unlike Qt's own, this viewport lets the ground show through.
    area.setViewport(QWidget())
    area.setWidgetResizable(True)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def bring_into_view(widget: QWidget, *, around: int = 8) -> None:
    """Scroll to a widget that has just been shown, once the layout has made room for it."""

    def scroll() -> None:
        for area in widget.window().findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                area.ensureWidgetVisible(widget, 0, around)

    QTimer.singleShot(0, widget, scroll)


def fit_screen(window: QWidget, width: int, height: int) -> None:
    """Give a window its size, or as much of it as the screen has, title bar allowed for."""
    room = window.screen().availableGeometry()
    window.resize(min(scaled(width), room.width() - 16), min(scaled(height), room.height() - 48))
