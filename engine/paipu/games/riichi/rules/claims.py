# cython: cdivision=True, wraparound=False
"""What a seat may claim of the tile on offer, and what follows once everyone has answered."""

from typing import Any

from paipu._ext.tiles.counts import count_held
from paipu._ext.tiles.rows import append_tile
from paipu.games.riichi.event_cache import answer_of, asking, call_of
from paipu.games.riichi.rules.actions import PASS, RON, Chi, Kan, Pon
from paipu.games.riichi.rules.dealing import complete_kan, draw
from paipu.games.riichi.rules.endings import call_off, draw_after_discard, end_hand, exhaust
from paipu.games.riichi.rules.events import Answered, Called, RiichiAccepted
from paipu.games.riichi.rules.melds import chi_or_pon
from paipu.games.riichi.rules.reducer import Step
from paipu.games.riichi.rules.state import CONCEALED, DISCARDED, State
from paipu.games.riichi.rules.waits import is_furiten, is_wait
from paipu.games.riichi.rules.wins import ron_score, win
from paipu.games.riichi.tiles import (
    FIRST_RED,
    KIND_OF,
    RED_OF,
    TERMINALS_AND_HONOURS,
    TILES,
)
from paipu.pieces.tiles.counts import chows_with
from paipu.pieces.tiles.tile import FIRST_WIND

MOST_KANS = 4


def offer(step: Step) -> None:
    """The seat in turn has given up a tile. Those who can claim it are asked, or play goes on."""
    state = step.state
    asked = 0  # a bit for each seat
    only_ron = is_for_ron_only(state)
    for seat in range(4):
        if seat != state.turn and _claims(state, seat, only_ron):
            asked |= 1 << seat
    if asked:
        step.add(asking(asked))
    else:
        _play_on(step)


def choices(state: State, seat: int) -> tuple[Any, ...]:
    """How a seat that was asked may answer."""
    return (PASS,) + _claims(state, seat, is_for_ron_only(state))  # noqa: RUF005


def answer(step: Step, seat: int, action: Any) -> None:
    """`action` is one of the seat's `choices`. The last answer settles the round."""
    step.add(answer_of(seat, action))
    if step.state.claims.is_settled():
        _settle(step, step.state.claims.strongest(step.state.turn))


def action_of_answer(answered: Answered) -> Any:
    claim = answered.claim
    if claim == "pass" or claim == "ron":
        return PASS if claim == "pass" else RON
    if claim == "kan":
        return Kan(answered.tile)
    return (Chi if claim == "chi" else Pon)(answered.tile, answered.red)


def is_for_ron_only(state: State) -> bool:
    """True of a kan's tile, and of a discard that ends the hand."""
    return state.phase != DISCARDED or draw_after_discard(state) is not None


def may_rob_concealed_kan(state: State, seat: int) -> bool:
    """Only under Mahjong Soul's rules, and only for thirteen orphans."""
    kinds = state.kinds[seat]
    orphans = [kinds[tile] for tile in TERMINALS_AND_HONOURS]
    return state.rules.variant == "majsoul" and sum(orphans) == 13 and orphans.count(0) == 1


def barred_after_call(called: int, lowest: int, is_chi: bool) -> bytes:
    """The kinds that may not be discarded at once: the called one, and its like beyond a run."""
    barred = append_tile(b"", called)
    if is_chi and called == lowest and lowest % 9 < 6:
        return append_tile(barred, lowest + 3)
    if is_chi and called == lowest + 2 and lowest % 9 > 0:
        return append_tile(barred, lowest - 1)
    return barred


def four_of(state: State, kind: int) -> Any:
    tile = TILES[kind]
    return (RED_OF.get(tile, tile) if state.rules.red_fives else tile, tile, tile, tile)


def _claims(state: State, seat: int, only_ron: bool) -> tuple[Any, ...]:
    claims: tuple[Any, ...] = ()
    kind, kinds = KIND_OF[state.offered], state.kinds[seat]
    if not only_ron and not state.riichi[seat]:
        if seat == (state.turn + 1) % 4:
            for lowest in chows_with(kinds, kind):
                if _chi_leaves_a_discard(kinds, kind, lowest):
                    claims += _calls(state, seat, Chi, lowest)
        if kinds[kind] >= 2:
            claims += _calls(state, seat, Pon, kind)
        if kinds[kind] == 3 and state.kans < MOST_KANS:
            claims += (Kan(TILES[kind]),)
    if is_wait(state.waits[seat], kind) and _may_ron(state, seat):
        claims += (RON,)
    return claims


def _may_ron(state: State, seat: int) -> bool:
    if state.phase == CONCEALED and not may_rob_concealed_kan(state, seat):
        return False
    return not is_furiten(state, seat) and ron_score(state, seat, state.hands[seat]) is not None


def _chi_leaves_a_discard(kinds: bytes, called: int, lowest: int) -> bool:
    others = count_held(kinds) - 2
    for kind in barred_after_call(called, lowest, True):
        others -= kinds[kind]
    return others > 0


def _calls(state: State, seat: int, call: Any, lowest: int) -> tuple[Any, ...]:
    """The chi or pon of kinds that the seat holds: with plain tiles, with a red five, or both."""
    hand, called = state.hands[seat], state.offered
    if called >= FIRST_RED:
        return (call_of(call, lowest, True),)
    if called < FIRST_WIND and hand[FIRST_RED + called // 9]:
        five = KIND_OF[FIRST_RED + called // 9]
        if call is Pon:
            needed = 2 if five == called else 0
        else:
            needed = 1 if five != called and lowest <= five <= lowest + 2 else 0
        if needed:
            plain = (call_of(call, lowest, False),) if hand[five] >= needed else ()
            return (*plain, call_of(call, lowest, True))
    return (call_of(call, lowest, False),)


def _settle(step: Step, strongest: list[Any]) -> None:
    state = step.state
    if not strongest:
        _play_on(step)
    elif strongest[0].claim != "ron":
        _accept_riichi(step)
        _call(step, strongest[0])
    elif len(strongest) == 3 and state.rules.variant == "tenhou":
        call_off(step, "three_rons", [answered.seat for answered in strongest])
    else:
        for answered in strongest:
            step.add(win(state, answered.seat))
        end_hand(step)


def _call(step: Step, answered: Any) -> None:
    state = step.state
    if answered.claim != "kan":
        step.add(chi_or_pon(answered, TILES[state.offered], state.turn))
        return
    own = list(four_of(state, answered.tile))
    own.remove(state.offered)
    step.add(Called(answered.seat, "kan", TILES[state.offered], state.turn, tuple(own)))
    complete_kan(step)


def _play_on(step: Step) -> None:
    """Nobody takes the tile."""
    state = step.state
    if state.phase != DISCARDED:
        complete_kan(step)
        return
    ending = draw_after_discard(state)
    _accept_riichi(step)
    if ending is None:
        draw(step, (state.turn + 1) % 4)
    elif ending == "exhausted":
        exhaust(step)
    else:
        call_off(step, ending, range(4) if ending == "four_riichi" else ())


def _accept_riichi(step: Step) -> None:
    if step.state.owes_stick:
        step.add(RiichiAccepted(step.state.turn))
