"""What one seat may know. Nothing here depends on what another seat could claim, or answered."""

from collections import Counter
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from paipu._ext.tiles.counts import count_held, without_tile
from paipu._ext.tiles.shanten import shanten
from paipu.core.model.events import CORE_TYPES, Action, Event
from paipu.core.model.redaction import redact_core
from paipu.games.riichi.event_cache import kinds_of, tiles_of
from paipu.games.riichi.rules import endings, wins
from paipu.games.riichi.rules.claims import action_of_answer
from paipu.games.riichi.rules.events import (
    Answered,
    Arranged,
    Asked,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    RiichiDeclared,
    WallFilled,
)
from paipu.games.riichi.rules.melds import LaidMeld
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.rules.results import Result, result_of
from paipu.games.riichi.rules.state import (
    ADDED,
    AS_DRAWN,
    CONCEALED,
    DISCARDED,
    DRAWN,
    HAND_OVER,
    OVER,
    SIDEWAYS,
    TAKEN,
    WAITING,
    State,
)
from paipu.games.riichi.rules.waits import has_discarded_a_wait, is_wait, waits_of
from paipu.games.riichi.rules.walls import INDICATORS
from paipu.games.riichi.scoring import conditions
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, TILES, Tile, dora_of
from paipu.pieces.tiles.tile import WINDS

Phase = Literal["waiting", "playing", "claiming", "hand_over", "over"]
OfferKind = Literal["discard", "added_kan", "concealed_kan"]

_OFFERS: dict[int, OfferKind] = {
    DISCARDED: "discard",
    ADDED: "added_kan",
    CONCEALED: "concealed_kan",
}
_PHASES: dict[int, Phase] = {WAITING: "waiting", HAND_OVER: "hand_over", OVER: "over"}
_SEATS = range(4)


class SeenDiscard(msgspec.Struct, frozen=True, gc=False):
    tile: Tile
    drawn: bool  # it was the tile just drawn
    riichi: bool  # it declared riichi
    called: bool  # it now lies in another seat's meld
    number: int  # among all the hand's discards, from 0


class Offer(msgspec.Struct, frozen=True, gc=False):
    """The tile that may be claimed. It already lies among the seat's discards, or in its kan."""

    seat: int
    tile: Tile
    kind: OfferKind


class Wait(msgspec.Struct, frozen=True, gc=False):
    """A kind of tile that completes the hand."""

    tile: Tile
    unseen: int  # the copies that the seat cannot see
    has_yaku: bool  # on an ordinary ron, with no further riichi
    has_tsumo_yaku: bool


class ReadyDiscard(msgspec.Struct, frozen=True, gc=False):
    tile: Tile
    waits: tuple[Wait, ...]
    furiten: bool


class View(msgspec.Struct, frozen=True, gc=False):
    """The fields from `points` to `discards` have one entry for each seat."""

    seat: int | None
    rules: Rules
    phase: Phase
    turn: int | None  # stays with a seat while its tile is on offer
    hand_number: int  # from 1; 0 before the first deal
    round: int  # 0 is East 1, and 4 South 1
    round_wind: str
    dealer: int
    honba: int
    sticks: int
    points: tuple[int, ...]
    winds: tuple[str, ...]
    riichi: tuple[bool, ...]
    hand_sizes: tuple[int, ...]
    melds: tuple[tuple[LaidMeld, ...], ...]
    discards: tuple[tuple[SeenDiscard, ...], ...]
    indicators: tuple[Tile, ...]
    dora: tuple[Tile, ...]  # one for each indicator
    tiles_left: int  # the draws that are left
    offer: Offer | None
    result: Result | None  # of the hand, once it is over
    reading: tuple[int, ...]  # the seats that have yet to say `next`
    places: tuple[int, ...]  # each seat's, from 1, as the points stand
    results: tuple[int, ...] | None  # what players quote, once the match is over
    scores: tuple[int, ...] | None
    hand: tuple[Tile, ...] = ()  # the concealed tiles in order, with the one just drawn
    drawn: Tile | None = None
    shanten: int | None = None
    waits: tuple[Wait, ...] = ()  # of the hand without the tile just drawn
    furiten: bool = False  # on those waits
    ready_discards: tuple[ReadyDiscard, ...] = ()  # those that would leave the hand ready
    answer: Action | None = None  # the seat's own, to the offer, until all claims are settled


