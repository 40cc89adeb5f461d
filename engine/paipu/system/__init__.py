"""Processes and files. Nothing here knows of games."""
