"""The `search` bot: plans its turn in many ways, and plays out the best on sampled cards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from paipu.core.model.events import Event
from paipu.core.model.hooks.search import Searcher, best_of
from paipu.games.duel.bots import hand
from paipu.games.duel.bots.evaluation import log_odds
from paipu.games.duel.bots.judging import Judge
from paipu.games.duel.bots.memory import Memory
from paipu.games.duel.bots.rollout import plan_turn, play_out
from paipu.games.duel.bots.sampling import Sampler
from paipu.games.duel.bots.tactics import DEFENDING, RUSHING, TRADING
from paipu.games.duel.bots.triggers import reaches_neighbours
from paipu.games.duel.bots.visible import visible_state
from paipu.games.duel.rules.actions import END, Summon
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View

# How much damage to the hero is worth, in tenths, and the style in which to play effects.
_POLICIES = ((10, TRADING), (4, DEFENDING), (20, TRADING), (100, RUSHING))
_NOISES = (40, 100, 200)
# Plans are ranked three times: (extra weight on damage to the other hero, how many to keep).
_SHORTLISTS = ((0, 8), (150, 2), (1000, 2))
_ROUNDS = 2  # played out before a position is judged
_EFFORT_WITH_EFFECTS = 4  # what one game played out counts as, since its cards must be tried
_EVENTS_FOR_EFFORT = 500  # the most that are tried, so that no pool makes it think for long

Plan = tuple[Any, ...]  # a turn's actions, up to its end or to one with a random outcome


class SearchBot(Searcher):
    """Its effort is the number of games that it plays out for a turn.

    It plans once a turn, and again after it draws a card or chance picks a target.
    """

    usual_effort = 2_500

    def __init__(self, seed: int, effort: int | None = None) -> None:
        super().__init__(seed, effort)
        self._judge, self._memory = Judge(self.rng.below(1 << 32), 1), Memory()
        self._planned: dict[object, Any] = {}
        self._places_matter = False

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._memory.observe(event)

    def search(self, view: View, legal: Sequence[Any]) -> Any:
        if view.phase == "mulligan":
            return hand.mulligan(view)
        if self._memory.has_moved_enough(view):
            return END
        self._places_matter = any(reaches_neighbours(text.effects) for text in view.texts)
        state = visible_state(view, self._memory.rules(view))
        if _position(state) not in self._planned:
            self._remember(state, self._best_plan(state, Sampler(view, self.events)))
        return self._planned.pop(_position(state))

    def alike(self, action: Any, other: Any) -> bool:
        """For a review: unless a card in sight reaches its neighbours, any place will do."""
        if type(action) is not Summon or type(other) is not Summon or self._places_matter:
            return False
        return (action.slot, action.side, action.target) == (other.slot, other.side, other.target)

    def _best_plan(self, state: State, sampler: Sampler) -> Plan:
        effort = self.effort // _EFFORT_WITH_EFFECTS if state.has_effects else self.effort
        events = _EVENTS_FOR_EFFORT * max(self.effort, 100)
        self._judge.allow(events)
        plans = self._plans(state, effort // 2)
        self._judge.allow(events)
        return best_of(
            plans,
            lambda: sampler(self.rng),
            lambda world, plan: play_out(world, plan, _ROUNDS, self._judge),
            effort,
        )

    def _plans(self, state: State, noisy: int) -> list[Plan]:
        seat, judge = state.turn, self._judge
        # Plans that leave the same odds and health are taken to be one plan in different orders.
        plans: dict[tuple[int, int], Plan] = {}
        for count in range(len(_POLICIES) + noisy):
            repeat, policy = divmod(count, len(_POLICIES))
            if plans and judge.events_left <= 0:
                break
            judge.noise = _NOISES[repeat % len(_NOISES)] if repeat else 0
            plan, left = plan_turn(state, *_POLICIES[policy], judge)
            judge.noise = 0
            if left.winner == seat and plan[-1] is END:
                return [plan]
            plans.setdefault((log_odds(left, seat, judge), left.side(1 - seat).health), plan)
        kept = [
            plans[key]
            for weight, kept_count in _SHORTLISTS
            for key in sorted(plans, key=lambda key: weight * key[1] - key[0])[:kept_count]
        ]
        return list(dict.fromkeys(kept))

    def _remember(self, state: State, plan: Plan) -> None:
        self._planned = {_position(state): plan[0]}
        for done, action in pairwise(plan):
            state = self._judge.after(state, done)
            self._planned.setdefault(_position(state), action)


def _position(state: State) -> object:
    """Enough to tell the points of a plan apart. A card that is drawn makes a new position."""
    minions = [
        (minion.card, minion.attack, minion.health, minion.shield, minion.can_attack(state.turns))
        for minion in state.side0.board + state.side1.board
    ]
    heroes = [(side.health, side.crystals) for side in (state.side0, state.side1)]
    return state.turns, state.side(state.turn).hand, *heroes, *minions
