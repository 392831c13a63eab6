"""Keeps each phone with its player, whatever they are called and whichever game is open."""

from collections.abc import Callable, Container, Sequence

from msgspec.structs import replace

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.storage.library.undo import Timeline

from .pairing import Pairing, Seat


def _first_seat(game: Timeline) -> Seat:
    """The seat of a phone that has just been let in, with no right to see an earlier bid."""
    index = next((i for i, hand in enumerate(game.game.hands) if not hand.all_bid), None)
    if index is not None and (game.game.hands[index].started or game.can_redo):
        return Seat(taken_in=(game.record.id, index))
    return Seat()


def follow_players(
    pairing: Pairing,
    games: Sequence[Timeline],
    current_name: Callable[[str], str],
    at_night: Container[str] = (),
) -> bool:
    """Give each phone its player's name in the open games, and say whether anything changed.

    Within a game a phone goes by the player's id. It finds them in another game by their name.
    So it does while that name is still `at_night`, where another in the seat means a swap.
    """
    names = {(game.record.id, p.id): p.name for game in games for p in game.game.players}
    places = {name_key(name): place for place, name in names.items()}
    by_id = {game.record.id: game for game in games}
    seats: dict[str, str] = {}
    players: dict[str, Seat] = {}

    def place_of(name: str, secret: str) -> tuple[str, int] | None:
        seat = pairing.players.get(secret, Seat())
        place = None if seat.player is None else (seat.game, seat.player)
        swapped = place and name in at_night and names.get(place) != name
        return place if place in names and not swapped else None

    # Those that are known by id come first, so that a name cannot take their player from them.
    for name, secret in sorted(pairing.seats.items(), key=lambda each: not place_of(*each)):
        seat = pairing.players.get(secret)
        place = (
            place_of(name, secret)
            or places.get(name_key(name))
            or places.get(name_key(current_name(name)))
        )
        if place:
            # After a swap of tables, the bid in this seat may be somebody else's.
            if not seat or (name in at_night and seat.game != place[0]):
                seat = _first_seat(by_id[place[0]])
            seat = replace(seat, game=place[0], player=place[1])
        elif seat and seat.game in by_id:
            # Their arrival was undone, and the next to arrive will get their id.
            seat = replace(seat, player=None)
        if seats.setdefault(names[place] if place else name, secret) == secret and seat:
            players[secret] = seat
    changed = (seats, players) != (pairing.seats, pairing.players)
    pairing.seats, pairing.players = seats, players
    return changed
