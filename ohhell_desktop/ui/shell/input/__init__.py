"""Keyboard and mouse input: what each key does, and the guards against stray input."""
