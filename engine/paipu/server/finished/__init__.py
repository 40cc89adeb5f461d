"""Tables whose games are over: filing them, and finding them again. None of it needs the rules."""
