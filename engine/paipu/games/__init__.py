"""The built-in games, each found through the `paipu.games` entry points."""
