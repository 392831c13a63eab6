"""Moves: functions that take a game and return the next one, or raise a `Refusal`."""
