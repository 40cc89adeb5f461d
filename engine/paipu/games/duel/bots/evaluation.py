"""Evaluates a duel at the end of a turn. The weights were fitted to the results of self-play."""

from paipu.games.duel.bots.judging import Judge
from paipu.games.duel.rules.state import BOTH, NOBODY, Side, State

_CERTAIN, _WON = 1000, 1100
# What a hero's health is worth: the less is left, the more each point of it matters.
_HEALTH = [sum([5 + 130 // (left + 6) for left in range(health)]) for health in range(31)]
# Each is for the seat whose turn is ending, and then for the one whose turn comes next.
_HERO = (15, 11)
_CARD = (666, 698)
_MINION = (265, 326)
_ATTACK = (145, 250)
_SHIELDED_ATTACK = (154, 173)
_FROZEN_ATTACK = (59, 130)
_MINION_HEALTH = (127, 142)
_TAUNTING_HEALTH = (112, 47)
_ENDING, _STARTER = -2190, 851
_TRIGGERS = 75  # not fitted: about what the weights above give for a unit of material


def log_odds(state: State, seat: int, judge: Judge) -> int:
    """The log-odds, in thousandths, that the seat wins if it ends its turn here."""
    if state.turn == NOBODY:
        return 0 if state.winner == BOTH else 10**8 if state.winner == seat else -(10**8)
    mine = _strength(state.side(seat), state.turns, 0)
    theirs = _strength(state.side(1 - seat), state.turns, 1)
    if state.has_effects:
        mine += _TRIGGERS * judge.triggers_worth(state, state.side(seat))
        theirs += _TRIGGERS * judge.triggers_worth(state, state.side(1 - seat))
    return mine - theirs + _ENDING + _STARTER * (state.turns % 2)


def expected_score(state: State, seat: int, judge: Judge) -> int:
    """The seat's expected score, in thousandths. A finished game counts a little extra."""
    if state.turn == NOBODY:
        return 0 if state.winner == BOTH else _WON if state.winner == seat else -_WON
    # Padé's approximation of tanh, in integers so that every platform gets the same result.
    half = min(max(log_odds(state, seat, judge), -6000), 6000) // 20
    return _CERTAIN // 100 * half * (270_000 + half * half) // (270_000 + 9 * half * half)


def _strength(side: Side, turns: int, moves_next: int) -> int:
    strength = _HERO[moves_next] * _HEALTH[min(max(side.health, 0), 30)]
    strength += _CARD[moves_next] * len(side.held)
    for minion in side.board:
        attack = _ATTACK[moves_next] + _SHIELDED_ATTACK[moves_next] * minion.shield
        attack -= _FROZEN_ATTACK[moves_next] * (minion.frozen_until > turns)
        health = _MINION_HEALTH[moves_next] + _TAUNTING_HEALTH[moves_next] * minion.taunt
        strength += _MINION[moves_next] + attack * minion.attack + health * minion.health
    return strength
