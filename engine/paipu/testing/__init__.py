"""Conformance suites for what others plug into paipu."""

from paipu.testing.conformance import check_game
from paipu.testing.stores import check_store

__all__ = ["check_game", "check_store"]
