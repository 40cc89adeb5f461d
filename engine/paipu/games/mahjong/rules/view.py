"""What one seat may know. Nothing here depends on what another seat could claim, or answered."""

from typing import Any, Literal

import msgspec

from paipu._ext.tiles.counts import count_held, without_tile
from paipu.core.model.events import CORE_TYPES, Action, Event
from paipu.core.model.redaction import redact_core
from paipu.games.mahjong.rules import payments
from paipu.games.mahjong.rules.claims import action_of_answer
from paipu.games.mahjong.rules.descriptions import fans_of
from paipu.games.mahjong.rules.events import (
    Answered,
    Asked,
    Dealt,
    DealtTo,
    Drew,
    DrewReplacement,
    KongConcealed,
    WallFilled,
)
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.rules.recent import Overruled, Shortfall, overruled, shortfalls
from paipu.games.mahjong.rules.state import (
    ADDED,
    DISCARDED,
    DRAWN,
    NO_TILE,
    NOBODY,
    OVER,
    WAITING,
    State,
)
from paipu.games.mahjong.rules.turns import to_act
from paipu.games.mahjong.scoring.fan import WMO_POINTS, Fan
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.pieces.tiles.counts import shanten_of, tiles_of, waits_of
from paipu.pieces.tiles.hand import MeldKind
from paipu.pieces.tiles.tile import TILES, WINDS, Tile

Phase = Literal["waiting", "playing", "claiming", "over"]


class SeenMeld(msgspec.Struct, frozen=True, gc=False):
    kind: MeldKind
    tiles: tuple[Tile, ...]  # none for another seat's concealed kong, until the hand ends
    source: int | None  # whose discard made it
    claimed: Tile | None  # and which tile that was


class Offer(msgspec.Struct, frozen=True, gc=False):
    """The tile that may be claimed. It already lies among the seat's discards, or in its kong."""

    seat: int
    tile: Tile
    kind: Literal["discard", "added_kong"]


class Wait(msgspec.Struct, frozen=True, gc=False):
    """A tile that completes the hand. Fan are without flowers, to compare with `min_fan`."""

    tile: Tile
    fan: int  # on a discard
    self_drawn_fan: int
    unseen: int  # the copies that the seat cannot see


class ReadyDiscard(msgspec.Struct, frozen=True, gc=False):
    tile: Tile
    waits: tuple[Wait, ...]


class Payment(msgspec.Struct, frozen=True, gc=False):
    """What one seat pays the winner: the sum of `base` and `fan`."""

    seat: int
    base: int
    fan: int


class Result(msgspec.Struct, frozen=True, gc=False):
    """How the hand ended. Without a winner, the wall ran out."""

    winner: int | None
    source: int | None  # who gave up the winning tile; nobody if it was self-drawn
    tile: Tile | None
    total: int  # flowers included
    fans: tuple[Fan, ...]
    hands: tuple[tuple[Tile, ...], ...]  # the concealed tiles, without the winning one
    payments: tuple[Payment, ...] = ()


class View(msgspec.Struct, frozen=True, gc=False):
    """The fields from `winds` to `walls` have one entry for each seat."""

    seat: int | None
    rules: Rules
    phase: Phase
    turn: int | None  # stays with a seat while its tile is on offer
    dealer: int | None
    round_wind: str
    winds: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    melds: tuple[tuple[SeenMeld, ...], ...]
    discards: tuple[tuple[Tile, ...], ...]  # in order, less those that were claimed
    flowers: tuple[tuple[Tile, ...], ...]
    walls: tuple[int, ...]  # the tiles left in each private wall; empty if the wall is shared
    tiles_left: int
    last_discarder: int | None  # whose last discard is the latest, unless it was claimed
    offer: Offer | None
    result: Result | None
    scores: tuple[int, ...] | None
    hand: tuple[Tile, ...] = ()  # the concealed tiles in index order, with the one just drawn
    drawn: Tile | None = None
    shanten: int | None = None
    fan: int | None = None  # if the drawn or offered tile completes the hand; without flowers
    waits: tuple[Wait, ...] = ()  # of the hand without the tile just drawn
    ready_discards: tuple[ReadyDiscard, ...] = ()  # those that would leave the hand ready
    answer: Action | None = None  # the seat's own, to the offer, until all claims are settled
    shortfalls: tuple[Shortfall, ...] = ()  # since the seat's last move
    overruled: Overruled | None = None  # likewise


def view(state: State, seat: int | None) -> View:
    seats = range(state.seats)
    dealt, over = state.phase != WAITING, state.phase == OVER
    walls = tuple([state.tiles_left(each) for each in range(len(state.walls))])
    offer = None
    if state.phase in (DISCARDED, ADDED):
        offer = Offer(
            state.turn, TILES[state.tile], "added_kong" if state.phase == ADDED else "discard"
        )
    return View(
        seat,
        state.rules,
        "over" if over else "claiming" if offer else "playing" if dealt else "waiting",
        state.turn if offer else next(iter(to_act(state)), None),
        state.dealer if dealt else None,
        state.rules.round_wind,
        tuple([WINDS[payments.seat_wind(state, each)] for each in seats]) if dealt else (),
        tuple([count_held(state.hands[each]) for each in seats]),
        tuple([_melds(state, each, over or each == seat) for each in seats]),
        tuple([_listed(state.discards(each)) for each in seats]),
        tuple([_listed(state.flowers[each]) for each in seats]),
        walls if state.duplicate else (),
        sum(walls),
        None if state.discarder == NOBODY else state.discarder,
        offer,
        _result(state) if over else None,
        payments.scores(state) if over else None,
        **(_private_fields(state, seat) if dealt and seat is not None and seat in seats else {}),
    )


