"""The Table menu and its forms, for changes to the players and hands in mid-game."""
