"""Sending results out: CSV, game files, paper, PDF and pictures."""
