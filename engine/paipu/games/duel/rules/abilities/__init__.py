"""The heroes' powers, the keywords, and the effects that both are made of."""
