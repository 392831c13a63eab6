"""The real catalogues. `python3 packaging/do.py translate` brings them up to date."""

import gettext
import io
import pickle
from datetime import date
from pathlib import Path

import pytest
from babel import localedata
from babel.messages import Message
from babel.numbers import format_currency
from PySide6.QtCore import QTranslator

import catalogues
import contents
import words
from ohhell_desktop.exchange.importer.cells.words import meaning_of
from ohhell_desktop.text import i18n
from ohhell_desktop.text.formats import format_date, format_list, format_ordinal
from ohhell_desktop.text.i18n import ENGLISH, LANGUAGES, using_language
from ohhell_desktop.text.imports import FIELDS, field_name
from project import HERE, TRANSLATIONS

OTHERS = [code for code in LANGUAGES if code != ENGLISH]
in_each = pytest.mark.parametrize("code", OTHERS)


@pytest.fixture(scope="module")
def messages():
    return catalogues.extract()


def test_each_language_has_a_catalogue():
    assert sorted(OTHERS) == words.CODES


@in_each
def test_a_catalogue_has_the_messages_of_the_source_and_no_others(code, messages):
    kept = {(each.context, each.id) for each in catalogues.read(code) if each.id}
    assert kept == {(each.context, each.id) for each in messages}


@in_each
def test_every_message_is_translated_with_its_placeholders(code):
    assert catalogues.flaws(catalogues.read(code)) == []


@in_each
def test_the_compiled_catalogue_is_current(code):
    fresh = gettext.GNUTranslations(io.BytesIO(catalogues.compiled(catalogues.read(code))))
    assert i18n.catalogue(code)._catalog == fresh._catalog


def test_the_compiled_words_of_qt_are_current(qapp, tmp_path):
    for source in (TRANSLATIONS / "qt").glob("*.po"):
        shipped = QTranslator()
        assert shipped.load(str(source.with_suffix(".qm")))
        with source.open("rb") as file:
            for each in filter(lambda each: each.id, catalogues.pofile.read_po(file)):
                assert shipped.translate(each.context.rstrip("|"), each.id) == each.string


@pytest.mark.parametrize(
    ("english", "translation", "flags", "flaw"),
    [
        ("{name} wins", "{name} gewinnt", (), ""),
        ("{name} wins", "", (), "missing"),
        ("{name} wins", "{name} gewinnt", ("fuzzy",), "fuzzy"),
        ("{name} wins", "{Name} gewinnt", (), "placeholders"),
        ("{name} wins", "Sieg", (), "placeholders"),
        ("{name} wins", "{name:d} gewinnt", (), "placeholders"),
        ("not {cards!s:.20}", "nicht {cards:.20}", (), "placeholders"),
        ("{name} wins", "{name gewinnt", (), "brace"),
        ("unknown: %s", "unbekannt: %r", (), "placeholders"),
        ("&Game", "Spiel", (), "&"),
        (("{n} card", "{n} cards"), ("eine Karte", "{n} Karten"), (), ""),
        (("{n} card", "{n} cards"), ("{n} Karte", ""), (), "plural"),
    ],
)
def test_a_flawed_translation_is_found(english, translation, flags, flaw):
    found = catalogues.flaw(Message(english, translation, flags=flags), 2)
    assert flaw in found if flaw else not found


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        *((code, "10111") for code in ("de", "es", "nl", "sv")),
        *((code, "00111") for code in ("fr", "pt_BR")),
        ("ro", "10121"),
    ],
)
def test_plurals_of_0_1_19_20_and_101(code, forms):
    assert "".join(str(i18n.catalogue(code).plural(n)) for n in (0, 1, 19, 20, 101)) == forms


@pytest.mark.parametrize(
    ("code", "conjunction", "august"),
    [
        ("en", "and", "aug"),
        ("de", "und", "aug"),
        ("es", "y", "ago"),
        ("fr", "et", "août"),
        ("nl", "en", "aug"),
        ("pt_BR", "e", "ago"),
        ("ro", "și", "aug"),
        ("sv", "och", "aug"),
    ],
)
def test_lists_dates_and_ranks_follow_the_language(code, conjunction, august):
    with using_language(code):
        assert format_list(["Ann", "{Bob}", "Cara"]) == f"Ann, {{Bob}} {conjunction} Cara"
        assert august in format_date(date(2025, 8, 3)).lower()
        assert (format_ordinal(22) == "22nd") == (code == ENGLISH)


def test_spanish_says_e_before_the_sound_of_i():
    with using_language("es"):
        lists = [format_list(["Ana", last]) for last in ("Isabel", "Hilario", "Iago")]
    assert lists == ["Ana e Isabel", "Ana e Hilario", "Ana y Iago"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_import_reads_the_names_that_it_gives_to_columns(code):
    fields = [field for field in FIELDS if field not in ("", "adjustment")]
    with using_language(code):
        headings = {field_name(field): field for field in fields}
    # These are people's names too, so import goes by the numbers under them.
    for name in "Bud", "Giv", "Mână", "Mâna", "Joc", "Masă", "Masa", "Mão":
        headings.pop(name, None)
    alike = {"made": "tricks", "final": "total"}
    assert [*map(meaning_of, headings)] == [alike.get(each, each) for each in headings.values()]


def test_the_desktop_and_the_installer_have_every_language():
    entry = words.for_desktop(HERE / "linux/ohhell.desktop")
    kinds = words.for_desktop(HERE / "linux/ohhell.xml")
    for code in OTHERS:
        assert all(f"\n{key}[{code}]=" in entry for key in ("GenericName", "Comment", "Keywords"))
        assert f'<comment xml:lang="{code}">' in kinds
    assert words.for_installer().count("MUI_LANGUAGE") == len(LANGUAGES)


@pytest.mark.parametrize(
    ("region", "currency", "written"),
    [("it_IT", "EUR", "1.234,50 €"), ("pl_PL", "PLN", "1 234,50 zł")],
)
def test_a_bundle_writes_the_money_of_other_regions(
    tmp_path, monkeypatch, region, currency, written
):
    for name in "root", region[:2], region:
        entry = f"babel/locale-data/{name}.dat", localedata.resolve_locale_filename(name), "DATA"
        data = Path(contents.trimmed(entry, tmp_path)[1]).read_bytes()
        (tmp_path / f"{name}.dat").write_bytes(data)
        assert ("months" in pickle.loads(data)) == (name == "root")
    monkeypatch.setattr(localedata, "_dirname", str(tmp_path))
    monkeypatch.setattr(localedata, "_cache", {})
    assert format_currency(1234.5, currency, locale=region).split() == written.split()
