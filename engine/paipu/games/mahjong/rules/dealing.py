"""Shuffling, dealing and drawing, with the flowers that turn up on the way."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles, flowers_held, sort_tiles
from paipu.core.model.events import Event
from paipu.games.mahjong.event_cache import only_drew
from paipu.games.mahjong.rules.events import (
    Dealt,
    Drew,
    DrewReplacement,
    Exhausted,
    FlowersCalled,
    FlowerShown,
    WallFilled,
)
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.games.mahjong.rules.reducer import apply, apply_in_place
from paipu.games.mahjong.rules.setup import PRIVATE_WALL, arrange, filled, full_set
from paipu.games.mahjong.rules.state import DRAWN, State
from paipu.pieces.tiles.counts import is_flower
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import TILES


def start(
    rules: Rules, setup: Setup | None, chance: Chance, options: tuple[object, ...] = ()
) -> tuple[Event, ...]:
    dealt = _deal(rules, chance) if setup is None else arrange(rules, setup, chance)
    events: list[Event] = []
    state = _record(State(rules), (dealt,), events)
    state = _record(state, draw(state, state.dealer, False, chance), events)
    if rules.flower_timing == "declared":
        if rules.flowers and state.phase == DRAWN:
            events.append(FlowersCalled())
        return tuple(events)
    for seat in state.seats_from(state.dealer):
        while state.phase == DRAWN and (flowers := flowers_held(state.hands[seat])):
            state = _record(state, (FlowerShown(seat, TILES[flowers[0]]),), events)
            state = _record(state, draw(state, seat, True, chance), events)
    return tuple(events)


def draw(state: State, seat: int, replacement: bool, chance: Chance) -> tuple[Event, ...]:
    """The seat's next draw. Of `state`, only the walls need be up to date."""
    if not state.tiles_left(seat):
        return (Exhausted(),)
    tile = state.next_tile(seat, replacement)
    if tile is None:
        return _draw_unknown(state, seat, replacement, chance)
    drew = (DrewReplacement(seat, tile),) if replacement else only_drew(seat, tile)
    if not is_flower(tile) or state.rules.flower_timing == "declared":
        return drew
    return (*drew, FlowerShown(seat, tile), *draw(apply(state, drew[0]), seat, True, chance))


def _draw_unknown(state: State, seat: int, replacement: bool, chance: Chance) -> tuple[Event, ...]:
    """Draws a tile that a record never shows. In a fork, chance first fills in the walls."""
    if not chance.seeded:
        return (DrewReplacement(seat, None) if replacement else Drew(seat, None),)
    assert state.dealt is not None
    piles = filled(state.rules, state.dealt.hands + state.walls, chance)
    filling = WallFilled(tuple(piles[state.seats :]))
    return (filling, *draw(apply(state, filling), seat, replacement, chance))


def _deal(rules: Rules, chance: Chance) -> Dealt:
    tiles = tuple(chance.shuffle(full_set(rules)))
    seats = rules.seats
    if rules.wall == "duplicate":
        share = HAND_SIZE + PRIVATE_WALL
        shares = [tiles[share * seat : share * (seat + 1)] for seat in range(seats)]
        walls = tuple([own[HAND_SIZE:] for own in shares])
    else:
        shares = [tiles[HAND_SIZE * seat : HAND_SIZE * (seat + 1)] for seat in range(seats)]
        walls = (tiles[HAND_SIZE * seats :],)
    hands = tuple([sort_tiles(count_tiles(own[:HAND_SIZE]), TILES) for own in shares])
    return Dealt(chance.below(seats) if rules.dealer is None else rules.dealer, hands, walls)


def _record(state: State, new: tuple[Any, ...], events: list[Event]) -> State:
    """Applies the `new` events, and adds them to `events`."""
    for event in new:
        state = apply_in_place(state, event)
        events.append(event)
    return state
