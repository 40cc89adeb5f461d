"""Runs live tables over a store. It knows no web framework."""
