"""Plays a game through the real widgets, and reaches every part that is loaded late."""

import csv
import io
import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from tempfile import TemporaryDirectory
from traceback import format_exception_only
from typing import TypeVar
from zipfile import ZipFile

from babel.numbers import format_currency
from PySide6.QtCore import QEvent, Qt, qInstallMessageHandler
from PySide6.QtGui import QImageReader, QKeyEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QWidget

from ohhell_desktop.exchange.export import Dialect, write_games
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.files import writing_csv
from ohhell_desktop.storage.instance_lock import StartRequest
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import ENGLISH, LANGUAGES, catalogue
from ohhell_desktop.ui.drawing.painting import as_png
from ohhell_desktop.ui.game.panel.result import ResultPanel
from ohhell_desktop.ui.help.pages import About, Help
from ohhell_desktop.ui.history.window import History
from ohhell_desktop.ui.importing.dialog import ImportDialog
from ohhell_desktop.ui.output import printing
from ohhell_desktop.ui.output.share import game_handout
from ohhell_desktop.ui.settings.dialog import SettingsDialog
from ohhell_desktop.ui.widgets import awake
from ohhell_desktop.ui.widgets.dialogs import Dialog

from .app import application, open_window
from .language import qt_translator
from .main_window import MainWindow

W = TypeVar("W", bound=QWidget)

_NAMES = "Ann", "Søren", "Cara"
# 2, 1 and 2 cards. Ann's first 1 is hooked; Backspace takes back a slip; Enter is "as bid".
_KEYS = "h1010\r01" + "00001\b01" + "s201\r\r0"
_TOTALS = {"Ann": str(1 + 10 + 12), "Søren": str(11 + 1 + 10), "Cara": str(10 + 10 + 0)}


class _Failed(Exception):
    """A check of the self-test has failed."""


