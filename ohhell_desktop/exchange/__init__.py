"""Exporting games as CSV, and importing score sheets."""
