"""The library: one SQLite file with every game, its undo steps, people, seasons and rule sets."""
