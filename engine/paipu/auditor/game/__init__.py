"""The checks of one game on its own, and the findings that they report."""
