"""Finds an installed game, checks it, and makes it ready for the machine."""