def view(state: State, seat: int | None) -> View:
    offer = None
    if state.phase in _OFFERS:
        offer = Offer(state.turn, TILES[state.offered], _OFFERS[state.phase])
    phase = _PHASES.get(state.phase, "claiming" if offer else "playing")
    indicators, order = state.indicators(), endings.places(state.points)
    return View(
        seat,
        state.rules,
        phase,
        None if state.phase in _PHASES else state.turn,
        state.hand_number,
        state.round,
        WINDS[state.round // 4],
        state.dealer(),
        state.honba,
        state.sticks,
        state.points,
        tuple([WINDS[state.seat_wind(each)] for each in _SEATS]),
        state.riichi,
        tuple(map(count_held, state.hands)),
        state.melds,
        _discards(state),
        indicators,
        tuple(map(dora_of, indicators)),
        state.draws_left(),
        offer,
        result_of(state) if state.phase >= HAND_OVER else None,
        state.reading,
        tuple([order.index(each) + 1 for each in _SEATS]),
        None if state.ended is None else state.ended.results,
        None if state.ended is None else endings.scores(state),
        **(
            _private_fields(state, seat)
            if state.dealt and seat is not None and seat in _SEATS
            else {}
        ),
    )


def redact(event: Any, seat: int | None) -> Event | None:
    kind = type(event)
    if kind in CORE_TYPES:
        return redact_core(event, seat)
    if kind in (Arranged, Asked, WallFilled) or (kind is Answered and event.seat != seat):
        return None
    if kind is Dealt:
        hand = event.hands[seat] if seat in _SEATS else ()
        indicator = event.wall[INDICATORS]
        return DealtTo(seat, event.round, event.honba, event.sticks, event.points, hand, indicator)
    if (kind is Drew or kind is DrewReplacement) and event.seat != seat:
        event = kind(event.seat, None)
    elif (kind is Discarded or kind is RiichiDeclared) and event.from_hand and event.seat != seat:
        event = replace(event, from_hand=False)
    seen: Event = event
    return seen


def _discards(state: State) -> tuple[tuple[SeenDiscard, ...], ...]:
    rows: list[list[SeenDiscard]] = [[], [], [], []]
    for number, (discard, mark) in enumerate(zip(state.river, state.marks, strict=True)):
        flags = mark & AS_DRAWN > 0, mark & SIDEWAYS > 0, mark & TAKEN > 0
        seat, tile = divmod(discard, 64)
        rows[seat].append(SeenDiscard(TILES[tile], *flags, number))
    return tuple(map(tuple, rows))


def _private_fields(state: State, seat: int) -> dict[str, Any]:
    """The fields of a view from `hand` on, which only the seat itself sees."""
    hand = state.hands[seat]
    has_drawn = seat == state.turn and state.drawn >= 0
    tiles, drawn = tiles_of(hand), TILES[state.drawn] if has_drawn else None
    fields: dict[str, Any] = {"hand": tiles, "drawn": drawn}
    if state.phase >= HAND_OVER:
        return fields
    fields["shanten"] = shanten(state.kinds(seat), b"", 0)
    if (given := state.claims.answers[seat]) is not None:
        fields["answer"] = action_of_answer(given)
    if fields["shanten"] > 0:
        return fields
    shown = _kinds_shown(state)
    if len(tiles) % 3 == 2:
        after = [_after_discard(state, seat, tile, shown) for tile in dict.fromkeys(tiles)]
        fields["ready_discards"] = tuple([ready for ready in after if ready.waits])
    if len(tiles) % 3 == 1 or state.phase == DRAWN:
        hand = hand if drawn is None else without_tile(hand, drawn)
        waits = waits_of(kinds_of(hand))
        fields["waits"] = _waits(state, seat, hand, waits, shown)
        is_furiten = state.let_pass[seat] or has_discarded_a_wait(state, seat, waits)
        fields["furiten"] = waits != 0 and is_furiten
    return fields


def _after_discard(state: State, seat: int, tile: Tile, shown: Counter[int]) -> ReadyDiscard:
    hand = without_tile(state.hands[seat], tile)
    waits = waits_of(kinds_of(hand))
    furiten = is_wait(waits, tile) or has_discarded_a_wait(state, seat, waits)
    furiten |= state.riichi[seat] and state.let_pass[seat]
    return ReadyDiscard(tile, _waits(state, seat, hand, waits, shown), furiten)


def _waits(
    state: State, seat: int, hand: bytes, waits: int, shown: Counter[int]
) -> tuple[Wait, ...]:
    return tuple(
        [
            Wait(
                tile,
                4 - state.kinds(seat)[tile] - shown[tile],
                wins.score_of(state, seat, hand, tile, 0) is not None,
                wins.score_of(state, seat, hand, tile, conditions.TSUMO) is not None,
            )
            for tile in (TILES[:FIRST_RED] if waits else ())
            if is_wait(waits, tile)
        ]
    )


def _kinds_shown(state: State) -> Counter[int]:
    """How many of each kind lie face up."""
    tiles: list[int] = list(state.indicators())
    tiles += [tile for melds in state.melds for meld in melds for tile in meld.tiles]
    tiles += state.uncalled_discards()
    return Counter([KIND_OF[tile] for tile in tiles])
