"""The databases that a server keeps its tables in."""
