"""Telling whether an imported game is new, one that the library has, or a correction of one."""

from binascii import crc32
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import timedelta
from enum import Enum, auto
from itertools import islice, zip_longest
from operator import itemgetter
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.moves import seating
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import Dated, GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.exchange.importer.reader import ImportedGame
from ohhell_desktop.jobs import Job
from ohhell_desktop.storage.library.people import People
from ohhell_desktop.storage.library.summaries import GameSummary, summarise
from ohhell_desktop.storage.library.undo import Timeline

from .archive import Archive

# A game is surely a correction of another if this share of at least so many entries agree. It may
# be one if half of them do. Two real games of one table agree in about a quarter.
_SURE_SHARE, _SURE_ENTRIES, _POSSIBLE_SHARE = 0.75, 8, 0.5
# So many equal entries are no coincidence, even under two different dates.
_ENTRIES_BEYOND_CHANCE = 12
# How many of the library's games are compared in full with each imported one.
_CANDIDATES = 6

# For each scored hand, what each player bid, took and scored, by their seat.
_Numbers = list[dict[int, tuple[int | None, ...]]]
# What the user can say of a game that is like one in the library.
SimilarAnswer = Literal["update", "add", "skip"]


class Verdict(Enum):
    """What an import does with one game."""

    NEW = auto()
    KNOWN = auto()
    # It was deleted, and is brought back.
    DELETED = auto()
    CORRECTED = auto()
    # The library's copy has been changed since, and stays.
    OUTDATED = auto()
    # It cannot be told from a different game, so the user is asked.
    SIMILAR = auto()


class Match(NamedTuple):
    """An imported game, the verdict on it, and the library's game that it was compared with."""

    found: ImportedGame
    verdict: Verdict
    held: GameRecord | None = None

    @property
    def lacks_date(self) -> bool:
        return self.verdict is Verdict.NEW and not self.found.record.dated


def _numbers(game: Game, sheet: Scoresheet | None = None) -> _Numbers:
    seats = {player.id: seat for seat, player in enumerate(game.players)}
    return [
        {seats[e.player]: (e.bid, e.tricks, row.scores[e.player].points) for e in row.hand.entries}
        for row in (sheet or Scoresheet(game)).rows
        if row.scores
    ]


def fingerprint(game: Game, sheet: Scoresheet | None = None) -> int:
    """A checksum of a game's numbers. Names and the title make no difference to it."""
    return crc32(msgspec.json.encode([sorted(hand.items()) for hand in _numbers(game, sheet)]))


def _seat_map(new: Game, held: Game, people: People) -> dict[int, int]:
    """For each seat of the new game, that person's seat in the held one, as far as it has them."""
    seats = {name_key(people.person(p.name)): seat for seat, p in enumerate(held.players)}
    found = {}
    for seat, player in enumerate(new.players):
        for name in player.name, people.current_name(player.name):
            if (key := name_key(people.person(name))) in seats and seat not in found:
                found[seat] = seats.pop(key)
    return found


def _likeness(new: Game, held: Game, people: People) -> tuple[float, int]:
    """The share of entries that agree in the hands that both games have, and how many those are."""
    seats = _seat_map(new, held, people)
    strangers = [seat for seat in range(len(new.players)) if seat not in seats]
    free = [seat for seat in range(len(held.players)) if seat not in seats.values()]
    if max(len(strangers), len(free)) > 1:
        return 0, 0
    # One name that differs may be the very thing that was corrected.
    seats |= zip(strangers, free, strict=False)
    ours, theirs = _numbers(new), _numbers(held)
    if new.totals_only != held.totals_only or not ours or not theirs:
        return 0, 0
    agreeing, compared, common = 0, 0, min(len(ours), len(theirs))
    for index in range(common):
        # Hands are also paired from the end, since one added in the middle shifts all after it.
        agreeing += max(
            sum(_agree(own, theirs[at].get(seats.get(seat, -1))) for seat, own in ours[at].items())
            for at in (index, index - common)
        )
        compared += len(ours[index])
    return agreeing / compared, compared


def _agree(own: tuple[int | None, ...], other: tuple[int | None, ...] | None) -> bool:
    """Whether two entries are the same play. Points count only where there is nothing else."""
    if other is None or None in (*own[:2], *other[:2]):
        return other is not None and own[2] == other[2]
    return own[:2] == other[:2]


