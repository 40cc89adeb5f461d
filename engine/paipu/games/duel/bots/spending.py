"""How to spend a turn's crystals: which cards, aimed where, and in what order."""

from typing import Any

from msgspec.structs import replace

from paipu.games.duel.bots import material
from paipu.games.duel.bots.judging import Judge, Style, is_win
from paipu.games.duel.bots.triggers import reaches_neighbours
from paipu.games.duel.rules.actions import Cast, Power, Summon
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND, POWER_COST
from paipu.games.duel.rules.state import Side, State
from paipu.games.duel.rules.turns import legal

_CARD = material.CARD_WORTH
# What a card must gain to be played now. A dear spell can wait for a better use.
_KEPT_CARD, _KEPT_SPELL_CRYSTAL = 3, 2
# The usual order of play, in which an effect finds the most minions on its own board.
_PLAIN_MINION, _OTHER_MINION, _SPELL = range(3)


class Play:
    """The best way found to play one card. Its `cost` is less any crystals that it gives."""

    action: Any
    after: State
    gain: int
    cost: int
    places: int
    order: int


def best_card(state: State, actions: tuple[Any, ...], style: Style, judge: Judge) -> Any:
    """The first of the cards that gain the most together, or `None`; or else a power that wins."""
    plays = _plays(state, actions, style, judge) if state.side(state.turn).affordable() else None
    if not plays:
        return None
    power_gain, power = best_power(state, actions, style, judge)
    if is_win(power_gain):
        return power
    most, chosen = _best_set(state.side(state.turn), plays, power_gain)
    for play in plays:
        if is_win(play.gain):
            return play.action
        if play.cost < 0 and play.after.turn == state.turn:
            total = play.gain + _most_to_gain(play.after, style, judge)
            if total > most:
                most, chosen = total, (play,)
    return _first(state, chosen, style, judge).action if chosen else None


def best_power(
    state: State, actions: tuple[Any, ...], style: Style, judge: Judge
) -> tuple[int, Any]:
    """With its gain; `None` unless it gains something."""
    mine = state.side(state.turn)
    if mine.power_used or mine.crystals < POWER_COST:
        return 0, None
    most, best, now = 0, None, judge.value(state, state.turn, style)
    for action in actions:
        if type(action) is Power:
            gain = judge.gain(state, action, style, now)
            if gain > most:
                most, best = gain, action
    return most, best


def _most_to_gain(state: State, style: Style, judge: Judge) -> int:
    actions = legal(state, state.turn)
    power_gain = best_power(state, actions, style, judge)[0]
    return _best_set(state.side(state.turn), _plays(state, actions, style, judge), power_gain)[0]


def _plays(state: State, actions: tuple[Any, ...], style: Style, judge: Judge) -> list[Play]:
    mine, now = state.side(state.turn), judge.value(state, state.turn, style)
    board_minds_places = state.has_effects and _minds_places(mine)
    plays: dict[int, Play] = {}
    for action in actions:
        kind = type(action)
        if kind is not Summon and kind is not Cast:
            continue
        slot = action.slot
        is_elsewhere = kind is Summon and action.place != 1 and not board_minds_places
        if is_elsewhere and not (state.has_effects and _reaches(mine.in_hand(slot).card.effects)):
            continue
        gain = _card_gain(state, action, style, judge, now)
        play = plays.get(slot)
        if play is None or gain > play.gain:
            plays[slot] = _play(state, action, gain, judge)
    return list(plays.values())


def _card_gain(state: State, action: Any, style: Style, judge: Judge, now: int) -> int:
    gain = judge.gain(state, action, style, now)
    if not state.has_effects:
        return gain
    kept = _worth_keeping(state.side(state.turn), action.slot, type(action) is Cast)
    return gain + style.hands * (_CARD - kept)


def _play(state: State, action: Any, gain: int, judge: Judge) -> Play:
    play, mine = Play.__new__(Play), state.side(state.turn)
    play.action, play.after, play.gain = action, judge.tried, gain
    play.cost = mine.crystals - play.after.side(state.turn).crystals
    play.places, play.order = type(action) is Summon, _PLAIN_MINION
    if state.has_effects and mine.in_hand(action.slot).card.effects:
        play.order = _OTHER_MINION if play.places else _SPELL
    return play


def _first(state: State, chosen: tuple[Play, ...], style: Style, judge: Judge) -> Play:
    """The usual order, unless its first card would spoil another, as by dying to it."""
    first = chosen[0]
    for play in chosen:
        first = play if play.order < first.order else first
    after = first.after
    for play in chosen:
        if play is not first and play.order != _PLAIN_MINION and after.turn == state.turn:
            slot = play.action.slot
            later = replace(play.action, slot=slot - (slot > first.action.slot))
            if later.side != "my" and later in legal(after, after.turn):
                now = judge.value(after, after.turn, style)
                if _card_gain(after, later, style, judge, now) < play.gain:
                    return play
    return first


def _best_set(side: Side, plays: list[Play], power_gain: int) -> tuple[int, Any]:
    """A knapsack. Returns the most that can be gained, with the power, and the plays."""
    sets: dict[tuple[int, int], tuple[int, Any]] = {
        (side.crystals, FULL_BOARD - len(side.board)): (0, ())  # by crystals and places left
    }
    for play in plays:
        if play.gain <= 0 or play.cost < 0:
            continue
        for (crystals, room), (total, chosen) in list(sets.items()):
            if crystals >= play.cost and room >= play.places:
                left, total = (crystals - play.cost, room - play.places), total + play.gain
                if left not in sets or sets[left][0] < total:
                    sets[left] = total, (*chosen, play)
    most, best = -1, ()
    for (crystals, _), (total, chosen) in sets.items():
        total += power_gain * (crystals >= POWER_COST)
        if total > most:
            most, best = total, chosen
    return most, best


def _worth_keeping(side: Side, slot: int, is_spell: bool) -> int:
    if len(side.held) >= FULL_HAND - 1:
        return 0
    return _KEPT_CARD + _KEPT_SPELL_CRYSTAL * side.in_hand(slot).cost * is_spell


def _minds_places(side: Side) -> bool:
    """Unless a trigger is to reach a minion's neighbours, one place is as good as another."""
    found = False
    for minion in side.board:
        found |= _reaches(minion.effects)
    return found


def _reaches(effects: str) -> bool:
    return bool(effects) and reaches_neighbours(effects)
