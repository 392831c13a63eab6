"""A night at several tables: its plan, and the draw of who sits where."""
