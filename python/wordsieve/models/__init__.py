"""Language models as players: reading their replies, rating their moves, and showing them how."""
