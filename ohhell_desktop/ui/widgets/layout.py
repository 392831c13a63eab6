"""Rows, columns and scrolling."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ohhell_desktop.ui.drawing.theme import scaled

L = TypeVar("L", bound=QBoxLayout)

# In a row or a column: the spare room goes here.
STRETCH = None


def _fill(layout: L, parts: Iterable[QWidget | QLayout | None], gap: int, margin: int) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: QWidget | QLayout | None, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    """Lay out widgets and layouts from left to right."""
    return _fill(QHBoxLayout(), parts, gap, margin)


def column(*parts: QWidget | QLayout | None, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    """Lay out widgets and layouts from top to bottom."""
    return _fill(QVBoxLayout(), parts, gap, margin)


def container(layout: QLayout) -> QWidget:
    """Make a plain widget that holds a layout."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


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


def bring_into_view(widget: QWidget, *, to_the_top: bool = False, around: int = 8) -> None:
    """Scroll to a widget that has just been shown, once the layout has made room for it."""

    def scroll() -> None:
        for area in widget.window().findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                if to_the_top:
                    area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
                area.ensureWidgetVisible(widget, 0, around)

    QTimer.singleShot(0, widget, scroll)


def fit_screen(window: QWidget, width: int, height: int) -> None:
    """Give a window its size, or as much of it as the screen has, title bar allowed for."""
    room = window.screen().availableGeometry()
    window.resize(min(scaled(width), room.width() - 16), min(scaled(height), room.height() - 48))
