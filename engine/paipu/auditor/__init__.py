"""Checks logs against the rules and reports findings."""
