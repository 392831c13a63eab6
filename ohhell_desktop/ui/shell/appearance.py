"""Keeps the program's theme and text size as the user and the system want them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.ui.drawing.theme import DARK, LIGHT, apply_theme
from ohhell_desktop.ui.widgets.controls import listen

_SCHEME = Qt.ColorScheme
_SCHEMES = {"system": _SCHEME.Unknown, "light": _SCHEME.Light, "dark": _SCHEME.Dark}


class Appearance(QObject):
    """Applies the theme and text size whenever the preferences or the system's colours change."""

    def __init__(self, window: QObject, preferences: PreferenceFile) -> None:
        super().__init__(window)
        self._preferences = preferences
        self._applied: object = None
        self._ask_system()
        listen(self, self._ask_system, preferences.changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def _ask_system(self) -> None:
        # The title bar and native dialogs are the system's to draw.
        QGuiApplication.styleHints().setColorScheme(_SCHEMES[self._preferences.values.theme])
        self._apply()

    def _apply(self) -> None:
        app, chosen = QApplication.instance(), self._preferences.values.theme
        system = QGuiApplication.styleHints().colorScheme()
        scheme = system if chosen == "system" else _SCHEMES[chosen]
        wanted = DARK if scheme == _SCHEME.Dark else LIGHT, self._preferences.values.text_size
        if wanted != self._applied and isinstance(app, QApplication):
            self._applied = wanted
            apply_theme(app, *wanted)
