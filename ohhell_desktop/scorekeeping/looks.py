"""Each person's colour and face: given without asking, kept, and never shared at one table."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import category

from msgspec.structs import replace

from ..engine.game import Game
from ..engine.names import name_key
from ..events import Event
from ..problems import Problem
from ..storage.preferences import MAX_EMOJI, KeptLook, Look, PreferenceFile
from .colours import COLOURS, ink_on

_log = logging.getLogger(__name__)


class Face(NamedTuple):
    """`sign` is an initial or an emoji. A `photo`, which is a round PNG, takes its place."""

    number: int
    sign: str
    photo: bytes = b""

    @property
    def colour(self) -> str:
        return COLOURS[self.number]

    @property
    def ink(self) -> str:
        return ink_on(self.colour)


# By player id.
Faces = Mapping[int, Face]


def _initials(names: Sequence[str]) -> list[str]:
    """One letter, and a second where another name starts alike."""
    letters = [[c for c in name if category(c)[0] in "LN"] or [name[:1]] for name in names]
    firsts = [each[0].upper() for each in letters]
    signs: list[str] = []
    for name, own, first in zip(names, letters, firsts, strict=True):
        words = [word[0] for word in name.split()[1:] if word[0].isalnum()]
        seconds = [""] if firsts.count(first) == 1 else [*words, *own[1:], ""]
        choices = (first + second for second in (*seconds, *map(str, range(2, len(names) + 2))))
        signs.append(next(sign for sign in choices if sign not in signs))
    return signs


def _care(look: Look) -> tuple[bool, bool]:
    return bool(look.emoji or look.photo), not look.given


class Looks:
    """With no `preferences`, nobody is known and colours go by seat."""

    def __init__(self, preferences: PreferenceFile | None = None) -> None:
        self._preferences = preferences
        self.changed = Event()
        self._photos: dict[str, bytes] = {}
        self._game: Game | None = None
        self._faces: Faces = {}
        # Not stored: what a player had under the name that they began the game with, and the
        # colours of those who are known only from History.
        self._carried: dict[str, Look] = {}

    @property
    def _known(self) -> dict[str, Look]:
        return self._preferences.values.looks if self._preferences else {}

    def chosen(self, name: str) -> Look | None:
        return self._known.get(name_key(name)) or self._carried.get(name_key(name))

    def _colours(self, names: Sequence[str]) -> list[int]:
        """Of two with the same colour, the second borrows a free one for the night."""
        looks, numbers = [*map(self.chosen, names)], dict[int, int]()
        for seat, look in enumerate(looks):
            if look and look.colour not in numbers.values():
                numbers[seat] = look.colour
        owners = Counter(look.colour for look in (self._carried | self._known).values())
        # In order, and from the colours that fewest own, so that a late arrival changes nobody's.
        for seat in range(len(names)):
            if seat not in numbers:
                free = [n for n in range(len(COLOURS)) if n not in numbers.values()]
                numbers[seat] = min(free, key=owners.__getitem__)
        return [numbers[seat] for seat in range(len(names))]

    def _photo(self, file: str) -> bytes:
        if self._preferences and file and file not in self._photos:
            try:
                self._photos[file] = self._preferences.photo(file)
            except Problem as problem:
                _log.warning("An initial stands in for the photo %s: %s", file, problem.why)
                self._photos[file] = b""
        return self._photos.get(file, b"")

    def at_table(self, names: Sequence[str]) -> list[Face]:
        faces: list[Face] = []
        for name, number, initial in zip(
            names, self._colours(names), _initials(names), strict=True
        ):
            look = self.chosen(name) or Look()
            sign = initial if look.emoji in ("", *(f.sign for f in faces)) else look.emoji
            photo = self._photo(look.photo)
            faces.append(Face(number, sign, b"" if photo in [f.photo for f in faces] else photo))
        return faces

    def of_game(self, game: Game) -> Faces:
        last, self._game = self._game, game
        if last is None or game.players != last.players:
            if last and last.hands == game.hands and game.started_hands:
                self._follow_renaming(last, game)
            self._faces = self._at_game(game)
        return self._faces

    def _at_game(self, game: Game) -> Faces:
        # In the order of arrival, so that a change of seats changes nobody's colour.
        players = sorted(game.players, key=lambda player: player.id)
        faces = self.at_table([player.name for player in players])
        return {player.id: face for player, face in zip(players, faces, strict=True)}

    def _lend_colours(self, names: Sequence[str]) -> None:
        """So that somebody from an imported game looks the same on every page."""
        lent = (
            [(p.name, self._faces[p.id].number) for p in self._game.players] if self._game else []
        )
        for name, number in lent:
            self._carried.setdefault(name_key(name), Look(number, given=True))
        if not all(map(self.chosen, names)):
            for name, number in zip(names, self._colours(names), strict=True):
                self._carried.setdefault(name_key(name), Look(number, given=True))

    def of_past_game(self, game: Game) -> Faces:
        self._lend_colours([player.name for player in game.players])
        return self._at_game(game)

    def in_table(self, names: Iterable[str]) -> dict[str, Face]:
        """By name, for a league, which may have more people than there are colours."""
        people, faces = list(dict.fromkeys(names)), dict[str, Face]()
        for start in range(0, len(people), len(COLOURS)):
            # Not in the table's order, or a borrowed colour would move with the ranks.
            some = sorted(people[start : start + len(COLOURS)])
            self._lend_colours(some)
            faces.update(zip(some, self.at_table(some), strict=True))
        return faces

    def _follow_renaming(self, last: Game, game: Game) -> None:
        names = {player.id: player.name for player in last.players}
        for player in game.players:
            if (look := self.chosen(names.get(player.id, ""))) and not self.chosen(player.name):
                self._carried[name_key(player.name)] = look

    def _keep(self, looks: dict[str, Look]) -> None:
        if self._preferences and looks:
            self._preferences.remember(looks=self._known | looks)

    def remember(self, game: Game) -> None:
        """Those who are new keep the colours that they have in this game."""
        faces = self.of_game(game)
        new = {
            name_key(p.name): self.chosen(p.name) or Look(faces[p.id].number, given=True)
            for p in game.players
        }
        self._keep(new)

    def pass_on(self, old: str, new: str) -> None:
        """A person has another name. Of two looks, the one chosen with more care stays."""
        look, other = self.chosen(old), self._known.get(name_key(new))
        if look and (other is None or _care(look) > _care(other)):
            self._change({name_key(new): look})

    def choose(self, name: str, face: Face) -> None:
        """A `sign` that is empty asks for the initial."""
        file = self._preferences.keep_photo(face.photo) if self._preferences and face.photo else ""
        self._photos[file] = face.photo
        self._change({name_key(name): Look(face.number, face.sign[:MAX_EMOJI], file)})

    def for_backup(self) -> list[KeptLook]:
        return [(key, look, self._photo(look.photo)) for key, look in self._known.items()]

    def restore(self, kept: Iterable[KeptLook]) -> None:
        """For everybody but those who have chosen another look since."""
        looks = {}
        for key, look, photo in kept:
            own = self._known.get(key, look)
            if self._preferences and (own == look or own.given):
                file = self._preferences.keep_photo(photo) if photo else look.photo
                self._photos.pop(file, None)
                looks[key] = replace(look, photo=file)
        if looks:
            self._change(looks)

    def _change(self, looks: dict[str, Look]) -> None:
        self._keep(looks)
        self._game = None
        self.changed.emit()
