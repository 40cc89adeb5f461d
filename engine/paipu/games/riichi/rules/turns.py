# cython: cdivision=True, wraparound=False
"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import fours_held, without_tile
from paipu._ext.tiles.shanten import shanten
from paipu.core.model.events import Event
from paipu.core.model.refusals import out_of_turn
from paipu.games.riichi.event_cache import each_discard, only_seat, plain_discard, without_kind
from paipu.games.riichi.rules import refusals
from paipu.games.riichi.rules.actions import (
    DISCARDS,
    NEXT,
    NINE_TERMINALS,
    PASS,
    RON,
    TSUMO,
    DeclareRiichi,
    Discard,
    Kan,
)
from paipu.games.riichi.rules.claims import (
    MOST_KANS,
    action_of_answer,
    answer,
    barred_after_call,
    choices,
    four_of,
    offer,
)
from paipu.games.riichi.rules.dealing import filling
from paipu.games.riichi.rules.endings import call_off, deal_next_hand, end_hand
from paipu.games.riichi.rules.events import (
    Answered,
    Discarded,
    KanAdded,
    KanConcealed,
    NineTerminalsCalled,
    ResultRead,
    RiichiDeclared,
    TsumoCalled,
)
from paipu.games.riichi.rules.reducer import STICK, Step, apply
from paipu.games.riichi.rules.state import BLIND, CALLED, DRAWN, HAND_OVER, State
from paipu.games.riichi.rules.waits import waits_of
from paipu.games.riichi.rules.walls import INDICATORS
from paipu.games.riichi.rules.wins import tsumo_score, win
from paipu.games.riichi.tiles import KIND_OF, RED_OF, TERMINALS_AND_HONOURS, TILES, Tile

RIICHI_DRAWS = 4  # that must be left


def to_act(state: State) -> tuple[int, ...]:
    if state.phase in (DRAWN, CALLED, BLIND):
        return only_seat(state.turn)
    return state.reading if state.phase == HAND_OVER else state.claims.waiting


def legal(state: State, seat: int) -> tuple[Any, ...]:
    """In this order: a pass, discards, riichi, chi, pon, kans, nine terminals, a win."""
    if seat not in to_act(state) or state.phase == BLIND:
        return ()
    if state.phase == HAND_OVER:
        return (NEXT,)
    if state.phase == CALLED:
        return _discards_after_call(state, seat)
    if state.phase != DRAWN:
        return choices(state, seat)
    return _discards(state, seat) + _besides_discards(state, seat)


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if state.has_gaps and chance.seeded and state.phase != HAND_OVER:
        filled = filling(state, chance)
        events = act_in_place(apply(state, filled), seat, action, chance)
        return (events[0], filled, *events[1:])
    return act_in_place(state.clone(), seat, action, chance)


