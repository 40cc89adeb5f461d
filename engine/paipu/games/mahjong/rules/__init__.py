"""The rules of mahjong. Start with `turns`, and then `reducer`."""
