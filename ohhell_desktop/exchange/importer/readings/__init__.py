"""The third stage of an import: the ways to read each table, and the choice between them."""
