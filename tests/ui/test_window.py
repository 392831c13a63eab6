import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication, QToolBar

from ohhell_desktop import __version__
from ohhell_desktop.engine import SCORINGS, new_game
from ohhell_desktop.engine.rules import Deck
from ohhell_desktop.ui.shell.self_test import self_test
from tests.games import benchmark_game, play_hand, table
from tests.ui.controls import tour
from tests.ui.pad import words_in


def test_a_whole_game_by_mouse_and_then_another(start):
    pad = start(table(2, "2, 1"))
    pad.click("Hearts", "2", "1", "Made the bid", "0", "0", "0", "1", "1", "Undo", "0")
    assert (pad.totals, pad.turn) == ([1, 22], None)
    pad.click("Play again")
    assert (pad.totals, pad.ladder, pad.turn) == ([0, 0], [2, 1], "Bob’s bid")
    pad.click("History")
    assert [row[2] for row in pad.listed("Games")] == ["Bob"]


def test_nineteen_hands_of_five_fit_a_laptop_with_its_task_bar(start):
    pad = start(benchmark_game(0))
    pad.window.showNormal()
    pad.window.resize(1366, 768 - 48 - 32)
    pad.wait_for_work()
    table = pad.sheet.table
    assert pad.window.height() == 688
    assert table.viewport().rect().contains(table.visualRect(pad.sheet.model.index(18, 22)))
    assert table.verticalScrollBar().value() == 0


def test_a_long_game_follows_the_hand_with_names_and_totals_in_sight(start):
    pad = start(table(2, "1x60"))
    pad.type("0001" * 50)
    sheet = pad.sheet
    assert sheet.table.viewport().rect().contains(sheet.table.visualRect(sheet.model.index(50, 2)))
    assert sheet.rect().contains(sheet.totals.geometry())
    assert (pad.names, pad.totals) == (["Ann", "Bob"], [275, 275])


def test_it_reopens_at_the_same_turn_and_undo_still_works(start):
    start(table(3)).type("h12")
    pad = start()
    assert (pad.turn, pad.cell(1, "Cara", "bid")) == ("Ann’s bid", "2")
    pad.press("Backspace", "Backspace", "Backspace")
    assert "Trump (optional)" in pad.said


def test_the_chart_has_every_name_and_switches_to_gaps(start):
    pad = start(benchmark_game(19))
    pad.click("Chart")
    words = words_in(pad.window.page.chart.canvas)
    assert words[words.index("Bob") + 1] == "149"
    pad.click("Show the gap to the leader")
    words = words_in(pad.window.page.chart.canvas)
    assert words[words.index("Bob") + 1] == "−12"
    pad.type("3")
    assert pad.cell(20, "Ann", "bid") == "3"


def is_dark(pad):
    return pad.window.grab().toImage().pixelColor(3, 200).lightness() < 128


def test_theme_text_size_and_window_are_remembered(start):
    pad = start(table())
    before = pad.panel.heading.height()
    assert not is_dark(pad)
    pad.menu("View", "Preferences…")
    pad.choose("Light or dark", "Dark")
    pad.click("Save")
    pad.press("Ctrl+=", "Ctrl+=")
    pad.window.showNormal()
    pad.window.resize(1000, 650)
    pad.window.close()
    pad = start()
    assert is_dark(pad)
    assert pad.window.size().toTuple() == (1000, 650)
    assert pad.panel.heading.height() > before * 1.2


def test_the_first_window_has_the_pads_type_and_not_the_systems(start):
    def types(pad):
        shown = pad.window.menuBar(), *pad.shown(QToolBar), pad.panel.about
        return {(each.font().family(), each.font().pixelSize()) for each in shown}

    def first_start():
        QApplication.instance().setStyleSheet("")
        QApplication.setFont(QFont("Serif", 9))
        return start(table())

    pad = first_start()
    assert types(pad) == {("Inter", 14)}
    pad.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert types(pad) == {("Inter", 21)}
    assert types(first_start()) == {("Inter", 21)}


def test_the_theme_follows_the_system(start, monkeypatch):
    pad, hints = start(table()), QGuiApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert is_dark(pad)


def test_names_stay_text_in_labels_menus_and_tips(start):
    pad = start(new_game(["<b>Al", "Tom & Ann", "{name}"]))
    assert pad.names == ["<b>Al", "Tom & Ann", "{name}"]
    assert "<b>Al deals" in pad.said
    assert pad.panel.about.textFormat() == Qt.TextFormat.PlainText
    tip = pad.sheet.model.index(0, 2).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;Al has not bid" in tip
    pad.menu("Table", "Tom & Ann", "Make Tom & Ann the dealer of hand 1")
    assert pad.turn == "{name}’s bid"
    assert pad.window.windowTitle() == "Oh Hell"


@pytest.mark.parametrize(
    ("item", "page", "words"),
    [
        ("How to play", "How to play", "Follow suit"),
        (
            "Our rules in plain words",
            "Our rules",
            "Otherwise score −the size of the miss × the size of the miss.",
        ),
        ("Using the pad", "Using the pad", "Keeping the games safe"),
        ("Keys", "Keys", "Backspace"),
        ("About Oh Hell", "The licence", "Lesser General Public License"),
    ],
)
def test_help(start, item, page, words):
    pad = start(table(scoring=SCORINGS["squares"]))
    pad.menu("Help", item)
    assert words in pad.control(page).toPlainText()


def test_about_gives_the_version_and_the_licence_of_the_font(start):
    pad = start(table())
    pad.menu("Help", "About Oh Hell")
    pad.choose("Licences", "Inter")
    assert f"Oh Hell {__version__}" in pad.said
    assert "open font license" in pad.control("The licence").toPlainText().lower()


def test_the_self_test_passes_and_leaves_the_library_alone(qapp, data_folder):
    assert self_test() == ""
    assert not data_folder.exists()


def test_the_self_test_fails_when_a_score_is_wrong(qapp, monkeypatch):
    monkeypatch.setattr("ohhell_desktop.engine.scoring.hand_points._factor", lambda rules, hand: 2)
    assert "exported totals" in self_test()


def test_every_widget_belongs_to_a_window(start, tmp_path):
    """Python may collect one that does not while Qt restyles them all, and that crashes."""
    before = set(QApplication.topLevelWidgets())
    pad = start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))
    for screen in tour(pad, tmp_path):
        loose = {each for each in QApplication.topLevelWidgets() if each.parent() is None}
        assert loose - before == {pad.window}, screen


def test_an_open_menu_keeps_the_keys_from_the_game(start):
    pad = start(table())
    pad.type("1")
    pad.menu("Table")
    pad.press("Backspace", "5", "Esc")
    assert (pad.cell(1, "Bob", "bid"), pad.turn) == ("1", "Cara’s bid")


def test_an_unfinished_game_never_goes_without_a_word(start):
    pad = start(table())
    pad.type("1")
    with pytest.raises(AssertionError, match="disabled"):
        pad.menu("Game", "Play again")
    pad.press("Esc", "Esc", "Ctrl+N")
    pad.click("Start the game")
    assert "The unfinished game is kept in History." in pad.notices


def test_large_text_keeps_the_turn_and_its_buttons_in_sight(start):
    pad = start(table(9, "10", deck=Deck(2)))
    pad.press(*["Ctrl+="] * 3)
    pad.type("1111111")
    view, (bid, tricks) = pad.sheet.table, (34, 35)
    for column in bid, tricks:
        assert view.viewport().rect().contains(view.visualRect(view.model().index(0, column)))
    pad.type("12")
    offer = pad.button("Let the bid stand")
    assert offer.visibleRegion().boundingRect() == offer.rect()
