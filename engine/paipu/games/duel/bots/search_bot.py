"""The `search` bot: plans its turn in many ways, and plays out the best on sampled cards."""

from collections.abc import Sequence
from typing import Any

from paipu.core.model.hooks.search import Searcher, best_of
from paipu.games.duel.bots.evaluation import log_odds
from paipu.games.duel.bots.rollout import plan_turn, play_out, state_after
from paipu.games.duel.bots.sampling import Sampler
from paipu.games.duel.rules.actions import END, Summon
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View
from paipu.games.duel.rules.view import view as view_of

_AGGRESSIONS = (10, 4, 20, 100)
_NOISES = (40, 100, 200)
# Plans are ranked three times: (extra weight on damage to the other hero, how many to keep).
_SHORTLISTS = ((0, 8), (150, 2), (1000, 2))
_ROUNDS = 2  # played out before a position is judged

Plan = tuple[Any, ...]  # a turn's actions, without the final `end`


class SearchBot(Searcher):
    """Its effort is the number of games that it plays out for a turn. It plans once a turn."""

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
                lambda world, plan: play_out(world, plan, _ROUNDS, self.rng),
                self.effort,
            )
            self._planned = {}
            for action in plan:
                self._planned[view_of(state, view.seat)] = action
                state = state_after(state, action)
            self._planned[view_of(state, view.seat)] = END
        return self._planned[view]

    def alike(self, action: Any, other: Any) -> bool:
        """For a review: no rule cares where a minion stands."""
        return type(action) is Summon and type(other) is Summon and action.slot == other.slot

    def _plans(self, state: State) -> list[Plan]:
        seat = state.turn
        # Plans that leave the same odds and health are taken to be one plan in different orders.
        plans: dict[tuple[int, int], Plan] = {}
        for count in range(len(_AGGRESSIONS) + self.effort // 2):
            repeat, aggression = divmod(count, len(_AGGRESSIONS))
            noise = _NOISES[repeat % len(_NOISES)] if repeat else 0
            plan, left = plan_turn(state, _AGGRESSIONS[aggression], noise, self.rng)
            if left.winner == seat:
                return [plan]
            plans.setdefault((log_odds(left, seat), left.side(1 - seat).health), plan)
        kept = [
            key
            for weight, kept_count in _SHORTLISTS
            for key in sorted(plans, key=lambda key: weight * key[1] - key[0])[:kept_count]
        ]
        return [plans[key] for key in dict.fromkeys(kept)]
