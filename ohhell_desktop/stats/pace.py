"""How long a game takes."""

from collections.abc import Sequence

# In seconds: shuffling, each player's bid and count, and dealing and playing one card.
_A_HAND, _A_PLAYER, _A_CARD = 45, 8, 3.5


def minutes_for(sizes: Sequence[int], players: int) -> int:
    """Estimate the minutes that hands of these sizes take, to the nearest five."""
    seconds = sum(_A_HAND + players * (_A_PLAYER + cards * _A_CARD) for cards in sizes)
    return max(1, round(seconds / 300)) * 5
