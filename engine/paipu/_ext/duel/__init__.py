"""The duel's kernels."""
