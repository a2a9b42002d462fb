"""What the games share. It imports no game."""
