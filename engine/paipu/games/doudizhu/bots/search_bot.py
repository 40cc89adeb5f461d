"""The `search` bot: plays its likeliest moves out against many guesses at the other hands."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.doudizhu.hands import counts_of
from paipu._ext.doudizhu.plays import classify
from paipu.core.model.hooks.search import Searcher, best_of
from paipu.games.doudizhu.bots.rollout import Rollout
from paipu.games.doudizhu.bots.sampling import Unseen
from paipu.games.doudizhu.rules.actions import PASS, Bid, Play
from paipu.games.doudizhu.rules.options import VARIANTS
from paipu.games.doudizhu.rules.view import View

# Each bid, and the percentage of wins that it needs in rollouts, which play worse than the bot.
_BIDS_BY_ODDS = ((3, 52), (2, 44), (1, 38))
_DOUBT, _MOST_DOUBTED = 5, 30  # for each point that a play costs over the cheapest, up to so many
_CANDIDATES = 12
_VARIATIONS = 2  # of one body, with different kickers


class SearchBot(Searcher):
    """Its effort is the games that it plays out. A peasant counts its partner's win as its own."""

    usual_effort = 4_000

    def search(self, view: View, legal: Sequence[Any]) -> Any:
        if view.phase == "bidding":
            odds = self._odds_as_landlord(view)
            bid = Bid(next((points for points, least in _BIDS_BY_ODDS if odds >= least), 0))
            return bid if bid in legal else PASS
        assert view.seat is not None and view.landlord is not None
        unseen = Unseen(view)
        leader = view.seat if view.leader is None else view.leader
        to_beat = 0 if view.to_beat is None else classify(view.to_beat.counts)
        rollout = Rollout(view.landlord, VARIANTS[view.rules.variant], leader, to_beat, view.seat)

        def guess() -> tuple[int, int, int]:
            first, second, third, _ = unseen.deal(self.rng)
            return counts_of(first), counts_of(second), counts_of(third)

        actions = {action.counts if type(action) is Play else 0: action for action in legal}
        hands, plays = guess(), list(actions)
        if hands[view.seat] in actions:
            return actions[hands[view.seat]]
        costs = dict(zip(plays, rollout.costs(hands, plays), strict=True))
        plays = _candidates(sorted(plays, key=costs.__getitem__))
        doubts = [_DOUBT * min(costs[play] - costs[plays[0]], _MOST_DOUBTED) for play in plays]
        return actions[best_of(plays, guess, rollout.outcome, self.effort, doubts)]

    def _odds_as_landlord(self, view: View) -> int:
        assert view.seat is not None
        seat, unseen = view.seat, Unseen(view)
        rollout = Rollout(seat, VARIANTS[view.rules.variant], seat, 0, seat)
        games, wins = 1 + self.effort // 4, 0
        for _ in range(games):
            piles = [counts_of(pile) for pile in unseen.deal(self.rng)]
            piles[seat] += piles[3]
            wins += rollout.unaided((piles[0], piles[1], piles[2])) > 0
        return 100 * wins // games


def _candidates(ranked: list[int]) -> list[int]:
    """The first few plays, not all alike, and the pass wherever it stands."""
    kept: list[int] = []
    readings: list[int] = []
    for play in ranked:
        reading = classify(play)
        if not play or (len(kept) < _CANDIDATES and readings.count(reading) < _VARIATIONS):
            kept.append(play)
            readings.append(reading)
    return kept