def _wait_until(what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not done():
        if time.monotonic() > deadline:
            raise _Failed(f"waited in vain for {what}")
        QApplication.processEvents()
        time.sleep(0.002)


def _check(what: str, holds: object) -> None:
    if not holds:
        raise _Failed(f"wrong: {what}")


def _type(window: QWidget, text: str) -> None:
    keys = {"\r": Qt.Key.Key_Return, "\b": Qt.Key.Key_Backspace}
    for character in text:
        key = keys.get(character, Qt.Key.Key_unknown)
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(window.focusWidget() or window, event)


def _shown(window: QWidget, kind: type[W]) -> W:
    def visible() -> list[W]:
        return [each for each in window.findChildren(kind) if each.isVisible()]

    _wait_until(kind.__name__, visible)
    visible()[0].grab()
    return visible()[0]


def _write_workbook(path: Path) -> None:
    cell = '<table:table-cell office:value-type="string" office:string-value="{}"/>'
    cells = ("".join(map(cell.format, row)) for row in (_NAMES[:2], (7, 12)))
    rows = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Game">{rows}</table:table>')


def _play(window: MainWindow, folder: Path) -> None:
    window.serve(StartRequest())
    settings = _shown(window, SettingsDialog)
    settings.draft.put("ladder.top", 2)
    _type(settings, "\r".join(_NAMES) + "\r\r")
    _type(window, _KEYS)
    (record,) = window.archive.records([window.archive.latest() or ""], [])
    with writing_csv(folder / "game.csv") as write:
        run_job(write_games([record], 1, "rows", Dialect(), write))
    text = (folder / "game.csv").read_text("utf-8-sig")
    totals = {row["player"]: row["total"] for row in csv.DictReader(io.StringIO(text))}
    _check(f"the exported totals are {totals}", totals == _TOTALS)
    _check("the winner", "Ann" in _shown(window, ResultPanel).heading.text())
    _wait_until("the backup", window.recovery.backups)

    window.commands.open_file(folder / "game.csv")
    preview = _shown(window, ImportDialog)
    _wait_until("the import's preview", preview.ok.isEnabled)
    preview.reject()
    _write_workbook(folder / "game.ods")
    window.commands.open_file(folder / "game.ods")
    preview = _shown(window, ImportDialog)
    _wait_until("the workbook's preview", preview.pages.count)
    _check("the workbook's scores", "Søren 12, Ann 7" in preview.warnings.text())
    preview.reject()
    handout = game_handout(record, window.keeper.avatars)
    _check("the PDF", printing.as_pdf(handout.document).startswith(b"%PDF"))
    _check("the picture", as_png(handout.image()).startswith(b"\x89PNG"))
    formats = {bytes(each.data()) for each in QImageReader.supportedImageFormats()}
    _check("reading photos", formats >= {b"jpeg", b"webp"})
    printer = QPrinter()
    printer.setOutputFileName(str(folder / "printed.pdf"))
    _check("printing", printing.paint_document(printer, handout.document))


def _open_every_window(window: MainWindow) -> None:
    commands, switch = window.commands, window.tv
    _check("the icon", not window.windowIcon().pixmap(32).isNull())
    _check("the toolbar's icons", not window.menus.undo.icon().pixmap(32).isNull())
    commands.history()
    history = _shown(window, History)
    history.tabs.setCurrentIndex(1)
    _wait_until("the all-time table", lambda: history.players.listing.items)
    history.reject()
    commands.help("how")
    _shown(window, Help).reject()
    commands.share()
    _shown(window, Dialog).reject()
    commands.about()
    _shown(window, About).reject()
    switch.show_on(None)
    for _ in range(4):
        _wait_until("the TV", lambda: switch.tv and switch.tv.window and switch.tv.window.scene)
        switch.turn_page()


def _share(window: MainWindow) -> None:
    """Try sharing on the loopback address, so that nothing leaves the computer."""
    window.sharing.turn_on("127.0.0.1", 0)
    assert window.sharing.session is not None
    port = window.sharing.session.pairing.port

    def first_line(path: str) -> bytes:
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("GET", path)
            with connection.getresponse() as answer:
                # A stream of views can start with a heartbeat.
                return next((line for line in answer if line.strip(b":\n")), b"")

    with ThreadPoolExecutor(1) as browser:
        page, view = (browser.submit(first_line, path) for path in ("/", "/events?tv"))
        _wait_until("the shared pages", view.done)
    _check("the page for phones", page.result().startswith(b"<!doctype html>"))
    _check("the shared TV view", b"Ann" in view.result())
    window.sharing.show()
    _shown(window, Dialog).reject()


def _load_languages() -> None:
    for code in LANGUAGES.keys() - {ENGLISH}:
        _check(f"the catalogue of {code}", catalogue(code).info()["language"] == code)
        cancel = qt_translator(code).translate("QPlatformTheme", "Cancel")
        _check(f"Qt's words in {code}", cancel)
        _check(f"money in {code}", "1,50" in format_currency(1.5, "EUR", locale=code))


def _in_english(folder: Path) -> Path:
    """Set a data folder's language to English, since the checks read what is shown."""
    preferences = PreferenceFile(folder)
    preferences.remember(language=ENGLISH)
    preferences.save()
    return folder


def _import_everything() -> None:
    package = import_module("...", __package__)
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith("__main__"):
            import_module(module.name)


def _pass_on(_kind: object, _context: object, message: str) -> None:
    # With no screen there is no window manager, and Qt says so of every window.
    if not message.startswith("This plugin does not support "):
        logging.getLogger("Qt").warning(message)


def silence_platform_warnings() -> None:
    """Leave out, for the rest of the run, warnings about the computer rather than the program."""
    qInstallMessageHandler(_pass_on)
    logging.getLogger(awake.__name__).setLevel(logging.ERROR)


def self_test() -> str:
    """Run the self-test, and return what went wrong. That is empty if nothing did."""
    errors: list[BaseException] = []
    # Qt hands an error in a slot to this hook, and carries on.
    hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        application()
        _import_everything()
        _load_languages()
        with TemporaryDirectory() as name:
            window = open_window(_in_english(Path(name)))
            with closing(window.open_game), closing(window):
                _play(window, Path(name))
                _share(window)
                _open_every_window(window)
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = hook
    return "".join(format_exception_only(errors[0])) if errors else ""
