"""Riichi at the command line."""
