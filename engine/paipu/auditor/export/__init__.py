"""Copies games out, as logs, records or tables."""
