"""What a game is written against: the `Game` class, events, settings and fair dealing."""
