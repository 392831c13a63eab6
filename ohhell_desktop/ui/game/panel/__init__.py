"""The panel beside the scoresheet, which asks for entries and then shows the result."""
