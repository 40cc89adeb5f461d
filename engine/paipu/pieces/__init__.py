"""What games share: playing cards, tiles and the secret round of claims."""
