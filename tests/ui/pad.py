"""The program as its user has it: keys, clicks, and what can be read on the screen."""

import os
import time
from contextlib import nullcontext

import wakepy
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.instance_lock import StartRequest
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.ui.drawing.scene import Text
from ohhell_desktop.ui.shell.app import application, open_window
from ohhell_desktop.ui.widgets.progress import JobRunner, stop_jobs
from tests.games import DATA

LEFT = Qt.MouseButton.LeftButton
CAPTIONS = {"tricks": "took", "points": "pts"}
PLAIN = Qt.KeyboardModifier.NoModifier
# Whether this computer keeps its display awake must not decide which banners a test sees.
wakepy.keep.presenting = lambda on_fail: nullcontext()


def offscreen_arguments():
    """For a laptop and a TV. The path is relative because a drive's colon would end it."""
    os.environ.setdefault("QT_QPA_FONTDIR", str(DATA.parent.parent / "resources" / "fonts"))
    return ["ohhell", "-platform", f"offscreen:configfile={os.path.relpath(DATA / 'screens.json')}"]


def keys_of(hands, first=0):
    """The keys for hands that give their numbers in seat order."""
    keys = ""
    for index, hand in enumerate(hands, first):
        seats = len(hand["bids"])
        order = [(index + 1 + step) % seats for step in range(seats)]
        for number in (hand[part][seat] for part in ("bids", "tricks") for seat in order):
            keys += "+" * (number // 10) + str(number % 10)
    return keys


def stock(folder, records):
    library = Library.in_folder(folder)
    run_job(library.add([Timeline(record) for record in records]))
    library.close()


def words_in(canvas):
    return [item.text for item in canvas.scene if isinstance(item, Text)]


def plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&").split("\t")[0]


def breathe():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def wait_until(done):
    deadline = time.monotonic() + 30
    while not (result := done()):
        assert time.monotonic() < deadline, "waited in vain"
        breathe()
        time.sleep(0.002)
    breathe()
    return result


class Pad:
    def __init__(self, folder, game=None):
        application()
        self.folder = folder
        self._adopt(open_window(folder, self._adopt))
        self.window.serve(StartRequest(game))
        if not self.window.open_game.sheet and not self.notices:
            wait_until(lambda: self.front is not self.window)
        self.wait_for_work()

    def _adopt(self, window):
        """Work this window from now on. A change of language brings a new one."""
        self.window, self.panel, self.sheet = window, window.page.entry, window.page.sheet

    def close(self):
        """As if the power went: nothing more is asked or saved."""
        if self.window:
            while self.front is not self.window:
                self.front.close()
            self.window.tv.turn_off()
            self.window.sharing.close()
            stop_jobs(self.window)
            self.window.open_game.library.close()
            self.window.hide()
            self.window.deleteLater()
            self.window = None
            breathe()

    def wait_for_work(self):
        """Let long work end, and give the keys to the window in front, as a desktop does."""
        breathe()
        wait_until(lambda: not any(runner.busy for runner in self.window.findChildren(JobRunner)))
        front = self.front
        if not QApplication.activePopupWidget() and not (self.tv and self.tv.isActiveWindow()):
            front.activateWindow()
            breathe()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @property
    def tv(self):
        tv = self.window.tv.tv
        return tv and tv.window

    # Doing

    def type(self, text, modifiers=PLAIN):
        for character in text:
            if character in "\n\b":
                self.press("Return" if character == "\n" else "Backspace")
                continue
            key = ord(character.upper()) if character.isascii() else 0
            event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, character)
            target = QApplication.focusWidget() or QApplication.activeWindow()
            assert target, "no window has the keys"
            QApplication.sendEvent(target, event)
        self.wait_for_work()

    def press(self, *keys):
        """Keys by name, such as Left or Ctrl+Z."""
        for name in keys:
            key = QKeySequence(name)[0]
            window = QApplication.activePopupWidget() or QApplication.activeWindow()
            QTest.keyClick(window.windowHandle(), key.key(), key.keyboardModifiers())
            self.wait_for_work()

    def click_at(self, widget, point=None):
        QTest.mouseClick(widget, LEFT, PLAIN, point or widget.rect().center())
        self.wait_for_work()

    def button(self, text):
        found = [b for b in self.shown(QAbstractButton) if plain(b.text()) == text]
        assert found, f"no button {text!r} in {[b.text() for b in self.shown(QAbstractButton)]}"
        return found[-1]

    def click(self, *texts):
        for text in texts:
            button = self.button(text)
            assert button.isEnabled(), f"{text!r} is disabled"
            self._scroll_to(button)
            self.click_at(button, QPoint(min(8, button.width() // 2), button.height() // 2))

    def _scroll_to(self, widget):
        for area in self.shown(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)

    def menu(self, *path):
        """Click along a path of menu items, from the menu bar or in a menu that is open."""
        menu = QApplication.activePopupWidget() or self.window.menuBar()
        for text in path:
            items = {plain(item.text()): item for item in menu.actions()}
            assert text in items, f"no {text!r} in {list(items)}"
            assert items[text].isEnabled(), f"{text!r} is disabled"
            self.click_at(menu, menu.actionGeometry(items[text]).center())
            if text != path[-1]:
                menu = wait_until(lambda old=menu: self.front is not old and self.front)

    def share(self, way):
        self.menu("Game", "Share, print or export…")
        self.click(way)

    def prefer(self, switch):
        """Turn one of the switches in Preferences."""
        self.menu("View", "Preferences…")
        self.click(switch, "Save")

    def control(self, name):
        found = [each for each in self.shown(QWidget) if each.accessibleName() == name]
        assert found, f"no control {name!r}"
        return found[0]

    def fill(self, name, text):
        control = self.control(name)
        control.setFocus()
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def choose(self, name, text):
        box = self.control(name)
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchCaseSensitive)
        assert index >= 0, f"no {text!r} in {[box.itemText(i) for i in range(box.count())]}"
        box.setFocus()
        if name in ("Rule set", "Add a rule"):
            self.press("Space")
            self.type(text + "\n")
        else:
            self.press("Space", "Home", *["Down"] * index, "Return")

    def add_rule(self, name):
        self.choose("Add a rule", name)

    def choose_file(self, path):
        assert isinstance(self.front, QFileDialog)
        field = self.front.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.wait_for_work()

    def _cell(self, hand, name, part):
        model = self.sheet.model
        headings = [
            model.headerData(i, Qt.Orientation.Horizontal) for i in range(model.columnCount())
        ]
        return model.index(
            hand - 1, headings.index(f"{name}\n{CAPTIONS.get(part, part)}" if part else name)
        )

    def _middle_of(self, index):
        self.sheet.table.scrollTo(index)
        return self.sheet.table.visualRect(index).center()

    def click_cell(self, hand, name, part=None):
        self.click_at(self.sheet.table.viewport(), self._middle_of(self._cell(hand, name, part)))

    def right_click_cell(self, hand, name, part=None):
        view, point = self.sheet.table.viewport(), self._middle_of(self._cell(hand, name, part))
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(view, QContextMenuEvent(reason, point, view.mapToGlobal(point)))
        self.wait_for_work()

    # Reading

    def shown(self, kind):
        front = self.front
        return [w for w in front.findChildren(kind) if w.isVisible() and w.window() is front]

    @property
    def said(self):
        """Every label of the window in front."""
        return "\n".join(label.text() for label in self.shown(QLabel)).replace("\u200b", "")

    @property
    def notices(self):
        return " ".join(self.window.notices.sentences)

    @property
    def turn(self):
        return self.panel.heading.text() if self.panel.isVisible() else None

    def cell(self, hand, name, part=None):
        return self._cell(hand, name, part).data()

    def spoken(self, hand, name, part=None):
        return self._cell(hand, name, part).data(Qt.ItemDataRole.AccessibleTextRole)

    @property
    def names(self):
        model, across = self.sheet.model, Qt.Orientation.Horizontal
        headings = [model.headerData(i, across) for i in range(model.columnCount())]
        return [each.removesuffix("\nbid") for each in headings if each.endswith("\nbid")]

    @property
    def totals(self):
        last = self.sheet.model.rowCount()
        return [int(self.cell(last, name, "total").replace("−", "-")) for name in self.names]

    @property
    def ranks(self):
        return [self.cell(self.sheet.model.rowCount(), name, "bid") for name in self.names]

    @property
    def ladder(self):
        return [int(self.cell(hand, "Cards")) for hand in range(1, self.sheet.model.rowCount())]

    def listed(self, name):
        model = self.control(name).model()
        columns = range(model.columnCount())
        return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]
