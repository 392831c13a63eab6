"""Making backups of the library, and bringing games back from them."""
