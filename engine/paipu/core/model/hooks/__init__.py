"""What a game's optional hooks return."""
