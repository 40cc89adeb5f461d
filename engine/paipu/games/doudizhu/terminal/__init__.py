"""Dou Dizhu at the command line."""