def _could_be_one(new: Dated, held: Dated) -> bool:
    """Whether two games may have been played at the same time, for all that is known."""
    if new.has_time and held.has_time:
        return abs(new.started - held.started) < timedelta(minutes=1)
    return not (new.dated and held.dated) or new.started.date() in (held.night, held.started.date())


def corrected(held: GameRecord, new: GameRecord, people: People) -> GameRecord:
    """The library's game with a sheet's numbers. Its names, title and stake stay."""
    old, seats = held.game, _seat_map(new.game, held.game, people)
    names = [
        old.players[seats[n]].name if n in seats else p.name for n, p in enumerate(new.game.players)
    ]
    game = replace(seating.rename(new.game, names), title=old.title or new.game.title)
    if old.rules.stake and not game.rules.stake:
        game = replace(
            game, rules=replace(game.rules, stake=old.rules.stake, settling=old.rules.settling)
        )
    # A sheet that gives only the day leaves a known time alone.
    tells_more = new.has_time or not held.dated or not _could_be_one(new, held)
    dating = new if new.dated and tells_more and not held.date_set else held
    imports = (*held.imports, fingerprint(game))
    return replace(held, game=game, started=dating.started, dated=dating.dated, imports=imports)


def _verdict(new: GameRecord, held: Timeline, people: People) -> Verdict:
    """What to do with a sheet of a game that the library surely has."""
    record = held.record
    update = corrected(record, new, people)
    numbers = _by_name(update.game)
    if numbers == _by_name(record.game):
        return Verdict.KNOWN if update.order_played == record.order_played else Verdict.CORRECTED
    states = list(held.earlier_games())
    own, earlier = fingerprint(record.game), set(record.imports)
    if numbers in map(_by_name, states) or fingerprint(update.game) in earlier - {own}:
        return Verdict.OUTDATED
    if not record.imports and held.can_undo and not states[-1].started_hands:
        # It was played here, so the sheet is an export that somebody has edited.
        return Verdict.SIMILAR
    # Versions 1 and 2 kept no fingerprint, but undo leads back to what they imported.
    imported = record.imports[-1] if record.imports else fingerprint(states[-1])
    return Verdict.CORRECTED if own == imported else Verdict.OUTDATED


def _sparing(verdict: Verdict, new: Game, held: Game) -> Verdict:
    """The verdict on an export that leaves details out, so that it never replaces them unasked."""
    ours, theirs = (sorted(each.total for each in Scoresheet(g).standings) for g in (new, held))
    if not Counter(ours) - Counter(theirs):
        return Verdict.KNOWN
    if len(_numbers(new)) == 1 and not held.totals_only:
        return Verdict.OUTDATED
    return Verdict.SIMILAR if verdict is Verdict.CORRECTED else verdict


def _by_name(game: Game) -> list[dict[str, tuple[int | None, ...]]]:
    """A game's numbers, whatever order its seats are in."""
    names = [name_key(player.name) for player in game.players]
    return [{names[seat]: own for seat, own in hand.items()} for hand in _numbers(game)]


