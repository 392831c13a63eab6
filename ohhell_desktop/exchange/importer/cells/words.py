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
    "date": "date gamedate dateplayed datum played when fecha data",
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
    " time location venue where host day night week month id index behind pot sieger platz"
    " gewinner ganador winnaar gagnant vencedor castigator vinnare",
}
_FIELDS = {
    name: (field, rank)
    for field, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
# What a player's column can hold.
SCORES = ("points", "total", "final")
RESULTS = ("bid", "tricks", "made", *SCORES)
EXTRAS = ("adjustment", "penalty", "bonus")
OF_A_PLAYER = (*RESULTS, *EXTRAS, "start", "note", "left", "wager")

# Words that tell what a label is about wherever they stand in it, as in "Winning score". The
# first kind that a label has is the one that counts.
_HINTS = {
    "start": "start starting handicap hcp headstart carried brought vorgabe startpunkte ventaja"
    " voorsprong avance vantagem avans forsprang",
    "penalty": "penalty penalties pen fine fines forfeit deduction deductions renege revoke strafe"
    " strafen strafpunkte multa penalizacion straf strafpunten penalite amende penalidade"
    " penalizare straff avdrag",
    "bonus": "bonus bonuses premio",
    "adjustment": "adjustment adjustments adjust adj correction korrektur ajuste correctie",
    "place": "place places placing rank ranking position pos platz rang puesto posicion plaats"
    " classement lugar posicao loc locul plats placering",
    "winner": "winner winners champion sieger gewinner ganador winnaar gagnant vencedor castigator"
    " vinnare",
    "time": "time uhrzeit zeit hora heure tijd ora tid",
    "figure": "average avg mean median best worst highest lowest high low top winning losing wins"
    " games season overall grand margin gap spread difference diff behind lead leader loser"
    " schnitt durchschnitt moyenne promedio gemiddelde medie snitt",
    "other": "all everyone together combined check checksum count many players minutes mins hours"
    " duration length money cash owes owed paid pays winnings stake stakes pot pool prize cost"
    " euro euros eur dollars pounds beers drinks snacks guests age over under made missed makes"
    " misses sets exact correct hit rate accuracy streak bids bid tricks dealt played hands rounds"
    " notes comment jackpot bank fee fees temperature temp weather attendance id",
    "subtotal": _SUBTOTALS + " half far",
    "hand": "hand round deal tiebreak tiebreaker tie decider playoff extra blind nt trump trumps"
    " misere stechen runde ronde ronda manche desempate",
    "total": _NAMES["total"] + " score scores points result net",
}
_LOWEST_WINS = re.compile(
    r"\b(low(est|er)?|fewest|least|smallest|niedrigste|wenigste|laagste|minste|menos|menor|moins"
    r"|plus (bas|petit)|mai (mic|pu[tț]in)|l[aä]gst|minst)\w*\b.*\b(win|best|better|gewinn|wint"
    r"|good|gana|ganha|vence|gagne|c[aâ][sș]tig|vinner)|winner.*\b(lowest|fewest)"
)
_BROKEN_OFF = re.compile(
    r"abandon|unfinished|not finish|never finish|n[o'’]t finish|broken? off|abgebrochen|afgebroken"
    r"|interromp|inachev|sin terminar|neterminat|avbr[uo]t"
)

_YES = (
    "yes y true 1 made make hit ok won win w success ✓ ✔ ☑ ✅ √ ja j oui si sí sim da"
    " getroffen richtig gehaald goed juist acierto acertó cumplida réussi tenue acertou reușită"
    " reusita reușit klarade klarat rätt"
)
_NO = (
    "no n false 0 set miss missed fail failed bust lost lose l down over under ✗ ✘ ❌ × ☐ nein nee"
    " non não nu nej verfehlt daneben fout plump onjuist fallo falló échec chuté errou nao greșit"
    " gresit ratat raté gemist ● • ⬤ ⚫"
)
_MARKS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_NOT_A_LETTER = re.compile(r"[\W_]+")
_NUMBERED = re.compile(r"([^\W\d_]*)[ .#_:-]*([0-9]{1,3})(?:st|nd|rd|th|\.)? ?([^\W\d_]*)")
# So many of the first names for a date, a trump or a game can mean nothing else.
_PLAIN_NAMES = 4
_SHORT = {"r": "hand", "h": "hand", "g": "game"}


@lru_cache(4096)
def key(text: str) -> str:
    """Small letters, with no accents and nothing between the words."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text[:60].casefold()))


def field_of(text: str) -> str:
    """The field that a heading is a usual name for, or an empty text."""
    return "hand" if text in ("#", "№") else _FIELDS.get(key(text), ("", 0))[0]


@lru_cache(4096)
def hint_of(label: str) -> str:
    """What the words of a row's or a column's label suggest that it holds, if anything."""
    words = {key(word) for word in re.findall(r"[^\W\d_]+", label[:60])} | {key(label)}
    found = next((kind for kind, known in _HINTS.items() if words & set(known.split())), "")
    if not found and re.search("[♠♥♦♣]", label[:60]):
        return "hand"
    return found or ("other" if re.search(r"[£$€%±Σ]|\+/-", label[:60]) else "")


def meaning_of(heading: str) -> str:
    """The field that a heading names, or else what its words suggest."""
    field = field_of(heading)
    if field == "other" and hint_of(heading) in ("place", "winner", "time"):
        return hint_of(heading)
    return field or hint_of(heading)


def says_lowest_wins(text: str) -> bool:
    """Whether a title or a note says that the lowest total wins."""
    return _LOWEST_WINS.search(text[:200].lower()) is not None


def says_broken_off(text: str) -> bool:
    """Whether a title or a note says that the game was not played to its end."""
    return _BROKEN_OFF.search(text[:200].lower()) is not None


def rank_of(text: str) -> int:
    """How usual a heading is as the name of its field. The most usual is 0."""
    return _FIELDS.get(key(text), ("", 99))[1]


def is_loose(text: str) -> bool:
    """Whether a heading for a date, a trump or a game is one that may also mean something else."""
    return rank_of(text) >= _PLAIN_NAMES


def is_occasion(text: str) -> bool:
    """Whether a heading is for a stretch of time that may hold one game or several."""
    return key(text) in ("night", "week", "day", "month", "year", "season")


@lru_cache(4096)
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
    """Whether a cell says made or missed, in a word or a sign."""
    return not text.isdigit() and (text in "xX" or mark_of(text) is not None)


def splits(heading: str, longest: int = 1) -> list[tuple[str, str]]:
    """Each way to part a heading into a name and up to `longest` words at its end or start."""
    words = re.sub(r"[_():\[\]]| [-–] |\.(?=\w)", " ", heading[:100]).split()
    if len(words) == 1:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[a-z])(?=[0-9])|-", " ", words[0]).split()
    sizes = [size for size in range(longest, 0, -1) if size < len(words)]
    last = [(" ".join(words[:-size]), " ".join(words[-size:])) for size in sizes]
    return last + [(" ".join(words[size:]), " ".join(words[:size])) for size in sizes]


@lru_cache(4096)
def owner_and_word(heading: str) -> tuple[str, str]:
    """The name and the known word in `Ann bid`, `Ann's tricks won` or `Score (Ann)`."""
    for owner, word in splits(heading, 2):
        if field_of(word) in OF_A_PLAYER:
            return re.sub(r"['’]s$", "", owner), word
    return "", ""
