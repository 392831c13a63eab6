"""What a night at several tables puts on paper: who sits where, codes, and blank sheets."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from ohhell_desktop.engine.moves.dealing import blank_game
from ohhell_desktop.engine.night.draw import Seating
from ohhell_desktop.scorekeeping.night.games import NightGames
from ohhell_desktop.text import room as words
from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.ui.drawing.qr_code import qr_squares
from ohhell_desktop.ui.drawing.scene import Box, Scene, line_under, text
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs

from . import paper, printing
from .paper import PAPER

_HEADING, _LINE, _ACROSS = 48, 26, 4


def _seats(night: NightGames, to_come: Sequence[Seating], page: Box) -> list[Scene]:
    """Each round's tables, with their people in seat order."""
    pages, left = [Scene()], page
    for number, seating in enumerate([night.seatings[-1], *to_come], night.round):
        height = _LINE * (max(map(len, seating)) + 1.7)
        if pages[-1] and left.h < _HEADING + height * -(-len(seating) // _ACROSS):
            pages, left = [*pages, Scene()], page
        heading, left = left.cut_top(_HEADING)
        name = words.round_name(night.night.plan, number)
        pages[-1].append(text(heading, name, 26, PAPER.ink, BOLD, "left"))
        for start in range(0, len(seating), _ACROSS):
            band, left = left.cut_top(height)
            for at, box in zip(range(start, len(seating)), band.columns(_ACROSS, 18), strict=False):
                top, box = box.cut_top(_LINE)
                title = text(top, words.table_name(at + 1), 17, PAPER.ink, BOLD, "left")
                pages[-1] += [title, line_under(top, PAPER.edge)]
                for seat, person in enumerate(seating[at], 1):
                    line, box = box.cut_top(_LINE)
                    said = f"{seat}. {person}"
                    pages[-1].append(text(line, said, 16, PAPER.ink, align="left", min_size=10))
    return pages


def _codes(links: Mapping[int, str], page: Box) -> list[Scene]:
    """A page for each table, with its code. Number 0 is the code for watching."""
    pages = []
    for number, link in links.items():
        title, rest = page.cut_top(page.h / 4)
        about, code = rest.cut_top(_HEADING)
        name = words.table_name(number) if number else tr("Watch or bid")
        square = code.cut_top(page.w * 0.7)[0].square(page.w * 0.6)
        heading = text(title, name, 110, PAPER.ink, BOLD, min_size=30)
        how = text(about, words.scan(number), 22, PAPER.ink, min_size=12)
        pages.append([heading, how, *qr_squares(link, square, PAPER.ink)])
    return pages


def _blank_sheets(night: NightGames, page: Box) -> list[Scene]:
    pages = []
    for table in night.unfinished:
        record = table.timeline.record
        game = replace(blank_game(record.game), title=words.game_name(night.night.plan, table))
        pages += paper.pages(replace(record, game=game), page, blank=True)
    return pages


def ask_print(
    files: FileDialogs, night: NightGames, links: Mapping[int, str], to_come: Sequence[Seating]
) -> None:
    """Ask what to print for the round that is seated. There are no `links` while sharing is off."""
    about = "" if links else tr("To print the codes, turn on sharing with phones first.")
    form = FormDialog(files.window, tr("Print"), about)
    parts = {
        QCheckBox(tr("Who sits where")): partial(_seats, night, to_come),
        QCheckBox(tr("A code for each table’s phone")): partial(_codes, links),
        QCheckBox(tr("A blank sheet for each table")): partial(_blank_sheets, night),
    }
    for tick, possible in zip(parts, (True, bool(links), bool(night.unfinished)), strict=True):
        form.body.addWidget(tick)
        tick.setEnabled(possible)
        tick.setChecked(possible)

    def send(way: Callable[[FileDialogs, printing.Document], None]) -> None:
        chosen = [lay_out for tick, lay_out in parts.items() if tick.isChecked()]

        def pages(page: Box) -> list[Scene]:
            return [scene for lay_out in chosen for scene in lay_out(page)]

        if chosen:
            way(files, printing.Document(PRODUCT, f"{PRODUCT} {night.night.day}.pdf", False, pages))

    form.add_closing_button(tr("Save as PDF…"), partial(send, printing.ask_pdf))
    form.ask(tr("Print…"), partial(send, printing.ask_print))
