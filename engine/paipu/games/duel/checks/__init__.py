"""What `check_game` and `paipu stats` ask of the duel."""
