"""Share: every way to send or print what is on screen, in one dialog."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QLabel

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.hidden_bids import masked_game
from ohhell_desktop.storage.files import safe_name
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.painting import as_png
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row

from . import export, league_paper, printing
from .picture import as_image, picture

# "csv" asks only for the file's name, and "export" for its layout too.
Way = Literal["copy", "picture", "print", "pdf", "blank", "csv", "export", "file"]
Send = Callable[[FileDialogs], None]

# The dialog's buttons, under what they are for.
_BUTTONS: dict[str, dict[Way, str]] = {
    N_("For a chat"): {"copy": N_("Copy a picture"), "picture": N_("Save a picture…")},
    N_("On paper"): {
        "print": N_("Print…"),
        "pdf": N_("Save as PDF…"),
        "blank": N_("Print a blank sheet…"),
    },
    N_("For a spreadsheet"): {"export": N_("Export to CSV…")},
    N_("For Oh Hell on another computer"): {"file": N_("Save a copy…")},
}


class Handout(NamedTuple):
    """Something to share: its picture, its pages, and any ways that only it has."""

    picture: Callable[[], tuple[Box, Scene]]
    document: printing.Document
    own_ways: Mapping[Way, Send]

    def image(self) -> QImage:
        return as_image(*self.picture())

    def _copy_picture(self, files: FileDialogs) -> None:
        QGuiApplication.clipboard().setImage(self.image())
        files.notices.mention(tr("The picture is copied. Paste it into your chat."))

    def _save_picture(self, files: FileDialogs) -> None:
        name = str(Path(self.document.file).with_suffix(".png"))
        files.ask_to_save(tr("Picture"), name, lambda: as_png(self.image()))

    def ways(self) -> dict[Way, Send]:
        return {
            "copy": self._copy_picture,
            "picture": self._save_picture,
            "print": partial(printing.ask_print, document=self.document),
            "pdf": partial(printing.ask_pdf, document=self.document),
            **self.own_ways,
        }


def game_handout(record: GameRecord, avatars: Avatars) -> Handout:
    """One game. Its picture and its pages show no bid that is still hidden."""
    shown, faces = replace(record, game=masked_game(record.game)), avatars.of_game(record.game)
    return Handout(
        partial(picture, shown, faces),
        printing.scoresheet(shown, faces),
        {
            "blank": partial(printing.print_blank, game=record.game),
            "csv": partial(export.save_csv, record=record),
            "export": partial(export.export_game, record=record),
            "file": partial(export.ask_save, record=record),
        },
    )


def table_handout(table: LeagueTable, avatars: Avatars) -> Handout:
    """A table of people: a night with its payments, a season, or all time."""
    name, pages = safe_name(table.name), partial(league_paper.pages, table, avatars)
    save_csv = partial(export.export_table, table=table, name=f"{name}.csv")
    return Handout(
        partial(league_paper.picture, table, avatars),
        printing.Document(table.title, f"{name}.pdf", False, pages),
        {"csv": save_csv, "export": save_csv},
    )


class ShareDialog(Dialog):
    """A handout's picture, beside a button for each way to send it."""

    def __init__(self, files: FileDialogs, handout: Handout) -> None:
        # Translators: a verb: to send a picture, print, or export.
        super().__init__(files.window, tr("Share"), tr("Close"))
        ways, choices = handout.ways(), column(gap=6)
        buttons = []
        for purpose, names in _BUTTONS.items():
            if offered := [way for way in names if way in ways]:
                choices.addWidget(Label(tr(purpose), weight=BOLD))
                for way in offered:
                    buttons.append(self.closing_button(tr(names[way]), partial(ways[way], files)))
                    choices.addWidget(buttons[-1])
                choices.addSpacing(8)
        choices.addStrut(scaled(270))
        choices.addStretch(1)
        self.body.addLayout(row(column(self._preview(handout.image()), STRETCH), choices, gap=20))
        buttons[0].setFocus()

    def _preview(self, image: QImage) -> QLabel:
        ratio = self.devicePixelRatio()
        keep, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        small = image.scaled(round(420 * ratio), round(460 * ratio), keep, smooth)
        small.setDevicePixelRatio(ratio)
        preview = QLabel(pixmap=QPixmap.fromImage(small))
        preview.setAccessibleName(tr("Picture"))
        return preview
