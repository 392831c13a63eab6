"""The TV's pages. Each is a function from a `TvContent` and a box to a scene."""
