"""Controls that show and change one option of the draft."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.ui.widgets.controls import ComboBox, line_edit, spin_box

from .draft import Draft


class ControlBinder(QObject):
    """Makes controls that each show and change one option of the draft."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._draft = draft

    def follow(self, control: QWidget, update: Callable[[], object]) -> None:
        """Keep a control up to date, without that counting as the user's doing."""

        def quietly() -> None:
            with QSignalBlocker(control):
                update()

        self._draft.changed.connect(quietly)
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

    def choice(self, path: str, options: Mapping[Any, str]) -> ComboBox:
        box = ComboBox((text, value) for value, text in options.items())
        self.follow(box, lambda: box.choose(self._draft.get(path)))
        box.currentIndexChanged.connect(lambda: self._draft.put(path, box.value))
        self.guard(box)
        return box

    def text(
        self,
        path: str,
        hint: str,
        read: Callable[[str], object] = str.strip,
        spell: Callable[[Any], str] = str,
    ) -> QLineEdit:
        edit, draft = line_edit("", hint=hint), self._draft
        shown: object = None

        def show() -> None:
            nonlocal shown
            if shown != draft.get(path):
                shown = draft.get(path)
                draft.text_errors.pop(path, None)
                edit.setText(spell(shown))
                edit.setCursorPosition(0)

        def take(text: str) -> None:
            nonlocal shown
            draft.text_errors.pop(path, None)
            try:
                shown = read(text)
            except Refusal as refusal:
                draft.text_errors[path] = refusal
            draft.put(path, shown)

        self.follow(edit, show)
        edit.textChanged.connect(take)
        return edit

    def check(self, path: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        self.follow(box, lambda: box.setChecked(self._draft.get(path)))
        box.toggled.connect(lambda on: self._draft.put(path, on))
        return box

    def number(self, path: str, least: int, most: int, least_means: str = "") -> QSpinBox:
        spin = spin_box(least, most)
        spin.setSpecialValueText(least_means)

        def show() -> None:
            # Setting the value that it has would move the caret in the middle of typing.
            if spin.value() != self._draft.get(path):
                spin.setValue(self._draft.get(path))

        self.follow(spin, show)
        spin.valueChanged.connect(lambda value: self._draft.put(path, value))
        self.guard(spin)
        return spin
