"""The duel at the command line."""
