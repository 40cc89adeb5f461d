# cython: cdivision=True, wraparound=False
"""How each event changes the state. Nothing here checks a move or draws on chance."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles, with_tile, without_tile
from paipu._ext.tiles.rows import append_discard, append_tile
from paipu.core.model.events import Event
from paipu.games.riichi.event_cache import kinds_of
from paipu.games.riichi.rules.events import (
    Answered,
    Arranged,
    Asked,
    Called,
    Dealt,
    Discarded,
    Drew,
    DrewReplacement,
    HandDrawn,
    HandEnded,
    IndicatorShown,
    KanAdded,
    KanConcealed,
    MatchEnded,
    ResultRead,
    RiichiAccepted,
    RiichiDeclared,
    WallFilled,
    Won,
)
from paipu.games.riichi.rules.melds import LaidMeld, meld_of
from paipu.games.riichi.rules.state import (
    ADDED,
    AS_DRAWN,
    BLIND,
    CALLED,
    CONCEALED,
    DISCARDED,
    DRAWN,
    HAND_OVER,
    NO_SEATS,
    NO_TILE,
    NOBODY,
    OVER,
    SIDEWAYS,
    TAKEN,
    State,
)
from paipu.games.riichi.rules.waits import is_wait, waits_of
from paipu.games.riichi.tiles import KIND_OF
from paipu.pieces.by_seat import with_seat
from paipu.pieces.claims import NO_CLAIMS, ClaimRound

STICK = 1_000


class Step:
    """The events of one action as they are decided. It changes the state that it is given."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        apply_in_place(self.state, event)
        self.events.append(event)


def apply(state: State, event: Any) -> State:
    return apply_in_place(state.clone(), event)


def apply_in_place(state: State, event: Any) -> State:
    """Changes `state` itself, so it is only for a state that nobody else has seen."""
    kind = type(event)
    if kind is Discarded:
        _discard(state, event.seat, event.tile, AS_DRAWN if event.drawn else 0)
    elif kind is Drew or kind is DrewReplacement:
        _draw(state, event.seat, event.tile, kind is DrewReplacement)
    elif kind is Asked:
        state.claims = ClaimRound(event.seats)
    elif kind is Answered:
        state.claims = state.claims.with_answer(event)
    elif kind is Called:
        _call(state, event.seat, event)
    elif kind is ResultRead:
        state.reading = tuple([seat for seat in state.reading if seat != event.seat])
    elif kind is Dealt:
        _deal(state, event)
    elif kind is RiichiDeclared:
        _declare_riichi(state, event.seat, event)
    elif kind is RiichiAccepted:
        state.points = with_seat(state.points, event.seat, state.points[event.seat] - STICK)
        state.sticks, state.owes_stick = state.sticks + 1, False
    elif kind is KanConcealed:
        _conceal_kan(state, event.seat, event.tiles)
    elif kind is KanAdded:
        _add_to_pon(state, event.seat, event.tile)
    elif kind is IndicatorShown:
        state.indicators_shown += 1
    elif kind is Won:
        state.wins += (event,)
        state.sticks = 0
        _pay(state, event.payments)
    elif kind is HandDrawn:
        state.hand_drawn = event
        _pay(state, event.payments)
    elif kind is HandEnded:
        state.phase, state.claims, state.reading = HAND_OVER, NO_CLAIMS, (0, 1, 2, 3)
    elif kind is MatchEnded:
        state.phase, state.claims, state.ended, state.points = OVER, NO_CLAIMS, event, event.points
        state.sticks = state.sticks if event.results is None else 0
    elif kind is Arranged:
        state.arranged = event
    elif kind is WallFilled:
        state.wall, state.has_gaps = event.wall, False
    return state


def _deal(state: State, dealt: Dealt) -> None:
    state.clear_table()
    state.hand_number += 1
    if state.hand_number == 1:
        state.first_points = dealt.points
    state.round, state.honba, state.sticks = dealt.round, dealt.honba, dealt.sticks
    state.dealt, state.points, state.wall = dealt, dealt.points, dealt.wall
    state.has_gaps = None in state.wall
    state.hands = tuple([count_tiles(hand) for hand in dealt.hands])
    state.kinds = tuple([kinds_of(hand) for hand in state.hands])
    state.waits = tuple([waits_of(kinds) for kinds in state.kinds])
    state.indicators_shown, state.turn = 1, state.dealer()


