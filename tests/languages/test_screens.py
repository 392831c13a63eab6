"""The real menus, windows and TV pages, in every language."""

import re
from collections import defaultdict
from datetime import datetime

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QToolBar

from ohhell_desktop.text.i18n import ENGLISH, LANGUAGES, tr, use_language
from ohhell_desktop.ui.tv.pages.layout import lay_out
from tests.games import play_hand, table
from tests.ui.clipping import clipped
from tests.ui.controls import tour
from tests.ui.measuring import texts
from tests.ui.pad import stock
from tests.ui.tv import test_legibility as legibility
from tests.years import years_of_games

OTHERS = [code for code in LANGUAGES if code != ENGLISH]


@pytest.fixture
def pad(code, monkeypatch, start, data_folder):
    monkeypatch.setenv("LANGUAGE", code)
    # In every month, so that what fits does not depend on today's date.
    months = enumerate(years_of_games(12), 1)
    stock(data_folder, [replace(game, started=datetime(2024, n, 28)) for n, game in months])
    return start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))


def clashes(menu):
    by_letter = defaultdict(list)
    for item in menu.actions():
        if marked := re.search(r"&(\w)", item.text().replace("&&", "")):
            by_letter[marked[1].lower()].append(item.text())
        for inner in menu.parent().findChildren(QMenu):
            if inner.menuAction() is item:
                inner.aboutToShow.emit()
                yield from clashes(inner)
    yield from (items for items in by_letter.values() if len(items) > 1)


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_items_of_a_menu_share_a_letter(pad):
    found = list(clashes(pad.window.menuBar()))
    assert not found, str(found)


@pytest.mark.parametrize("code", OTHERS)
def test_nothing_is_clipped(pad, tmp_path):
    (bar,) = pad.shown(QToolBar)
    assert bar.sizeHint().width() <= bar.width(), "the tool bar's words are too long"
    faults = {screen: found for screen in tour(pad, tmp_path) if (found := list(clipped(pad)))}
    assert not faults, str(faults)


@pytest.mark.parametrize("code", OTHERS)
def test_the_tv_is_legible(qapp, code):
    use_language(code)
    for players, make in (3, legibility.plain_table), (12, legibility.awkward_table):
        legibility.test_nothing_is_small_faint_clipped_or_overlapping(players, make)
    for players in 7, 12:
        legibility.test_the_table_page_can_be_read_from_the_sofa(players, legibility.plain_table)
    for name in "skull-king", "fodinha":
        legibility.test_other_games_are_legible_at_every_key(name)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_tv_cuts_no_sentence_short(qapp, code):
    use_language(code)
    cut = {
        item.text
        for players in (4, 7)
        for number, content in enumerate(legibility.moments(legibility.plain_table(players)))
        for page in (legibility.PAGES if number < 5 else legibility.PAGES[:1])
        for item in texts(lay_out(page, content, legibility.WIDE))
        if item.text.endswith("…") and item.text != tr("Adding up the games…")
    }
    assert not cut, str(cut)
