"""The language of the windows, Qt's own buttons and dialogs included."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from ...resource_files import resource
from ...text.translate import ENGLISH, use_language

_OURS = "ohhell"


def qt_words(code: str) -> QTranslator:
    """Qt's catalogue, or the one that we keep for a language that Qt lacks."""
    words, name = QTranslator(), f"qtbase_{code}.qm"
    ours = resource(f"translations/qt/{name}")
    shipped = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    words.load(str(ours) if ours.exists() else f"{shipped}/{name}")
    return words


def speak(app: QCoreApplication, code: str) -> None:
    """For the widgets that are made from now on."""
    use_language(code)
    for old in app.findChildren(QTranslator, _OURS):
        app.removeTranslator(old)
        old.setParent(None)
    if code != ENGLISH:
        words = qt_words(code)
        words.setObjectName(_OURS)
        words.setParent(app)
        app.installTranslator(words)
