"""The model every game shares: tables, records, chance and errors."""
