"""What `check_game` and `paipu stats` ask of mahjong."""
