"""Bots for Dou Dizhu, and the game as numbers for bots that learn."""
