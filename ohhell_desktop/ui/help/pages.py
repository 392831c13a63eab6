"""The Help dialog, with its pages on the game, the pad, the rules and the keys; and About."""

import html
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from ohhell_desktop import __version__
from ohhell_desktop.engine.game import Game
from ohhell_desktop.resource_files import resource
from ohhell_desktop.storage.preferences import Preferences
from ohhell_desktop.text.how_to_play import HOW_TO_PLAY, USING_THE_PAD
from ohhell_desktop.text.i18n import PRODUCT, tr, tr_as
from ohhell_desktop.text.rule_sets import rule_set_name
from ohhell_desktop.text.rules import rules_in_sentences
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import ComboBox, Label, as_html, caption
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, fit_screen, row
from ohhell_desktop.ui.widgets.system import key_name, on_macos


def _document(name: str) -> QTextBrowser:
    """Make a read-only page of text."""
    page = QTextBrowser()
    page.setAccessibleName(name)
    page.setTabChangesFocus(True)
    page.document().setDocumentMargin(18)
    return page


def _section(heading: str, *paragraphs: str) -> str:
    return f"<h3>{html.escape(heading)}</h3>" + "".join(map(as_html, paragraphs))


def _table(rows: Mapping[str, str]) -> str:
    line = '<tr><td width="32%"><b>{}</b></td><td>{}</td></tr>'
    lines = "".join(line.format(*map(html.escape, row)) for row in rows.items())
    return f'<table width="100%" cellpadding="4">{lines}</table>'


def _chapters(chapters: Mapping[str, list[str]]) -> str:
    return "".join(_section(tr(title), *map(tr, lines)) for title, lines in chapters.items())


def _rules_in_force(game: Game | None, preferences: Preferences) -> str:
    if game and game.totals_only:
        return _section(tr("Final scores only"), tr("This game’s hands and rules are not known."))
    if game:
        rules, sizes, players = game.rules, [hand.rung for hand in game.hands], len(game.present)
    else:
        rules, sizes, players = preferences.rules, [], len(preferences.names) or 4
    return _section(rule_set_name(rules.name), *rules_in_sentences(rules, sizes, players))


def _keys() -> str:
    enter, delete = tr_as("key", "Enter"), tr_as("key", "Delete")
    # Translators: the number pad's decimal key. Letter keys are the same in every language.
    miss = tr("X, or the pad’s point")
    keys = {
        "0 – 9": tr("The bid, or the tricks, of the player whose turn it is"),
        "+": tr("Adds ten to the next digit: + 2 is twelve"),
        enter: tr("While counting: took what they bid; or, the rest went to nobody"),
        miss: tr("While counting: missed, where the count makes no difference"),
        tr_as("key", "Space"): tr("Asks this player later"),
        "B  W": tr("A bonus or a wager, where the scoring has them: type it, then Enter"),
        # Translators: in the order of the keys S H D C N.
        "S  H  D  C  N": tr("Trump is spades, hearts, diamonds, clubs or none"),
        "*": tr("Steps through the trumps"),
        tr("Backspace, −, {key}", key=key_name("Ctrl+Z")): tr("Undo"),
        ", ".join(map(key_name, ("Ctrl+Y", "Ctrl+Shift+Z"))): tr("Redo"),
        tr("Arrows, or a click"): tr("Pick a number to replace, or an empty place to fill"),
        # Translators: two keys. "Missed" here is a number that the keeper left out.
        tr("I, Insert"): tr("One was missed here: the picked number and later ones move on"),
        delete: tr("Typed twice: the picked number goes, and later ones move back"),
        tr_as("key", "Esc"): tr("Back to the current turn"),
        ("" if on_macos() else "F11, ") + key_name("Ctrl+T"): tr("Scores on the TV, or off"),
        "/": tr("The TV’s next page"),
        "T": tr("The standings, which a screen reader says aloud"),
    }
    about = tr("They work in this window and on the TV. A number pad is enough for a whole game.")
    return _section(tr("Keys"), about) + _table(keys)


def _marks() -> str:
    marks = {
        # Translators: a circle that is drawn round a number.
        tr("A ring"): tr("The bid was made"),
        # Translators: one letter that marks the dealer.
        tr("D"): tr("The dealer"),
        "×": tr("Missed, with no count"),
        "?": tr("Trump was not entered; click it"),
        "*": tr("A bonus, wager or penalty; point at it to see which"),
        "!": tr("The hand breaks the hook, or its tricks don’t add up"),
    }
    return _section(tr("Marks on the sheet")) + _table(marks)


class Help(Dialog):
    """The Help dialog, with a tab for each page."""

    def __init__(
        self, parent: QWidget, first: str, game: Game | None, preferences: Preferences
    ) -> None:
        super().__init__(parent, tr("Help"), tr("Close"))
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName(tr("Pages of the help"))
        for key, title, text in (
            ("how", tr("How to play"), _chapters(HOW_TO_PLAY)),
            # Translators: the pad is this program, a score pad.
            ("pad", tr("Using the pad"), _chapters(USING_THE_PAD)),
            ("rules", tr("Our rules"), _rules_in_force(game, preferences)),
            ("keys", tr("Keys"), _keys() + _marks()),
        ):
            page = _document(title)
            page.setHtml(text)
            tabs.addTab(page, title)
            if key == first:
                tabs.setCurrentWidget(page)
        self.body.addWidget(tabs)
        tabs.currentWidget().setFocus()
        fit_screen(self, 760, 680)


class About(Dialog):
    """The About dialog."""

    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, tr("About"), tr("Close"))
        notices = [(path.stem, path) for path in sorted(resource("licences").glob("*.txt"))]
        self._choice = ComboBox([*notices, ("Inter", resource("fonts/LICENSE.txt"))])
        self._choice.choose(resource("licences/Notices.txt"))
        self._text = _document(tr("The licence"))
        name, qt = Label(f"{PRODUCT} {__version__}", size=24, weight=BOLD), qVersion()
        about = tr("A score pad that never uses the internet. Built with Qt {version}.", version=qt)
        where = Label(tr("Your games are in {path}", path=folder), "soft")
        licences = row(caption(tr("Licences"), self._choice), self._choice, STRETCH)
        self.body.addLayout(column(name, Label(about), where, licences, Grow(self._text), gap=12))
        self._choice.currentIndexChanged.connect(self._show_licence)
        self._show_licence()
        self._text.setFocus()
        fit_screen(self, 760, 600)

    def _show_licence(self) -> None:
        self._text.setPlainText(Path(str(self._choice.value)).read_text("utf-8", "replace"))
