"""Ordinary widgets, set up so that users' text stays text and every control has a name."""

import html
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QAction, QFocusEvent, QKeySequence, QShowEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QTabBar,
    QToolButton,
    QWidget,
)

from ohhell_desktop.events import Event
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import BASE_PIXELS, REGULAR, scaled

from .clicks import Button

W = TypeVar("W", bound=QWidget)

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
DISPLAY = Qt.ItemDataRole.DisplayRole
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_WIDEST_TAB = 340


def listen(owner: QObject, listener: Callable[[], object], *events: Event) -> None:
    """Listen for as long as `owner` lives."""
    stops = [event.listen(listener) for event in events]
    owner.destroyed.connect(lambda: [stop() for stop in stops])


def timer(owner: QObject, ms: int, act: Callable[[], object], *, repeats: bool = False) -> QTimer:
    """Make a timer that, once it is started, calls `act` for as long as `owner` lives."""
    made = QTimer(owner, interval=ms, singleShot=not repeats)
    made.timeout.connect(lambda: act())
    return made


def escape_mnemonic(text: str) -> str:
    """Escape text for a menu or a button, which would take `&` for a mnemonic."""
    return text.replace("&", "&&")


def as_html(text: str) -> str:
    """Escape text for a tooltip or a document, which would take it for HTML."""
    return f"<p>{html.escape(text)}</p>"


def set_font_size(widget: W, pixels: int, weight: int) -> W:
    """Size a widget's text for the text size that the user has chosen."""
    if (style := f"font-size: {scaled(pixels)}px; font-weight: {weight};") != widget.styleSheet():
        widget.setStyleSheet(style)
    return widget


def set_style_property(widget: QWidget, name: str, value: str | bool) -> None:
    """Change a property that the style sheet goes by. Qt would not restyle the widget by itself."""
    if (widget.property(name) or "") != (value or ""):
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