class Matcher:
    """Compares the games of one import, file by file, with the library and with each other."""

    def __init__(self, archive: Archive) -> None:
        self._archive, self._people = archive, archive.people()
        self._deleted: set[str] = set()
        self._summaries: dict[str, GameSummary] = {}
        # The ids of the games that have each clue: a night, or a player with their total.
        self._by_clue: defaultdict[object, list[str]] = defaultdict(list)
        # The new games of the files before, which are not in the library yet.
        self._pending: dict[str, Timeline] = {}

    def read_library(self) -> Job[None]:
        for deleted in True, False:
            for summary in (yield from self._archive.list_games(deleted=deleted)).summaries:
                self._add(self._archive.with_totals(summary))
                if deleted:
                    self._deleted.add(summary.id)
                yield 1

    def _clues(self, game: GameSummary, name_now: Callable[[str], str] = str) -> list[object]:
        keys = [name_key(self._people.person(name_now(name))) for name in game.players]
        totals = zip((keys[seat] for seat in game.order), game.totals, strict=True)
        return [*totals, (game.night, frozenset(keys))]

    def _add(self, game: GameSummary) -> None:
        self._summaries[game.id] = game
        for clue in self._clues(game):
            self._by_clue[clue].append(game.id)

    def _load(self, game_id: str) -> Timeline | None:
        return self._pending.get(game_id) or self._archive.library.load_if_sound(game_id)

    def _candidates(self, summary: GameSummary, taken: set[str]) -> list[str]:
        """The games most like this one, by what their summaries say."""
        clues = {*self._clues(summary), *self._clues(summary, self._people.current_name)}
        shared = Counter(each for clue in clues for each in self._by_clue.get(clue, ()))
        # Under another date, a game is worth a look only if all the totals but one are the same.
        likely = (
            game_id
            for game_id, count in shared.most_common()
            if game_id not in taken
            if count >= len(summary.players) - 1 or _could_be_one(summary, self._summaries[game_id])
        )
        return list(islice(likely, _CANDIDATES))

    def _settled(self, found: ImportedGame, held: Timeline) -> Match:
        verdict = _verdict(found.record, held, self._people)
        if found.abridged:
            verdict = _sparing(verdict, found.record.game, held.game)
        if verdict is Verdict.CORRECTED and held.record.id in self._pending:
            # Of two files in one import, nothing says which is the later.
            verdict = Verdict.SIMILAR
        elif verdict in (Verdict.KNOWN, Verdict.OUTDATED) and held.record.id in self._deleted:
            verdict = Verdict.DELETED
        return Match(found, verdict, held.record)

    def _by_likeness(self, found: ImportedGame, ids: list[str], *, exact: bool) -> Match | None:
        """The match with the game that is most like this one. An `exact` one agrees throughout."""
        record = found.record
        options = [
            (*_likeness(record.game, held.game, self._people), held)
            for held in filter(None, map(self._load, ids))
        ]
        for share, entries, held in sorted(options, key=itemgetter(0), reverse=True):
            same = share == 1 and len(_numbers(held.game)) == len(_numbers(record.game))
            if share < _POSSIBLE_SHARE or (exact and not same):
                continue
            if _could_be_one(record, held.record):
                sure = same or (share >= _SURE_SHARE and entries >= _SURE_ENTRIES)
            elif same and not record.game.totals_only and not record.has_time:
                sure = entries >= _ENTRIES_BEYOND_CHANCE
            else:
                continue
            return (
                self._settled(found, held) if sure else Match(found, Verdict.SIMILAR, held.record)
            )
        return None

    def match(self, games: Sequence[ImportedGame]) -> Job[list[Match]]:
        """Match one file's games. No two of them are the same game, unless they have its id."""
        matches: dict[int, Match] = {}
        games, summaries = list(games), []
        for index, read in enumerate(games):
            sheet = Scoresheet(read.record.game)
            record = replace(read.record, imports=(fingerprint(sheet.game, sheet),))
            found = games[index] = read._replace(record=record)
            summaries.append(summarise(record, sheet))
            if held := self._load(found.record.id):
                matches[index] = self._settled(found, held)
            yield index / len(games) / 2
        taken = {match.held.id for match in matches.values() if match.held}
        # Exact matches go first, so that a game which is only alike cannot take their place.
        for exact in True, False:
            for index, found in enumerate(games):
                ids = [] if index in matches else self._candidates(summaries[index], taken)
                if match := self._by_likeness(found, ids, exact=exact):
                    matches[index] = match
                    taken.add(match.held.id if match.held else "")
                yield 0.5 + index / len(games) / 2
        for index, found in enumerate(games):
            if index in matches:
                continue
            if held := self._pending.get(found.record.id):
                matches[index] = self._settled(found, held)
            else:
                matches[index] = Match(found, Verdict.NEW)
                self._pending[found.record.id] = Timeline(found.record)
                self._add(summaries[index])
        return [matches[index] for index in range(len(games))]


def changed_hands(old: Game, new: Game) -> list[int]:
    """The scored hands, counted from 0, whose numbers differ between two versions of a game."""
    pairs = enumerate(zip_longest(_numbers(old), _numbers(new)))
    return [index for index, (before, after) in pairs if before != after]
