"""The named games, and their word lists."""
