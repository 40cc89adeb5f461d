"""Bots for mahjong, and the game as numbers for bots that learn."""
