"""What a winning hand is worth. Nothing here knows of a table."""
