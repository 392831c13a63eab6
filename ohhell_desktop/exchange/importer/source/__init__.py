"""The first stage of an import: turning a file into pages of cells."""
