"""The simple bots. Each asks the rules what a move would do, so it can play new abilities too."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

import msgspec

from paipu.games.duel.bots.rollout import state_after
from paipu.games.duel.bots.sampling import visible_state
from paipu.games.duel.rules import turns
from paipu.games.duel.rules.actions import END, Attack, Discard, Power, Summon
from paipu.games.duel.rules.cards import FULL_BOARD, POWER_COST
from paipu.games.duel.rules.events import TurnBegan
from paipu.games.duel.rules.reducer import apply
from paipu.games.duel.rules.state import Side, State
from paipu.games.duel.rules.view import View

_WIN = 10**9


class _Style(msgspec.Struct, frozen=True):
    """What a point of each is worth."""

    my_health: int
    their_health: int
    my_board: int
    their_board: int
    always_attacks: bool  # even at a loss


_AGGRO = _Style(my_health=2, their_health=100, my_board=10, their_board=6, always_attacks=True)
_CONTROL = _Style(my_health=6, their_health=6, my_board=10, their_board=10, always_attacks=False)


class AggroBot:
    """Spends its crystals and hits the hero."""

    def __init__(self, seed: int = 0) -> None:
        """The seed is unused, since these bots make no random choices."""

    def choose(self, view: View, legal: Sequence[Any]) -> Any:
        return (
            _discard(view) if view.phase == "discarding" else self._pick(visible_state(view), legal)
        )

    def _pick(self, state: State, legal: Sequence[Any]) -> Any:
        return _move(state, legal, _AGGRO)


class ControlBot(AggroBot):
    """Trades well, and hits the hero with what is left over, or to win at once."""

    def _pick(self, state: State, legal: Sequence[Any]) -> Any:
        return _move(state, legal, _AGGRO if _can_finish(state) else _CONTROL)


class RuleBot(AggroBot):
    """Where the other two disagree, follows the one that is better off after the reply."""

    def _pick(self, state: State, legal: Sequence[Any]) -> Any:
        control, aggro = _move(state, legal, _CONTROL), _move(state, legal, _AGGRO)
        if control == aggro or _value_after_reply(state, _CONTROL) >= _value_after_reply(
            state, _AGGRO
        ):
            return control
        return aggro


def _discard(view: View) -> Discard:
    """The card whose cost is furthest from what there is to spend."""
    assert view.seat is not None
    crystals = view.heroes[view.seat].crystals
    gaps = [abs(card.cost - crystals) for card in view.hand]
    return Discard(gaps.index(max(gaps)) + 1)


def _move(state: State, legal: Sequence[Any], style: _Style) -> Any:
    """Summons first, since one may charge; the power last, since it may heal."""
    seat = state.turn
    now = _evaluate(state, seat, style)
    gains: dict[type, dict[Any, int]] = {Summon: {}, Attack: {}, Power: {}}
    for action in legal:
        # No rule cares where a minion stands, so one place will do.
        if action != END and (type(action) is not Summon or action.place == 1):
            gain = _evaluate(state_after(state, action), seat, style) - now
            if gain > _WIN // 2:
                return action
            gains[type(action)][action] = gain
    summons, attacks, powers = gains.values()
    if summons and (chosen := _best_spending(state, summons, max(powers.values(), default=0))):
        return chosen[0]
    if attacks and (style.always_attacks or max(attacks.values()) > 0):
        return max(attacks, key=attacks.__getitem__)
    if powers and max(powers.values()) > 0:
        return max(powers, key=powers.__getitem__)
    return END


def _best_spending(state: State, summons: dict[Any, int], power_gain: int) -> tuple[Any, ...]:
    """The summons that gain the most together, counting the power if they leave enough for it."""
    side = state.side(state.turn)
    plans: dict[tuple[int, int], tuple[int, tuple[Any, ...]]] = {
        (side.crystals, FULL_BOARD - len(side.board)): (0, ())  # by crystals and places left
    }
    for summon, gain in summons.items():
        cost = side.in_hand(summon.slot).cost
        for (crystals, room), (total, chosen) in list(plans.items()):
            left = crystals - cost, room - 1
            if min(left) >= 0 and (left not in plans or plans[left][0] < total + gain):
                plans[left] = total + gain, (*chosen, summon)
    best = max(plans, key=lambda left: plans[left][0] + power_gain * (left[0] >= POWER_COST))
    return plans[best][1]


def _evaluate(state: State, seat: int, style: _Style) -> int:
    if not turns.to_act(state):
        return _WIN * turns.scores(state)[seat]
    mine, theirs = state.side(seat), state.side(1 - seat)
    return (
        2 * style.my_health * mine.health
        - 2 * style.their_health * theirs.health
        + style.my_board * _strength(mine, state.turns)
        - style.their_board * _strength(theirs, state.turns)
        + style.their_health * _ready_attack(mine, state.turns) * style.always_attacks
    )


def _strength(side: Side, turns: int) -> int:
    return sum(
        2
        + minion.attack * (3 + minion.shield - (minion.frozen_until > turns))
        + 2 * minion.health
        + minion.taunt
        for minion in side.board
    )


def _ready_attack(side: Side, turns: int) -> int:
    return sum(minion.attack for minion in side.board if minion.can_attack(turns))


def _can_finish(state: State) -> bool:
    """Whether playing `aggro` wins before the turn ends."""
    seat = state.turn
    mine = state.side(seat)
    # The crystals stand in for whatever the power might do.
    extra_damage = (
        sum(card.attack for card in mine.hand if card.cost <= mine.crystals) + mine.crystals
    )
    if _ready_attack(mine, state.turns) + extra_damage < state.side(1 - seat).health:
        return False
    return _played_out(state, _AGGRO).winner == seat


def _played_out(state: State, style: _Style) -> State:
    """The position just before the turn ends."""
    seat = state.turn
    while state.turn == seat and (move := _move(state, turns.legal(state, seat), style)) != END:
        state = state_after(state, move)
    return state


def _value_after_reply(state: State, style: _Style) -> float:
    """The value of a turn in this style, after the enemy's better reply without its hand."""
    seat = state.turn
    state = _played_out(state, style)
    if not turns.to_act(state):
        return _position_value(state, seat)
    state = apply(state, TurnBegan(1 - seat, POWER_COST))
    return min(_position_value(_played_out(state, reply), seat) for reply in (_AGGRO, _CONTROL))


def _position_value(state: State, seat: int) -> float:
    if not turns.to_act(state):
        return _WIN * turns.scores(state)[seat]
    mine, theirs = state.side(seat), state.side(1 - seat)
    # The less health is left, the more each point of it matters.
    health = 6 * (sqrt(mine.health) - sqrt(theirs.health))
    return health + _strength(mine, state.turns) - _strength(theirs, state.turns)
