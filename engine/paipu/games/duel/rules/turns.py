"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.duel.selection import Selection
from paipu.core.model.events import Event
from paipu.core.model.refusals import no_scores_yet, out_of_turn
from paipu.games.duel.action_table import (
    no_actions,
    offer_aimed_powers,
    offer_attacks,
    offer_discards,
    offer_end,
    offer_power,
    offer_summons,
)
from paipu.games.duel.rules import refusals
from paipu.games.duel.rules.abilities.effects import damage, with_deaths
from paipu.games.duel.rules.abilities.heroes import HEROES
from paipu.games.duel.rules.abilities.keywords import KEYWORDS
from paipu.games.duel.rules.actions import END, Attack, Discard, End, Power, Summon
from paipu.games.duel.rules.cards import (
    FIRST_CRYSTALS,
    FULL_BOARD,
    FULL_HAND,
    HERO,
    MOST_CRYSTALS,
    POWER_COST,
)
from paipu.games.duel.rules.events import (
    Attacked,
    Damaged,
    Discarded,
    Drew,
    Fatigued,
    PowerUsed,
    Summoned,
    TurnBegan,
    TurnEnded,
)
from paipu.games.duel.rules.state import NOBODY, Minion, Side, State, has_place


def to_act(state: State) -> tuple[int, ...]:
    if state.turn == NOBODY:
        return ()
    return (0,) if state.turn == 0 else (1,)  # constants, so that no tuple is made


def legal(state: State, seat: int) -> tuple[Any, ...]:
    """Lists the end of the turn, summons, attacks, then the power, each in numerical order."""
    return () if seat != state.turn or seat == NOBODY else _legal_actions(state, seat).listed()


def random_action(state: State, seat: int, rng: BotRandom) -> Any:
    """What the `random` bot would pick from `legal`, for the seat in turn."""
    return _legal_actions(state, seat).pick(rng)


def _legal_actions(state: State, seat: int) -> Selection:
    mine, theirs = state.side(seat), state.side(1 - seat)
    actions = no_actions()
    if len(mine.held) > FULL_HAND:
        offer_discards(actions)
        return actions
    offer_end(actions)
    has_room = len(mine.board) < FULL_BOARD
    affordable = mine.affordable()
    if affordable and has_room:
        offer_summons(actions, affordable, len(mine.board) + 1)
    attackers = mine.attackers(state.turns)
    if attackers:
        offer_attacks(actions, attackers, theirs.targets())
    power_ready = not mine.power_used and mine.crystals >= POWER_COST
    if power_ready and (has_room or not mine.power_conjures):
        if mine.power_aimed:
            offer_aimed_powers(actions, len(mine.board), len(theirs.board))
        else:
            offer_power(actions)
    return actions


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if seat != state.turn or seat == NOBODY:
        raise out_of_turn(seat)
    mine, theirs = state.side(seat), state.side(1 - seat)
    kind = type(action)
    if kind is Discard:
        return _discard(seat, mine, action)
    if len(mine.held) > FULL_HAND:
        raise refusals.must_discard(seat, action)
    if kind is Attack:
        return _attack(state, seat, mine, theirs, action)
    if kind is Summon:
        return _summon(seat, mine, action)
    if kind is Power:
        return _power(state, seat, mine, action)
    if kind is End:
        other = 1 - seat
        return TurnEnded(seat), TurnBegan(other, _next_crystals(theirs)), _draw(other, theirs)
    raise refusals.not_an_action(seat, action)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    kind = type(event)
    if kind is Attacked:
        return event.seat, Attack(event.place, event.target)
    if kind is TurnEnded:
        return event.seat, END
    if kind is Summoned:
        return event.seat, Summon(event.slot, event.place)
    if kind is Discarded:
        return event.seat, Discard(event.slot)
    if kind is not PowerUsed:
        return None
    if event.target_seat is None:
        return event.seat, Power()
    return event.seat, Power("my" if event.target_seat == event.seat else "enemy", event.target)


def scores(state: State) -> tuple[int, ...]:
    if state.winner == NOBODY:
        raise no_scores_yet()
    return (1, -1) if state.winner == 0 else (-1, 1)