def act_in_place(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """Applies the events to `state` itself, so it is only for one that nobody else has seen."""
    if seat not in to_act(state):
        raise out_of_turn(seat)
    if not _is_plainly_legal(state, seat, action):
        action = _chosen(state, seat, action)
    step, kind = Step(state, chance), type(action)
    if kind is Discard or kind is DeclareRiichi:
        step.add(_discarded(state, seat, action))
        offer(step)
    elif state.claims.waiting:
        answer(step, seat, action)
    elif action is NEXT:
        step.add(ResultRead(seat))
        if not step.state.reading:
            deal_next_hand(step)
    elif kind is Kan:
        step.add(_own_kan(state, seat, action.tile))
        offer(step)
    elif action is TSUMO:
        step.add(TsumoCalled(seat))
        step.add(win(state, seat))
        end_hand(step)
    else:
        step.add(NineTerminalsCalled(seat))
        call_off(step, "nine_terminals", (seat,))
    return tuple(step.events)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    kind = type(event)
    if kind is Discarded:
        return event.seat, Discard(event.tile, True) if event.from_hand else DISCARDS[event.tile]
    if kind is Answered:
        return event.seat, action_of_answer(event)
    if kind is RiichiDeclared:
        return event.seat, DeclareRiichi(event.tile, event.from_hand)
    if kind is KanConcealed or kind is KanAdded:
        return event.seat, Kan((event.tile if kind is KanAdded else event.tiles[0]).kind)
    if kind is ResultRead:
        return event.seat, NEXT
    if kind is TsumoCalled:
        return event.seat, TSUMO
    return (event.seat, NINE_TERMINALS) if kind is NineTerminalsCalled else None


def default_action(state: State, seat: int) -> Any:
    """Wins, lets a claim go, or discards the tile just drawn."""
    actions = legal(state, seat)
    last = actions[len(actions) - 1]
    if last is TSUMO or last is RON or state.phase == CALLED:
        return last
    return DISCARDS[state.drawn] if state.phase == DRAWN else actions[0]


def _discards(state: State, seat: int) -> tuple[Any, ...]:
    if state.riichi[seat]:
        return (DISCARDS[state.drawn],)
    hand = state.hands[seat]
    discards: tuple[Any, ...] = each_discard(hand)
    if hand[state.drawn] > 1:
        discards += (Discard(TILES[state.drawn], True),)
    return discards


def _besides_discards(state: State, seat: int) -> tuple[Any, ...]:
    """After a draw."""
    actions: tuple[Any, ...] = ()
    if _may_riichi(state, seat):
        actions += _riichi_discards(state, seat)
    if state.kans < MOST_KANS and state.draws_left():
        actions += _kans(state, seat)
    if state.is_first_turn() and _terminal_kinds(state.kinds(seat)) >= 9:
        actions += (NINE_TERMINALS,)
    if tsumo_score(state) is not None:
        actions += (TSUMO,)
    return actions


def _discards_after_call(state: State, seat: int) -> tuple[Any, ...]:
    melds = state.melds[seat]
    meld = melds[len(melds) - 1]
    assert meld.called is not None
    barred = barred_after_call(KIND_OF[meld.called], KIND_OF[meld.tiles[0]], meld.kind == "chi")
    hand = state.hands[seat]
    for kind in barred:
        hand = without_kind(hand, kind)
    return each_discard(hand)


def _may_riichi(state: State, seat: int) -> bool:
    return (
        not state.riichi[seat]
        and not state.open[seat]
        and state.draws_left() >= RIICHI_DRAWS
        and shanten(state.kinds(seat), b"", 0) <= 0
        and state.points[seat] >= STICK
    )


def _riichi_discards(state: State, seat: int) -> tuple[Any, ...]:
    kinds = state.kinds(seat)
    return tuple(
        [
            DeclareRiichi(discard.tile, discard.from_hand)
            for discard in _discards(state, seat)
            if waits_of(without_tile(kinds, KIND_OF[discard.tile]))
        ]
    )


def _kans(state: State, seat: int) -> tuple[Any, ...]:
    """A kan takes four alike, or the fourth tile of a pon."""
    kinds, pons = state.kinds(seat), state.pons[seat]
    kans: tuple[Any, ...] = ()
    for kind in fours_held(kinds):
        if not state.riichi[seat] or _keeps_riichi(state, seat, kind):
            kans += (Kan(TILES[kind]),)
    for kind in pons:
        if kinds[kind]:
            kans += (Kan(TILES[kind]),)
    return kans


def _keeps_riichi(state: State, seat: int, kind: int) -> bool:
    """Whether the kan is of the tile just drawn, and leaves the waits as they were."""
    rest = without_kind(state.kinds(seat), kind)
    return kind == KIND_OF[state.drawn] and waits_of(rest) == state.waits[seat]


def _terminal_kinds(kinds: bytes) -> int:
    return len([tile for tile in TERMINALS_AND_HONOURS if kinds[tile]])


def _discarded(state: State, seat: int, action: Any) -> Event:
    tile, from_hand = action.tile, action.from_hand
    drawn = tile == state.drawn and not from_hand
    is_due = state.indicators_shown <= state.kans
    if type(action) is Discard and not from_hand and not is_due:
        return plain_discard(seat, tile, drawn)
    indicator = state.wall[INDICATORS + state.kans] if is_due else None
    kind = Discarded if type(action) is Discard else RiichiDeclared
    return kind(seat, TILES[tile], drawn, from_hand, indicator)


def _own_kan(state: State, seat: int, tile: Tile) -> Event:
    if state.kinds(seat)[tile] == 4:
        return KanConcealed(seat, four_of(state, tile))
    return KanAdded(seat, tile if state.hands[seat][tile] else RED_OF[tile])


def _is_plainly_legal(state: State, seat: int, action: Any) -> bool:
    """True of most moves, which spares listing the rest: a pass, or a free choice of discard."""
    if type(action) is not Discard or state.phase != DRAWN or state.riichi[seat]:
        return action is PASS and len(state.claims.waiting) > 0
    hand, tile = state.hands[seat], action.tile
    return type(tile) is Tile and action.from_hand is False and hand[tile] > 0


def _chosen(state: State, seat: int, action: Any) -> Any:
    """The legal action that `action` means. If there is none, it is refused."""
    actions = legal(state, seat)
    for known in actions:
        if known is action:
            return action
    alike = [known for known in actions if type(known) is type(action)]
    tile = getattr(action, "tile", None)
    if action in alike and (tile is None or type(tile) is Tile):
        return alike[alike.index(action)]
    if alike and type(action) is not Discard and action == type(action)():
        alike = [known for known in alike if not getattr(known, "from_hand", False)]
        if len(alike) == 1:
            return alike[0]
    raise refusals.refusal(state, seat, action, actions)
