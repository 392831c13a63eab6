"""A night at several tables: its games and standings, and the room while it is played."""
