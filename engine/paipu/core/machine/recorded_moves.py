"""Follows a record that a person or another program wrote, which says less than a log does."""

from collections.abc import Iterator
from typing import Any

from paipu._errors import IllegalAction
from paipu.core.machine.machine import Match


def moves_meant(match: Match, seat: int | None, given: Any) -> Iterator[tuple[int, Any]]:
    """The seats and actions that `given` stands for; each is to be taken before the next.

    Without a `seat` it is for whoever is to act. `given` is `None` at the end of the record.
    """
    action = None
    try:
        if given is not None:
            action = match.action_from(given)
        moves = match.game.spelled_out(match.state, seat, action)
    except IllegalAction:
        action, moves = given, [(seat, given)]  # taking it will refuse it
    for who, meant in moves:
        actor = next(iter(match.to_act), 0) if who is None else who
        yield actor, given if meant is action else meant


def explained(refusal: IllegalAction, match: Match, seat: int, given: Any) -> IllegalAction:
    """The refusal of a record's action, as fully as the game can give it."""
    aborted = match.ended and match.scores is None
    if refusal.code == "unreadable_action" or aborted or not match.dealt or seat >= match.seats:
        return refusal
    return match.game.explain(match.state, seat, match.action_from(given)) or refusal
