"""A part of the dialog: a heading, and beside it controls that show and change the draft."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QWidget

from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, NumberBox, complain, line_edit
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, row

from .draft import Draft

# The words for each value of a list, or a function that gives them as the draft is now.
Options = Mapping[Any, str] | Callable[[], Mapping[Any, str]]


class ControlBinder(QObject):
    """Makes controls that each show and change one option of the draft."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.draft = draft

    def follow(self, control: QWidget, update: Callable[[], object]) -> None:
        """Keep a control up to date, without that counting as the user's doing."""

        def quietly() -> None:
            with QSignalBlocker(control):
                update()

        self.draft.changed.connect(quietly)
        quietly()

    def guard(self, control: QWidget) -> None:
        """Keep the mouse wheel from changing a control that scrolls past under it."""
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def show_while(self, widget: QWidget, applies: Callable[[], object]) -> None:
        """Show a widget only while it `applies`."""

        def update() -> None:
            # Until a layout has given it a parent, it would be shown as a window of its own.
            if widget.parentWidget() or not applies():
                widget.setHidden(not applies())

        self.follow(widget, update)

    def box(
        self,
        name: str,
        options: Options,
        value: Callable[[], object],
        take: Callable[[Any], object],
    ) -> ComboBox:
        """A list whose options and value follow the draft."""
        box = ComboBox()
        box.setAccessibleName(name)
        # With large text it may be narrower than its longest item, rather than widen the dialog.
        box.setMinimumWidth(scaled(70))

        def show() -> None:
            words = options() if callable(options) else options
            box.set_options((text, each) for each, text in words.items())
            box.choose(value())

        self.follow(box, show)
        box.currentIndexChanged.connect(lambda: take(box.value))
        self.guard(box)
        return box

    def choice(self, path: str, name: str, options: Options) -> ComboBox:
        """A list for the option at `path`."""
        return self.box(name, options, partial(self.draft.get, path), partial(self.draft.put, path))

    def text(
        self,
        path: str,
        name: str,
        hint: str,
        read: Callable[[str], object] = str.strip,
        spell: Callable[[Any], str] = str,
    ) -> QLineEdit:
        """A text field. `read` refuses text with a `Refusal`, or a ValueError that says why."""
        edit, draft = line_edit(name, hint=hint), self.draft
        shown: object = None

        def show() -> None:
            nonlocal shown
            if shown != draft.get(path):
                shown = draft.get(path)
                complain(edit, "")
                edit.setText(spell(shown))
                edit.setCursorPosition(0)

        def take(text: str) -> None:
            nonlocal shown
            try:
                shown = read(text)
            except Refusal as refusal:
                complain(edit, error_message(refusal))
            except ValueError as error:
                complain(edit, str(error))
            else:
                complain(edit, "")
            draft.put(path, shown)

        self.follow(edit, show)
        edit.textChanged.connect(take)
        return edit

    def check(self, path: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        self.follow(box, lambda: box.setChecked(self.draft.get(path)))
        box.toggled.connect(lambda on: self.draft.put(path, on))
        return box

    def spin(
        self, name: str, span: range, value: Callable[[], int], take: Callable[[int], object]
    ) -> NumberBox:
        """A field for a number that follows the draft."""
        spin = NumberBox(span[0], span[-1])
        spin.setAccessibleName(name)

        def show() -> None:
            # Setting the value that it has would move the caret in the middle of typing.
            if spin.value() != value():
                spin.setValue(value())

        self.follow(spin, show)
        spin.edited.connect(lambda: take(spin.value()))
        self.guard(spin)
        return spin

    def number(
        self, path: str, name: str, least: int, most: int, least_means: str = ""
    ) -> NumberBox:
        draft, span = self.draft, range(least, most + 1)
        spin = self.spin(name, span, partial(draft.get, path), partial(draft.put, path))
        spin.setSpecialValueText(least_means)
        return spin


class Section(QFrame):
    """A `heading` with a `body` of controls beside it, under a thin line."""

    def __init__(self, draft: Draft, title: str) -> None:
        super().__init__()
        self.draft, self.binder = draft, ControlBinder(draft)
        self.setProperty("tone", "section")
        self.heading = Label(title, size=15, weight=BOLD, wrap=False)
        self.heading.setMinimumHeight(scaled(28))
        self.body = column(gap=6)
        beside = column(self.heading, STRETCH, gap=0)
        self.setLayout(row(beside, Grow(self.body), gap=14, margin=(0, 9, 0, 9)))
