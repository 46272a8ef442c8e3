"""For people who play: advice, a game in progress, and a review."""
