"""Bots of the kinds that users bring to an arena."""

import random
import sys


class First:
    def choose(self, view, legal):
        return legal[0]


class Last:
    """Answers in text, and chatters."""

    def choose(self, view, legal):
        print("thinking")
        return str(legal[-1])


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view, legal):
        return self.random.choice(legal)


class Raises(First):
    def choose(self, view, legal):
        return 1 / 0


class Exits(First):
    def choose(self, view, legal):
        sys.exit("\x1b[2Jgoodbye")


class Cheats(First):
    def choose(self, view, legal):
        return "summon 9"


class Silent(First):
    def choose(self, view, legal):
        pass


class Unmade(First):
    def __init__(self, seed):
        raise FileNotFoundError("no weights")


class Deaf(First):
    def observe(self, event):
        raise KeyError("event")


class FailsAsLandlord(First):
    def choose(self, view, legal):
        assert view.seat != view.landlord, "not trained for that"
        return legal[0]


class MisusesALibrary(First):
    def choose(self, view, legal):
        return random.choice([])
