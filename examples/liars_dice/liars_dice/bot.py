"""A bot is made from a seed, and chooses a legal action from what its seat can see."""

from random import Random


class RuleBot:
    """Makes the bid that is likeliest to hold, or calls if the last bid is likelier to fail."""

    def __init__(self, seed):
        self.random = Random(seed)

    def choose(self, view, legal):
        mine = [face for cup in view.cups for face in cup]  # the other cups are empty in a view
        unseen = view.rules.players * view.rules.dice - len(mine)

        def margin(bid):
            """Above 0 if the bid should hold, given that one unseen die in six shows its face."""
            return mine.count(bid.face) + unseen / 6 - bid.count + 0.5

        def worth(action):
            bluff = self.random.random()  # so that a bid does not give the bot's dice away
            return bluff + (-margin(view.bid) if str(action) == "call" else margin(action))

        return max(legal, key=worth)
