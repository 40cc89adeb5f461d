"""The kernels for hands of mahjong tiles."""