def _next_crystals(side: Side) -> int:
    return min(max(side.full_crystals + 1, FIRST_CRYSTALS), MOST_CRYSTALS)


def _draw(seat: int, side: Side) -> Event:
    if side.drawn < len(side.deck):
        return Drew(seat, side.deck[side.drawn])
    return Fatigued(seat, side.fatigue, max(side.health - side.fatigue, 0))


def _number(value: object) -> int:
    """A hand-made action may hold anything. What is not a small `int` is -1, so it is refused."""
    return value if type(value) is int and 0 <= value < 100 else -1


def _slot(seat: int, mine: Side, action: Any) -> int:
    slot = _number(action.slot)
    if not 1 <= slot <= len(mine.held):
        raise refusals.no_such_card(seat, action, len(mine.held))
    return slot


def _discard(seat: int, mine: Side, action: Discard) -> tuple[Event, ...]:
    if len(mine.held) <= FULL_HAND:
        raise refusals.need_not_discard(seat, action)
    slot = _slot(seat, mine, action)
    return (Discarded(seat, slot, mine.in_hand(slot).card),)


def _summon(seat: int, mine: Side, action: Summon) -> tuple[Event, ...]:
    slot, place = _slot(seat, mine, action), _number(action.place)
    held = mine.in_hand(slot)
    if len(mine.board) >= FULL_BOARD:
        raise refusals.board_full(seat, action)
    if held.cost > mine.crystals:
        raise refusals.too_costly(seat, action, held.cost, mine.crystals)
    if not 1 <= place <= len(mine.board) + 1:
        raise refusals.no_such_place(seat, action, len(mine.board) + 1)
    return (Summoned(seat, slot, place, held.card),)


def _attack(state: State, seat: int, mine: Side, theirs: Side, action: Attack) -> tuple[Event, ...]:
    place, target = _number(action.place), _number(action.target)
    if not 1 <= place <= len(mine.board):
        raise refusals.no_such_minion(seat, action, True, len(mine.board))
    if not HERO <= target <= len(theirs.board):
        raise refusals.no_such_minion(seat, action, False, len(theirs.board))
    attacker = mine.minion(place)
    if not attacker.can_attack(state.turns):
        raise refusals.not_ready(seat, action, attacker.frozen_until > state.turns)
    if not has_place(theirs.targets(), target):
        raise refusals.blocked_by_taunt(seat, action, theirs)
    defender = None if target == HERO else theirs.minion(target)
    events: list[Event] = [
        Attacked(seat, place, target, attacker.card, None if defender is None else defender.card)
    ]
    _strike(state, attacker, 1 - seat, target, events)
    if defender is not None:
        _strike(state, defender, seat, place, events)
    return with_deaths(state, events)


def _strike(state: State, striker: Minion, seat: int, place: int, events: list[Event]) -> None:
    if not striker.attack:
        return
    damaged = damage(state, seat, place, striker.attack)
    events.append(damaged)
    if type(damaged) is Damaged:
        for name in striker.keywords:
            keyword = KEYWORDS[name]
            if keyword.on_damage is not None:
                events.extend(keyword.on_damage(state, damaged))


def _power(state: State, seat: int, mine: Side, action: Power) -> tuple[Event, ...]:
    hero = HEROES[mine.hero]
    if mine.power_used:
        raise refusals.power_already_used(seat, action)
    if mine.crystals < POWER_COST:
        raise refusals.too_costly(seat, action, POWER_COST, mine.crystals)
    if len(mine.board) >= FULL_BOARD and mine.power_conjures:
        raise refusals.board_full(seat, action)
    aimed, side, target = mine.power_aimed, action.side, _number(action.target)
    if not (side in ("my", "enemy") if aimed else side is None and target == HERO):
        raise refusals.wrong_aim(seat, action, hero)
    aim = 1 - seat if side == "enemy" else seat
    minions = len(state.side(aim).board)
    if not HERO <= target <= minions:
        raise refusals.no_such_minion(seat, action, aim == seat, minions)
    used = PowerUsed(seat, mine.hero, aim if aimed else None, target)
    return with_deaths(state, [used, *hero.effect(state, seat, aim, target)])
