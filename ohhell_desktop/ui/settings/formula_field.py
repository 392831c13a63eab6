"""A field for part of a formula. It offers words as they are typed, and underlines a mistake."""

import re
from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from ohhell_desktop.text.formula import WORD_MEANINGS, in_words
from ohhell_desktop.ui.drawing.painting import paint_on
from ohhell_desktop.ui.drawing.scene import stroke
from ohhell_desktop.ui.drawing.theme import current_theme, scaled
from ohhell_desktop.ui.widgets.controls import ENTER, set_style_property
from ohhell_desktop.ui.widgets.fields import styled_popup

_LAST_WORD = re.compile(r"[^\W\d]*$")


class FormulaField(QLineEdit):
    """A line edit that completes a formula's words, and underlines a mistake."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("plain", True)
        # Where the mistake starts and ends in the text.
        self.mistake: tuple[int, int] | None = None
        listed = QStringListModel([f"{word}   {in_words(word)}" for word in words], self)
        self._completer = QCompleter(listed, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._complete)
        self.textEdited.connect(self._offer)

    def _begun(self) -> str:
        return cast(re.Match[str], _LAST_WORD.search(self.text()[: self.cursorPosition()]))[0]

    def _offer(self) -> None:
        begun, popup = self._begun(), styled_popup(self._completer)
        self._completer.setCompletionPrefix(begun)
        if not begun or begun.lower() in WORD_MEANINGS or not self._completer.completionCount():
            popup.hide()
            return
        self._completer.complete(self.rect().adjusted(0, 0, max(0, scaled(280) - self.width()), 0))
        popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _complete(self, line: str) -> None:
        self.cursorBackward(True, len(self._begun()))
        self.insert(line.split()[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Ignoring a key leaves it to the list of words.
        if event.key() in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mark(self, mistake: tuple[int, int] | None) -> None:
        self.mistake = mistake
        set_style_property(self, "wrong", mistake is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.mistake is None:
            return
        # From the caret, which is the one place that the field tells however it has scrolled.
        text, advance, caret = self.text(), self.fontMetrics().horizontalAdvance, self.cursorRect()
        origin = caret.center().x() + 1 - advance(text[: self.cursorPosition()])
        left, right = (origin + advance(text[:at]) for at in self.mistake)
        wave = range(left, max(right, left + 10) + 1, 2)
        points = [(float(x), caret.bottom() + step % 2 * 2.0) for step, x in enumerate(wave)]
        paint_on(self, [stroke(points, current_theme().red, 1.5)])
