"""Bots playing in bulk."""
