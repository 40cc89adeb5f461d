"""Records in and out: the text format, JSON Lines, other people's formats, and archives."""
