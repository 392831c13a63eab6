"""A tour of every window and form, for tests that check each of them."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from ohhell_desktop.text.i18n import tr
from tests.games import NAMES
from tests.ui.pad import plain

KINDS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTabBar,
    QTextBrowser,
)
SCORES = "hand,cards,player,bid,tricks,points\n1,2,Ann,1,1,11\n1,2,Bob,1,1,11\n"


def controls(pad):
    """What the user can work in the window in front, but not the parts that Qt builds it from."""
    found = [each for each in pad.shown(QWidget) if isinstance(each, KINDS) and each.isEnabled()]
    return [each for each in found if not any(o.isAncestorOf(each) for o in found if o is not each)]


def tour(pad, folder):
    """Yields the name of each screen while it is in front. Starts in the middle of a game."""

    def through(*path):
        pad.menu(*(item if item in NAMES else plain(tr(item, hand=2, name="Ann")) for item in path))

    yield "bidding"
    pad.type("110")
    yield "hooked"
    pad.type("2111")
    yield "miscounted"
    pad.press("Left")
    pad.click(tr("Other ways to mend it"))
    yield "repairs"
    pad.press("Esc", *["Backspace"] * 6)
    for keys in "Ctrl+N", "Ctrl+R":
        pad.press(keys)
        yield keys
        pad.click(tr("Set the date or time"), tr("Write it as a formula"))
        pad.control(tr("Trump")).choose("rotation")
        pad.control(tr("The ladder")).setFocus()
        rules = pad.control(tr("Add a rule"))
        for index in range(rules.count()):
            rules.setCurrentIndex(index)
        pad.wait_for_work()
        yield f"{keys}, with every rule"
        pad.press("Esc")
    pad.press("Ctrl+N")
    pad.click(tr("Several tables…"))
    pad.wait_for_work()
    yield "several tables"
    pad.press("Esc", "Esc")
    for path in (
        ("&Table", "A player joins…"),
        ("&Table", "Ann", "Rename {name}…"),
        ("&Table", "Ann", "{name} changes seat…"),
        ("&Table", "Ann", "Bonus or penalty for {name}…"),
        ("&Table", "Hand {hand}", "Add a hand before hand {hand}…"),
        ("&Table", "Change the hands to come…"),
        ("&Table", "Play fewer hands…"),
        ("&Table", "End the game now…"),
        ("&Game", "&Share, print or export…"),
        ("&Help", "&Keys"),
        ("&Help", "&About Oh Hell"),
    ):
        through(*path)
        yield path[-1]
        pad.press("Esc")
    for ask in partial(pad.press, "Ctrl+E"), pad.window.commands.ask_preferences:
        ask()
        pad.wait_for_work()
        yield pad.front.windowTitle()
        pad.press("Esc")
    (folder / "Ann.csv").write_text(SCORES)
    pad.window.commands.open_file(folder / "Ann.csv")
    pad.wait_for_work()
    yield "import"
    pad.press("Esc", "Ctrl+L")
    yield "games"
    pad.press("Ctrl+Tab")
    yield "players"
    pad.press("Ctrl+Tab")
    yield "records"
    pad.press("Ctrl+Tab")
    pad.click(tr("New season…"))
    pad.control(tr("From")).setDate(date(2000, 1, 1))
    yield "season"
    pad.click(tr("Save"))
    yield "seasons"
    pad.press("Esc", "Ctrl+G")
    yield "chart"
    pad.press("Ctrl+G")
    pad.type("000200" + "000100")
    yield "result"
    through("&Game", "&Restore from a backup…")
    yield "restore"
    pad.press("Esc")
