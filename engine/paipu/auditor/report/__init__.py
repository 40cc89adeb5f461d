"""Audits and statistics, written out for people."""
