"""A document on a printer and as PDF."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.moves.dealing import blank_game
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.scorekeeping.avatars import Faces
from ohhell_desktop.storage.files import file_name
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.text.formats import window_title
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs

from . import paper

_MARGIN_MM = 12
_MOST_PLAYERS_UPRIGHT = 6


class Document(NamedTuple):
    """Something to print. `pages` lays it out for a page of any size."""

    title: str
    file: str
    landscape: bool
    pages: Callable[[Box], list[Scene]]


def scoresheet(record: GameRecord, faces: Faces | None = None, blank: bool = False) -> Document:
    """A game as a document. A `blank` one is to be filled in by hand."""
    return Document(
        record.game.title or PRODUCT,
        file_name(record, ".pdf"),
        len(record.game.players) > _MOST_PLAYERS_UPRIGHT,
        partial(paper.pages, record, faces=faces, blank=blank),
    )


def _set_up(device: QPagedPaintDevice, document: Document) -> None:
    way = QPageLayout.Orientation
    device.setPageOrientation(way.Landscape if document.landscape else way.Portrait)
    device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)


def paint_document(device: QPagedPaintDevice, document: Document) -> bool:
    """Paint a document on a printer or into a PDF, and return whether the device took the pages."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    zoom = device.logicalDpiX() / paper.DPI
    painter.scale(zoom, zoom)
    page = Box(0, 0, device.width() / zoom, device.height() / zoom).inset(1, 1)
    for number, scene in enumerate(document.pages(page)):
        if number:
            device.newPage()
        paint(painter, scene, searchable=True)
    return painter.end()


def as_pdf(document: Document) -> bytes:
    """A document as the bytes of a PDF file, so that the file is written whole or not at all."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if inches else QPageSize.PageSizeId.A4)
    _set_up(writer, document)
    paint_document(writer, document)
    return bytes(buffer.data().data())


def ask_pdf(files: FileDialogs, document: Document) -> None:
    files.ask_to_save(tr("PDF document"), document.file, partial(as_pdf, document))


def ask_print(files: FileDialogs, document: Document) -> None:
    # Without a printer, the dialogs of Windows and macOS do not open, and do not say why.
    if not QPrinterInfo.availablePrinterNames():
        about = tr("No printer is set up on this computer. A PDF can be printed from another one.")
        form = FormDialog(files.window, tr("Print"), about)
        form.ask(tr("Save as PDF…"), partial(ask_pdf, files, document))
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # Qt takes what follows the last dot for a suffix.
    printer.setDocName(document.file)
    _set_up(printer, document)
    dialog = QPrintDialog(printer, files.window)
    dialog.setWindowTitle(window_title(tr("Print")))
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    # The native dialogs are documented to work this way only.
    if dialog.exec() and not paint_document(printer, document):
        said = tr("Nothing was printed. The printer did not take the page. Is it switched on?")
        files.notices.post("refusal", said, alarm=True)
    dialog.deleteLater()


def print_blank(files: FileDialogs, game: Game) -> None:
    """Ask for a printer, and print a sheet with a game's names and hands but no numbers."""
    ask_print(files, scoresheet(Timeline.begin(blank_game(game)).record, blank=True))
