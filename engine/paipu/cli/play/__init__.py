"""Playing in a terminal, at a table in this process or on a server."""
