"""The bot, and what search and learning need."""
