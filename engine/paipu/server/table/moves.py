"""Plans for a game under way: reveals, moves, pauses, timeouts and the end."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from paipu._errors import IllegalAction
from paipu.core.model.events import CORE_TYPES, Ended, Event, Marked, Revealed
from paipu.core.model.refusals import out_of_turn
from paipu.core.table import Step
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.stored_notes import Note, Pace, Remark, Seating, now
from paipu.server.table import deadlines
from paipu.server.table.stored_table import Plan, Position


def reveal(position: Position, seat: int, nonce: str | bytes) -> Plan | None:
    if position.pace.stage == "waiting":
        message = "nonces are revealed only once every seat is taken"
        raise Refusal("wrong_stage", message, "坐满之后才能公开随机数")
    if _has_revealed(position, seat, nonce):
        return None
    step = position.table.prepare_reveal(seat, nonce)
    if position.table.to_reveal != (seat,):
        return Plan(Note(), step.frame, step)
    return _stepped(position, position.pace, step)


def answer(position: Position, seat: int, action: Any, turn: int) -> Plan | None:
    """A person's move; `None` if it is one that has been made already."""
    present = position.pace.turns[seat]
    if turn == present:
        return move(position, seat, action, "player")
    if _has_played(position, seat, action, turn):
        return None
    message = f"that is for turn {turn}, but your turn is {present}; look at the table again"
    raise Refusal("stale_turn", message, "牌局已经变化，请按最新局面行动")


def bot_move(position: Position, seat: int, action: Any, turn: int) -> Plan | None:
    """`None` if the table moved on while the bot was thinking."""
    if seat not in position.pace.acting or position.pace.turns[seat] != turn:
        return None
    return move(position, seat, action, "bot")


def move(position: Position, seat: int, action: Any, by: str) -> Plan:
    pace = position.pace
    if pace.stage == "playing" and seat not in pace.acting:
        # Said here and not by the table, which during a pause is ahead of what anyone may know.
        raise out_of_turn(seat)
    step = position.table.prepare(seat, action, by)
    return _stepped(position, deadlines.after_decision(pace, seat, by == "timeout"), step)


def abort(position: Position, reason: str, seat: int | None = None) -> Plan | None:
    if position.pace.stage == "over":
        return None
    pace = replace(position.pace, stage="over", shown=now(), acting=(), curtain=None)
    if position.table.over:  # it ended during a pause
        return Plan(note_for(position.seating, pace, position.events))
    step = position.table.prepare_abort(reason, seat)
    return Plan(note_for(position.seating, pace, step.events), step.frame, step)


def overdue(position: Position, limits: Limits, started: int, failed: int) -> Plan | None:
    """What a host does about a deadline that has passed, bots' moves aside.

    It `started` at one time, and its store last `failed` this table at the other.
    """
    pace, seating, moment = position.pace, position.seating, now()
    due = deadlines.due(seating, pace, limits)
    if due is None or due > moment:
        return None

    def give_up(reason: str, seat: int | None = None) -> Plan | None:
        if pace.began < max(started, failed):  # nobody could have answered meanwhile
            return Plan(Note(replace(pace, began=max(started, failed))))
        return abort(position, reason, seat)

    if pace.stage == "waiting":
        return give_up("the seats were never filled")
    if pace.stage == "revealing":
        return give_up("a nonce was not revealed in time")
    if pace.curtain is not None and deadlines.pause_end(seating.settings, pace) <= moment:
        return _end_pause(position, pace.curtain)
    people = [seat for seat, sitter in enumerate(seating.sitters) if sitter and not sitter.bot]
    late = [seat for seat in pace.acting if seat in people]
    if not late or deadlines.seat_due(seating, pace, late[0], limits) > moment:
        return None
    if seating.settings.turn_seconds is None:
        return give_up("no move was made for too long", late[0])
    if pace.began < failed:
        return Plan(Note(replace(pace, began=failed)))
    if all(pace.misses[seat] >= limits.missed_turns for seat in people):
        return abort(position, "everyone has stopped answering")
    action = position.game.default_action(position.table.state, late[0])
    return move(position, late[0], action, "timeout")


def note_for(seating: Seating, pace: Pace, events: Sequence[Event]) -> Note:
    """The note of a new pace. If that is the end, it also adds up totals and announces it."""
    if pace.stage != "over":
        return Note(pace)
    ending = events[-2]  # the last is the closing digest
    if isinstance(ending, Ended):
        sitters = [
            sitter and replace(sitter, total=sitter.total + score)
            for sitter, score in zip(seating.sitters, ending.scores, strict=True)
        ]
        seating = replace(seating, sitters=tuple(sitters))
    return Note(pace, seating, (Remark(pace.shown, "result"),))


def _stepped(position: Position, pace: Pace, step: Step) -> Plan:
    seating, known = position.seating, len(position.events)
    pace = deadlines.after_events(
        position.game, seating.settings, pace, step.events, known, step.to_act, now()
    )
    return Plan(note_for(seating, pace, step.events), step.frame, step)


def _end_pause(position: Position, curtain: int) -> Plan:
    seating, events = position.seating, position.events
    pace = replace(position.pace, curtain=None)
    pace = deadlines.after_events(
        position.game,
        seating.settings,
        pace,
        events[curtain:],
        curtain,
        position.table.to_act,
        now(),
    )
    return Plan(note_for(seating, pace, events))


def _has_revealed(position: Position, seat: int, nonce: str | bytes) -> bool:
    for event in position.events:
        if isinstance(event, Revealed) and event.seat == seat:
            if isinstance(nonce, str):
                with suppress(ValueError):
                    if bytes.fromhex(nonce) == event.nonce:
                        return True
            return nonce in (event.nonce, event.nonce.decode(errors="replace"))
    return False


def _has_played(position: Position, seat: int, action: Any, turn: int) -> bool:
    """Whether the seat's person, not a timer, took this action as decision number `turn`."""
    game, by = position.game, "player"
    taken = []
    for event in position.events:
        if isinstance(event, Marked):
            by = event.by
        elif type(event) not in CORE_TYPES:
            named = game.action_of((event,))
            if named is not None and named[0] == seat:
                taken.append((by, named[1]))
    if not 0 <= turn < len(taken) or taken[turn][0] != "player":
        return False
    with suppress(IllegalAction):
        if str(game.parse(action) if isinstance(action, str) else action) == str(taken[turn][1]):
            return True
        return _means(position, seat, action, turn, taken[turn][1])
    return False


def _means(position: Position, seat: int, action: Any, turn: int, taken: Any) -> bool:
    """Whether a looser spelling, which the rules complete, came to `taken` at that decision."""
    record = position.table.record()
    place = [n for n, (actor, _) in enumerate(record.actions) if actor == seat][turn]
    named = position.game.action_of(record.fork(place).act(seat, action))
    return named is not None and str(named[1]) == str(taken)
