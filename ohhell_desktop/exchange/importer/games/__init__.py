"""The last stage of an import: building games from the rows of the tables."""
