"""Tables that are sent, sorted and turned, and a library that moves to another computer."""

from contextlib import closing
from datetime import datetime
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QStyleOptionViewItem

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.tonight import night_standings
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.seasons import save_season
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.ranking import RankedRow, RankingStyle, ranking
from ohhell_desktop.ui.drawing.scene import Box, text
from ohhell_desktop.ui.drawing.theme import DARK
from ohhell_desktop.ui.output import league_paper
from ohhell_desktop.ui.settings.avatar_form import round_photo
from ohhell_desktop.ui.tv import state
from tests.games import NAMES, play_at_random, record_of, table
from tests.stats.test_season import CLUB, NIGHTS
from tests.ui.measuring import outside, overlaps
from tests.ui.pad import stock, wait_until, words_in
from tests.ui.test_files import drop
from tests.ui.test_seasons import PHOTO, standing, turn_to
from tests.ui.test_tonight import ONE_HAND, click_tab
from tests.ui.tv.test_legibility import with_role

SHARE = "Share, print or export…"


def past(day, **totals):
    game = final_scores_game(list(totals.items()), lowest_wins=False)
    return record_of(game, day)


def test_tonight_is_what_is_sent_while_it_is_selected(start, tmp_path, separator_by_locale):
    pad, usual = start(table(3, "1", stake=10)), QLocale()
    pad.type(ONE_HAND)
    pad.click("Play again")
    pad.type(ONE_HAND)
    pad.click("Copy a picture")
    of_the_game = QGuiApplication.clipboard().image()
    click_tab(pad, "Standings", 1)
    pad.click("Copy a picture")
    assert QGuiApplication.clipboard().image().height() < of_the_game.height()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        pad.share("Export to CSV…")
        pad.choose_file(tmp_path / "night.csv")
    finally:
        QLocale.setDefault(usual)
    # Bob has 11 and 10, Cara 0 and 11, and Ann 10 and 0.
    assert (tmp_path / "night.csv").read_text("utf-8-sig").splitlines() == [
        "rank;player;games;wins;points;league_points;money",
        '1;Bob;2;1;21;150;"2,10"',
        '2;Cara;2;1;11;100;"-0,90"',
        '3;Ann;2;0;10;50;"-1,20"',
        "",
        ";payer;payee;amount",
        ';Ann;Bob;"1,20"',
        ';Cara;Bob;"0,90"',
    ]


@pytest.mark.parametrize("tables", [1, 4, 12])
def test_paper_and_the_picture_hold_everybody_and_every_payment(qapp, tables):
    rules = table(2, "3,2", stake=7).rules
    games = [new_game([f"{name} {n}" for name in NAMES[:5]], rules) for n in range(tables)]
    outcomes = [outcome_of(record_of(play_at_random(g, Random(n)), n)) for n, g in enumerate(games)]
    night, page = night_standings(datetime.now().date(), outcomes), Box(0, 0, 700, 1030)
    box, picture = league_paper.picture(LeagueTable.of_night(night), Avatars())
    paper = league_paper.pages(LeagueTable.of_night(night), Avatars(), page)
    for room, scenes in (box, [picture]), (page, paper):
        assert not any(overlaps(scene) or outside(scene, room) for scene in scenes)
        assert sum(len(with_role(scene, "name")) for scene in scenes) == 5 * tables
        assert sum(len(with_role(scene, "payment")) for scene in scenes) == len(night.payments)


def test_a_long_table_on_the_tv_turns_its_pages(start, data_folder, monkeypatch):
    monkeypatch.setattr(state, "TURN_MS", 30)
    stock(data_folder, [past(n, **{f"Winner {n}": 9, f"Loser {n}": 1}) for n in range(10)])
    pad = start(table())
    pad.menu("TV", "All-time table")
    for page, name in ("Page 2 of 2", "Loser 9"), ("Page 1 of 2", "Winner 0"):
        wait_until(lambda wanted={page, name}: wanted <= set(words_in(pad.tv)))


