"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.duel.selection import Selection
from paipu.core.model.events import Event
from paipu.core.model.refusals import no_scores_yet, out_of_turn
from paipu.games.duel.action_table import (
    aimed_summons,
    casts,
    no_actions,
    offer_aimed_powers,
    offer_attacks,
    offer_discards,
    offer_end,
    offer_power,
    offer_summons,
)
from paipu.games.duel.event_cache import turn_began, turn_ended
from paipu.games.duel.rules import mulligan, refusals
from paipu.games.duel.rules.actions import (
    END,
    KEEP,
    Attack,
    Cast,
    Discard,
    End,
    Keep,
    Power,
    Summon,
    Swap,
)
from paipu.games.duel.rules.aiming import aim_of, choices
from paipu.games.duel.rules.cards import (
    FIRST_CRYSTALS,
    FULL_BOARD,
    FULL_HAND,
    HERO,
    MOST_CRYSTALS,
    POWER_COST,
)
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.resolution import Resolution, new_resolution
from paipu.games.duel.rules.effects.resolver import run, settle, strike
from paipu.games.duel.rules.effects.verbs import next_draw
from paipu.games.duel.rules.events import (
    Attacked,
    Discarded,
    MulliganAnswered,
    PowerUsed,
    SpellCast,
    Summoned,
    TurnEnded,
)
from paipu.games.duel.rules.state import BOTH, NOBODY, Character, Side, State, has_place, with_place


def to_act(state: State) -> tuple[int, ...]:
    if state.turn == NOBODY:
        return state.to_mulligan
    return (0,) if state.turn == 0 else (1,)  # constants, so that no tuple is made


def legal(state: State, seat: int) -> tuple[Any, ...]:
    """Lists the end of the turn, summons, attacks, the power, spells, and then aimed summons."""
    if state.to_mulligan:
        return mulligan.legal(state, seat)
    if seat != state.turn or seat == NOBODY:
        return ()
    plays: Any = [] if state.has_effects else None
    plain = selected_actions(state, seat, plays).listed()
    return plain + tuple(plays) if plays else plain


def random_action(state: State, seat: int, rng: BotRandom) -> Any:
    """What the `random` bot would pick from `legal`, for a seat that may act."""
    if state.to_mulligan or state.has_effects:
        actions = legal(state, seat)
        return actions[rng.below(len(actions))]
    return selected_actions(state, seat, None).pick(rng)


def selected_actions(state: State, seat: int, plays: Any) -> Selection:
    """Spells and aimed summons are too many for a selection, so they are added to `plays`."""
    mine, theirs = state.side(seat), state.side(1 - seat)
    actions = no_actions()
    if len(mine.held) > FULL_HAND:
        offer_discards(actions)
        return actions
    offer_end(actions)
    has_room = len(mine.board) < FULL_BOARD
    affordable = mine.affordable()
    if affordable and state.has_effects:
        affordable = _offer_effects(state, mine, affordable, plays)
    if affordable and has_room:
        offer_summons(actions, affordable, len(mine.board) + 1)
    attackers = mine.attackers(state.turns)
    if attackers:
        offer_attacks(actions, attackers, theirs.targets())
    if not mine.power_used and mine.crystals >= POWER_COST:
        hero = HEROES[mine.hero]
        if hero.script.aims:
            offer_aimed_powers(actions, len(mine.board), len(theirs.board))
        elif has_room or hero.conjures is None:
            offer_power(actions)
    return actions


def _offer_effects(state: State, mine: Side, affordable: int, plays: list[Any]) -> int:
    """Returns the slots of the minions that are summoned without a target."""
    unaimed, summons = 0, []
    for slot, held in enumerate(mine.held, 1):
        if not has_place(affordable, slot):
            continue
        effects = held.card.effects
        aims = script_of(effects).aims if effects else 0
        targets = choices(state, mine.seat, aims) if aims else None
        if effects and held.card.kind == "spell":
            plays.extend(casts(slot, targets))
        elif not targets:
            unaimed = with_place(unaimed, slot)
        elif len(mine.board) < FULL_BOARD:
            summons.extend(aimed_summons(slot, len(mine.board) + 1, targets))
    plays.extend(summons)
    return unaimed


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    return act_in_place(state.whole_copy(), seat, action, chance)


