"""Sheets in other languages, read while the program speaks English."""

import locale

import pytest

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.text.i18n import using_language
from ohhell_desktop.text.imports import code_page
from tests.exchange.support import LAYOUTS, read, read_game, totals, written
from tests.games import play_hand, record_of

# Hand, cards, trump, dealer, player, bid, tricks, points; then total, made and missed.
WORDS = {
    "de": "Runde,Karten,Trumpffarbe,Geber,Spieler,Ansage,Stiche,Punkte,Gesamt,richtig,daneben",
    "es": "Mano,Cartas,Pinte,Dador,Jugador,Pronóstico,Bazas,Puntos,Total,acierto,fallo",
    "nl": "Spelronde,Kaarten,Troef,Gever,Speler,Voorspelling,Slagen,Punten,Totaal,juist,onjuist",
    "fr": "Manche,Cartes,Atout,Donneur,Joueur,Annonce,Levées,Points,Total,réussi,chuté",
    "pt": "Mão,Cartas,Trunfo,Distribuidor,Jogador,Palpite,Vazas,Pontos,Total,acertou,errou",
    "ro": "Mână,Cărți,Atu,Dealer,Jucător,Licitație,Levate,Puncte,Scor total,reușită,greșit",
    "sv": "Omgång,Kort,Trumf,Givare,Spelare,Bud,Stick,Poäng,Summa,rätt,plump",
}
SUITS = {
    "de": "Pik,Herz,Karo,Kreuz,ohne Trumpf",
    "es": "picas,corazones,diamantes,tréboles,sin triunfo",
    "nl": "schoppen,harten,ruiten,klaveren,zonder troef",
    "fr": "pique,cœur,carreau,trèfle,sans atout",
    "pt": "espadas,copas,ouros,paus,sem trunfo",
    "ro": "pică,cupă,caro,treflă,fără atu",
    "sv": "spader,hjärter,ruter,klöver,utan trumf",
}
MONTHS = {
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre"
    " diciembre",
    "nl": "januari februari maart april mei juni juli augustus september oktober november december",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro"
    " dezembro",
    "ro": "ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie"
    " decembrie",
    "sv": "januari februari mars april maj juni juli augusti september oktober november december",
}
# In each of five hands of three cards, Ann makes her 2, and Bob takes 1 of his.
GAME = {"Ann": 60, "Bob": 5}
each_language = pytest.mark.parametrize("language", WORDS)


@each_language
def test_columns_and_suits(language):
    rows = [
        f"{hand},3,{suit},Bob,{line}"
        for hand, suit in enumerate(SUITS[language].split(","), 1)
        for line in ("Ann,2,2,12", "Bob,2,1,1")
    ]
    game = read_game("\n".join([WORDS[language].rsplit(",", 3)[0], *rows]))
    assert totals(game) == GAME
    assert [hand.trump for hand in game.hands] == ["spades", "hearts", "diamonds", "clubs", "none"]
    assert {(hand.cards, hand.bids, game.dealer(hand).name) for hand in game.hands} == {
        (3, 4, "Bob")
    }


@each_language
def test_words_under_names_with_marks_and_totals(language):
    hand, *_, bid, tricks, points, total, made, missed = WORDS[language].split(",")
    rows = [f"{n},2,{made},12,2,{missed},0" for n in range(1, 6)]
    top = [",Ann,,,Bob,,", ",".join([hand, *[bid, tricks, points] * 2])]
    (found,) = read("\n".join([*top, *rows, f"{total},,,60,,,0"]))
    game = found.record.game
    assert (totals(game), found.warnings) == ({"Ann": 60, "Bob": 0}, [])
    assert [(entry.bid, entry.made) for entry in game.hands[0].entries] == [(2, False), (2, True)]


@each_language
def test_months(language):
    form = "3 de {} de 2026" if language in ("es", "pt") else "3 {} 2026"
    rows = [f"{form.format(month)},50,70" for month in MONTHS[language].split()]
    found = read("\n".join(["Datum,Ann,Bob", *rows]))
    assert [each.record.started.month for each in found] == [*range(1, 13)]


@pytest.mark.parametrize(
    ("heading", "written", "suits"),
    [
        ("Triunfo", "espadas copas", ["swords", "cups"]),
        ("Trunfo", "espadas copas", ["spades", "hearts"]),
        ("Trump", "copas paus", ["hearts", "clubs"]),
        ("Trumpf", "Eichel Grün Rot Schellen", ["acorns", "leaves", "hearts", "bells"]),
    ],
)
def test_local_suits(heading, written, suits):
    rows = [
        f"{hand},{suit},{11 * (hand % 2)},{10 - 10 * (hand % 2)}"
        for hand, suit in enumerate(written.split(), 1)
    ]
    game = read_game("\n".join([f"Hand,{heading},Ann,Bob", *rows]))
    assert [hand.trump for hand in game.hands] == suits


ALSO_NAMES = "Bud", "Mana", "Mao", "Joc", "Giv", "Masa"


@pytest.mark.parametrize("name", ALSO_NAMES)
def test_a_heading_of_another_language_may_be_a_player(name):
    game = read_game(f"Hand,Ann,Bob,{name}\n1,11,0,10\n2,1,12,0\n")
    assert totals(game) == {"Ann": 12, "Bob": 12, name: 10}


def test_bud_is_a_player_in_swedish_too():
    game = read_game("Omgång,Kort,Spelare,Bud,Stick,Poäng\n1,1,Bud,1,1,11\n1,1,Ann,1,0,0\n")
    assert totals(game) == {"Bud": 11, "Ann": 0}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_our_own_files_take_any_word_for_a_name(layout):
    names = *ALSO_NAMES, "Kort", "Stick", "Puncte", "Pontos"
    game = play_hand(new_game(names, Rules(hook=False)), [0] * 10, [5] + [0] * 9)
    assert totals(read_game(written(record_of(game), layout=layout))) == totals(game)


def test_a_romanian_spreadsheet_s_text_is_read_in_its_own_code_page(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    with using_language("ro"):
        game = read_game("Ana;Mădălina\n50;70\n".encode("cp1250"), code_page=code_page())
    assert totals(game) == {"Ana": 50, "Mădălina": 70}


def test_on_windows_the_code_page_is_the_system_s(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    game = read_game("Оля;Иван\n50;70\n".encode("cp1251"), code_page=code_page())
    assert totals(game) == {"Оля": 50, "Иван": 70}
