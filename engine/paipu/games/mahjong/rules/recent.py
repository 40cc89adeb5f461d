"""What has befallen a seat since its last move: tiles it could not win on, and a claim it lost.

Play may go all the way round before a person looks again, so a view keeps these until the seat
next moves. They follow from the seat's own hand and answers, and from what everyone saw.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from paipu._ext.tiles.rows import append_discard, discards_of
from paipu.games.mahjong.event_cache import discarded
from paipu.games.mahjong.rules import payments
from paipu.games.mahjong.rules.events import Answered, Discarded, KongAdded, Melded, Won
from paipu.games.mahjong.rules.state import DISCARDED, State
from paipu.pieces.claims import Claim
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, Tile

_DISCARD_OF_BYTE = {
    append_discard(b"", seat, tile)[0]: discarded(seat, tile) for seat in range(4) for tile in TILES
}


class Shortfall(msgspec.Struct, frozen=True, gc=False):
    """A tile that another seat gave up, and that completed the hand with too few fan."""

    seat: int
    tile: Tile
    kind: Literal["discard", "added_kong"]
    fan: int  # without flowers


class Overruled(msgspec.Struct, frozen=True, gc=False):
    """The viewer's `claim` lost the tile to `seat`, which made the claim `by`."""

    claim: Claim
    tile: Tile
    seat: int
    by: Claim


def shortfalls(state: State, seat: int, hand: bytes) -> tuple[Shortfall, ...]:
    """In the order of play. `hand` is the seat's, without any tile that it has just drawn."""
    found = []
    since: Counter[Tile] = Counter()  # the tiles turned face up, from this event on
    claimed, last_tile = False, state.phase == DISCARDED and state.on_last_tile()
    for event in _since_last_move(state, seat):
        if type(event) is Melded:
            since.update(Meld(event.kind, event.tile).tiles)
            claimed = True
        elif type(event) in (Discarded, KongAdded):
            tile, robbing = event.tile, type(event) is KongAdded
            since[tile] += not claimed  # a claimed discard was counted with its meld
            fan = payments.fan_of_offer(state, seat, hand, tile, since[tile], robbing, last_tile)
            if fan is not None and fan < state.rules.min_fan:
                found.append(
                    Shortfall(event.seat, tile, "added_kong" if robbing else "discard", fan)
                )
            claimed = last_tile = False
    return tuple(reversed(found))


def overruled(state: State, seat: int) -> Overruled | None:
    """The seat's latest claim, if another seat got the tile."""
    if not state.calls or discards_of(state.river[state.calls[-1][0] :], seat):
        return None  # nothing was called since its last discard, as in most views
    taken: Any = None  # what settled the answers that are being read
    for event in _since_last_move(state, seat):
        if type(event) is Melded or type(event) is Won:
            taken = event
        elif type(event) is Answered and event.claim != "pass":
            by: Claim = "win" if type(taken) is Won else taken.kind
            return Overruled(event.claim, taken.tile, taken.seat, by)
    return None


def _since_last_move(state: State, seat: int) -> Iterator[Any]:
    """The others' moves and the seat's own answers, latest first."""
    for event in _moves(state):
        if type(event) is Answered:
            if event.seat == seat:
                yield event
        elif event.seat == seat:
            return
        else:
            yield event


def _moves(state: State) -> Iterator[Any]:
    """The river's discards with the calls between them, latest first."""
    end = len(state.river)
    for place, events in reversed(state.calls):
        yield from map(_DISCARD_OF_BYTE.get, reversed(state.river[place:end]))
        yield from filter(None, reversed(events))
        end = place
    yield from map(_DISCARD_OF_BYTE.get, reversed(state.river[:end]))
