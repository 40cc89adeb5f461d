"""Plays a guessed duel on by rules of thumb, whose numbers were tuned by self-play."""

from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu.games.duel.bots.evaluation import lead, prospect
from paipu.games.duel.rules.actions import END, Attack, Discard, Power, Summon
from paipu.games.duel.rules.cards import FULL_BOARD, HERO, POWER_COST
from paipu.games.duel.rules.reducer import apply_in_place
from paipu.games.duel.rules.state import NOBODY, Minion, Side, State
from paipu.games.duel.rules.turns import decide, legal

# Moves are ranked by what they gain, on top of these. Blows at the hero come after trades.
_SUMMON, _LETHAL, _TRADE = 10**8, 10**7, 10**6
_KEYWORD, _SPENT_CARD, _POWER = 28, 60, 10


def after(state: State, action: Any) -> State:
    state = state.clone()
    state.fresh_side(0)
    state.fresh_side(1)
    for event in decide(state, state.turn, action):
        apply_in_place(state, event)
    return state


def sketch(state: State, zeal: int, whim: int, rng: BotRandom) -> tuple[tuple[Any, ...], State]:
    """One way to play the turn, up to its end, and the position that it leaves.

    `zeal` is how keenly it goes for the hero, in tenths. `whim` blurs what each move gains.
    """
    seat, actions = state.turn, []
    while state.turn == seat:
        action = _choice(state, zeal, whim, rng)
        if action is END:
            break
        actions.append(action)
        state = after(state, action)
    return tuple(actions), state


def outcome(state: State, actions: tuple[Any, ...], rounds: int, rng: BotRandom) -> int:
    """The prospect of the seat in turn if it plays these actions, and more rounds follow."""
    seat, last = state.turn, state.turns + 2 * rounds
    for action in actions:
        state = after(state, action)
    action = END
    while state.turn != NOBODY and (action is not END or state.turns < last):
        state = after(state, action)
        if state.turn != NOBODY:
            action = _choice(state, 10, 0, rng)
    return prospect(state, seat)


def _choice(state: State, zeal: int, whim: int, rng: BotRandom) -> Any:
    seat = state.turn
    mine, theirs = state.side(seat), state.side(1 - seat)
    lethal, guarded = _ready_force(mine, state.turns) >= theirs.health, theirs.guarded()
    # What a point of attack is worth against each hero: the more, the nearer it is to falling.
    greed = zeal * (7 + 226 // (max(theirs.health - _force(mine), 0) + 6)) // 10
    fear = 62 // (max(mine.health - _force(theirs), 0) + 1)
    best: Any = END
    most, slots = 0, -1
    for action in legal(state, seat):
        kind, gain = type(action), 0
        if kind is Summon and action.place == 1:  # no rule cares where a minion stands
            slots = _spending(mine, whim, rng) if slots < 0 else slots
            slot = action.slot
            gain = _SUMMON * (slots >> slot - 1 & 1)
        elif kind is Attack and most < _SUMMON:
            attacker, target = mine.minion(action.place), action.target
            if target == HERO:
                gain = _LETHAL if lethal else 1 + attacker.attack
            else:
                gain = _trade(attacker, theirs.minion(target), fear) + _blur(whim, rng)
                gain += 7 * greed // 2 + _TRADE * lethal if guarded else -greed * attacker.attack
                gain += _TRADE * (gain > 0)
        elif kind is Power:
            is_early = best is not END and type(best) is not Power
            if not is_early or (whim and not rng.below(6)):
                gain = lead(after(state, action), seat) - lead(state, seat)
                gain += _SUMMON * is_early + _blur(whim, rng) if gain > 0 else 0
        elif kind is Discard:
            gain = 1 + action.slot
        if gain > most:
            best, most = action, gain
    return best


def _spending(side: Side, whim: int, rng: BotRandom) -> int:
    """A bit for each card to summon: the best set that the crystals and the board allow."""
    worth = [0] * 11  # these three are by the most crystals spent
    chosen = [0] * 11
    count = [0] * 11
    room, crystals = FULL_BOARD - len(side.board), min(side.crystals, 10)
    for slot, card in enumerate(side.hand):
        cost = card.cost
        if 0 <= cost <= crystals:
            keywords = card.keywords
            gain = _worth(card.attack, card.health, "shield" in keywords, "taunt" in keywords)
            gain += _KEYWORD * len(keywords) - _SPENT_CARD + _blur(whim, rng)
            for spent in range(crystals, cost - 1, -1):
                rest = spent - cost
                if count[rest] < room and worth[rest] + gain > worth[spent]:
                    worth[spent], count[spent] = worth[rest] + gain, count[rest] + 1
                    chosen[spent] = chosen[rest] | 1 << slot
    rest = crystals - POWER_COST
    if rest >= 0 and not side.power_used and worth[rest] + _POWER > worth[crystals]:
        return chosen[rest]
    return chosen[max(crystals, 0)]


def _trade(attacker: Minion, defender: Minion, fear: int) -> int:
    return _loss(defender, attacker.attack, fear) - _loss(attacker, defender.attack, 0)


def _loss(minion: Minion, blow: int, threat: int) -> int:
    if not blow:
        return 0
    if minion.shield:
        return 37 + 15 * minion.attack
    if blow < minion.health:
        return 9 * blow + 24 * blow * minion.attack // minion.health
    return _worth(minion.attack, minion.health, False, minion.taunt) + threat * minion.attack


def _worth(attack: int, health: int, shield: bool, taunt: bool) -> int:
    return 30 + attack * (44 + 15 * shield) + health * (29 + 8 * taunt)


def _force(side: Side) -> int:
    force = 0
    for minion in side.board:
        force += minion.attack
    return force


def _ready_force(side: Side, turns: int) -> int:
    force = 0
    for minion in side.board:
        force += minion.attack * minion.can_attack(turns)
    return force


def _blur(whim: int, rng: BotRandom) -> int:
    return rng.below(2 * whim) - whim if whim else 0
