"""Strategies, and the game loop that plays them."""
