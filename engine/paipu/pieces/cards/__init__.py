"""Playing cards, for any game that is played with them."""
