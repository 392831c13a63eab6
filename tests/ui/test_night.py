"""Colours and faces, regulars, and what the end of a game offers."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.moves import schedule
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.ui.drawing.scene import Box, Picture, Shape
from ohhell_desktop.ui.output import paper, picture
from tests.games import benchmark_game, play_at_random, play_hand, record_of, table
from tests.ui.measuring import faint, outside, overlaps, texts
from tests.ui.pad import stock, wait_until, words_in

PLUM = "#67237c"


def open_look(pad, seat):
    pad.press("Ctrl+R")
    pad.click_at(pad.control(f"Colour and face of player {seat}"))


def test_a_chosen_colour_and_emoji_are_on_the_tv_another_night(start):
    pad = start(table())
    open_look(pad, 2)
    assert not pad.control("Sky blue").isEnabled()
    pad.click_at(pad.control("Plum"))
    pad.fill("Any emoji", "☺")
    pad.click("Save", "Cancel")
    pad = start(new_game(["Bob", "Dave"]))
    pad.press("F11")
    assert "☺" in words_in(pad.tv)
    assert PLUM in [item.fill for item in pad.tv.scene if isinstance(item, Shape)]


def test_a_photo_is_kept_even_if_its_file_goes(start, tmp_path):
    photo = QImage(600, 400, QImage.Format.Format_RGB32)
    photo.fill("#ff00ff")
    photo.save(str(tmp_path / "bob.png"))
    (tmp_path / "notes.png").write_text("no picture")
    pad = start(table())
    open_look(pad, 2)
    pad.click("Choose a photo…")
    pad.choose_file(tmp_path / "notes.png")
    assert "“notes.png” can’t be read as a picture." in pad.said
    pad.click("Choose a photo…")
    pad.choose_file(tmp_path / "bob.png")
    pad.click("Save", "Cancel")
    (tmp_path / "bob.png").unlink()
    pad = start()
    pad.press("F11")
    (box,) = [item.box for item in pad.tv.scene if isinstance(item, Picture)]
    shown = pad.tv.grab().toImage()
    assert shown.pixelColor(int(box.x + box.w / 2), int(box.y + box.h / 2)).name() == "#ff00ff"


def test_regulars_are_one_click_each_and_the_length_follows_the_table(start, data_folder):
    stock(data_folder, [record_of(benchmark_game())])
    pad = start(table(2))
    pad.press("Ctrl+N")
    assert "It takes about 30 min, until " in pad.said
    pad.click("Grandma", "Cara", "Dave")
    assert "It takes about 1 hour, until " in pad.said
    pad.click("Start the game")
    assert pad.names == ["Ann", "Bob", "Grandma", "Cara", "Dave"]


def test_the_end_says_saved_tells_the_highlights_and_copies_a_picture(start):
    pad = start(benchmark_game())
    assert "The game is saved in History." in pad.said
    assert "Best comeback: won back 23 points" in words_in(pad.control("Final standings"))
    pad.click("Copy a picture")
    image = QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    assert image.height() > image.width() > 1000


def test_the_end_does_not_say_saved_when_it_is_not(start, data_folder):
    pad = start(play_hand(table(2, "1"), (1, 1)))
    with closing(sqlite3.connect(data_folder / "library.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        pad.type("10")
        assert "Bob wins" in pad.said
        assert "The game is saved" not in pad.said
    wait_until(lambda: "The game is saved" in pad.said)


@pytest.mark.parametrize(
    ("way", "name"), [("Save a picture", "a.png"), ("PDF", "a.pdf"), ("CSV", "a.csv")]
)
def test_a_saved_file_can_be_opened_or_shown(start, tmp_path, monkeypatch, way, name):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()))
    pad = start(benchmark_game())
    pad.click(way)
    pad.choose_file(tmp_path / name)
    pad.click("Open", "Show in folder")
    assert [*map(Path, opened)] == [tmp_path / name, tmp_path]
    assert "No program on this computer opens" in pad.notices


@pytest.mark.parametrize("hands", [0, 3, None])
@pytest.mark.parametrize("players", [2, 5, 7, 12])
def test_the_picture_is_whole_and_names_everybody(qapp, players, hands):
    game = play_at_random(table(players), Random(1), hands)
    box, scene = picture.picture(record_of(game), Avatars().of_game(game))
    assert {"5 Jan 2024", *(p.name for p in game.players)} <= {i.text for i in texts(scene)}
    assert (outside(scene, box), overlaps(scene), faint(scene, picture.THEME.desk)) == ([], [], [])


@pytest.mark.parametrize("ladder", ["1, 2", "10..1..10"])
def test_paper_has_the_standings_and_the_chart_down_to_its_foot(qapp, ladder):
    page, game = Box(0, 0, 700, 1030), play_at_random(table(4, ladder, ties="shared"), Random(1))
    (scene,) = paper.pages(record_of(game), page)
    # Over the sheet, in the standings, and at the end of her line.
    assert [item.text for item in texts(scene)].count("Cara") == 3
    assert max(item.box.bottom for item in scene) > page.h * 0.95
    assert (outside(scene, page), overlaps(scene)) == ([], [])


def test_tab_goes_from_name_to_name_in_the_rules(start):
    pad = start(table(2, "1"))
    pad.press("Ctrl+R", "Tab")
    assert pad.control("Player 2").hasFocus()


def test_a_missed_hand_that_changes_no_lead_is_not_said_to(start):
    game = play_hand(play_hand(table(2, "1x3"), (0, 0), (0, 1)), (0, 0), (1, 0))
    game = play_hand(schedule.insert_hand(game, 3, 1), (0, 0), (1, 0))
    pad = start(schedule.insert_hand(game, 1, 1))
    pad.press("F11")
    pad.type("0001")
    assert "takes the lead" not in " ".join(words_in(pad.tv))


def test_a_trick_that_may_be_lost_is_not_called_one_too_many(start):
    pad = start(table(2, "1", lost_tricks=1))
    pad.press("F11")
    pad.type("00")
    assert "1 trick is spare" in words_in(pad.tv)
