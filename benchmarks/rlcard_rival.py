"""RLCard's rule agent for Dou Dizhu, seated at a paipu table as a black box."""

import numpy as np
from rlcard import models

import paipu

AGENT = models.load("doudizhu-rule-v1").agents[0]
GAME = paipu.game("doudizhu")


class RLCardRule:
    """RLCard numbers its players from the landlord, and writes cards as paipu does."""

    def __init__(self, seed):
        np.random.seed(seed % 2**32)  # the agent draws on NumPy's own generator
        self.moves = []

    def observe(self, event):
        if move := GAME.action_of([event]):
            self.moves.append(move)

    def raw_state(self, view, legal):
        return {
            "landlord": 0,
            "self": (view.seat - view.landlord) % 3,
            "trace": [((seat - view.landlord) % 3, str(action)) for seat, action in self.moves],
            "current_hand": "".join(card.rank for card in reversed(view.hand)),
            "actions": [str(action) for action in legal],
        }

    def choose(self, view, legal):
        return str(AGENT.step({"raw_obs": self.raw_state(view, legal)}))
