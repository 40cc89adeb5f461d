"""The kernels that serve every game."""