def redact(event: Any, seat: int | None) -> Event | None:
    kind = type(event)
    if kind in CORE_TYPES:
        return redact_core(event, seat)
    if kind is Asked or kind is WallFilled or (kind is Answered and event.seat != seat):
        return None
    if kind is Dealt:
        seated = seat is not None and 0 <= seat < len(event.hands)
        return DealtTo(seat, event.dealer, event.hands[seat] if seated else ())
    if (kind is Drew or kind is DrewReplacement or kind is KongConcealed) and event.seat != seat:
        event = kind(event.seat, None)
    seen: Event = event
    return seen


def _listed(tiles: bytes) -> tuple[Tile, ...]:
    return tuple([TILES[tile] for tile in tiles])


def _melds(state: State, seat: int, face_up: bool) -> tuple[SeenMeld, ...]:
    return tuple(
        [
            SeenMeld(meld.kind, meld.tiles if origin or face_up else (), *(origin or (None, None)))
            for meld, origin in zip(state.melds[seat], state.origins[seat], strict=True)
        ]
    )


def _private_fields(state: State, seat: int) -> dict[str, Any]:
    """The fields of a view from `hand` on, which only the seat itself sees."""
    hand = state.hands[seat]
    tiles = tiles_of(hand)
    has_drawn = seat == state.turn and state.phase in (DRAWN, OVER) and state.tile != NO_TILE
    drawn = TILES[state.tile] if has_drawn else None
    fields: dict[str, Any] = {"hand": tiles, "drawn": drawn, "overruled": overruled(state, seat)}
    # Between a kong or a flower and its replacement, a hand can be of a size that has no shape.
    if state.phase == OVER or len(tiles) + 3 * len(state.melds[seat]) not in (13, 14):
        return fields
    fields["shanten"] = shanten_of(hand, state.melds[seat], EXTRA_SHAPES)
    if (given := state.claims.answers[seat]) is not None:
        fields["answer"] = action_of_answer(given.claim, given.tile)
    return fields if fields["shanten"] > 0 else fields | _ready_fields(state, seat, drawn)


def _ready_fields(state: State, seat: int, drawn: Tile | None) -> dict[str, Any]:
    """For a hand that is ready or complete, or that one discard would leave ready."""
    hand = state.hands[seat]
    fields: dict[str, Any] = {"fan": _fan(state, seat)}
    if count_held(hand) % 3 == 1:
        waits = _waits(state, seat, hand)
    else:
        kinds = dict.fromkeys(tiles_of(hand))
        after = {tile: _waits(state, seat, without_tile(hand, tile)) for tile in kinds}
        ready = [ReadyDiscard(tile, left) for tile, left in after.items() if left]
        fields["ready_discards"] = tuple(ready)
        if drawn is None:
            return fields
        hand, waits = without_tile(hand, drawn), after[drawn]
    if waits:
        fields |= {"waits": waits, "shortfalls": shortfalls(state, seat, hand)}
    return fields


def _fan(state: State, seat: int) -> int | None:
    score = None
    if seat == state.turn and state.phase == DRAWN and state.tile != NO_TILE:
        score = payments.self_drawn_score(state)
    elif seat != state.turn and state.phase in (DISCARDED, ADDED):
        score = payments.claimed_score(state, seat, state.tile, state.phase == ADDED)
    return None if score is None else payments.counted_fan(state, seat, score)


def _waits(state: State, seat: int, hand: bytes) -> tuple[Wait, ...]:
    return tuple(
        [
            Wait(
                tile,
                payments.fan_of_wait(state, seat, hand, tile, False),
                payments.fan_of_wait(state, seat, hand, tile, True),
                4 - state.hands[seat][tile] - payments.copies_shown(state, tile),
            )
            for tile in waits_of(hand, state.melds[seat], EXTRA_SHAPES)
        ]
    )


def _result(state: State) -> Result:
    hands, won = list(state.hands[: state.seats]), state.won
    if won is None:
        return Result(None, None, None, 0, (), tuple([tiles_of(hand) for hand in hands]))
    hands[won.seat] = without_tile(hands[won.seat], won.tile)
    points = WMO_POINTS if state.rules.scoring == "wmo" else {}
    fans = [
        msgspec.structs.replace(fan, points=points.get(fan.id, fan.points)) for fan in fans_of(won)
    ]
    shown = tuple([tiles_of(hand) for hand in hands])
    paid = [
        Payment(seat, payments.BASE_PAYMENT, payments.fan_paid(won, seat))
        for seat in range(state.seats)
        if seat != won.seat
    ]
    return Result(won.seat, won.source, won.tile, won.total, tuple(fans), shown, tuple(paid))
