"""Plans for a game under way: reveals, moves, pauses, timeouts and the end."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import Any

from msgspec.structs import replace

from paipu._errors import IllegalAction
from paipu.core.model import abort_reasons
from paipu.core.model.events import CORE_TYPES, Ended, Event, Marked, Revealed
from paipu.core.model.refusals import out_of_turn
from paipu.core.storage.table_notes import ChatEntry, Note, Progress, Seating, now
from paipu.core.table import Step
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.table import deadlines
from paipu.server.table.stored_table import Plan, StoredTable


def reveal(stored: StoredTable, seat: int, nonce: str | bytes) -> Plan | None:
    if stored.progress.stage == "waiting":
        message = "nonces are revealed only once every seat is taken"
        raise Refusal("wrong_stage", message, "坐满之后才能公开随机数")
    if _has_revealed(stored, seat, nonce):
        return None
    step = stored.table.prepare_reveal(seat, nonce)
    if stored.table.to_reveal != (seat,):
        return Plan(Note(), step.frame, step)
    return _plan_for_step(stored, stored.progress, step)


def player_move(stored: StoredTable, token: str | None, action: Any, turn: int) -> Plan | None:
    """A person's move; `None` if it is one that has been made already."""
    seat = stored.seat_of(token)
    present = stored.progress.turns[seat]
    if turn == present:
        return move(stored, seat, action, "player")
    if _was_played(stored, seat, action, turn):
        return None
    message = f"that is for turn {turn}, but your turn is {present}; look at the table again"
    raise Refusal("stale_turn", message, "牌局已经变化，请按最新局面行动")


def bot_move(stored: StoredTable, seat: int, action: Any, turn: int) -> Plan | None:
    """`None` if the table moved on while the bot was thinking."""
    if seat not in stored.progress.acting or stored.progress.turns[seat] != turn:
        return None
    if stored.occupant(seat).played_by is None:  # its person has taken it back
        return None
    return move(stored, seat, action, "bot")


def move(stored: StoredTable, seat: int, action: Any, by: str) -> Plan:
    progress = stored.progress
    if progress.stage == "playing" and seat not in progress.acting:
        # The table's own refusal could leak: during a pause it is ahead of what seats may know.
        raise out_of_turn(seat)
    step = stored.table.prepare(seat, action, by)
    return _plan_for_step(stored, deadlines.after_decision(progress, seat, by == "timeout"), step)


def abort(stored: StoredTable, reason: str, seat: int | None = None) -> Plan | None:
    if stored.progress.stage == "over":
        return None
    progress = replace(stored.progress, stage="over", public_at=now(), acting=(), paused_at=None)
    if stored.table.over:  # it ended during a pause
        return Plan(note_for(stored.seating, progress, stored.events))
    step = stored.table.prepare_abort(reason, seat)
    return Plan(note_for(stored.seating, progress, step.events), step.frame, step)


def overdue(stored: StoredTable, limits: Limits, started: int, failed: int) -> Plan | None:
    """What a host does about a deadline that has passed, bots' moves aside.

    `started` is when the host started, and `failed` is when the store last failed this table.
    Nobody is blamed for a silence that either may have caused.
    """
    progress, seating, moment = stored.progress, stored.seating, now()
    due = deadlines.due(seating, progress, limits)
    if due is None or due > moment:
        return None

    def wait_again() -> Plan | None:
        """If the wait began before an outage, during which nobody could answer."""
        if progress.began >= (resumed := max(started, failed)):
            return None
        # The public clock too, except in a pause, which that clock times.
        public_at = resumed if progress.paused_at is None else progress.public_at
        return Plan(Note(replace(progress, began=resumed, public_at=public_at)))

    def give_up(reason: str, seat: int | None = None) -> Plan | None:
        return wait_again() or abort(stored, reason, seat)

    if progress.stage == "waiting":
        return give_up(abort_reasons.NEVER_FILLED)
    if progress.stage == "revealing":
        return give_up(abort_reasons.NO_NONCE)
    if progress.paused_at is not None and deadlines.pause_end(seating.settings, progress) <= moment:
        return _end_pause(stored, progress.paused_at)
    people = [
        seat for seat, occupant in enumerate(seating.occupants) if occupant and not occupant.bot
    ]
    late = [seat for seat in progress.acting if stored.occupant(seat).played_by is None]
    if not late or deadlines.seat_due(seating, progress, late[0], limits) > moment:
        return None
    if seating.settings.turn_seconds is None:
        return give_up(abort_reasons.NO_MOVE, late[0])
    if (again := wait_again()) is not None:
        return again
    if all(_has_stopped_answering(stored, seat, limits) for seat in people):
        return abort(stored, abort_reasons.NOBODY_ANSWERS)
    action = stored.game.default_action(stored.table.state, late[0])
    return move(stored, late[0], action, "timeout")


