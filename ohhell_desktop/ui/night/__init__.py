"""Running a night at several tables from the window."""
