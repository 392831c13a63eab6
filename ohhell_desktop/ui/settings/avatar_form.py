"""The form in which a player chooses a colour, and an emoji or a photo."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter
from PySide6.QtWidgets import QToolButton, QWidget

from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.storage.preferences import MAX_EMOJI
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.faces import portrait
from ohhell_desktop.ui.drawing.icons import face_icon
from ohhell_desktop.ui.drawing.painting import as_png
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import REGULAR, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import (
    button,
    complain,
    line_edit,
    set_font_size,
    small_tool,
)
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.layout import STRETCH, container, row

_COLOURS = (
    *(N_("Sky blue"), N_("Coral"), N_("Mint"), N_("Pink"), N_("Yellow")),
    *(N_("Lavender"), N_("White"), N_("Lime"), N_("Crimson"), N_("Royal blue")),
    *(N_("Forest green"), N_("Plum")),
)
_EMOJI = "🦊🐻🐱🐶🦉🐙🌻🍀🍕🚀🎩😎"
_PHOTO_SIDE = 256


def round_photo(path: Path) -> bytes:
    """The middle of a picture, cut round and small. Empty if the file holds no picture."""
    reader = QImageReader(str(path))
    # Phones store a photo sideways, with a note that says so.
    reader.setAutoTransform(True)
    if (image := reader.read()).isNull():
        return b""
    side, smooth = min(image.width(), image.height()), Qt.TransformationMode.SmoothTransformation
    square = image.copy((image.width() - side) // 2, (image.height() - side) // 3, side, side)
    photo = QImage(_PHOTO_SIDE, _PHOTO_SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    photo.fill(Qt.GlobalColor.transparent)
    with QPainter(photo) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square.scaledToWidth(_PHOTO_SIDE, smooth)))
        painter.drawEllipse(QRectF(photo.rect()))
    return as_png(photo)


def _tool_row(tools: list[QToolButton]) -> QWidget:
    for tool in tools:
        tool.setFixedSize(scaled(36), scaled(36))
        tool.setIconSize(QSize(scaled(28), scaled(28)))
    return container(row(*tools, STRETCH, gap=2))


class AvatarForm(FormDialog):
    """The form for one player's avatar. `taken` are the colours of the others at the table."""

    def __init__(
        self, files: FileDialogs, avatars: Avatars, name: str, face: Face, taken: Collection[int]
    ) -> None:
        about = tr("{name} keeps these from night to night.", name=name)
        super().__init__(files.window, tr("Colour and face"), about)
        chosen = avatars.chosen(name)
        self._files, self._face = files._replace(window=self), face
        self._initial = Avatars().at_table([name])[0].sign
        self._preview = Canvas(self._draw, on_desk=True)
        self._preview.setFixedHeight(scaled(88))
        self.body.insertWidget(1, self._preview)
        self._emoji = line_edit(tr("Any emoji"), chosen.emoji if chosen else "", tr("Or type any"))
        self._emoji.textChanged.connect(self._drop_photo)
        self.field(tr("Colour"), self._swatches(taken))
        self.field(tr("Emoji"), self._emojis())
        photo = button(tr("Choose a photo…"), self._ask_photo)
        initial = button(tr("Use the initial"), partial(self._take_emoji, ""))
        self.fields.addRow("", row(self._emoji, photo, initial))
        self.add_closing_button(
            tr("Save"), lambda: avatars.choose(name, self._chosen), primary=True
        )

    @property
    def _chosen(self) -> Face:
        return self._face._replace(sign=clean_text(self._emoji.text()))

    def _draw(self, box: Box) -> Scene:
        face = self._face._replace(sign=self._chosen.sign or self._initial)
        return portrait(box.square(box.h), face, current_theme())

    def _swatches(self, taken: Collection[int]) -> QWidget:
        tools = []
        for number, name in enumerate(_COLOURS):
            tool = small_tool("", tr(name), partial(self._take_colour, number))
            tool.setIcon(face_icon(Face(number, "×" if number in taken else "")))
            tool.setEnabled(number not in taken)
            tools.append(tool)
        return _tool_row(tools)

    def _emojis(self) -> QWidget:
        # Not every system has a font for them.
        signs = [sign for sign in _EMOJI if self.fontMetrics().inFontUcs4(ord(sign))]
        tools = [small_tool(sign, sign, partial(self._take_emoji, sign)) for sign in signs]
        return _tool_row([set_font_size(tool, 20, REGULAR) for tool in tools])

    def _show(self, face: Face) -> None:
        self._face = face
        self.show_message("")
        self._preview.refresh()

    def _take_colour(self, number: int) -> None:
        self._show(self._face._replace(number=number))

    def _take_emoji(self, sign: str) -> None:
        self._emoji.setText(sign)
        self._drop_photo()

    def _drop_photo(self) -> None:
        too_long = tr("That is too long for a face. Type one emoji.")
        complain(self._emoji, too_long if len(self._emoji.text()) > MAX_EMOJI else "")
        self._show(self._face._replace(photo=b""))

    def _ask_photo(self) -> None:
        formats = (bytes(each.data()).decode() for each in QImageReader.supportedImageFormats())
        kinds = " ".join(f"*.{each}" for each in formats)
        self._files.ask_to_open(tr("Photo"), f"{tr('Pictures')} ({kinds})", self._take_photo)

    def _take_photo(self, path: Path) -> None:
        if photo := round_photo(path):
            self._show(self._face._replace(photo=photo))
        else:
            name = path.name
            said = tr("“{name}” can’t be read as a picture. Try a smaller PNG or JPEG.", name=name)
            self.show_message(said)
