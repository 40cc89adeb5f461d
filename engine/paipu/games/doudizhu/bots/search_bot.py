"""The `search` bot: plays its likeliest moves out against many guesses at the other hands."""

from collections.abc import Callable, Sequence
from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.plays import classify
from paipu._ext.doudizhu.wild import classify_wild
from paipu.core.model.hooks.search import Searcher, best_of
from paipu.games.doudizhu.bots.guessing.evidence import clues_by_seat
from paipu.games.doudizhu.bots.guessing.likely_hands import LikelyHands
from paipu.games.doudizhu.bots.house import wagers
from paipu.games.doudizhu.bots.house.wild_plays import winning_play, without_waste
from paipu.games.doudizhu.bots.house.wild_rollout import WildRollout
from paipu.games.doudizhu.bots.rollout import MOST_DOUBLINGS, Rollout
from paipu.games.doudizhu.bots.sampling import Unseen
from paipu.games.doudizhu.rules.actions import PASS, Bid, Play
from paipu.games.doudizhu.rules.house.actions import SHOW
from paipu.games.doudizhu.rules.options import VARIANTS
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS, SMALL_JOKER

Hands = tuple[int, int, int]

# Each bid, and the percentage of wins that it needs in rollouts, which play worse than the bot.
_BIDS_BY_ODDS = ((3, 52), (2, 44), (1, 38))
_DOUBT, _MOST_DOUBTED = 5, 30  # for each point that a play costs over the cheapest, up to so many
_CANDIDATES = 12
_VARIATIONS = 2  # of one body, with different kickers


class SearchBot(Searcher):
    """Its effort is the games that it plays out. A peasant counts its partner's win as its own."""

    usual_effort = 4_000

    def search(self, view: View, legal: Sequence[Any]) -> Any:
        if wagers.is_offered(legal):
            wager = wagers.by_odds(view, legal, self._odds(view))
            if wager is not PASS or legal[-1] != SHOW:
                return wager
            legal = legal[:-1]
        if view.phase == "bidding":
            odds = self._odds(view)
            bid = Bid(next((points for points, least in _BIDS_BY_ODDS if odds >= least), 0))
            return bid if bid in legal else PASS
        if view.wild is not None:
            return self._wild_play(view, legal, RANKS.index(view.wild))
        plays = {action.counts if type(action) is Play else 0: action for action in legal}
        if (hand := counts_of(mask_of(view.hand))) in plays:
            return plays[hand]
        to_beat = 0 if view.to_beat is None else classify(view.to_beat.counts)
        rollout = Rollout(*_situation(view, to_beat))
        rollout.most_doublings = wagers.doublings_left(view, MOST_DOUBLINGS)
        return self._best(view, plays, rollout.cost, rollout.outcome)

    def guesser(self, view: View) -> Callable[[], list[int]]:
        """Each call guesses the counts of each hand, and of the kitty if it is still face down."""
        return LikelyHands(Unseen(view), clues_by_seat(view, self.events), self.rng).guess

    def _hands(self, view: View) -> Callable[[], Hands]:
        """In the bidding, this seat's hand has the kitty in it."""
        guess_piles, seat = self.guesser(view), view.seat
        assert seat is not None

        def guess() -> Hands:
            piles = guess_piles()
            piles[seat] += piles[3]
            return piles[0], piles[1], piles[2]

        return guess

    def _wild_play(self, view: View, legal: Sequence[Any], rank: int) -> Any:
        hand, over = counts_of(mask_of(view.hand)), view.to_beat
        if out := winning_play(legal, hand, rank):
            return out
        plays = {
            (action.counts, action.wild or 0) if type(action) is Play else (0, 0): action
            for action in without_waste(legal, hand, rank)
        }
        to_beat = 0 if over is None else classify_wild(over.counts, over.wild or 0, rank)
        rollout = WildRollout(*_situation(view, to_beat), rank)
        rollout.most_doublings = wagers.doublings_left(view, MOST_DOUBLINGS)
        return self._best(view, plays, rollout.cost_of, rollout.outcome_of)

    def _best(
        self,
        view: View,
        actions: dict[Any, Any],
        cost: Callable[[Hands, Any], int],
        outcome: Callable[[Hands, Any], int],
    ) -> Any:
        """`actions` are keyed by the plays that the rollout knows them as."""
        guess = self._hands(view)
        hands = guess()
        costs = {play: cost(hands, play) for play in actions}
        plays = _candidates(sorted(actions, key=costs.__getitem__), actions)
        doubts = [_DOUBT * min(costs[play] - costs[plays[0]], _MOST_DOUBTED) for play in plays]
        return actions[best_of(plays, guess, outcome, self.effort, doubts)]

    def _odds(self, view: View) -> int:
        """The percentage of games that this seat wins from the first lead: as landlord, if none."""
        landlord = view.seat if view.landlord is None else view.landlord
        assert landlord is not None
        start = landlord, VARIANTS[view.rules.variant], landlord, 0, landlord
        rollouts = [Rollout(*start)]
        if view.rules.wild:  # until the wild rank is known, each has its turn
            ranks = range(SMALL_JOKER) if view.wild is None else [RANKS.index(view.wild)]
            rollouts = [WildRollout(*start, rank) for rank in ranks]
        guess, games = self._hands(view), 1 + self.effort // 4
        wins = sum(rollouts[game % len(rollouts)].unaided(guess()) > 0 for game in range(games))
        return 100 * (wins if landlord == view.seat else games - wins) // games


def _situation(view: View, to_beat: int) -> tuple[int, int, int, int, int]:
    assert view.seat is not None and view.landlord is not None
    leader = view.seat if view.leader is None else view.leader
    return view.landlord, VARIANTS[view.rules.variant], leader, to_beat, view.seat


def _candidates(ranked: list[Any], actions: dict[Any, Any]) -> list[Any]:
    """The first few plays, not all alike, and the pass wherever it stands."""
    kept: list[Any] = []
    readings: list[int] = []
    for play in ranked:
        reading = classify(actions[play].counts) if type(actions[play]) is Play else 0
        if not reading or (len(kept) < _CANDIDATES and readings.count(reading) < _VARIATIONS):
            kept.append(play)
            readings.append(reading)
    return kept