def act_in_place(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """Decides, and applies each event at once. Every refusal comes before the first event."""
    resolution = new_resolution(state, chance)
    if state.to_mulligan:
        mulligan.act(resolution, seat, action)
        return tuple(resolution.events)
    if seat != state.turn or seat == NOBODY:
        raise out_of_turn(seat)
    mine, kind = state.side(seat), type(action)
    if kind is Discard:
        _discard(resolution, mine, action)
    elif len(mine.held) > FULL_HAND:
        raise refusals.must_discard(seat, action)
    elif kind is Attack:
        _attack(resolution, mine, state.side(1 - seat), action)
    elif kind is Summon:
        _summon(resolution, mine, action)
    elif kind is Power:
        _power(resolution, mine, action)
    elif kind is End:
        _end_turn(resolution, mine, state.side(1 - seat))
    elif kind is Cast:
        _cast(resolution, mine, action)
    elif kind is Keep or kind is Swap:
        raise refusals.no_mulligan(seat, action, had_one=state.rules.mulligan)
    else:
        raise refusals.not_an_action(seat, action)
    return tuple(resolution.events)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    kind = type(event)
    if kind is Attacked:
        return event.seat, Attack(event.place, event.target)
    if kind is TurnEnded:
        return event.seat, END
    if kind is Summoned:
        return event.seat, Summon(event.slot, event.place, _side_aimed_at(event), event.target)
    if kind is Discarded:
        return event.seat, Discard(event.slot)
    if kind is SpellCast:
        return event.seat, Cast(event.slot, _side_aimed_at(event), event.target)
    if kind is MulliganAnswered:
        return event.seat, Swap(event.slots) if event.slots else KEEP
    if kind is not PowerUsed:
        return None
    if event.target_seat is None:
        return event.seat, Power()
    return event.seat, Power(_side_aimed_at(event), event.target)


def scores(state: State) -> tuple[int, ...]:
    if state.winner == NOBODY:
        raise no_scores_yet()
    if state.winner == BOTH:
        return (0, 0)
    return (1, -1) if state.winner == 0 else (-1, 1)


def _side_aimed_at(event: Any) -> Any:
    if event.target_seat is None:
        return None
    return "my" if event.target_seat == event.seat else "enemy"


def _end_turn(resolution: Resolution, mine: Side, theirs: Side) -> None:
    """The next turn's triggers come before its draw, which may force a discard."""
    resolution.emit(mine, turn_ended(mine.seat))
    settle(resolution, None)
    if resolution.state.turn != NOBODY:
        resolution.emit(theirs, turn_began(theirs.seat, _next_crystals(theirs)))
        settle(resolution, None)
    if resolution.state.turn != NOBODY:
        resolution.emit(theirs, next_draw(theirs))
        settle(resolution, None)


def _next_crystals(side: Side) -> int:
    return min(max(side.full_crystals + 1, FIRST_CRYSTALS), MOST_CRYSTALS)


def _number(value: object) -> int:
    """A hand-made action may hold anything. What is not a small `int` is -1, so it is refused."""
    return value if type(value) is int and 0 <= value < 100 else -1


def _slot(seat: int, mine: Side, action: Any) -> int:
    slot = _number(action.slot)
    if not 1 <= slot <= len(mine.held):
        raise refusals.no_such_card(seat, action, len(mine.held))
    return slot


def _discard(resolution: Resolution, mine: Side, action: Discard) -> None:
    if len(mine.held) <= FULL_HAND:
        raise refusals.need_not_discard(mine.seat, action)
    slot = _slot(mine.seat, mine, action)
    resolution.emit(mine, Discarded(mine.seat, slot, mine.in_hand(slot).card))


def _summon(resolution: Resolution, mine: Side, action: Summon) -> None:
    seat, state = mine.seat, resolution.state
    slot, place = _slot(seat, mine, action), _number(action.place)
    held = mine.in_hand(slot)
    card = held.card
    if state.has_effects and card.kind == "spell":
        raise refusals.wrong_kind(seat, action, card)
    if len(mine.board) >= FULL_BOARD:
        raise refusals.board_full(seat, action)
    if held.cost > mine.crystals:
        raise refusals.too_costly(seat, action, held.cost, mine.crystals)
    if not 1 <= place <= len(mine.board) + 1:
        raise refusals.no_such_place(seat, action, len(mine.board) + 1)
    aims = script_of(card.effects).aims if state.has_effects else 0
    aim = aim_of(state, seat, action, choices(state, seat, aims) if aims else None)
    target = HERO if aim is None else action.target
    resolution.emit(mine, Summoned(seat, slot, place, card, _seat_of(aim), target))
    settle(resolution, aim)


def _cast(resolution: Resolution, mine: Side, action: Cast) -> None:
    seat = mine.seat
    if not resolution.state.has_effects:
        raise refusals.no_spells(seat, action)
    slot = _slot(seat, mine, action)
    card = mine.in_hand(slot).card
    if card.kind != "spell":
        raise refusals.wrong_kind(seat, action, card)
    if card.cost > mine.crystals:
        raise refusals.too_costly(seat, action, card.cost, mine.crystals)
    script = script_of(card.effects)
    possible = choices(resolution.state, seat, script.aims) if script.aims else None
    if script.aims and not possible:
        raise refusals.no_target(seat, action)
    aim = aim_of(resolution.state, seat, action, possible)
    resolution.emit(mine, SpellCast(seat, slot, card, _seat_of(aim), action.target))
    for effect in script.effects:
        run(resolution, effect, mine, aim)
    settle(resolution, None)


def _attack(resolution: Resolution, mine: Side, theirs: Side, action: Attack) -> None:
    seat, turns = mine.seat, resolution.state.turns
    place, target = _number(action.place), _number(action.target)
    if not 1 <= place <= len(mine.board):
        raise refusals.no_such_minion(seat, action, True, len(mine.board))
    if not HERO <= target <= len(theirs.board):
        raise refusals.no_such_minion(seat, action, False, len(theirs.board))
    attacker = mine.minion(place)
    if not attacker.can_attack(turns):
        raise refusals.not_ready(seat, action, attacker.frozen_until > turns)
    if not has_place(theirs.targets(), target):
        raise refusals.blocked_by_taunt(seat, action, theirs)
    defender = None if target == HERO else theirs.minion(target)
    card = None if defender is None else defender.card
    resolution.emit(attacker, Attacked(seat, place, target, attacker.card, card))
    strike(resolution, attacker, theirs.at(target))
    if defender is not None:  # they strike at once, so even one that is dead by now strikes back
        strike(resolution, defender, attacker)
    settle(resolution, None)


def _power(resolution: Resolution, mine: Side, action: Power) -> None:
    seat, hero = mine.seat, HEROES[mine.hero]
    if mine.power_used:
        raise refusals.power_already_used(seat, action)
    if mine.crystals < POWER_COST:
        raise refusals.too_costly(seat, action, POWER_COST, mine.crystals)
    if len(mine.board) >= FULL_BOARD and hero.conjures is not None:
        raise refusals.board_full(seat, action)
    script, side, target = hero.script, action.side, _number(action.target)
    if not (side in ("my", "enemy") if script.aims else side is None and target == HERO):
        raise refusals.wrong_aim(seat, action, hero)
    aimed_at = resolution.state.side(1 - seat if side == "enemy" else seat)
    if not HERO <= target <= len(aimed_at.board):
        raise refusals.no_such_minion(seat, action, aimed_at is mine, len(aimed_at.board))
    aim = None if side is None else aimed_at.at(target)
    resolution.emit(mine, PowerUsed(seat, mine.hero, _seat_of(aim), target))
    for effect in script.effects:
        run(resolution, effect, mine, aim)
    settle(resolution, None)


def _seat_of(aim: Character | None) -> int | None:
    return None if aim is None else aim.seat
