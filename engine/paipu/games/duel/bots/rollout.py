"""Plays a sampled duel on with a quick policy, whose weights were tuned by self-play."""

from typing import Any

from paipu.games.duel.bots.evaluation import expected_score, log_odds
from paipu.games.duel.bots.judging import Judge, Style, is_random
from paipu.games.duel.bots.material import ready_attack
from paipu.games.duel.bots.memory import MOST_MOVES
from paipu.games.duel.bots.spending import best_card
from paipu.games.duel.bots.tactics import TRADING
from paipu.games.duel.rules.actions import END, Attack, Discard, Power, Summon
from paipu.games.duel.rules.cards import FULL_BOARD, HERO, POWER_COST
from paipu.games.duel.rules.state import NOBODY, Minion, Side, State
from paipu.games.duel.rules.turns import legal

# A move's rank is its gain plus one of these: summons, then lethal attacks, then trades.
_SUMMON, _LETHAL, _TRADE = 10**8, 10**7, 10**6
_KEYWORD, _SPENT_CARD, _POWER = 28, 60, 10


def plan_turn(
    state: State, aggression: int, style: Style, judge: Judge
) -> tuple[tuple[Any, ...], State]:
    """One way to play the turn, and the position that it leaves just before its end.

    `aggression` scales the value of damage to the hero, in tenths; `style` is for cards with
    effects. The plan stops at a move whose outcome is random, since the next may not fit.
    """
    state, seat, is_certain = state.whole_copy(), state.turn, True
    actions: list[Any] = []
    for _ in range(MOST_MOVES):
        action = _move(state, aggression, style, judge) if state.turn == seat else END
        if action is END or (actions and judge.events_left <= 0):
            break
        events = judge.act(state, action)
        if is_certain:
            actions.append(action)
            is_certain = not (state.has_effects and is_random(events))
    return (*actions, END) if is_certain else tuple(actions), state


def play_out(state: State, actions: tuple[Any, ...], rounds: int, judge: Judge) -> int:
    """The score that the seat in turn can expect after these actions and `rounds` more rounds."""
    state, seat, last = state.whole_copy(), state.turn, state.turns + 2 * rounds
    for action in actions:
        if state.turn != NOBODY and judge.events_left > 0:
            judge.act(state, action)
    moves = 0
    while state.turn != NOBODY and judge.events_left > 0:
        action = _move(state, 10, TRADING, judge) if moves < MOST_MOVES else END
        if action is END and state.turns >= last:
            break
        moves = 0 if action is END else moves + 1
        judge.act(state, action)
    return expected_score(state, seat, judge)


def _move(state: State, aggression: int, style: Style, judge: Judge) -> Any:
    """Cards with effects have to be tried. Noise sometimes puts them off until after an attack."""
    actions = legal(state, state.turn)
    if not state.has_effects:
        return _quick_move(state, actions, aggression, judge)
    if judge.noise and not judge.rng.below(3):
        action = _quick_move(state, actions, aggression, judge)
        if action is not END:
            return action
    action = best_card(state, actions, style, judge)
    return _quick_move(state, actions, aggression, judge) if action is None else action


def _quick_move(state: State, actions: tuple[Any, ...], aggression: int, judge: Judge) -> Any:
    seat = state.turn
    mine, theirs = state.side(seat), state.side(1 - seat)
    lethal, has_taunt = ready_attack(mine, state.turns) >= theirs.health, theirs.has_taunt()
    # A point of attack against a hero is worth more when that hero is nearer to death.
    hero_weight = aggression * (7 + 226 // (max(theirs.health - _total_attack(mine), 0) + 6)) // 10
    threat_weight = 62 // (max(mine.health - _total_attack(theirs), 0) + 1)
    best: Any = END
    most, slots = 0, -1
    for action in actions:
        kind, gain = type(action), 0
        if kind is Summon and not state.has_effects and action.place == 1:  # any place will do
            slots = _slots_to_summon(mine, judge) if slots < 0 else slots
            slot = action.slot
            gain = _SUMMON * (slots >> slot - 1 & 1)
        elif kind is Attack and most < _SUMMON:
            attacker, target = mine.minion(action.place), action.target
            if target == HERO:
                gain = _LETHAL if lethal else 1 + attacker.attack
            else:
                gain = _trade_gain(attacker, theirs.minion(target), threat_weight) + judge.jitter()
                gain += (
                    7 * hero_weight // 2 + _TRADE * lethal
                    if has_taunt
                    else -hero_weight * attacker.attack
                )
                gain += _TRADE * (gain > 0)
        elif kind is Power:
            is_early = best is not END and type(best) is not Power
            if judge.events_left > 0 and (not is_early or (judge.noise and not judge.rng.below(6))):
                gain = log_odds(judge.after(state, action), seat, judge)
                gain -= log_odds(state, seat, judge)
                gain += _SUMMON * is_early + judge.jitter() if gain > 0 else 0
        elif kind is Discard:
            gain = 1 + action.slot
        if gain > most:
            best, most = action, gain
    return best


def _slots_to_summon(side: Side, judge: Judge) -> int:
    """A bit for each card to summon: the best set that the crystals and the board allow."""
    worth = [0] * 11  # a knapsack: these three are indexed by the crystals that may be spent
    chosen = [0] * 11
    count = [0] * 11
    room, crystals = FULL_BOARD - len(side.board), min(side.crystals, 10)
    for slot, held in enumerate(side.held):
        card, cost = held.card, held.cost
        if 0 <= cost <= crystals:
            keywords = card.keywords
            gain = _minion_value(
                card.attack, card.health, "shield" in keywords, "taunt" in keywords
            )
            gain += _KEYWORD * len(keywords) - _SPENT_CARD + judge.jitter()
            for spent in range(crystals, cost - 1, -1):
                rest = spent - cost
                if count[rest] < room and worth[rest] + gain > worth[spent]:
                    worth[spent], count[spent] = worth[rest] + gain, count[rest] + 1
                    chosen[spent] = chosen[rest] | 1 << slot
    rest = crystals - POWER_COST
    if rest >= 0 and not side.power_used and worth[rest] + _POWER > worth[crystals]:
        return chosen[rest]
    return chosen[max(crystals, 0)]


def _trade_gain(attacker: Minion, defender: Minion, threat_weight: int) -> int:
    return _loss(defender, attacker.attack, threat_weight) - _loss(attacker, defender.attack, 0)


def _loss(minion: Minion, damage: int, threat: int) -> int:
    if not damage:
        return 0
    if minion.shield:
        return 37 + 15 * minion.attack
    if damage < minion.health:
        return 9 * damage + 24 * damage * minion.attack // minion.health
    return _minion_value(minion.attack, minion.health, False, minion.taunt) + threat * minion.attack


def _minion_value(attack: int, health: int, shield: bool, taunt: bool) -> int:
    return 30 + attack * (44 + 15 * shield) + health * (29 + 8 * taunt)


def _total_attack(side: Side) -> int:
    total = 0
    for minion in side.board:
        total += minion.attack
    return total
