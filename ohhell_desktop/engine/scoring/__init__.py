"""Scoring: the formula language, the listed systems, and the points of one hand."""
