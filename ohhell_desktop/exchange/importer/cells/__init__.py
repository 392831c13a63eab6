"""The second stage of an import: what one cell can mean as a number, word or date."""
