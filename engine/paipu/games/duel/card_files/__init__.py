"""Reads pools and decks from people's files."""
