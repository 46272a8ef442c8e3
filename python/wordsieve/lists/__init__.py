"""Word lists: those of the named games, and users' own."""
