"""Both sides of the CodinGame puzzle's protocol: a bot, and a referee for any bot."""
