"""Checks, counts and exports recorded games. `audit.py` is the place to start reading."""
