"""Bots for the duel, and the game as numbers for bots that learn."""
