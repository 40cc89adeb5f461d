"""Follows a record that a person or another program wrote, which says less than a log does."""

from collections.abc import Iterator
from typing import Any

from paipu._errors import IllegalAction
from paipu.core.machine.machine import Machine


def moves_meant(machine: Machine, seat: int | None, given: Any) -> Iterator[tuple[int, Any]]:
    """The seats and actions that `given` stands for; each is to be taken before the next.

    Without a `seat` it is for whoever is to act. `given` is `None` at the end of the record.
    """
    action = None
    try:
        if given is not None:
            action = machine.action_from(given)
        moves = machine.game.spelled_out(machine.state, seat, action)
    except IllegalAction:
        action, moves = given, [(seat, given)]  # taking it will refuse it
    for who, meant in moves:
        actor = next(iter(machine.to_act), 0) if who is None else who
        yield actor, given if meant is action else meant


def explained(refusal: IllegalAction, machine: Machine, seat: int, given: Any) -> IllegalAction:
    """The refusal of a record's action, as fully as the game can give it."""
    aborted = machine.ended and machine.scores is None
    if refusal.code == "unreadable_action" or aborted or not machine.dealt or seat >= machine.seats:
        return refusal
    return machine.game.explain(machine.state, seat, machine.action_from(given)) or refusal
