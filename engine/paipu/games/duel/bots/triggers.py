"""What a minion's triggers reach, and their worth, found by firing them in a typical position."""

from functools import lru_cache
from typing import Any

from paipu._ext.core.chance import Chance
from paipu.games.duel.bots.material import CARD_WORTH, body_worth
from paipu.games.duel.rules.cards import DECK_SIZE, HERO, Card
from paipu.games.duel.rules.effects.effect import Effect
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.resolution import new_resolution
from paipu.games.duel.rules.effects.resolver import run
from paipu.games.duel.rules.effects.targets import ADJACENT
from paipu.games.duel.rules.events import Conjured, Damaged, Died, Shuffled, Summoned, TurnBegan
from paipu.games.duel.rules.state import Side, State

_SAMPLES = 8
_MOST_WORTH = 60
_BOARDS = ((3, 2), (3, 4), (2, 3)), ((3, 2), (4, 5))  # seat 0's middle minion has the triggers


def trigger_worth(effects: str, rules: Any) -> int:
    """What is still to come from a minion on the board, so its battlecry does not count.

    It is kept with the rules, and so goes when a pool does.
    """
    known: dict[str, int] = rules.__dict__.setdefault("_trigger_worths", {})
    if effects not in known:
        known[effects] = _tried_worth(effects, rules)
    return known[effects]


def _tried_worth(effects: str, rules: Any) -> int:
    position, chance = _typical_position(rules), Chance(b"trials")
    quarters = 0
    for effect in script_of(effects).effects:
        for _ in range(_SAMPLES if _quarter_firings(effect) else 0):
            state = position.whole_copy()
            run(new_resolution(state, chance), effect, state.side0.minion(2), None)
            quarters += _quarter_firings(effect) * (_lead(state) - _lead(position))
    return min(max(quarters // (4 * _SAMPLES), -_MOST_WORTH), _MOST_WORTH)


@lru_cache(maxsize=4096)
def reaches_neighbours(effects: str) -> bool:
    return any(effect.among & ADJACENT for effect in script_of(effects).effects)


def _quarter_firings(effect: Effect) -> int:
    """How often it can be expected to fire, in quarters. What comes late counts for less."""
    trigger = effect.trigger
    if trigger is None or trigger.event is Summoned:
        return 0
    return 7 if trigger.of_owner else 3 if trigger.event is Died else 4


def _typical_position(rules: Any) -> State:
    """Everyone is hurt, so that healing counts."""
    state = State(rules)
    emit = new_resolution(state, Chance(None)).emit
    emit(state.side0, TurnBegan(0, 5))
    for side in (state.side0, state.side1):
        emit(side, Shuffled(side.seat, (Card("", 1, 1, 1),), (0,) * DECK_SIZE))
        emit(side, Damaged(side.seat, HERO, 10, side.health - 10))
        for place, (attack, health) in enumerate(_BOARDS[side.seat], 1):
            emit(side, Conjured(side.seat, place, Card("", 1, attack, health + 1)))
            emit(side, Damaged(side.seat, place, 1, health))
    return state


def _lead(state: State) -> int:
    return _worth(state.side0, state.turns) - _worth(state.side1, state.turns)


def _worth(side: Side, turns: int) -> int:
    board = sum([body_worth(minion, turns) for minion in side.board if minion.health])
    return side.health + CARD_WORTH * len(side.held) + board
