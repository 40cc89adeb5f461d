"""Makes a record of a game that someone else refereed."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from paipu import _limits
from paipu._arguments import by_seat, checked_number, checked_scores, checked_text, moment_of
from paipu._errors import IllegalAction, PaipuError
from paipu._numpy_values import plain
from paipu._words import printable, quoted
from paipu.core.loading import registry
from paipu.core.machine.machine import Machine
from paipu.core.machine.opening import opening, seat_everyone
from paipu.core.machine.recorded_moves import actor_of, false_claims, moves_meant
from paipu.core.model.events import Aborted, Action, Ended, Refused, Reported
from paipu.core.model.game import Game
from paipu.core.model.settings import document_text
from paipu.core.record import Record

_ACTIONS = (Action, str)


def transcribe(
    game: str | Game,
    setup: Any,
    actions: Iterable[Any],
    *,
    players: Sequence[str] | None = None,
    options: Sequence[Any] | Mapping[int, Any] | None = None,
    rules: Any = None,
    meta: Mapping[str, Any] | None = None,
    started: float | datetime | None = None,
    scores: Sequence[int] | None = None,
    facts: Mapping[str, Any] | None = None,
    aborted: str | tuple[str, int | None] | None = None,
) -> Record:
    """Someone else's game, as a record with no seed.

    An action is a pair of seat and action (or its text); without the seat, it is taken for whoever
    is to act. The first that the rules refuse is kept, and ends the game. `scores` and `facts` are
    what the source claims, for audit to compare. `aborted` is why the game stopped early, alone or
    with the seat at fault.
    """
    found = registry.game(game)
    at = None if started is None else moment_of(started)
    machine = Machine(found, opening(found, None, "transcribed", rules, setup, meta, at))
    seat_everyone(machine, players, options)
    if isinstance(actions, (str, bytes)) or not isinstance(actions, Iterable):
        raise PaipuError(f"actions must be a list, not {quoted(actions)}")
    machine.unwatched = True
    for number, given in enumerate(actions, 1):
        if not _follow(machine, number, given):
            break
    else:
        if aborted is None:
            for seat, action in moves_meant(machine, None, None):
                machine.act(actor_of(machine, seat), action, None)
    if aborted is not None and not machine.ended:
        with_seat = isinstance(aborted, (tuple, list)) and len(aborted) == 2
        reason, who = (aborted[0], aborted[1]) if with_seat else (aborted, None)
        who = None if who is None else checked_number(who, "a seat", 0, machine.seats - 1)
        machine.abort(Aborted(checked_text(reason, "aborted", _limits.REASON_CHARS), who), None)
    if scores is not None or facts is not None:
        machine.events.append(_reported(machine, scores, facts))
    machine.close()
    record = Record(found, tuple(machine.events), machine.stored())
    record._is_proven = _is_proven(machine)
    return record


def _is_proven(machine: Machine) -> bool:
    """Whether the game was played to its end as recorded, so that a referee would find nothing."""
    last = machine.events[-2]
    if type(last) is Reported:
        return type(machine.events[-3]) is Ended and not false_claims(machine, last)
    return type(last) is Ended


def _follow(machine: Machine, number: int, given: Any) -> bool:
    """Takes one action; false if it was refused."""
    is_plain = type(given) is tuple and len(given) == 2 and type(given[0]) is int
    if is_plain and 0 <= given[0] < machine.seats:
        seat, action = given
    else:
        seat, action = _seat_and_action(machine, number, plain(given))
    if not isinstance(action, _ACTIONS):
        raise PaipuError(f"action {number} must be text or an action, not {quoted(action)}")
    for who, meant in moves_meant(machine, seat, action):
        if not _take(machine, number, actor_of(machine, who), meant):
            return False
    return True


def _seat_and_action(machine: Machine, number: int, given: Any) -> tuple[int | None, Any]:
    if isinstance(given, _ACTIONS):
        return None, given
    if not isinstance(given, (tuple, list)) or len(given) != 2:
        raise PaipuError(f"action {number} must be a pair of seat and action, not {quoted(given)}")
    return checked_number(given[0], f"the seat of action {number}", 0, machine.seats - 1), given[1]


def _take(machine: Machine, number: int, seat: int, action: Any) -> bool:
    try:
        machine.act(seat, machine.action_from(action), None)
    except IllegalAction:
        text = action if isinstance(action, str) else machine.game.notation(action)
        if len(text) > _limits.ACTION_CHARS:
            raise
        machine.events.append(Refused(seat, printable(text)[: _limits.ACTION_CHARS]))
        if not machine.ended:
            machine.abort(Aborted(f"action {machine.actions + 1} was refused", seat), None)
        return False
    except PaipuError as error:
        raise PaipuError(f"action {number}: {error}") from None
    return True


def _reported(machine: Machine, scores: Any, facts: Any) -> Reported:
    if scores is not None:
        scores = checked_scores(by_seat(scores, machine.seats, "scores"))
    return Reported(
        scores, None if facts is None else document_text(facts, "facts", _limits.META_BYTES)
    )
