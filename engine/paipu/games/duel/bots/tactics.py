"""Ways to play a turn, one best move at a time, and what each leaves after the enemy's reply."""

from math import isqrt
from typing import Any

from paipu.games.duel.bots import material
from paipu.games.duel.bots.judging import Judge, Style, final_value, is_win, risks_the_game
from paipu.games.duel.bots.material import ready_attack
from paipu.games.duel.bots.memory import MOST_MOVES
from paipu.games.duel.bots.spending import best_card, best_power
from paipu.games.duel.rules.actions import END, Attack
from paipu.games.duel.rules.cards import FULL_HEALTH
from paipu.games.duel.rules.state import NOBODY, State
from paipu.games.duel.rules.turns import legal

_CARD = material.CARD_WORTH
# In hundredths of a unit of material. The less health is left, the more each point of it matters.
_HEALTH = [isqrt(600**2 * health) for health in range(FULL_HEALTH + 1)]


class Tactic:
    """Its power comes last, since that may heal."""

    def __init__(self, cards: Style, attacks: Style, attacks_first: bool = False) -> None:
        self.cards, self.attacks, self.attacks_first = cards, attacks, attacks_first


# My health, their health, my board, their board, the hands.
RUSHING = Style(4, 200, 10, 6, 10, always_attacks=True)
TRADING = Style(12, 12, 10, 10, 10)
DEFENDING = Style(24, 4, 10, 18, 5)

AGGRO, CONTROL = Tactic(RUSHING, RUSHING), Tactic(TRADING, TRADING)
# These matter once cards can do more than put a minion on the board.
WITH_EFFECTS = (
    Tactic(TRADING, RUSHING),
    Tactic(TRADING, TRADING, attacks_first=True),
    Tactic(DEFENDING, DEFENDING),
)


def best_move(state: State, actions: tuple[Any, ...], tactic: Tactic, judge: Judge) -> Any:
    seat, move = state.turn, None
    may_win = ready_attack(state.side(seat), state.turns) >= state.side(1 - seat).health
    if tactic.attacks_first or may_win:
        gain, attack = _best_attack(state, actions, tactic.attacks, judge)
        move = attack if tactic.attacks_first or is_win(gain) else None
    if move is None:
        move = best_card(state, actions, tactic.cards, judge)
    if move is None and not tactic.attacks_first:
        move = _best_attack(state, actions, tactic.attacks, judge)[1]
    if move is None:
        move = best_power(state, actions, tactic.cards, judge)[1]
    return END if move is None else move


def played_out(state: State, tactic: Tactic, judge: Judge) -> State:
    """The position just before the turn ends."""
    seat = state.turn
    for _ in range(MOST_MOVES):
        move = best_move(state, legal(state, seat), tactic, judge) if state.turn == seat else END
        if move is END or judge.events_left <= 0:
            break
        state = judge.after(state, move)
    return state


def value_after_reply(state: State, tactic: Tactic, judge: Judge) -> int:
    """The value of the turn, after the enemy's better reply without its hand."""
    seat = state.turn
    state = played_out(state, tactic, judge)
    if state.turn != NOBODY:
        state = judge.after(state, END)
    if state.turn == NOBODY:
        return final_value(state, seat)
    rushed = position_value(played_out(state, AGGRO, judge), seat, judge)
    return min(rushed, position_value(played_out(state, CONTROL, judge), seat, judge))


def position_value(state: State, seat: int, judge: Judge) -> int:
    if state.turn == NOBODY:
        return final_value(state, seat)
    mine, theirs = state.side(seat), state.side(1 - seat)
    lead = judge.board_worth(state, mine) - judge.board_worth(state, theirs)
    lead += _CARD * (len(mine.held) - len(theirs.held)) * state.has_effects
    health = _HEALTH[min(mine.health, FULL_HEALTH)] - _HEALTH[min(theirs.health, FULL_HEALTH)]
    return 100 * lead + health


def _best_attack(
    state: State, actions: tuple[Any, ...], style: Style, judge: Judge
) -> tuple[int, Any]:
    most, best = 0, None
    mine, now = state.side(state.turn), judge.value(state, state.turn, style)
    for action in actions:
        if type(action) is Attack:
            gain = judge.gain(state, action, style, now)
            is_forced = style.always_attacks and mine.minion(action.place).attack > 0
            if gain > most or (best is None and is_forced and not risks_the_game(gain)):
                most, best = gain, action
    return most, best
