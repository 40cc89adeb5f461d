"""How the `search` bot guesses the other hands from what their holders did."""
