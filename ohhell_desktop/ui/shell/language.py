"""The language of the windows, Qt's own buttons and dialogs included."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from ohhell_desktop.resource_files import resource
from ohhell_desktop.text.i18n import ENGLISH, use_language

_OURS = "ohhell"


def qt_translator(code: str) -> QTranslator:
    """Qt's catalogue, or the one that we keep for a language that Qt lacks."""
    words, name = QTranslator(), f"qtbase_{code}.qm"
    ours = resource(f"translations/qt/{name}")
    shipped = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    words.load(str(ours) if ours.exists() else f"{shipped}/{name}")
    return words


def install_language(app: QCoreApplication, code: str) -> None:
    """Use a language for the widgets that are made from now on."""
    use_language(code)
    for old in app.findChildren(QTranslator, _OURS):
        app.removeTranslator(old)
        old.setParent(None)
    if code != ENGLISH:
        words = qt_translator(code)
        words.setObjectName(_OURS)
        words.setParent(app)
        app.installTranslator(words)
