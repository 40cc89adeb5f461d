"""The move that a fault refuses: who tried what, and the rules' own answer."""

from typing import Any, get_args

import msgspec

from paipu._errors import IllegalAction, Refusal
from paipu.core.machine.recorded_moves import explained
from paipu.core.machine.referee import Fault, Referee
from paipu.core.model.events import CORE_EVENTS, Refused


class RefusedMove(msgspec.Struct, frozen=True):
    event: int
    seat: int
    action: Any  # `None` where a record's text spells none
    text: str  # as someone else's record has it; empty for a move in a log
    error: IllegalAction


def refused_move(referee: Referee, fault: Fault) -> RefusedMove | None:
    """`None` unless `fault`, where the referee stopped following the game, is a seat's move."""
    if fault.code not in get_args(Refusal):
        return None
    event, machine = referee.events[fault.event], referee.machine
    if isinstance(event, Refused):
        return _from_record(referee, fault.event, event)
    named = None if isinstance(event, CORE_EVENTS) else referee.game.action_of((event,))
    if named is None:
        return None
    seat, action = named
    try:
        machine.copy().act(seat, action, None)
    except IllegalAction as error:
        return RefusedMove(fault.event, seat, action, "", error)
    return None


def _from_record(referee: Referee, place: int, event: Refused) -> RefusedMove | None:
    # The referee goes on past such an event, to the abort that follows it.
    earlier = Referee(referee.game, referee.events[:place])
    earlier.run()
    machine, action = earlier.machine, None
    try:
        action = machine.action_from(event.action)
        machine.copy().act(event.seat, action, None)
    except IllegalAction as error:
        why = explained(error, machine, event.seat, event.action)
        return RefusedMove(place, event.seat, action, event.action, why)
    return None
