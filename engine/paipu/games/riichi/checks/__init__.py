"""What audit, `paipu stats` and `check_game` ask of riichi."""
