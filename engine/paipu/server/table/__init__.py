"""One table's rules, with no I/O: each request gives a plan of what to store."""
