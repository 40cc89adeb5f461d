"""What cards, keywords and heroes can do: the tables, their text, and the one resolver."""
