"""Games of which only the points, or only the final scores, are known."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint

from ohhell_desktop.engine.game import Entry, Hand
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.ui.drawing.scene import Box, Text
from ohhell_desktop.ui.output import paper
from tests.games import record_of
from tests.ui.measuring import texts
from tests.ui.pad import words_in

FINAL = final_scores_game([("Ann", 131), ("Bob", 97), ("Cara", 64)])


def points_game(*hands):
    rows = (Hand(0, None, tuple(Entry(i, points=p) for i, p in enumerate(row))) for row in hands)
    return replace(FINAL, hands=tuple(rows), totals_only=False)


def test_a_final_score_is_corrected_by_a_click_and_its_number(start):
    pad = start(FINAL)
    scores = pad.sheet.final_scores
    assert not pad.sheet.table.isVisible()
    assert "Final scores only" in words_in(scores)
    assert not any("Finished" in each for each in words_in(pad.window.page.result.standings))
    (box,) = (each.box for each in scores.scene if isinstance(each, Text) and each.text == "97")
    pad.click_at(scores, QPoint(int(box.right - 5), int(box.y + box.h / 2)))
    assert pad.turn == "Bob’s points"
    assert "Trump" not in pad.said
    pad.type("h140\n")
    assert "Bob wins" in pad.said
    assert "140" in words_in(scores)
    assert pad.cell(1, "Trump") == ""


def test_arrows_go_through_the_final_scores_and_minus_starts_one(start):
    pad = start(FINAL)
    pad.press("Up", "Up", "Up", "Up")
    pad.type("-5\n")
    assert pad.totals == [-5, 97, 64]


def test_a_game_of_points_shows_only_points_and_totals(start):
    pad = start(points_game((10, 2, 0), (1, 12, 10)))
    table, columns = pad.sheet.table, pad.sheet.model.columns
    shown = [each.caption for i, each in enumerate(columns) if not table.isColumnHidden(i)]
    assert shown == ["pts", "total"] * 3
    pad.click_cell(1, "Bob", "total")
    assert table.currentIndex().data() == "+2"
    pad.type("3\n")
    assert pad.totals == [11, 15, 10]


def test_the_sheet_comes_back_for_the_next_game(start):
    pad = start(FINAL)
    pad.click("Play again")
    assert pad.sheet.table.isVisible()
    assert not pad.sheet.final_scores.isVisible()


def test_a_game_of_points_is_given_no_scoring_that_nobody_chose(start):
    game = points_game((10, 2, 0), (1, 12, 10))
    (page,) = paper.pages(record_of(game), Box(0, 0, 700, 1030))
    assert any(each.text.endswith(" · Points as written") for each in texts(page))
    pad = start(game)
    pad.press("Ctrl+L")
    assert "Points as written" in pad.listed("Games")[0]
    pad.press("Ctrl+Tab")
    assert "2 hands" in pad.said
    pad.press("Ctrl+Tab")
    assert "2 hands · Points as written" in pad.listed("Records")[0]
