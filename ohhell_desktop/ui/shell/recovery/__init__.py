"""What the window does about backups, a damaged library, and saves that fail."""
