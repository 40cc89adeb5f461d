"""Dou Dizhu's kernels."""
