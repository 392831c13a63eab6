"""What front ends can do with the library: past games, statistics, recovery and imports."""
