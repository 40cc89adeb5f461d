"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import fours_held, kinds_held, lowest_bit, sort_kinds
from paipu.core.model.events import Event, shared
from paipu.core.model.refusals import out_of_turn
from paipu.games.mahjong.rules import refusals
from paipu.games.mahjong.rules.actions import (
    DISCARDS,
    KONGS,
    PASS,
    WIN,
    Discard,
    Flower,
    Kong,
    action_of_answer,
)
from paipu.games.mahjong.rules.claims import SEATS_OF, answer, choices, offer
from paipu.games.mahjong.rules.dealing import draw, flowers_held
from paipu.games.mahjong.rules.events import (
    Answered,
    Discarded,
    FlowerDeclared,
    FlowersKept,
    KongAdded,
    KongConcealed,
    Won,
)
from paipu.games.mahjong.rules.payments import is_enough, self_drawn_score, win
from paipu.games.mahjong.rules.state import BLIND, DRAWN, MELDED, NO_TILE, State
from paipu.pieces.tiles.tile import FIRST_FLOWER, TILES, Tile

_DISCARDED = tuple([tuple([shared(Discarded(seat, tile)) for tile in TILES]) for seat in range(4)])


def to_act(state: State) -> tuple[int, ...]:
    return SEATS_OF[_acting(state)]


def legal(state: State, seat: int) -> tuple[Any, ...]:
    """A pass, discards, flowers, chows, a pung, kongs, a win; each kind by its tile's index."""
    if not _may_act(state, seat) or state.phase == BLIND:
        return ()
    if state.asked:
        return (PASS, *_flowers(state, seat)) if state.phase == DRAWN else choices(state, seat)
    return sort_kinds(state.hands[seat], DISCARDS) + _besides_discards(state, seat)


def random_action(state: State, seat: int, rng: BotRandom) -> Any:
    """What the `random` bot would pick from `legal`, which is mostly discards alone."""
    if state.asked or state.phase == BLIND or _besides_discards(state, seat):
        actions = legal(state, seat)
        return actions[rng.below(len(actions))]
    kinds = kinds_held(state.hands[seat])
    for _ in range(rng.below(int(kinds).bit_count())):
        kinds &= kinds - 1
    return DISCARDS[lowest_bit(kinds)]


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if not _may_act(state, seat):
        raise out_of_turn(seat)
    tile = _sound_discard(state, seat, action)
    if tile != NO_TILE:
        return offer(state, _DISCARDED[seat][tile], tile, False, chance)
    if action is not PASS or not state.asked:  # whoever is asked may pass
        action = _chosen(state, seat, action)
    if state.phase != DRAWN:
        return answer(state, seat, action, chance)
    if action is PASS:
        return (FlowersKept(seat),)
    if action is WIN:
        return (win(state, seat, self_drawn_score(state)),)
    if type(action) is Flower:
        assert action.tile is not None
        return FlowerDeclared(seat, action.tile), *draw(state, seat, True, chance)
    if state.hands[seat][action.tile] == 4:
        return KongConcealed(seat, action.tile), *draw(state, seat, True, chance)
    return offer(state, KongAdded(seat, action.tile), action.tile, True, chance)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    kind = type(event)
    if kind is Discarded:
        return event.seat, DISCARDS[event.tile]
    if kind is Answered:
        return event.seat, action_of_answer(event.claim, event.tile)
    if kind is KongConcealed or kind is KongAdded:
        return event.seat, Kong(event.tile)
    if kind is FlowerDeclared:
        return event.seat, Flower(event.tile)
    if kind is FlowersKept:
        return event.seat, PASS
    if kind is Won and event.source is None:
        return event.seat, WIN
    return None


def default_action(state: State, seat: int) -> Any:
    """Declares a flower, lets a claim go, or discards the tile just drawn."""
    actions = legal(state, seat)
    for action in actions:
        if type(action) is Flower:
            return action
    if state.asked:
        return PASS
    return DISCARDS[state.tile] if state.phase == DRAWN else actions[-1]


def _acting(state: State) -> int:
    """A bit for each seat that may act."""
    if not state.asked:
        return 1 << state.turn if state.phase in (DRAWN, MELDED, BLIND) else 0
    if state.phase != DRAWN:
        return state.asked
    # Dealt flowers are declared one seat at a time, from the dealer.
    seat = state.dealer
    for _ in range(state.seats):
        if state.asked >> seat & 1:
            break
        seat = state.after(seat)
    return 1 << seat


def _may_act(state: State, seat: int) -> bool:
    return 0 <= seat < 4 and _acting(state) >> seat & 1 == 1


def _besides_discards(state: State, seat: int) -> tuple[Any, ...]:
    actions: tuple[Any, ...] = ()
    if state.phase == DRAWN:
        if flowers_held(state, seat):
            actions += _flowers(state, seat)
        if (kongs := _kongs(state, seat)) and state.tiles_left(seat) and not state.on_last_tile():
            actions += tuple([KONGS[tile] for tile in range(FIRST_FLOWER) if kongs >> tile & 1])
        if is_enough(state, seat, self_drawn_score(state)):
            actions += (WIN,)
    return actions


def _flowers(state: State, seat: int) -> tuple[Flower, ...]:
    return tuple([Flower(tile) for tile in TILES[FIRST_FLOWER:] if state.hands[seat][tile]])


def _kongs(state: State, seat: int) -> int:
    """A bit for each tile of which the seat holds four, or the one that its pung lacks."""
    hand, pungs = state.hands[seat], state.pungs[seat]
    return kinds_held(hand) & pungs | fours_held(hand)


def _sound_discard(state: State, seat: int, action: Any) -> int:
    """The tile, if this is a legal discard: the commonest action needs no search of them all."""
    if type(action) is not Discard or state.asked or state.phase == BLIND:
        return NO_TILE
    named = action.tile
    if type(named) is not Tile:
        return NO_TILE
    hand, tile = state.hands[seat], named
    return tile if hand[tile] else NO_TILE


def _chosen(state: State, seat: int, action: Any) -> Any:
    """The legal action, other than a discard, that this one means."""
    actions = legal(state, seat)
    for known in actions:
        if known is action:
            return known
    alike = [known for known in actions if type(known) is type(action) is not Discard]
    if action in alike:
        return alike[alike.index(action)]
    if len(alike) == 1 and action.tile is None:
        return alike[0]
    raise refusals.refusal(state, seat, action, actions)