def test_a_first_click_sorts_the_best_first_and_the_absent_do_not_lead(start, data_folder):
    long_ago = [past(n, Old=9, Ann=5, Bob=1) for n in range(6)]
    stock(data_folder, [*long_ago, replace(past(9, Bob=2, Ann=1), started=datetime.now())])
    pad = start(table())
    pad.click("History")
    turn_to(pad, "Players")
    listing = pad.control("All-time table")
    assert pad.listed("All-time table")[-1][:2] == ["–", "Old"]
    assert "not played for a year" in pad.said
    header = listing.horizontalHeader()
    for column, order in (4, "Old Bob Ann"), (1, "Ann Bob Old"), (5, "Old Ann Bob"):
        middle = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
        pad.click_at(header.viewport(), QPoint(middle, 9))
        assert [row[1] for row in pad.listed("All-time table")] == order.split()
    pad.click(SHARE, "Copy a picture")
    assert "The picture is copied" in pad.said


def test_no_score_is_cut_in_mid_number(start, data_folder):
    stock(data_folder, [past(0, **dict.fromkeys(NAMES, 1234))])
    pad = start(table())
    pad.click("History")
    listing = pad.control("Games")
    for width in range(30, 300, 3):
        option = QStyleOptionViewItem()
        option.rect.setWidth(width)
        listing.itemDelegateForColumn(1).initStyleOption(option, listing.model().index(0, 1))
        box = Box(0, 0, width, 20)
        drawn = (text(box, words, 20, "").text for words in ("−1234", "Ann has 1234 of 1234"))
        for shown in option.text, *drawn:
            assert not any(map(str.isdigit, shown.replace("1234", ""))), shown


def test_no_share_of_bids_is_shown_on_a_few_and_no_column_of_titles_without_one(start):
    pad = start(table(3, "1"))
    pad.type(ONE_HAND)
    pad.click("History")
    assert pad.control("Games").isColumnHidden(3)
    turn_to(pad, "Players")
    assert ("1 of 1 bid" in pad.said, "100%" in pad.said) == (True, False)


def test_a_name_with_no_highlight_stands_in_the_middle_of_its_row(qapp):
    rows = [RankedRow(1, "Ann", None, ("9",), "Led"), RankedRow(2, "Bob", None, ("5",))]
    scene = ranking(Box(0, 0, 400, 120), rows, RankingStyle(DARK, 20, 12, 8))
    ann, bob = (name.box.y + name.box.h / 2 for name in with_role(scene, "name"))
    assert (ann < 30, bob) == (True, 90)


@pytest.mark.parametrize("way", ["welcome", "drop"])
def test_a_library_moves_to_an_empty_computer(start, data_folder, tmp_path, way):
    stock(data_folder, NIGHTS)
    with closing(Library.in_folder(data_folder)) as library:
        save_season(library, CLUB)
    pad = start(table())
    pad.window.keeper.avatars.choose("Bob", face := Face(9, "B", PHOTO))
    pad.menu("Game", "Back up everything…")
    pad.choose_file(tmp_path / "stick")
    pad.close()
    data_folder.rename(tmp_path / "old")
    pad = start()
    pad.click("Cancel")
    if way == "welcome":
        pad.click("Restore from a backup…")
        pad.choose_file(tmp_path / "stick.ohhell-backup")
    else:
        # Whatever it has been renamed to.
        drop(pad, (tmp_path / "stick.ohhell-backup").rename(tmp_path / "games.txt"))
    assert "games were brought back" in pad.notices
    assert pad.window.keeper.avatars.at_table(["Bob"]) == [face]
    pad.click("History")
    turn_to(pad, "Seasons")
    assert standing(pad)["Bob"] == ["1st", "", "4.5"]


def test_a_webp_photo_can_be_a_face(qapp, tmp_path):
    photo = QImage(400, 600, QImage.Format.Format_RGB32)
    photo.fill("red")
    photo.save(str(tmp_path / "me.webp"), quality=100)
    assert (
        QImage.fromData(round_photo(tmp_path / "me.webp")).pixelColor(128, 128).name() == "#ff0000"
    )
