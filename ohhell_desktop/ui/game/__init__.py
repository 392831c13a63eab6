"""The game as the main window shows it: the scoresheet, the panel beside it, and the chart."""
