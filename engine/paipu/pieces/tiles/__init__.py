"""Mahjong tiles, hands and melds, for any game that is played with them."""
