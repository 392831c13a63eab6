"""A phone follows its own browser. The catalogues here only mark each message."""

import json
import re
from gettext import NullTranslations

import pytest

from ohhell_desktop.remote.views import watch
from ohhell_desktop.text import i18n
from tests.games import play_hand, table


class Marking(NullTranslations):
    def __init__(self, code):
        super().__init__()
        self._code = code

    def gettext(self, message):
        return message if self._code == "en" else f"«{self._code} {message}»"

    def pgettext(self, _, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.fixture
def wire(shared, monkeypatch):
    monkeypatch.setattr(i18n, "catalogue", Marking)
    return shared(play_hand(table(3, "5, 5"), (1, 1, 1), (3, 1, 1)))[1]


def texts(tree):
    if isinstance(tree, str):
        return [tree]
    named = [value for key, value in tree[1].items() if key in ("aria-label", "title")]
    return named + [text for child in tree[2] for text in texts(child)]


def test_every_word_of_a_page_is_in_its_browsers_language(wire):
    wishes = {"de": "de-AT,en;q=0.5", "pt_BR": "it,pt;q=0.8"}
    for secret in "", wire.pairing.keeper, wire.seat("Bob"):
        pages = {c: wire.send("/events", secret, Accept_Language=w) for c, w in wishes.items()}
        for code, page in pages.items():
            page.showing()
            tree = json.loads(page.views[-1])["tree"]
            assert tree[1]["lang"] == code.replace("_", "-")
            assert set(re.findall(r"«(\w+)", page.views[-1])) == {code}
            bare = " ".join(re.sub("«.*»", "", text) for text in texts(tree))
            assert set(re.findall(r"[^\W\d]{2,}", bare)) <= {"Ann", "Bob", "Cara"}
    assert wire.pad.turn == "Cara’s bid"


def test_the_pages_own_words_and_refusals_follow_the_browser(wire):
    page = wire.send("/keep", Accept_Language="sv").text
    assert '<html lang="sv">' in page
    assert page.count("«sv ") == 8
    stale = wire.send("/tap", wire.pairing.keeper, '{"do":"undo"}', Accept_Language="sv")
    assert stale.text.startswith("«sv The game had moved on")
    assert wire.send("/events", "wrong", Accept_Language="ro").text.startswith("«ro This phone")


def test_a_tv_and_a_browser_with_none_of_our_languages_follow_the_computer(wire, monkeypatch):
    monkeypatch.setattr(i18n, "_of_process", "fr")
    assert '<html lang="fr">' in wire.send("/", Accept_Language="ja").text
    wire.send("/events", Accept_Language="ja").showing("«fr ")
    wire.send("/events?tv", Accept_Language="de").showing("«fr ")


def test_pages_of_one_language_share_their_work(wire, monkeypatch):
    pages = [wire.send("/events", Accept_Language=wish) for wish in ("de", "de-CH", "en", "ja") * 5]
    for page in pages:
        page.showing()
    made, view = [], watch.view
    monkeypatch.setattr(watch, "view", lambda *a: made.append(i18n.language()) or view(*a))
    wire.pad.type("1")
    for page in pages:
        page.showing("Ann’s bid")
    assert sorted(made) == ["de", "en"]
