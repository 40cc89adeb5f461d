"""What the bots do under house rules."""
