"""Folds events into state: no checks, no chance."""

from typing import Any, get_args

from paipu._ext.tiles.counts import count_tiles, with_tile, without_tile
from paipu.games.mahjong.rules.events import (
    Answered,
    Asked,
    Dealt,
    Discarded,
    Drew,
    DrewReplacement,
    Exhausted,
    FlowerDeclared,
    FlowersCalled,
    FlowerShown,
    FlowersKept,
    KongAdded,
    KongConcealed,
    Melded,
    Origin,
    WallFilled,
    Won,
)
from paipu.games.mahjong.rules.state import (
    ADDED,
    BLIND,
    DISCARDED,
    DRAWN,
    MELDED,
    NO_ANSWERS,
    NO_TILE,
    NOBODY,
    OVER,
    State,
)
from paipu.pieces.tiles.hand import Meld, MeldKind
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, TILES

_DISCARDS = tuple([tuple([bytes([seat, tile]) for tile in TILES]) for seat in range(4)])
_BYTES = tuple([bytes([tile]) for tile in TILES])
_BITS = tuple([1 << tile for tile in TILES])
_MELDS = {
    (kind, tile): Meld(kind, tile)
    for kind in get_args(MeldKind)
    for tile in TILES[:FIRST_FLOWER]
    if kind != "chow" or (tile < FIRST_WIND and tile % 9 < 7)
}


def apply(state: State, event: Any) -> State:
    return apply_in_place(state.clone(), event)


def apply_in_place(state: State, event: Any) -> State:
    """Only for a state that nobody else has seen."""
    kind = type(event)
    if kind is Discarded:
        _discard(state, event.seat, event.tile)
    elif kind is Drew or kind is DrewReplacement:
        _draw(state, event.seat, event.tile, kind is DrewReplacement)
    elif kind is Asked:
        seats = event.seats
        for seat in seats:
            state.asked |= 1 << seat
    elif kind is Answered or kind is FlowersKept:
        _answer(state, event.seat, event)
    elif kind is Melded:
        _claim(state, event.seat, _MELDS[event.kind, event.tile])
    elif kind is FlowerShown or kind is FlowerDeclared:
        _set_aside(state, event.seat, event.tile)
    elif kind is KongConcealed:
        _conceal_kong(state, event.seat, event.tile)
    elif kind is KongAdded:
        _add_to_pung(state, event.seat, event.tile)
    elif kind is Dealt:
        _deal(state, event)
    elif kind is Won:
        _win(state, event.seat, event)
    elif kind is Exhausted:
        _enter(state, OVER, state.turn, NO_TILE)
    elif kind is FlowersCalled:
        state.asked = (1 << state.seats) - 1
    elif kind is WallFilled:
        state.walls = event.walls
    return state


def _enter(state: State, phase: int, turn: int, tile: int) -> None:
    state.phase, state.turn, state.tile = phase, turn, tile
    state.asked, state.answers = 0, NO_ANSWERS


def _deal(state: State, dealt: Dealt) -> None:
    state.dealt, state.walls = dealt, dealt.walls
    state.hands = tuple([count_tiles(hand) for hand in dealt.hands]) + state.hands[state.seats :]
    state.dealer = dealt.dealer
    _enter(state, MELDED, state.dealer, NO_TILE)


def _draw(state: State, seat: int, tile: Any, replacement: bool) -> None:
    if state.duplicate:
        state.taken += 1 << 8 * seat
    elif replacement:
        state.replaced += 1
    else:
        state.taken += 1
    if tile is None:
        _enter(state, BLIND, seat, NO_TILE)
        return
    state.hands = _with(state.hands, seat, with_tile(state.hands[seat], tile))
    if not replacement:
        state.after_kong = False
    if not replacement or state.phase != DRAWN:
        _enter(state, DRAWN, seat, tile)
    elif seat == state.turn:  # in the opening, a flower can be replaced out of turn
        state.tile = tile


def _discard(state: State, seat: int, tile: int) -> None:
    state.hands = _with(state.hands, seat, without_tile(state.hands[seat], tile))
    state.river += _DISCARDS[seat][tile]
    state.discarder = seat
    _enter(state, DISCARDED, seat, tile)


def _answer(state: State, seat: int, answered: Any) -> None:
    state.asked &= ~(1 << seat)
    if state.phase != DRAWN:
        state.answers = _with(state.answers, seat, answered)


def _claim(state: State, seat: int, meld: Meld) -> None:
    _take_discard(state, seat)
    _lay(state, seat, meld, (state.turn, TILES[state.tile]))
    kind = meld.kind
    if kind == "pung":
        state.pungs = _with(state.pungs, seat, state.pungs[seat] | _BITS[state.tile])
    state.after_kong = kind == "kong"
    _enter(state, MELDED, seat, NO_TILE)


def _take_discard(state: State, seat: int) -> None:
    state.river = state.river[:-2]
    state.hands = _with(state.hands, seat, with_tile(state.hands[seat], state.tile))
    state.discarder = NOBODY


def _lay(state: State, seat: int, meld: Meld, origin: Origin) -> None:
    hand = state.hands[seat]
    kind, lowest = meld.kind, meld.tile
    step = 1 if kind == "chow" else 0
    for place in range(3 if step or kind == "pung" else 4):
        hand = without_tile(hand, lowest + step * place)
    state.hands = _with(state.hands, seat, hand)
    state.melds = _with(state.melds, seat, state.melds[seat] + (meld,))
    state.origins = _with(state.origins, seat, state.origins[seat] + (origin,))


def _set_aside(state: State, seat: int, tile: int) -> None:
    state.hands = _with(state.hands, seat, without_tile(state.hands[seat], tile))
    state.flowers = _with(state.flowers, seat, state.flowers[seat] + _BYTES[tile])
    state.after_kong = False
    if seat == state.turn:
        state.tile = NO_TILE


def _conceal_kong(state: State, seat: int, tile: int) -> None:
    _lay(state, seat, _MELDS["concealed_kong", TILES[tile]], None)
    state.after_kong = True
    _enter(state, MELDED, seat, NO_TILE)


def _add_to_pung(state: State, seat: int, tile: int) -> None:
    state.hands = _with(state.hands, seat, without_tile(state.hands[seat], tile))
    _change_meld(state, seat, _MELDS["pung", TILES[tile]], _MELDS["kong", TILES[tile]])
    state.after_kong = True
    _enter(state, ADDED, seat, tile)


def _change_meld(state: State, seat: int, old: Meld, fresh: Meld) -> None:
    melds = tuple([fresh if meld == old else meld for meld in state.melds[seat]])
    state.melds = _with(state.melds, seat, melds)


def _win(state: State, seat: int, won: Won) -> None:
    if state.phase == DISCARDED:
        _take_discard(state, seat)
    elif state.phase == ADDED:
        _change_meld(state, state.turn, _MELDS["kong", won.tile], _MELDS["pung", won.tile])
        state.hands = _with(state.hands, seat, with_tile(state.hands[seat], won.tile))
    state.won = won
    _enter(state, OVER, seat, won.tile)


def _with(by_seat: tuple[Any, ...], seat: int, value: Any) -> tuple[Any, ...]:
    return (
        value if seat == 0 else by_seat[0],
        value if seat == 1 else by_seat[1],
        value if seat == 2 else by_seat[2],
        value if seat == 3 else by_seat[3],
    )
