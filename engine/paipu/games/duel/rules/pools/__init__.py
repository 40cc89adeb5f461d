"""The pools that decks are made from, and what makes a pool or a deck valid."""
