"""How an audit is run: workers check batches of games, and a coordinator joins their results."""
