"""Putting the TV's window on a physical screen, and keeping it there."""
