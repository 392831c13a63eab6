"""A pseudo-language: every sentence in brackets, and 40 % longer."""

import ast
import gettext
import io
import re

import pytest
from babel.messages import Catalog, mofile
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from ohhell_desktop.text import i18n
from ohhell_desktop.text.i18n import LANGUAGES, trn
from ohhell_desktop.ui.drawing.canvas import Canvas
from tests.games import play_hand, table
from tests.storage.support import ROOT
from tests.ui.clipping import clipped
from tests.ui.controls import tour
from tests.ui.measuring import overlaps
from tests.ui.pad import stock, words_in
from tests.years import FAMILY, years_of_games

NOT_TRANSLATED = re.compile(
    "|".join(
        (
            *FAMILY,
            "Oh Hell",
            *map(re.escape, LANGUAGES.values()),
            r"\.csv",
            "Notices|L?GPL|Inter|Lucide",
            r"S  H  D  C  N",
        )
    )
)


class Longer(gettext.NullTranslations):
    def gettext(self, text):
        more = max(0, round(len(re.sub("{.*?}", "", text)) * 0.4) - len("[]"))
        return f"[{text}{(' xxxxx' * more)[:more]}]"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, text):
        return self.gettext(text)


@pytest.fixture
def speak(monkeypatch):
    return lambda kind: monkeypatch.setattr(i18n, "catalogue", lambda code: kind())


@pytest.fixture
def pad(speak, start, data_folder):
    speak(Longer)
    stock(data_folder, years_of_games(3))
    return start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))


def all_words(window):
    for widget in window.findChildren(QWidget):
        yield widget.accessibleName()
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, Canvas):
            yield from words_in(widget)
    yield from (action.text() for action in window.findChildren(QAction))


def missed(words):
    rest = {NOT_TRANSLATED.sub("", each) for each in words if "[" not in each and "]" not in each}
    return {each for each in rest if re.search("[a-z]{2}", each) and not each.startswith("Scroll ")}


def test_no_sentence_is_missed_and_nothing_is_clipped(pad, tmp_path):
    faults = {
        screen: [*missed(all_words(pad.front)), *clipped(pad)] for screen in tour(pad, tmp_path)
    }
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_tv_is_translated_and_whole(pad):
    pad.press("F11")
    for keys in "10", "1", "/", "/", "/", "/", "/2101", "000100":
        pad.type(keys)
        words = words_in(pad.tv)
        assert missed(words) == set()
        assert [each for each in words if each.endswith("…")] == []
        assert overlaps(pad.tv.scene) == []


def test_large_text_clips_nothing(start, data_folder, tmp_path):
    stock(data_folder, years_of_games(3))
    pad = start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))
    pad.press(*["Ctrl+="] * 3)
    faults = {screen: list(clipped(pad)) for screen in tour(pad, tmp_path)}
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_language_has_as_many_plurals_as_it_needs(speak):
    polish, compiled = Catalog("pl"), io.BytesIO()
    polish.add(("{n} card", "{n} cards"), ("{n} karta", "{n} karty", "{n} kart"))
    mofile.write_mo(compiled, polish)
    speak(lambda: gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    said = [trn("{n} card", "{n} cards", n) for n in (1, 3, 5)]
    assert said == ["1 karta", "3 karty", "5 kart"]


def test_every_sentence_is_a_literal_that_can_be_extracted():
    for path in (ROOT / "ohhell_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "tr",
                "trn",
                "tr_as",
            ):
                marked = re.search(r"NC?_\(|HOW_TO_PLAY", path.read_text("utf-8"))
                first = node.args[0]
                assert isinstance(first, ast.Constant) or (
                    marked and isinstance(first, ast.Name | ast.Subscript | ast.Attribute)
                ), (path.name, node.lineno)


def test_every_placeholder_of_a_sentence_is_given_a_value():
    for path in (ROOT / "ohhell_desktop").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("tr", "trn"):
                texts = [arg.value for arg in call.args[:2] if isinstance(arg, ast.Constant)]
                given = {"n", *(keyword.arg for keyword in call.keywords)}
                wanted = set(re.findall(r"{(\w+)", " ".join(texts)))
                assert None in given or wanted <= given, (path.name, call.lineno)
