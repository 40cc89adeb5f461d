"""The house rules, each in its own module. They lie over the plain game, which knows none."""
