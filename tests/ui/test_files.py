import csv
import re
import subprocess
from random import Random
from shutil import which
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtPrintSupport import QPrinterInfo

from ohhell_desktop.engine import enter, new_game
from ohhell_desktop.engine.moves.dealing import blank_game, final_scores_game
from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.moves.schedule import end_now
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.storage import gamefile
from ohhell_desktop.ui.drawing.scene import Box
from ohhell_desktop.ui.output import paper, printing
from tests.games import benchmark_game, play_at_random, play_hand, record_of, table
from tests.ui.measuring import outside, overlaps, texts
from tests.ui.pad import LEFT, PLAIN, stock

SCORES = "Round;Cards;Player Name;Tricks Bid;Tricks\n1;2;Ann;1;1\n1;2;{name};1;1\n"


def rows_of(path, separator=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=separator))


def drop(pad, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    pad.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    pad.wait_for_work()


def games_listed(pad):
    pad.click("History")
    count = len(pad.listed("Games"))
    pad.press("Esc")
    return count


def test_export_is_simple_until_another_layout_is_chosen(start, tmp_path):
    pad = start(benchmark_game())
    pad.click("CSV")
    pad.choose_file(tmp_path / "sheet")
    assert rows_of(tmp_path / "sheet.csv")[-2]["Bob total"] == "176"
    assert "Saved as" in pad.notices
    pad.press("Ctrl+E")
    pad.choose("Layout", "For analysis")
    assert "Separator" not in pad.said
    pad.click("Choose the separator")
    pad.choose("Separator", "Tab")
    pad.click("Export…")
    pad.choose_file(tmp_path / "rows.csv")
    assert len(rows_of(tmp_path / "rows.csv", "\t")) == 21 * 5
    pad = start()
    pad.click("CSV")
    pad.choose_file(tmp_path / "again.csv")
    assert len(rows_of(tmp_path / "again.csv")) == 21 * 5


def test_a_file_is_not_replaced_unasked_when_the_suffix_is_left_out(start, tmp_path):
    pad, old = start(benchmark_game(1)), tmp_path / "night.csv"
    old.write_text("last week")
    pad.press("Ctrl+E", "Return")
    pad.choose_file(tmp_path / "night")
    assert "There is already a file called “night.csv”" in pad.said
    pad.press("Return")
    pad.choose_file(tmp_path / "night")
    assert old.read_text() == "last week"
    pad.click("Replace it")
    assert rows_of(old)[0]["Ann total"] == "14"


def test_export_offers_the_separator_of_the_locale(start, separator_by_locale):
    pad, usual = start(benchmark_game(1)), QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    pad.press("Ctrl+E")
    QLocale.setDefault(usual)
    pad.click("Choose the separator")
    assert pad.control("Separator").currentText().startswith("Semicolon")


def test_an_export_that_fails_says_why_and_keeps_the_old_file(start, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    pad = start(benchmark_game(1))
    pad.press("Ctrl+E", "Return")
    monkeypatch.setattr("os.fsync", full)
    pad.choose_file(tmp_path / "night.csv")
    assert re.search("The file was not saved.*night.csv: No space left", pad.notices)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_there_is_nothing_to_export_before_a_hand_is_scored(start):
    pad = start(table())
    pad.share("Export to CSV…")
    assert "No hand has been scored yet." in pad.notices


def test_a_saved_copy_opened_twice_is_one_game_and_never_sets_it_back(start, tmp_path):
    pad = start(table())
    pad.type("1")
    pad.press("Ctrl+S")
    pad.choose_file(tmp_path / "night.ohhell")
    pad.type("2")
    pad.press("Ctrl+O")
    pad.choose_file(tmp_path / "night.ohhell")
    drop(pad, tmp_path / "night.ohhell")
    assert (pad.turn, games_listed(pad)) == ("Ann’s bid", 1)
    assert "has gone further" in pad.notices


def test_a_file_with_fewer_numbers_can_be_taken_all_the_same(start, tmp_path, data_folder):
    half_bid = enter(benchmark_game(1), 1)
    stock(data_folder, [record_of(half_bid)])
    gamefile.save(tmp_path / "ended.ohhell", record_of(end_now(half_bid)))
    pad = start(table())
    drop(pad, tmp_path / "ended.ohhell")
    assert "Ann wins" not in pad.said
    pad.click("Use the file’s copy")
    assert "Ann wins" in pad.said


def test_a_file_from_another_computer_brings_its_changes_as_a_step_of_undo(start, tmp_path):
    pad = start(table())
    for hands in (1, 2):
        gamefile.save(tmp_path / "away.ohhell", record_of(benchmark_game(hands)))
        drop(pad, tmp_path / "away.ohhell")
    assert (pad.totals[0], games_listed(pad)) == (17, 1)
    pad.press("Backspace")
    assert pad.totals[0] == 14


def test_a_file_that_is_no_game_leaves_the_game_alone(start, tmp_path):
    pad = start(benchmark_game(1))
    (tmp_path / "cat.jpg").write_bytes(b"\xff\xd8")
    drop(pad, tmp_path / "cat.jpg")
    assert "“cat.jpg” can’t be opened. This is not a saved Oh Hell game." in pad.notices
    assert pad.totals == [14, 11, 11, 3, 11]


def test_import_asks_for_the_scoring_previews_and_adds_once(start, tmp_path):
    path = tmp_path / "night.csv"
    path.write_text(SCORES.format(name="Søren"), "cp1252")
    pad = start(table())
    for said in ("1 new game", "1 game that you have already"):
        pad.menu("Game", "Open a game, score sheet or backup…")
        pad.choose_file(path)
        assert "Choose a scoring system." in pad.said
        assert not pad.button("Import").isEnabled()
        pad.choose("Scoring", "Wizard")
        assert said in pad.said
        assert "hook" not in pad.said
        assert pad.control("Totals").accessibleDescription() == "1st Ann 30; 1st Søren 30"
        pad.click("Import")
    assert games_listed(pad) == 1


def test_the_preview_takes_another_alphabet(start, tmp_path):
    (tmp_path / "night.csv").write_text(SCORES.format(name="Борис"), "cp1251")
    pad = start(table())
    drop(pad, tmp_path / "night.csv")
    pad.choose("Scoring", "Wizard")
    pad.choose("Alphabet", "Cyrillic")
    assert "Борис" in pad.control("The games in the file").currentText()


def test_open_takes_a_backup_too(start, tmp_path):
    stock(tmp_path / "old", [record_of(benchmark_game())])
    pad = start(table())
    pad.press("Ctrl+O")
    pad.choose_file(tmp_path / "old" / "library.sqlite3")
    assert "1 game was brought back." in pad.notices


def test_pdf_and_picture(start, tmp_path):
    pad = start(benchmark_game())
    pad.share("Save as PDF…")
    pad.choose_file(tmp_path / "night.pdf")
    pad.share("Save a picture…")
    pad.choose_file(tmp_path / "night.png")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "night.pdf").read_bytes())) == 1
    assert QImage(str(tmp_path / "night.png")).width() > 1500


