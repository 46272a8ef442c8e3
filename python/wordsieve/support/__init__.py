"""What every other part uses, and that knows nothing of games: errors, text, letters and files."""
