"""Deadlines and pauses: who may act, by when, and how much of the log may be shown meanwhile."""

from collections.abc import Sequence

from msgspec.structs import replace

from paipu.core.model.events import CORE_TYPES, Event, Marked
from paipu.core.model.game import Game
from paipu.core.storage.table_notes import Progress, Seating, Stage, TableSettings
from paipu.server.limits import Limits


def after_events(
    game: Game,
    settings: TableSettings,
    progress: Progress,
    events: Sequence[Event],
    known: int,
    to_act: tuple[int, ...],
    now: int,
) -> Progress:
    """The progress after new `events`, which follow `known` older ones and leave `to_act`."""
    if progress.paused_at is not None:
        return replace(progress, acting=() if _any_public(game, events) else to_act)
    public = claiming = False
    for place, event in enumerate(events, 1):
        if _is_public(game, event):
            public = True
            claiming = type(event) not in CORE_TYPES and game.invites_claims(event)
            if claiming and settings.pause_seconds:
                acting = () if _any_public(game, events[place:]) else to_act
                return Progress(
                    "playing",
                    now,
                    now,
                    progress.turns,
                    progress.timeouts,
                    acting,
                    True,
                    known + place,
                )
        elif type(event) is not Marked:
            claiming = True  # such as a secret question of who may claim
    if not public:
        # One answer to an open claim restarts no clock.
        still_waiting = set(to_act) <= set(progress.acting)
        return replace(progress, acting=to_act, began=progress.began if still_waiting else now)
    stage: Stage = "playing" if to_act else "over"
    return Progress(stage, now, now, progress.turns, progress.timeouts, to_act, claiming)


def after_decision(progress: Progress, seat: int, timed_out: bool) -> Progress:
    turns, timeouts = list(progress.turns), list(progress.timeouts)
    turns[seat] += 1
    timeouts[seat] = timeouts[seat] + 1 if timed_out else 0
    acting = tuple([other for other in progress.acting if other != seat])
    return replace(progress, turns=tuple(turns), timeouts=tuple(timeouts), acting=acting)


def pause_end(settings: TableSettings, progress: Progress) -> int:
    return _later(progress.public_at, settings.pause_seconds)


def seat_due(seating: Seating, progress: Progress, seat: int, limits: Limits) -> int:
    """When the host moves for this seat or, at a table with no timer, aborts the game."""
    settings, occupant = seating.settings, seating.occupants[seat]
    if occupant is not None and occupant.played_by is not None:
        # Bots answer a claim at once, since a delay would show that they could claim.
        return progress.began if progress.claiming else _later(progress.began, settings.bot_seconds)
    return _later(progress.began, settings.turn_seconds or limits.idle_seconds)


def due(seating: Seating, progress: Progress, limits: Limits) -> int | None:
    """When the host must next do something at this table, unless a person does first."""
    if progress.stage == "playing":
        times = [seat_due(seating, progress, seat, limits) for seat in progress.acting]
        if progress.paused_at is not None:
            times.append(pause_end(seating.settings, progress))
        return min(times)
    if progress.stage == "over":
        return None
    if progress.stage == "revealing":
        asked = min(seating.settings.reveal_seconds or 0, limits.idle_seconds)
        return _later(progress.began, max(asked, limits.reveal_seconds))
    if not seating.continues_series:
        return _later(progress.began, limits.idle_seconds)
    if all(occupant and occupant.ready for occupant in seating.occupants):
        return progress.began
    return _later(progress.began, limits.between_games_seconds)


def lease_end(start: int, limits: Limits) -> int:
    """Rounded down a little, so that quick moves leave the store's index of deadlines alone."""
    end = _later(start, limits.lease_seconds)
    return end - end % ((end - start) // 3 + 1)


def deadline(seating: Seating, progress: Progress, seat: int | None, limits: Limits) -> int | None:
    """The deadline to show. For a seat that is not to act, it depends only on public events."""
    stage, seconds = progress.stage, seating.settings.turn_seconds
    if stage != "playing":
        shown = stage == "revealing" or seating.continues_series
        return due(seating, progress, limits) if shown else None
    if seconds is None:
        return None
    return _later(progress.began if seat in progress.acting else progress.public_at, seconds)


def _later(moment: int, seconds: float) -> int:
    return moment + round(seconds * 1000)


def _is_public(game: Game, event: Event) -> bool:
    kind = type(event)
    return kind is not Marked if kind in CORE_TYPES else game.redact(event, None) is not None


def _any_public(game: Game, events: Sequence[Event]) -> bool:
    return any(_is_public(game, event) for event in events)