@pytest.mark.parametrize("item", ["Print…", "Print a blank sheet…"])
def test_printing(start, tmp_path, monkeypatch, item):
    def choose_a_file(printer, _window):
        printer.setOutputFileName(str(tmp_path / "printed.pdf"))
        return Mock()

    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["In the hall"])
    monkeypatch.setattr(printing, "QPrintDialog", Mock(side_effect=choose_a_file))
    start(benchmark_game(3)).share(item)
    assert (tmp_path / "printed.pdf").read_bytes().startswith(b"%PDF")


def test_paper_says_what_a_star_stands_for(qapp):
    record = record_of(adjust(benchmark_game(3), 1, 1, -5, "Revoked"))
    (page,) = paper.pages(record, Box(0, 0, 700, 1030))
    assert "* Hand 2, Bob: −5 Revoked" in [item.text for item in texts(page)]


def text_in_pdf(record):
    if not which("pdftotext"):
        pytest.skip("needs pdftotext")
    command = "pdftotext", "-layout", "-enc", "UTF-8", "-", "-"
    pdf = printing.as_pdf(printing.scoresheet(record))
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def test_the_scores_in_a_pdf_can_be_searched(qapp):
    found = text_in_pdf(record_of(benchmark_game()))
    assert re.search(r"\b176\b", found)
    assert re.findall("[\ue000-\uf8ff]", found) == []


