"""Robbing (叫地主, 抢地主): one seat calls, and the later ones may take the place from it."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.actions import PASS, Pass
from paipu.games.doudizhu.rules.events import LandlordChosen, Passed
from paipu.games.doudizhu.rules.house import refusals
from paipu.games.doudizhu.rules.house.actions import CALL, ROB, Call, Rob
from paipu.games.doudizhu.rules.house.events import Called, Robbed
from paipu.games.doudizhu.rules.state import NOBODY, State, next_seat, with_seat
from paipu.games.doudizhu.rules.turns import after_three_passes


def is_open(state: State) -> bool:
    return state.landlord == NOBODY and state.rules.landlord == "rob"


def legal(state: State) -> tuple[Any, ...]:
    return (PASS, CALL) if state.caller == NOBODY else (PASS, ROB)


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """Each seat speaks once. If anyone has robbed by then, the caller speaks again."""
    event: Event
    if type(action) is Pass:
        event, last = Passed(seat), state.leader
    elif type(action) is Call and state.caller == NOBODY:
        event, last = Called(seat), seat
    elif type(action) is Rob and state.caller != NOBODY:
        event, last = Robbed(seat), seat
    else:
        raise refusals.not_a_call_or_rob(seat, action, has_caller=state.caller != NOBODY)
    may_rob_back = state.caller not in (NOBODY, seat, last)
    if state.calls[next_seat(seat)] is None or may_rob_back:
        return (event,)
    if last == NOBODY:
        return event, after_three_passes(state, seat, chance)
    return event, LandlordChosen(last, 1, state.kitty)


def apply(state: State, seat: int, call: str) -> None:
    """`call` is `call` or `rob`; or for a pass, `no call` or `no rob`."""
    state.calls = with_seat(state.calls, seat, call)
    if call == "call":
        state.caller, state.leader, state.bid = seat, seat, 1
    elif call == "rob":
        state.robs, state.leader = state.robs + 1, seat
    is_round_over = state.calls[next_seat(seat)] is not None and state.caller != NOBODY
    state.turn = state.caller if is_round_over else next_seat(seat)


def factors(state: State) -> tuple[tuple[str, int], ...]:
    """Each rob doubles the stake."""
    return (("robs", 1 << state.robs),) if state.robs else ()
