"""For `check_game`: where every tile is, and states and events that differ only in secrets."""

from typing import Any

from msgspec.structs import replace

from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles
from paipu.games.mahjong.rules.events import (
    Answered,
    Asked,
    Dealt,
    Drew,
    DrewReplacement,
    KongConcealed,
    WallFilled,
)
from paipu.games.mahjong.rules.state import ADDED, DISCARDED, DRAWN, NO_TILE, OVER, State
from paipu.pieces.claims import ClaimRound
from paipu.pieces.tiles.counts import tiles_of
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_FLOWER, TILES, Tile


def pieces(state: State) -> list[Tile | None]:
    tiles = [tile for wall in range(len(state.walls)) for tile in _undrawn(state, wall)]
    for seat in range(state.seats):
        tiles += tiles_of(state.hands[seat])
        tiles += [tile for meld in state.melds[seat] for tile in meld.tiles]
        tiles += [TILES[tile] for tile in state.discards(seat) + state.flowers[seat]]
    return tiles


def disguise_state(state: State, seat: int | None, chance: Chance) -> State:
    twin = state.clone()
    twin.dealt = None
    twin.walls = tuple([tuple(chance.shuffle(wall)) for wall in twin.walls])
    if twin.phase == OVER:
        return twin
    others = [other for other in range(twin.seats) if other != seat]
    unseen = [tile for wall in range(len(twin.walls)) for tile in _undrawn(state, wall)]
    unseen += [tile for other in others for tile in tiles_of(twin.hands[other])]
    pool = [tile for tile in chance.shuffle(unseen) if tile is not None]
    hands, melds, answers = list(twin.hands), list(twin.melds), list(twin.claims.answers)
    waiting = set(twin.claims.waiting)
    for other in others:
        held = [pool.pop() for _ in tiles_of(hands[other])]
        hands[other] = count_tiles(held)
        melds[other] = tuple([_disguise_meld(meld, chance) for meld in melds[other]])
        if other == twin.turn and twin.phase == DRAWN and twin.tile != NO_TILE:
            twin.tile = held[0]
        elif other != twin.turn and twin.phase in (DISCARDED, ADDED):
            waiting = waiting | {other} if chance.below(2) else waiting - {other}
            answers[other] = Answered(other, "win", None) if chance.below(2) else None
    twin.hands, twin.melds = tuple(hands), tuple(melds)
    twin.claims = ClaimRound(tuple(sorted(waiting)), tuple(answers))
    return twin


def disguise_event(event: Any, seat: int | None, chance: Chance) -> Any:
    kind = type(event)
    if kind is Dealt:
        hands = [
            hand if other == seat else tuple([_any_tile(chance) for _ in hand])
            for other, hand in enumerate(event.hands)
        ]
        walls = [tuple(chance.shuffle(wall)) for wall in event.walls]
        return Dealt(event.dealer, tuple(hands), tuple(walls))
    if kind in (Asked, WallFilled) or (kind is Answered and event.seat != seat):
        return None
    if kind in (Drew, DrewReplacement, KongConcealed) and event.seat != seat:
        return replace(event, tile=_any_tile(chance))
    return event


def _undrawn(state: State, wall: int) -> tuple[Tile | None, ...]:
    end = len(state.walls[wall]) - state.replaced
    return state.walls[wall][end - state.tiles_left(wall) : end]


def _disguise_meld(meld: Meld, chance: Chance) -> Meld:
    return Meld(meld.kind, _any_tile(chance)) if meld.kind == "concealed_kong" else meld


def _any_tile(chance: Chance) -> Tile:
    return TILES[chance.below(FIRST_FLOWER)]