def test_a_pdf_says_who_pays_whom(qapp, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    game = play_hand(table(2, "1", stake=10), (1, 1), (0, 1))
    found = text_in_pdf(record_of(game))
    assert "Ann pays Bob: £1.10" in found
    assert "at £0.10 a point" in found


def test_a_pdf_of_final_scores_names_no_rules(qapp):
    found = text_in_pdf(record_of(final_scores_game([("Ann", 131), ("Bob", 97)])))
    assert "Hand" not in found
    assert [words for words in ("Final scores only", "131", "97") if words not in found] == []
    assert "Standard" not in found


def test_the_punctuation_in_a_pdf_can_be_searched(qapp):
    title = "(AB) 3x4 -> 10:30 A-B"
    game = replace(new_game(["JO-ANN", "Søren"], Rules()), title=title)
    found = " ".join(text_in_pdf(record_of(game)).split())
    assert [words for words in (title, "JO-ANN", "Søren") if words not in found] == []


@pytest.mark.parametrize("hands", [1, 19])
@pytest.mark.parametrize("words", ["led out of turn, " * 11, "W" * 190], ids=["words", "one"])
def test_long_notes_and_titles_are_on_paper_whole(qapp, hands, words):
    game, page = replace(benchmark_game(), title=f"Title {words}end"), Box(0, 0, 700, 1030)
    wanted = [game.title]
    for hand in range(hands):
        for player in game.players:
            game = adjust(game, hand, player.id, -5, f"{words}end")
            wanted.append(f"* Hand {hand + 1}, {player.name}: −5 {words}end")
    scenes = paper.pages(record_of(game), page)
    lines = [i.text for scene in scenes for i in texts(scene) if i.role == "note"]
    written = "".join(lines).replace(" ", "")
    assert [note for note in wanted if note.replace(" ", "") not in written] == []
    for scene in scenes:
        assert (outside(scene, page), overlaps(scene)) == ([], [])


def test_with_no_printer_it_says_so_and_offers_a_pdf(start, tmp_path):
    pad = start(benchmark_game(3))
    pad.press("Ctrl+P")
    assert "No printer is set up" in pad.said
    pad.click("Save as PDF…")
    pad.choose_file(tmp_path / "printed.pdf")
    assert (tmp_path / "printed.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("players", "page"), [(2, Box(0, 0, 700, 1030)), (12, Box(0, 0, 1030, 700))]
)
def test_a_long_game_is_printed_whole_with_the_names_on_every_page(qapp, players, page):
    game = play_at_random(table(players, "4x70", ties="shared"), Random(1))
    scenes = paper.pages(record_of(game), page)
    numbers = [
        i.text
        for scene in scenes
        for i in texts(scene)
        if i.box.x == 0 and i.text.isdigit() and i.align == "centre"
    ]
    assert numbers == [str(hand) for hand in range(1, 71)]
    for scene in scenes:
        names = [i for i in texts(scene) if i.role == "name" and i.box.y < 80]
        assert len(names) == players or "took" not in [i.text for i in texts(scene)]
        assert (outside(scene, page), overlaps(scene)) == ([], [])


def test_a_blank_sheet_has_the_ladder_and_no_scores(qapp):
    (scene,) = paper.pages(
        record_of(blank_game(benchmark_game())), Box(0, 0, 700, 1030), blank=True
    )
    figures = [int(item.text) for item in texts(scene) if item.text.isdigit()]
    assert figures[::2] == list(range(1, 20))
    assert figures[1::2] == [*range(10, 1, -1), *range(1, 11)]
