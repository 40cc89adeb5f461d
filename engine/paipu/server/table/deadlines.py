"""Deadlines and pauses: who may act, by when, and how much of the log may be shown meanwhile."""

from collections.abc import Sequence

from msgspec.structs import replace

from paipu.core.model.events import CORE_TYPES, Event, Marked
from paipu.core.model.game import Game
from paipu.server.limits import Limits
from paipu.server.stored_notes import Pace, Seating, Stage, TableSettings


def after_events(
    game: Game,
    settings: TableSettings,
    pace: Pace,
    events: Sequence[Event],
    known: int,
    to_act: tuple[int, ...],
    now: int,
) -> Pace:
    """The pace once `events` have followed the `known` before them, and left `to_act`."""
    if pace.curtain is not None:
        return replace(pace, acting=() if _any_public(game, events) else to_act)
    public = claiming = False
    for place, event in enumerate(events, 1):
        if _is_public(game, event):
            public = True
            claiming = type(event) not in CORE_TYPES and game.invites_claims(event)
            if claiming and settings.pause_seconds:
                acting = () if _any_public(game, events[place:]) else to_act
                return Pace(
                    "playing", now, now, pace.turns, pace.misses, acting, True, known + place
                )
        elif type(event) is not Marked:
            claiming = True  # such as a secret question of who may claim
    if not public:
        # One answer to an open claim restarts no clock.
        still_waiting = set(to_act) <= set(pace.acting)
        return replace(pace, acting=to_act, began=pace.began if still_waiting else now)
    stage: Stage = "playing" if to_act else "over"
    return Pace(stage, now, now, pace.turns, pace.misses, to_act, claiming)


def after_decision(pace: Pace, seat: int, timed_out: bool) -> Pace:
    turns, misses = list(pace.turns), list(pace.misses)
    turns[seat] += 1
    misses[seat] = misses[seat] + 1 if timed_out else 0
    acting = tuple([other for other in pace.acting if other != seat])
    return replace(pace, turns=tuple(turns), misses=tuple(misses), acting=acting)


def pause_end(settings: TableSettings, pace: Pace) -> int:
    return _later(pace.shown, settings.pause_seconds)


def seat_due(seating: Seating, pace: Pace, seat: int, limits: Limits) -> int:
    """When a seat that may act is moved for, or given up on."""
    settings, sitter = seating.settings, seating.sitters[seat]
    if sitter is not None and sitter.bot is not None:
        # A bot that lingered over a claim would show that it had one.
        return pace.began if pace.claiming else _later(pace.began, settings.bot_seconds)
    return _later(pace.began, settings.turn_seconds or limits.idle_seconds)


def due(seating: Seating, pace: Pace, limits: Limits) -> int | None:
    """When the host must next do something at this table, unless a person does first."""
    if pace.stage == "playing":
        times = [seat_due(seating, pace, seat, limits) for seat in pace.acting]
        if pace.curtain is not None:
            times.append(pause_end(seating.settings, pace))
        return min(times)
    if pace.stage == "over":
        return None
    waiting = pace.stage == "waiting"
    return _later(pace.began, limits.idle_seconds if waiting else limits.reveal_seconds)


def lease_end(start: int, limits: Limits) -> int:
    """Rounded down a little, so that quick moves leave the store's index of deadlines alone."""
    end = _later(start, limits.lease_seconds)
    return end - end % ((end - start) // 3 + 1)


def deadline(settings: TableSettings, pace: Pace, seat: int | None, limits: Limits) -> int | None:
    """The deadline to show. For all but those to act, it follows from public events alone."""
    if pace.stage == "revealing":
        return _later(pace.began, limits.reveal_seconds)
    if pace.stage != "playing" or settings.turn_seconds is None:
        return None
    return _later(pace.began if seat in pace.acting else pace.shown, settings.turn_seconds)


def _later(moment: int, seconds: float) -> int:
    return moment + round(seconds * 1000)


def _is_public(game: Game, event: Event) -> bool:
    kind = type(event)
    return kind is not Marked if kind in CORE_TYPES else game.redact(event, None) is not None


def _any_public(game: Game, events: Sequence[Event]) -> bool:
    return any(_is_public(game, event) for event in events)
