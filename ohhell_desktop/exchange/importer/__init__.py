"""The importer. `reader` is the way in, and `report` says what was made of a file."""