def _draw(state: State, seat: int, tile: Any, replacement: bool) -> None:
    _close_offer(state)
    if replacement:
        state.replaced += 1
        _interrupt(state)  # only now, since a kan that is robbed interrupts nothing
    else:
        state.taken += 1
    state.turn, state.after_kan = seat, replacement
    if tile is None:
        state.phase = BLIND
    else:
        state.phase, state.drawn = DRAWN, tile
        _take(state, seat, state.drawn)


def _discard(state: State, seat: int, tile: int, mark: int) -> None:
    _give_up(state, seat, tile)
    state.river = append_discard(state.river, seat, tile)
    state.marks = append_tile(state.marks, mark)
    waits = waits_of(state.kinds[seat])
    if waits or state.waits[seat]:
        state.waits = with_seat(state.waits, seat, waits)
    state.indicators_shown = 1 + state.kans
    if state.ippatsu[seat]:
        state.ippatsu = with_seat(state.ippatsu, seat, False)
    if state.let_pass[seat] and not state.riichi[seat]:
        state.let_pass = with_seat(state.let_pass, seat, False)
    _offer(state, DISCARDED, seat, tile)


def _declare_riichi(state: State, seat: int, declared: RiichiDeclared) -> None:
    state.double_riichi = with_seat(state.double_riichi, seat, state.is_first_turn())
    _discard(state, seat, declared.tile, SIDEWAYS | AS_DRAWN if declared.drawn else SIDEWAYS)
    state.riichi = with_seat(state.riichi, seat, True)
    state.ippatsu = with_seat(state.ippatsu, seat, True)
    state.owes_stick = True


def _call(state: State, seat: int, called: Called) -> None:
    _close_offer(state)
    _interrupt(state)
    last = len(state.marks) - 1
    state.marks = append_tile(state.marks[:last], state.marks[last] | TAKEN)
    _lay(state, seat, meld_of(called), called.own)
    state.open = with_seat(state.open, seat, True)
    kind = called.kind
    if kind == "pon":
        pons = append_tile(state.pons[seat], KIND_OF[state.offered])
        state.pons = with_seat(state.pons, seat, pons)
    state.kans += kind == "kan"
    state.phase, state.turn = CALLED, seat
    state.offered, state.offerer = NO_TILE, NOBODY


def _conceal_kan(state: State, seat: int, tiles: tuple[Any, ...]) -> None:
    _lay(state, seat, LaidMeld("concealed_kan", tiles, None, None), tiles)
    state.kans += 1
    _offer(state, CONCEALED, seat, tiles[0])


def _add_to_pon(state: State, seat: int, tile: Any) -> None:
    _give_up(state, seat, tile)
    melds = list(state.melds[seat])
    for place, pon in enumerate(melds):
        if pon.kind == "pon" and pon.tiles[0].kind == tile.kind:
            melds[place] = LaidMeld("added_kan", (*pon.tiles, tile), pon.source, pon.called)
    state.melds = with_seat(state.melds, seat, tuple(melds))
    state.kans += 1
    _offer(state, ADDED, seat, tile)


def _offer(state: State, phase: int, seat: int, tile: int) -> None:
    state.phase, state.drawn = phase, NO_TILE
    state.offered, state.offerer, state.offered_as = tile, seat, phase


def _close_offer(state: State) -> None:
    """Whoever waits on the tile has let it pass, even with no yaku to win by."""
    state.claims = NO_CLAIMS
    if state.phase == DISCARDED or state.phase == ADDED:
        for seat in range(4):
            if seat != state.offerer and is_wait(state.waits[seat], state.offered):
                state.let_pass = with_seat(state.let_pass, seat, True)


def _interrupt(state: State) -> None:
    state.uninterrupted, state.ippatsu = False, NO_SEATS


def _lay(state: State, seat: int, meld: LaidMeld, own: tuple[Any, ...]) -> None:
    for tile in own:
        _give_up(state, seat, tile)
    state.melds = with_seat(state.melds, seat, state.melds[seat] + (meld,))


def _take(state: State, seat: int, tile: int) -> None:
    _hold(state, seat, with_tile(state.hands[seat], tile))


def _give_up(state: State, seat: int, tile: int) -> None:
    _hold(state, seat, without_tile(state.hands[seat], tile))


def _hold(state: State, seat: int, hand: bytes) -> None:
    state.hands = with_seat(state.hands, seat, hand)
    state.kinds = with_seat(state.kinds, seat, kinds_of(hand))


def _pay(state: State, payments: tuple[int, ...]) -> None:
    state.points = tuple([state.points[seat] + payments[seat] for seat in range(4)])
