"""What a seat may claim of the tile on offer, and what follows once everyone has answered."""

from typing import Any

from paipu._ext.tiles.counts import count_held
from paipu.games.riichi.rules.actions import PASS, RON, Chi, Kan, Pon, tiles_of_call
from paipu.games.riichi.rules.dealing import complete_kan, draw
from paipu.games.riichi.rules.endings import call_off, draw_after_discard, end_hand, exhaust
from paipu.games.riichi.rules.events import Answered, Asked, Called, Claim, RiichiAccepted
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
    Tile,
)
from paipu.pieces.tiles.counts import chows_with

MOST_KANS = 4

_CLAIMS: dict[type, Claim] = {Chi: "chi", Pon: "pon"}


def offer(step: Step) -> None:
    """The seat in turn has given up a tile. Those who can claim it are asked, or play goes on."""
    state = step.state
    asked: tuple[int, ...] = ()
    only_ron = is_for_ron_only(state)
    for seat in range(4):
        if seat != state.turn and _claims(state, seat, only_ron):
            asked += (seat,)
    if asked:
        step.add(Asked(asked))
    else:
        _play_on(step)


def choices(state: State, seat: int) -> tuple[Any, ...]:
    """How a seat that was asked may answer."""
    return (PASS,) + _claims(state, seat, is_for_ron_only(state))  # noqa: RUF005


def answer(step: Step, seat: int, action: Any) -> None:
    """`action` is one of the seat's `choices`. The last answer settles the round."""
    if action is PASS or action is RON:
        step.add(Answered(seat, "pass" if action is PASS else "ron", None, False))
    elif type(action) is Kan:
        step.add(Answered(seat, "kan", action.tile, False))
    else:
        step.add(Answered(seat, _CLAIMS[type(action)], action.tile, action.red))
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


def barred_after_call(called: int, lowest: int, is_chi: bool) -> tuple[int, ...]:
    """The kinds that may not be discarded at once: the called one, and its like beyond a run."""
    if is_chi and called == lowest and lowest % 9 < 6:
        return called, lowest + 3
    if is_chi and called == lowest + 2 and lowest % 9 > 0:
        return called, lowest - 1
    return (called,)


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
    tile = TILES[lowest]
    if state.offered >= FIRST_RED:
        return (call(tile, True),)
    hand, called = state.hands[seat], state.offered
    for five in RED_OF:
        needed = 2 * (five == called) if call is Pon else five != called and 0 <= five - lowest <= 2
        if needed and hand[RED_OF[five]]:
            plain = (call(tile, False),) if hand[five] >= needed else ()
            return (*plain, call(tile, True))
    return (call(tile, False),)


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
    state, claim = step.state, answered.claim
    called: Tile = TILES[state.offered]
    is_kan = claim == "kan"
    own = list(
        four_of(state, answered.tile) if is_kan else tiles_of_call(action_of_answer(answered))
    )
    own.remove(called)
    step.add(Called(answered.seat, claim, called, state.turn, tuple(own)))
    if is_kan:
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
