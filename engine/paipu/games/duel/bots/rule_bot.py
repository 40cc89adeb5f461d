"""The simple bots. Each asks the rules what a move would do, so it can play any pool."""

from collections.abc import Sequence
from typing import Any

from paipu.games.duel.bots import hand
from paipu.games.duel.bots.judging import Judge
from paipu.games.duel.bots.memory import Memory
from paipu.games.duel.bots.tactics import (
    AGGRO,
    CONTROL,
    WITH_EFFECTS,
    Tactic,
    best_move,
    played_out,
    position_value,
    value_after_reply,
)
from paipu.games.duel.bots.visible import visible_state
from paipu.games.duel.rules.actions import END
from paipu.games.duel.rules.state import State
from paipu.games.duel.rules.view import View

_SAMPLES = 4
# Tried for one move, and as many to choose a tactic. A server asks these bots on its event loop.
_EVENTS = 20_000


class AggroBot:
    """Spends its crystals and hits the hero."""

    def __init__(self, seed: int = 0) -> None:
        self._judge, self._memory = Judge(seed, _SAMPLES), Memory()

    def observe(self, event: Any) -> None:
        self._memory.observe(event)

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        if view.phase == "mulligan":
            return hand.mulligan(view)
        if view.phase == "discarding":
            return hand.discard(view)
        if len(legal) == 1:
            return legal[0]
        if self._memory.has_moved_enough(view):
            return END
        self._judge.allow(_EVENTS)
        return self._pick(visible_state(view, self._memory.rules(view)), tuple(legal))

    def _pick(self, state: State, legal: tuple[Any, ...]) -> Any:
        return best_move(state, legal, AGGRO, self._judge)


class ControlBot(AggroBot):
    """Trades well, and hits the hero with what is left over, or to win at once."""

    def _pick(self, state: State, legal: tuple[Any, ...]) -> Any:
        can_finish = played_out(state, AGGRO, self._judge).winner == state.turn
        self._judge.allow(_EVENTS)
        return best_move(state, legal, AGGRO if can_finish else CONTROL, self._judge)


class RuleBot(AggroBot):
    """Of a few tactics, follows the one that is best off after the reply."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._tactic = CONTROL
        self._expected: tuple[int, int] | None = None

    def _pick(self, state: State, legal: tuple[Any, ...]) -> Any:
        judge, seat = self._judge, state.turn
        if not state.has_effects:
            control, aggro = [best_move(state, legal, each, judge) for each in (CONTROL, AGGRO)]
            return control if control == aggro or self._best(state) is CONTROL else aggro
        # With more tactics to weigh, it thinks again only when a move turns out otherwise.
        if self._expected != self._summary(state, seat):
            self._tactic = self._best(state, *WITH_EFFECTS)
            judge.allow(_EVENTS)
        move = best_move(state, legal, self._tactic, judge)
        after = judge.after(state, move)
        drew = after.side(seat).drawn != state.side(seat).drawn
        self._expected = None if drew else self._summary(after, seat)
        return move

    def _best(self, state: State, *more: Tactic) -> Tactic:
        tactics = CONTROL, AGGRO, *more
        return max(tactics, key=lambda tactic: value_after_reply(state, tactic, self._judge))

    def _summary(self, state: State, seat: int) -> tuple[int, int]:
        return state.turns, position_value(state, seat, self._judge)
