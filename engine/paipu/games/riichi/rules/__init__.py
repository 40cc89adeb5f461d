"""The rules of riichi. Start with `turns`, and then `reducer`."""
