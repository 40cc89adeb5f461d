"""Follows a record that a person or another program wrote, which says less than a log does."""

from typing import Any

from paipu._errors import IllegalAction
from paipu._words import printable, quoted
from paipu.core.machine.machine import Machine
from paipu.core.model.events import Reported
from paipu.core.model.json_data import to_data
from paipu.core.model.settings import read_document


def moves_meant(machine: Machine, seat: int | None, given: Any) -> list[tuple[int | None, Any]]:
    """The seats and actions that `given` stands for. `given` is `None` at the end of the record.

    Where a seat is `None`, ask `actor_of` for it once the moves before it are taken.
    """
    try:
        action = None if given is None else machine.action_from(given)
        moves = machine.game.spelled_out(machine.state, seat, action)
    except IllegalAction:
        return [(seat, given)]  # taking it will refuse it
    if action is given and type(moves) is list:
        return moves
    return [(who, given if meant is action else meant) for who, meant in moves]


def actor_of(machine: Machine, seat: int | None) -> int:
    """A move without a seat is for whoever is to act."""
    return next(iter(machine.to_act), 0) if seat is None else seat


def explained(refusal: IllegalAction, machine: Machine, seat: int, given: Any) -> IllegalAction:
    """The refusal of a record's action, as fully as the game can give it."""
    aborted = machine.ended and machine.scores is None
    if refusal.code == "unreadable_action" or aborted or not machine.dealt or seat >= machine.seats:
        return refusal
    return machine.game.explain(machine.state, seat, machine.action_from(given)) or refusal


def false_claims(machine: Machine, reported: Reported) -> list[str]:
    """Each thing that a record says of a finished game's result, and that the rules deny."""
    scores, problems = machine.scores or (), []
    if reported.scores is not None and reported.scores != scores:
        claim = f"the record claims scores {list(reported.scores)}"
        problems.append(f"{claim}, but the rules give {list(scores)}")
    ours = to_data(machine.game.facts(machine.state))
    for key, claimed in read_document(reported.facts or "{}", "facts").items():
        if claimed != ours.get(key):
            claim = f"the record claims {printable(key[:60])} {quoted(claimed)}"
            problems.append(f"{claim}, but the rules give {ours.get(key)!r}")
    return problems
