"""Each person's colour and face: given without asking, kept, and never shared at one table."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import category

from msgspec.structs import replace

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event
from ohhell_desktop.storage.preferences import MAX_EMOJI, Avatar, AvatarBackup, PreferenceFile

from .colours import COLOURS, text_colour_on

_log = logging.getLogger(__name__)


class Face(NamedTuple):
    """A player's avatar as it is drawn at one table.

    `number` is its colour's, and `sign` an initial or an emoji. A `photo`, a round PNG, replaces
    the sign.
    """

    number: int
    sign: str
    photo: bytes = b""

    @property
    def colour(self) -> str:
        return COLOURS[self.number]

    @property
    def ink(self) -> str:
        return text_colour_on(self.colour)


# By player id.
Faces = Mapping[int, Face]


def _initials(names: Sequence[str]) -> list[str]:
    """Each name's initial, with a second letter where another name starts alike."""
    letters = [[c for c in name if category(c)[0] in "LN"] or [name[:1]] for name in names]
    firsts = [each[0].upper() for each in letters]
    signs: list[str] = []
    for name, own, first in zip(names, letters, firsts, strict=True):
        words = [word[0] for word in name.split()[1:] if word[0].isalnum()]
        seconds = [""] if firsts.count(first) == 1 else [*words, *own[1:], ""]
        choices = (first + second for second in (*seconds, *map(str, range(2, len(names) + 2))))
        signs.append(next(sign for sign in choices if sign not in signs))
    return signs


def _effort(avatar: Avatar) -> tuple[bool, bool]:
    return bool(avatar.emoji or avatar.photo), not avatar.given


class Avatars:
    """Everybody's avatars, and the face that each gets at a table.

    With no `preferences`, nobody is known and colours go by seat.
    """

    def __init__(self, preferences: PreferenceFile | None = None) -> None:
        self._preferences = preferences
        self.changed = Event()
        self._photos: dict[str, bytes] = {}
        self._game: Game | None = None
        self._faces: Faces = {}
        # Not stored: what a player had under the name that they began the game with, and the
        # colours of those who are known only from History.
        self._carried: dict[str, Avatar] = {}

    @property
    def _known(self) -> dict[str, Avatar]:
        return self._preferences.values.looks if self._preferences else {}

    def chosen(self, name: str) -> Avatar | None:
        return self._known.get(name_key(name)) or self._carried.get(name_key(name))

    def _colours(self, names: Sequence[str]) -> list[int]:
        """Each name's colour.

        Of two with the same one, the second borrows a free one for the night.
        """
        avatars, numbers = [*map(self.chosen, names)], dict[int, int]()
        for seat, avatar in enumerate(avatars):
            if avatar and avatar.colour not in numbers.values():
                numbers[seat] = avatar.colour
        owners = Counter(avatar.colour for avatar in (self._carried | self._known).values())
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
            except AppError as error:
                _log.warning("An initial stands in for the photo %s: %s", file, error.why)
                self._photos[file] = b""
        return self._photos.get(file, b"")

    def at_table(self, names: Sequence[str]) -> list[Face]:
        faces: list[Face] = []
        for name, number, initial in zip(
            names, self._colours(names), _initials(names), strict=True
        ):
            avatar = self.chosen(name) or Avatar()
            sign = initial if avatar.emoji in ("", *(f.sign for f in faces)) else avatar.emoji
            photo = self._photo(avatar.photo)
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
        """Give colours to people who have none, so that they look the same on every page."""
        lent = (
            [(p.name, self._faces[p.id].number) for p in self._game.players] if self._game else []
        )
        for name, number in lent:
            self._carried.setdefault(name_key(name), Avatar(number, given=True))
        if not all(map(self.chosen, names)):
            for name, number in zip(names, self._colours(names), strict=True):
                self._carried.setdefault(name_key(name), Avatar(number, given=True))

    def of_past_game(self, game: Game) -> Faces:
        self._lend_colours([player.name for player in game.players])
        return self._at_game(game)

    def in_table(self, names: Iterable[str]) -> dict[str, Face]:
        """The faces of a league by name. It may have more people than there are colours."""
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
            if (avatar := self.chosen(names.get(player.id, ""))) and not self.chosen(player.name):
                self._carried[name_key(player.name)] = avatar

    def _keep(self, avatars: dict[str, Avatar]) -> None:
        if self._preferences and avatars:
            self._preferences.remember(looks=self._known | avatars)

    def remember(self, game: Game) -> None:
        """Store the colours that new players have in this game."""
        faces = self.of_game(game)
        new = {
            name_key(p.name): self.chosen(p.name) or Avatar(faces[p.id].number, given=True)
            for p in game.players
        }
        self._keep(new)

    def rename(self, old: str, new: str) -> None:
        """Carry an avatar over to a person's new name.

        Of two, the one chosen with more care stays.
        """
        avatar, other = self.chosen(old), self._known.get(name_key(new))
        if avatar and (other is None or _effort(avatar) > _effort(other)):
            self._change({name_key(new): avatar})
        if self._preferences and new not in (names := self._preferences.values.names):
            # The last table is offered for the next game.
            self._preferences.remember(names=tuple(new if name == old else name for name in names))

    def choose(self, name: str, face: Face) -> None:
        """Store the face that a player has chosen. An empty `sign` asks for the initial."""
        file = self._preferences.keep_photo(face.photo) if self._preferences and face.photo else ""
        self._photos[file] = face.photo
        self._change({name_key(name): Avatar(face.number, face.sign[:MAX_EMOJI], file)})

    def for_backup(self) -> list[AvatarBackup]:
        return [(key, avatar, self._photo(avatar.photo)) for key, avatar in self._known.items()]

    def restore(self, kept: Iterable[AvatarBackup]) -> None:
        """Bring avatars back from a backup, except for those who have chosen another since."""
        avatars = {}
        for key, avatar, photo in kept:
            own = self._known.get(key, avatar)
            if self._preferences and (own == avatar or own.given):
                file = self._preferences.keep_photo(photo) if photo else avatar.photo
                self._photos.pop(file, None)
                avatars[key] = replace(avatar, photo=file)
        if avatars:
            self._change(avatars)

    def _change(self, avatars: dict[str, Avatar]) -> None:
        self._keep(avatars)
        self._game = None
        self.changed.emit()
