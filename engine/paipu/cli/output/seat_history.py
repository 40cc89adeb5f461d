"""A game's moves and findings as one seat may be told them, with no trace of a hidden move."""

from collections.abc import Sequence

from msgspec.structs import replace

from paipu.auditor.game.findings import CODES, Finding
from paipu.auditor.playback import Move, Playback
from paipu.core.model.events import Event, Marked
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by


def naming_event(events: Sequence[Event]) -> Event:
    """Of one move's events, the one that says what the action was."""
    return next(event for event in events if not isinstance(event, Marked))


def events_seen(game: Game, move: Move, seat: int | None) -> list[Event]:
    """With no seat, every event as it is stored."""
    return move.events if seat is None else seen_by(game, move.events, seat)


def known_to(playback: Playback, seat: int | None) -> Playback:
    """The game as `seat` knows it, but with events still to be redacted. `None`: no deal yet."""
    game, moves = playback.game, playback.moves
    if game is None or seat is None:
        return replace(playback, findings=[_vague(finding, 0) for finding in playback.findings])
    events = [event for move in moves for event in move.events]
    findings = [
        _vague(finding, len(seen_by(game, events[: finding.event], seat)))
        for finding in playback.findings
    ]
    return replace(playback, moves=_folded(game, moves, seat), findings=findings)


def _folded(game: Game, moves: Sequence[Move], seat: int) -> tuple[Move, ...]:
    """What follows a hidden move joins the move before, just as if nobody had been asked."""
    known = [moves[0]]
    for move in moves[1:]:
        if move.seat == seat or game.redact(naming_event(move.events), seat) is not None:
            known.append(move)
        else:
            known[-1] = replace(known[-1], events=known[-1].events + move.events, state=move.state)
    return tuple(known)


def _vague(finding: Finding, event: int) -> Finding:
    """Rewords a finding for one seat: the original may name hidden cards or count hidden moves."""
    message = CODES.get(finding.code, finding.code)
    return replace(finding, event=event, message=message, action=None, place=None)
