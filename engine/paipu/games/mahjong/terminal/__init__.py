"""Mahjong at the command line."""
