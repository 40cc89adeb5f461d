"""The rules of the duel. Start with `turns`, and then `reducer`."""
