"""The one vocabulary of headings, marks and labels, for every layout."""

import re
import unicodedata
from functools import lru_cache

_SUBTOTALS = "subtotal subtotals halfway zwischensumme zwischenstand subtotaal tussenstand"
# Each field's usual names, best first, as `key` spells them.
_NAMES = {
    "hand": "hand handnumber handno handnum round roundnumber roundno roundnum deal dealnumber"
    " rd rnd no nr hands rounds runde ronde ronda mano manche donne rodada runda omgang"
    " spielrunde spelronde",
    "cards": "cards cardsdealt numcards numberofcards cardcount handsize cardsperplayer"
    " cardsinhand cardsperhand ncards noofcards ofcards cardseach dealt card tricksavailable"
    " karten cartas kaarten cartes carti kort kartenzahl anzahlkarten aantalkaarten antalkort"
    " nombredecartes numerodecartas numardecarti nrcarti krtn",
    "player": "player playername name players names who spieler jugador nombre speler naam joueur"
    " nom jogador nome jucator spelare namn nume jugadores spelers joueurs jogadores jucatori"
    " jugadora",
    "bid": "bid tricksbid bids bidtricks call called bet prediction predicted guess said wanted"
    " estimate contract ansage vorhersage tipp gebot apuesta pedidas bod voorspelling annonce"
    " contrat pari palpite aposta licitatie angesagt ansagen sticheangesagt pronostico apuestas"
    " bazaspedidas voorspeld geboden annonces palpites licitare licitat gissning"
    " pide palp licit",
    "tricks": "tricks trickstaken trickswon tricksmade taken took won made got actual result"
    " trick take get outcome madebid bidmade madeit success hit stiche gemacht bazas hechas slagen"
    " gehaald plis levees vazas levate stick stich stichegemacht baza bazashechas slag pli"
    " levee vaza jogadas feitas levata getroffen richtig acierto cumplida juist reussi"
    " contratreussi annoncetenue acertou reusita klarade hace luat tog getroffenoderverfehlt"
    " aciertoofallo reussiourate gehaaldofgemist acertououerrou reusitsauratat klaratellerplump"
    " madeorset",
    "points": "points handpoints roundpoints handscore roundscore score pts scores point punkte"
    " puntos punten pontos puncte poang puntuacion pontuacao placar scor punctaj punktzahl tanteo"
    " resultat pkt pnt pct",
    "total": "total runningtotal running totals cumulative cumulativescore runningscore totalscore"
    " totalpoints finalscore finalscores final cum tot sum grandtotal gesamt summe totaal"
    f" summa totalt gesamtpunktestand gesamtpunkte punktestand totaux scortotal {_SUBTOTALS}"
    " endstand totalacumulado puntosfinales cumul scorefinal lopendtotaal eindscore totalfinal"
    " totalcurent scorfinal lopandesumma slutpoang",
    "adjustment": "adjustment adjust",
    "start": "start",
    "note": "note",
    "left": "left",
    "seat": "seat seatnumber playerposition position",
    "dealer": "dealer dealername isdealer geber repartidor deler donneur givare dador gever"
    " distribuidor reparte quemdistribui",
    "trump": "trump trumps trumpsuit suit trumpf triunfo troef atout trunfo atu trumf"
    " trumpffarbe pinte manilha",
    "game": "game gameid gamenumber gameno gamenum match spiel partie partida spel jogo parti",
    "table": "table tableno tablenumber tisch mesa tafel bord",
    "date": "date gamedate dateplayed played when datum fecha data",
    "scoring": "scoring",
    "rules": "rules",
    "marks": "marks",
    "finished": "finished",
    "title": "title event occasion titel titulo titre titlu",
    "bonus": "bonus bonuses bonuspoints premio",
    "wager": "wager wette envite mise inzet pariu satsning",
    "kind": "kind",
    # Figures over many games.
    "figure": "games gamesplayed gameswon wins average avg mean averagescore best worst highest"
    " lowest rating year season spiele siege",
    # Words that are nobody's name, over cells that no game needs.
    "other": "winner rank place ranking leader lead notes comment comments remarks check diff"
    " difference overunder over under totalbid totalbids totaltricks bidtotal sumofbids bidsum"
    " time location venue where host day night week id index behind pot sieger platz"
    " gewinner ganador winnaar gagnant vencedor castigator vinnare",
}
_FIELDS = {
    name: (field, rank)
    for field, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
# What a player's column can hold. `score` is points or a running total, and `number` is anything.
# Only the user says that a score is `final`.
SCORES = ("points", "total", "score", "final")
RESULTS = ("bid", "tricks", "made", *SCORES)
OF_A_PLAYER = (*RESULTS, "adjustment", "start", "note", "left", "bonus", "wager")

_YES = (
    "yes y true 1 made make hit ok won win w success ✓ ✔ ☑ ✅ √ ja j oui si sí sim da"
    " getroffen richtig gehaald goed juist acierto acertó cumplida réussi tenue acertou reușită"
    " reusita reușit klarade klarat rätt"
)
_NO = (
    "no n false 0 set miss missed fail failed bust lost lose l down over under ✗ ✘ ❌ × ☐ nein nee"
    " non não nu nej verfehlt daneben fout plump onjuist fallo falló échec chuté errou nao greșit"
    " gresit ratat raté gemist"
)
_MARKS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_NOT_A_LETTER = re.compile(r"[\W_]+")
_NUMBERED = re.compile(r"([^\W\d_]*)[ .#_:-]*([0-9]{1,3})(?:st|nd|rd|th|\.)? ?([^\W\d_]*)")
# So many of the first names for a date, a trump or a game can mean nothing else.
_PLAIN_NAMES = 4
# Headings that are also names: another word for each, and the words that show its language.
_SWEDISH = {"stick", "poang", "spelare", "omgang", "kort", "trumf"}
_ROMANIAN = {"levate", "levata", "licitatie", "jucator", "puncte", "carti", "atu"}
_PORTUGUESE = {"cartas", "trunfo", "jogador", "palpite", "vazas", "pontos"}
_ALSO_NAMES = (
    (re.compile(r"\bbud\b", re.I), "gissning", _SWEDISH),
    (re.compile(r"\bgiv\b", re.I), "omgång", _SWEDISH),
    (re.compile(r"\bm[aâ]n[aă]\b", re.I), "runda", _ROMANIAN),
    (re.compile(r"\bjoc\b", re.I), "partida", _ROMANIAN),
    (re.compile(r"\bmas[aă]\b", re.I), "mesa", _ROMANIAN),
    (re.compile(r"\bm[aã]o\b", re.I), "rodada", _PORTUGUESE),
)
_SHORT = {"r": "hand", "h": "hand", "g": "game"}


@lru_cache(4096)
def key(text: str) -> str:
    """Small letters, with no accents and nothing between the words."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text[:60].casefold()))


def field_of(text: str) -> str:
    return "hand" if text in ("#", "№") else _FIELDS.get(key(text), ("", 0))[0]


def in_plain_words(rows: list[list[str]]) -> list[list[str]]:
    """Bud is a player, unless other words show the table to be Swedish: then it is the bid."""
    # Under a heading for players he is one in any language.
    names = {at for at, cell in enumerate(rows[0]) if field_of(cell) == "player"}
    if not any(field_of(cell) in RESULTS for cell in rows[0]):
        names = set()
    cells = (cell for row in rows[:8] for at, cell in enumerate(row) if at not in names)
    text = " ".join([*cells, *(rows[0][at] for at in names)])
    for pattern, plain, language in _ALSO_NAMES:
        if pattern.search(text) and language & set(map(key, text.split())):
            rows = [
                [cell if at in names else pattern.sub(plain, cell) for at, cell in enumerate(row)]
                for row in rows
            ]
    return rows


def rank_of(text: str) -> int:
    return _FIELDS.get(key(text), ("", 99))[1]


def is_loose(text: str) -> bool:
    """Whether a heading for a date, a trump or a game is one that may also mean something else."""
    return rank_of(text) >= _PLAIN_NAMES


def is_subtotal(text: str) -> bool:
    return key(text) in _SUBTOTALS.split()


def is_occasion(text: str) -> bool:
    return key(text) in ("night", "week", "day", "year", "season")


def numbered(text: str) -> tuple[str, str]:
    """The field and the number in `Round 3`, `R3`, `7 cards` or `Game 2`."""
    match = _NUMBERED.fullmatch(text) if len(text) < 20 else None
    if not match or bool(match[1]) == bool(match[3]):
        return "", ""
    word = match[1] or match[3]
    field = _SHORT.get(word.lower()) or field_of(word)
    return (field, match[2]) if field in ("hand", "cards", "game", "table") else ("", "")


def mark_of(text: str) -> bool | None:
    """Made or missed. An x is either, so it is None here."""
    return _MARKS.get(text.lower().removesuffix("\ufe0f"))


def is_mark(text: str) -> bool:
    return not text.isdigit() and (text in "xX" or mark_of(text) is not None)


def _splits(text: str, longest: int) -> list[tuple[str, str]]:
    words = (
        text.split() if longest == 1 else re.sub(r"[_():\[\]]| [-–] |\.(?=\w)", " ", text).split()
    )
    if len(words) == 1:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[a-z])(?=[0-9])", " ", words[0]).split()
    sizes = [size for size in range(longest, 0, -1) if size < len(words)]
    last = [(" ".join(words[:-size]), " ".join(words[-size:])) for size in sizes]
    return last + [(" ".join(words[size:]), " ".join(words[:size])) for size in sizes]


def owner_and_word(text: str, *, is_own_export: bool = False) -> tuple[str, str]:
    """`Ann bid`, `Ann's tricks won` or `Score (Ann)`, apart. Our own files end in one word."""
    for owner, word in _splits(text[:100], 1 if is_own_export else 2):
        if field_of(word) in OF_A_PLAYER:
            return owner if is_own_export else re.sub(r"['’]s$", "", owner), word
    return "", ""
