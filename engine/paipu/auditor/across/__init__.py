"""The checks that compare games with each other."""
