"""The third stage of an import: finding the tables, and what each column holds."""
