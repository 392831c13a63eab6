"""Noticing a new name that may be a known player's, spelt another way. Nobody is merged."""

from collections.abc import Callable, Iterable

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.jobs import Job

from .cells.words import key
from .reader import ImportedGame
from .warnings import SheetWarning, WarningKind

_LEAST_LETTERS = 3
# So many are tried for a name, which keeps the time linear.
_MOST_TRIED = 5


def _forms(name: str) -> list[str]:
    """Two names share a form if a letter is added, changed or moved, or an accent differs.

    Tim and Tom do not, nor Mary and Gary, nor Player 1 and Player 2.
    """
    plain = key(name)
    places = range(1, len(plain)) if len(plain) > _LEAST_LETTERS else ()
    shorter = [plain[:at] + plain[at + 1 :] for at in places if not plain[at].isdigit()]
    return [plain, *shorter] if plain else []


def _met(game: Game, other: str, seat: int) -> bool:
    ids = {player.id for player in game.players if name_key(player.name) == other}
    hands = ({entry.player for entry in hand.entries} for hand in game.hands if ids)
    return any(seat in playing and ids & playing for playing in hands)


def mark_similar_names(
    found: list[ImportedGame], known: Iterable[str], person: Callable[[str], str]
) -> Job[list[ImportedGame]]:
    """Remark on the first game of each such name. `person` follows the user's own merges."""
    seen: set[str] = set()
    by_form: dict[str, list[str]] = {}

    def note(name: str) -> None:
        seen.add(name_key(name))
        for form in _forms(name):
            by_form.setdefault(form, []).append(name)

    for name in known:
        note(name)
    games: dict[str, list[tuple[Game, int]]] = {}
    for done, each in enumerate(found):
        for player in each.record.game.players:
            games.setdefault(name_key(player.name), []).append((each.record.game, player.id))
        if done % 100 == 0:
            yield 0
    marked: list[ImportedGame] = []
    for each in found:
        warnings = list(each.warnings)
        for name in (player.name for player in each.record.game.players):
            if name_key(person(name)) in seen:
                continue
            alike = (o for form in _forms(name) for o in by_form.get(form, [])[:_MOST_TRIED])
            for other in dict.fromkeys(alike):
                # Those who have played one hand together are two people.
                if not any(_met(g, name_key(other), seat) for g, seat in games[name_key(name)]):
                    warnings.append(SheetWarning(WarningKind.SIMILAR_NAME, names=(name, other)))
                    break
            note(person(name))
        marked.append(each._replace(warnings=warnings))
        yield len(marked) / len(found)
    return marked