def _has_stopped_answering(stored: StoredTable, seat: int, limits: Limits) -> bool:
    missed = stored.progress.timeouts[seat]
    return missed >= limits.missed_turns and stored.occupant(seat).autoplay is None


def note_for(seating: Seating, progress: Progress, events: Sequence[Event]) -> Note:
    if progress.stage != "over":
        return Note(progress)
    return last_note(seating, progress, events[-2])  # the last is the closing digest


def last_note(seating: Seating, progress: Progress, ending: Event | None) -> Note:
    """It also adds up the totals, and tells the result."""
    if isinstance(ending, Ended):
        occupants = [
            occupant and replace(occupant, total=occupant.total + score)
            for occupant, score in zip(seating.occupants, ending.scores, strict=True)
        ]
        seating = replace(seating, occupants=tuple(occupants))
    return Note(progress, seating, (ChatEntry(progress.public_at, "result"),))


def _plan_for_step(stored: StoredTable, progress: Progress, step: Step) -> Plan:
    seating, known = stored.seating, len(stored.events)
    progress = deadlines.after_events(
        stored.game, seating.settings, progress, step.events, known, step.to_act, now()
    )
    return Plan(note_for(seating, progress, step.events), step.frame, step)


def _end_pause(stored: StoredTable, paused_at: int) -> Plan:
    seating, events = stored.seating, stored.events
    progress = replace(stored.progress, paused_at=None)
    progress = deadlines.after_events(
        stored.game,
        seating.settings,
        progress,
        events[paused_at:],
        paused_at,
        stored.table.to_act,
        now(),
    )
    return Plan(note_for(seating, progress, events))


def _has_revealed(stored: StoredTable, seat: int, nonce: str | bytes) -> bool:
    for event in stored.events:
        if isinstance(event, Revealed) and event.seat == seat:
            if isinstance(nonce, str):
                with suppress(ValueError):
                    if bytes.fromhex(nonce) == event.nonce:
                        return True
            return nonce in (event.nonce, event.nonce.decode(errors="replace"))
    return False


def _was_played(stored: StoredTable, seat: int, action: Any, turn: int) -> bool:
    """Whether the seat's person, not a timer, took this action as decision number `turn`."""
    since = stored.progress.turns[seat] - 1 - turn
    if since < 0:
        return False
    by, taken = next(islice(_latest_decisions(stored, seat), since, None), (None, None))
    if by != "player":
        return False
    with suppress(IllegalAction):
        if str(stored.game.parse(action) if isinstance(action, str) else action) == str(taken):
            return True
        return _is_spelling_of(stored, seat, action, turn, taken)
    return False


def _latest_decisions(stored: StoredTable, seat: int) -> Iterator[tuple[str, Any]]:
    """Who made each of a seat's decisions, and its action, from the last to the first."""
    for event, mark in pairwise(reversed(stored.events)):
        if isinstance(mark, Marked) and type(event) not in CORE_TYPES:
            named = stored.game.action_of((event,))
            if named is not None and named[0] == seat:
                yield mark.by, named[1]


def _is_spelling_of(stored: StoredTable, seat: int, action: Any, turn: int, taken: Any) -> bool:
    """Whether `action` was a short way to say `taken`, as the rules read it at that turn."""
    record = stored.table.record()
    place = [n for n, (actor, _) in enumerate(record.actions) if actor == seat][turn]
    named = stored.game.action_of(record.fork(place).act(seat, action))
    return named is not None and str(named[1]) == str(taken)
