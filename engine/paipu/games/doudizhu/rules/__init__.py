"""The rules of Dou Dizhu. Start with `turns`, and then `reducer`."""