class Label(QLabel):
    """Plain text that wraps, inside a long name or path too. It grows with the text size."""

    def __init__(
        self,
        text: str = "",
        tone: str = "",
        size: int = BASE_PIXELS,
        weight: int = REGULAR,
        *,
        wrap: bool = True,
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._size, self._weight = size, weight
        self.setProperty("tone", tone)
        self._set_type()
        self.set_text(text)

    def _set_type(self) -> None:
        if (self._size, self._weight) != (BASE_PIXELS, REGULAR):
            set_font_size(self, self._size, self._weight)

    def set_text(self, text: str) -> None:
        self.setText(re.sub(r"(\S{16})(?=\S{4})", "\\1\u200b", text))

    def set_text_or_hide(self, text: str) -> None:
        self.set_text(text)
        self.setVisible(bool(text))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._set_type()


def caption(text: str, control: QWidget) -> Label:
    """A label beside a control, which is also the control's name for a screen reader."""
    label = Label(escape_mnemonic(text), wrap=False)
    label.setBuddy(control)
    control.setAccessibleName(text)
    return label


def button(text: str, action: Callable[[], object], *, primary: bool = False) -> QPushButton:
    """Make a push button that calls `action`."""
    made = Button(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(False)
    # A click leaves the keyboard with the game, so that Space never presses it again.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action())
    return made


def action(
    parent: QWidget, text: str, run: Callable[[], object], *keys: str | QKeySequence.StandardKey
) -> QAction:
    """Make a menu item that calls `run`, with these shortcuts."""
    made = QAction(text, parent)
    # macOS would guess from the words, and take the Spanish "Quitar la mano" for Quit.
    made.setMenuRole(QAction.MenuRole.NoRole)
    sequences = [
        each
        for key in keys
        for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    # A shortcut that is listed twice is ambiguous to Qt, and does nothing.
    made.setShortcuts(list({each.toString(): each for each in sequences}.values()))
    made.triggered.connect(lambda: run())
    return made


def checkable_action(
    parent: QWidget, text: str, ticked: bool, run: Callable[[], object]
) -> QAction:
    """Make a menu item with a tick."""
    made = action(parent, text, run)
    made.setCheckable(True)
    made.setChecked(ticked)
    return made


def new_menu(parent: QWidget, title: str) -> QMenu:
    """Make a menu, which is added to `parent` if that is a menu too."""
    menu = QMenu(title, parent)
    menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    if isinstance(parent, QMenu):
        parent.addMenu(menu)
    return menu


def add_heading(menu: QMenu, text: str) -> None:
    """Add a line that cannot be chosen to a menu."""
    heading = action(menu, text, lambda: None)
    heading.setEnabled(False)
    menu.addAction(heading)


def clear_menu(menu: QMenu) -> None:
    """Clear a menu that is filled each time it opens. Qt's own clearing leaves the submenus."""
    for submenu in menu.findChildren(QMenu):
        submenu.deleteLater()
    menu.clear()


def line_edit(name: str, text: str = "", hint: str = "") -> QLineEdit:
    """Make a text field. `name` is for a screen reader, and `hint` shows while it is empty."""
    edit = QLineEdit(text)
    edit.setProperty("plain", True)
    edit.setAccessibleName(name)
    edit.setPlaceholderText(hint)
    return edit


def link(text: str, action: Callable[[], object]) -> QPushButton:
    """Make a button that looks like a link, for a way that few will take."""
    made = button(text, action)
    made.setProperty("link", True)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    return made


def link_to_show(text: str, control: QWidget) -> QPushButton:
    """Hide a control, and make a link that gives way to it."""

    def show() -> None:
        control.show()
        control.setFocus()
        made.hide()

    control.hide()
    made = link(text, show)
    return made


def complain(field: QWidget, sentence: str) -> None:
    """Mark a field whose text cannot be read, or with no sentence clear the mark.

    Its dialog then gives the sentence, and does not go on.
    """
    field.setProperty("complaint", sentence)
    set_style_property(field, "wrong", bool(sentence))


class NumberBox(QSpinBox):
    """A spin box that keeps what is typed, and complains of it if it is not one of its numbers.

    Qt's own drops the keys that it dislikes, so that 1.5 becomes 15.
    """

    # After each key, and each step.
    edited = Signal()
    _unreadable: str | None = None

    def __init__(self, least: int, most: int, value: int = 0) -> None:
        super().__init__()
        self.setRange(least, most)
        self.setValue(value)
        self.setMinimumHeight(scaled(28))
        self.valueChanged.connect(self.edited)
        self.lineEdit().textEdited.connect(self._typed)

    def _read(self, text: str) -> int | None:
        if text and text == self.specialValueText():
            return self.minimum()
        digits = text.removeprefix(self.prefix()).removesuffix(self.suffix())
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits := digits.strip().replace("−", "-")):
            return None
        return int(digits) if self.minimum() <= int(digits) <= self.maximum() else None

    def _typed(self, text: str) -> None:
        self._unreadable = self.cleanText() if self._read(text) is None else None
        words = tr(
            "“{text}” is not a whole number from {least} to {most}.",
            text=text[:20],
            least=format_number(self.minimum()),
            most=format_number(self.maximum()),
        )
        if not text.strip():
            words = tr("A number is missing.")
        complain(self, "" if self._unreadable is None else words)
        self.edited.emit()

    def validate(self, text: str, position: int) -> object:
        state = QValidator.State
        return state.Intermediate if self._read(text) is None else state.Acceptable

    def valueFromText(self, text: str) -> int:
        return self.value() if (number := self._read(text)) is None else number

    def textFromValue(self, value: int) -> str:
        # Qt rewrites the field when the focus leaves, which would hide the mistake.
        return str(value) if self._unreadable is None else self._unreadable

    def setValue(self, value: int) -> None:
        self._unreadable = None
        complain(self, "")
        super().setValue(value)

    def stepBy(self, steps: int) -> None:
        self.setValue(self.value())
        super().stepBy(steps)
        self.edited.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            # Once the click has placed the caret, so that typing replaces the number.
            QTimer.singleShot(0, self, self.selectAll)


class ComboBox(QComboBox):
    """A combo box of Python values, which Qt would turn into lists and dictionaries."""

    def __init__(self, options: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.values: list[object] = []
        self.setMinimumHeight(scaled(28))
        self.setMaxVisibleItems(20)
        # The usual delegate ignores the style sheet's padding.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[str, object]]) -> None:
        options = list(options)
        shown = [self.itemText(index) for index in range(self.count())]
        if options != list(zip(shown, self.values, strict=True)):
            self.clear()
            self.values = [value for _, value in options]
            self.addItems([text for text, _ in options])

    @property
    def value(self) -> object:
        return self.values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def showEvent(self, event: QShowEvent) -> None:
        # On Linux, Qt gives a combo box's value as its name. Only a label can say what it is for.
        around = self.parentWidget()
        if around and not any(each.buddy() is self for each in around.findChildren(QLabel)):
            label = caption(self.accessibleName(), self)
            label.setParent(around)
            label.hide()
        super().showEvent(event)

    def narrow(self) -> "ComboBox":
        """Keep a long name in the list from widening the window."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        return self


def small_tool(sign: str, name: str, action: Callable[[], object]) -> QToolButton:
    """Make a small button with a sign on it. `name` is its tooltip, and is for a screen reader."""
    tool = QToolButton()
    tool.setText(sign)
    tool.setAccessibleName(name)
    tool.setToolTip(name)
    tool.setFixedSize(scaled(30), scaled(28))
    tool.setProperty("small", True)
    tool.clicked.connect(lambda: action())
    return tool


class TabBar(QTabBar):
    """A bar of tabs that leaves the keys with the game, and ignores the mouse wheel."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setDrawBase(False)
        self.hide()

    def tabSizeHint(self, index: int) -> QSize:
        size = super().tabSizeHint(index)
        return QSize(min(size.width(), scaled(_WIDEST_TAB)), size.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A hand on the touchpad must not send the next bid to another table.
        event.ignore()
