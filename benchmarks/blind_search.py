"""Dou Dizhu's `search` bot with guesses that ignore how others played, to measure the real ones."""

import os

from paipu._ext.doudizhu.hands import counts_of
from paipu.games.doudizhu.bots.sampling import Unseen
from paipu.games.doudizhu.bots.search_bot import SearchBot


class BlindSearch(SearchBot):
    usual_effort = SearchBot.usual_effort if os.environ.get("PAIPU_USUAL_EFFORT") else 200

    def guesser(self, view):
        unseen = Unseen(view)
        return lambda: [counts_of(pile) for pile in unseen.deal(self.rng)]
