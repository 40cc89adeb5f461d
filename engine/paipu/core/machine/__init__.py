"""Sitting, revealing, acting and ending, with no I/O; and the referee that checks a log."""
