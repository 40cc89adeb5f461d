"""A tree search for any game that has a sampler: information-set Monte Carlo.

python examples/tree_search.py [GAMES [ITERATIONS]]
paipu arena duel --bots examples/tree_search.py:TreeSearch,random --games 20
"""

import math
import random
import sys
from collections import defaultdict
from functools import partial

import paipu


class Node:
    """A move, with its record for the seat that made it."""

    def __init__(self):
        self.children = defaultdict(Node)  # by seat and action
        self.visits = self.offers = self.wins = 0

    def promise(self):
        if not self.visits:
            return math.inf
        return self.wins / self.visits + 0.7 * math.sqrt(math.log(self.offers) / self.visits)


class TreeSearch:
    def __init__(self, seed, iterations=200):
        self.random, self.iterations, self.events = random.Random(seed), iterations, []

    def observe(self, event):
        self.events.append(event)

    def choose(self, view, legal):
        if len(legal) == 1:
            return legal[0]
        game = paipu.game(self.events[0].game)  # the first event opens the table
        guess, root = game.sampler(view, self.events), Node()
        for _ in range(self.iterations):
            chance = paipu.Chance(self.random.randbytes(16))
            self.descend(game, guess(chance), view.seat, root, chance)
        return max(legal, key=lambda action: root.children[view.seat, action].visits)

    def descend(self, game, state, seat, node, chance):
        """Follows the tree to a move not yet tried, plays on at random, and credits the winners."""
        path = []
        while True:
            legal = game.legal(state, seat)
            if path and not node.visits:
                action = self.random.choice(legal)
            else:
                moves = {action: node.children[seat, action] for action in legal}
                for move in moves.values():
                    move.offers += 1
                action, node = max(moves.items(), key=lambda item: item[1].promise())
                path.append((seat, node))
            for event in game.decide(state, seat, action, chance):
                state = game.apply(state, event)
            if not game.to_act(state):
                break
            seat = game.to_act(state)[0]
        scores = game.scores(state)
        for seat, node in path:
            node.visits += 1
            node.wins += scores[seat] > 0


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    searcher = partial(TreeSearch, iterations=int(sys.argv[2]) if len(sys.argv) > 2 else 200)
    bots, rules = [searcher, "random", "random"], {"landlord": "random"}
    summary = paipu.simulate("doudizhu", games=games, seed=1, bots=bots, rules=rules)
    print(f"The tree search won {summary.wins[0]} of {games} games against two random players.")
