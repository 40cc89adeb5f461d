"""Printing, and reading what people type."""
