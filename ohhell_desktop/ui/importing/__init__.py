"""Bringing games in: the import dialog, and opening a game file."""
