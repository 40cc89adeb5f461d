"""The `search` bot: sketches many ways to play its turn, and tries the best against guesses."""

from collections.abc import Sequence
from typing import Any

from paipu.core.model.hooks.search import Searcher, best_of
from paipu.games.duel.bots.evaluation import lead
from paipu.games.duel.bots.rollout import after, outcome, sketch
from paipu.games.duel.bots.sampling import Sampler
from paipu.games.duel.rules.actions import END, Summon
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View
from paipu.games.duel.rules.view import view as view_of

_ZEALS = (10, 4, 20, 100)
_WHIMS = (40, 100, 200)
# The best few sketches are kept by each of these measures: what a point off the other hero adds.
_BOUNTIES = ((0, 8), (150, 2), (1000, 2))
_ROUNDS = 2  # played out before a position is judged

Plan = tuple[Any, ...]  # a turn's actions, short of ending it


class SearchBot(Searcher):
    """Its effort is the games that it plays on from a turn. It keeps to the plan that it picks."""

    usual_effort = 2_500

    def __init__(self, seed: int, effort: int | None = None) -> None:
        super().__init__(seed, effort)
        self._planned: dict[View, Any] = {}

    def search(self, view: View, legal: Sequence[Any]) -> Any:
        if view not in self._planned:
            sampler = Sampler(view, self.events)
            state = sampler(self.rng)
            plan = best_of(
                self._plans(state),
                lambda: sampler(self.rng),
                lambda world, plan: outcome(world, plan, _ROUNDS, self.rng),
                self.effort,
            )
            self._planned = {}
            for action in plan:
                self._planned[view_of(state, view.seat)] = action
                state = after(state, action)
            self._planned[view_of(state, view.seat)] = END
        return self._planned[view]

    def alike(self, action: Any, other: Any) -> bool:
        """For a review: no rule cares where a minion stands."""
        return type(action) is Summon and type(other) is Summon and action.slot == other.slot

    def _plans(self, state: State) -> list[Plan]:
        seat = state.turn
        # Plans that leave the same lead and health are taken to be one plan in different orders.
        plans: dict[tuple[int, int], Plan] = {}
        for count in range(len(_ZEALS) + self.effort // 2):
            whims, zeal = divmod(count, len(_ZEALS))
            whim = _WHIMS[whims % len(_WHIMS)] if whims else 0
            plan, left = sketch(state, _ZEALS[zeal], whim, self.rng)
            if left.winner == seat:
                return [plan]
            plans.setdefault((lead(left, seat), left.side(1 - seat).health), plan)
        kept = [
            key
            for bounty, few in _BOUNTIES
            for key in sorted(plans, key=lambda key: bounty * key[1] - key[0])[:few]
        ]
        return [plans[key] for key in dict.fromkeys(kept)]
