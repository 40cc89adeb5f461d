"""One game of a log as the browser's replay viewer takes it: every seat's view after every move."""

import io
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from rich.console import Console

from paipu._errors import LogError
from paipu._words import printable, say
from paipu.auditor.game.findings import Finding
from paipu.auditor.game.refused_moves import RefusedMove
from paipu.auditor.playback import Move, Playback, play_back
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Ended, Event, Marked, Sat
from paipu.core.model.game import Game
from paipu.core.model.json_data import to_data
from paipu.core.model.redaction import seen_by
from paipu.core.storage.stored_games import StoredGame
from paipu.server.http.boards import has_table
from paipu.server.http.replay_changes import changes
from paipu.server.http.replay_words import (
    FINDING_WORDS,
    name_words,
    not_installed_words,
    reason_words,
    unread_record_words,
    unshown_words,
)
from paipu.server.push.updates import terminal_of
from paipu.server.refusals import Refusal

MOST_MOVES = 5_000
_MOST_CHARS = 60  # of a record's text that is no action


def replay_of(entry: StoredGame, file: str, number: int, lang: str) -> dict[str, Any]:
    """`Refusal` if the game cannot be shown."""
    if words := unread_record_words(entry):
        raise Refusal("invalid", *words)
    try:
        playback = play_back(entry, file, number)
    except LogError:
        raise Refusal("invalid", *not_installed_words(entry)) from None
    game, moves, refused = playback.game, playback.moves, playback.refused
    if game is None or not moves:
        raise Refusal("invalid", *unshown_words(playback.findings))
    if len(moves) > MOST_MOVES:
        raise Refusal(
            "invalid",
            f"the browser replays at most {MOST_MOVES:,} moves; use paipu replay FILE",
            f"浏览器最多复盘 {MOST_MOVES:,} 步；请用 paipu replay FILE",
        )
    names = [say(lang, *name_words(name, seat)) for seat, name in enumerate(playback.players)]
    findings = [
        {
            "code": each.code,
            "message": say(lang, *FINDING_WORDS[each.code]),
            "refused": _refused(game, refused, names, lang)
            if refused and (each.event, each.code) == (refused.event, refused.error.code)
            else None,
            **_place_of(each, moves),
        }
        for each in _one_of_each(playback.findings)
    ]
    return {
        "id": playback.id,
        "game": game.name,
        "version": game.version,
        "titles": dict(game.titles),
        "players": names,
        "scores": next((e.scores for e in moves[-1].events if isinstance(e, Ended)), None),
        "moves": _moves(game, playback, names, lang),
        "findings": findings,
        "deal": playback.grade,
    }


def _one_of_each(findings: Sequence[Finding]) -> list[Finding]:
    """The first with each code, since the later ones would be worded the same."""
    firsts: dict[str, Finding] = {}
    for finding in findings:
        firsts.setdefault(finding.code, finding)
    return list(firsts.values())


def _place_of(finding: Finding, moves: Sequence[Move]) -> dict[str, Any]:
    """Where a record's claim is untrue, play goes on. Any other finding follows the last move."""
    ends = list(accumulate(len(move.events) for move in moves))
    if finding.code not in ("wrong_deal", "wrong_scores") or finding.event >= ends[-1]:
        return {}
    # Only the finding's own words give the hand and the amounts, so every reader gets them.
    return {"move": bisect_right(ends, finding.event), "detail": finding.message}


def _refused(game: Game, move: RefusedMove, names: Sequence[str], lang: str) -> dict[str, Any]:
    """`label` is in the game's notation. Without one, `text` is what the record has instead."""
    label = None
    if move.action is not None:
        # A game's code need not foresee a forged action, such as one with a tile that is no tile.
        with suppress(Exception):
            label = printable(terminal_of(game).label(move.action, lang))
    return {
        "seat": move.seat,
        "label": label,
        "text": printable(move.text[:_MOST_CHARS]),
        "reason": printable(say(lang, *reason_words(move, names))),
    }


def _moves(game: Game, playback: Playback, names: Sequence[str], lang: str) -> list[dict[str, Any]]:
    told = []
    seats = range(len(names))
    before: list[Any] = [None for _ in seats]
    for move in playback.moves:
        views = [game.view(move.state, seat) for seat in seats]
        seen = [*(seen_by(game, move.events, seat) for seat in seats), move.events]
        told.append(
            {
                "changes": [changes(old, new) for old, new in zip(before, views, strict=True)],
                "events": to_data(seen),
                "lines": [_lines(game, events, names, lang, move.seat) for events in seen],
                "texts": _texts(game, move, names, lang),
            }
        )
        before = views
    return told


def _lines(
    game: Game, events: Sequence[Event], names: Sequence[str], lang: str, mover: int | None
) -> list[str]:
    """One for each event, as a board's narrator needs; empty where there is nothing to tell."""
    return [
        describe(game, event, lang, names, mover) if _is_told(event) else "" for event in events
    ]


def _is_told(event: Event) -> bool:
    return not isinstance(event, Sat) and not (isinstance(event, Marked) and event.by != "timeout")


def _texts(game: Game, move: Move, names: Sequence[str], lang: str) -> list[str] | None:
    """Each seat's table as plain text, for a game that the browser cannot draw."""
    if has_table(game):
        return None
    texts = []
    for seat in range(len(names)):
        page = io.StringIO()
        picture = terminal_of(game).table(game.view(move.state, seat), names, lang)
        Console(file=page, width=60, color_system=None, markup=False, emoji=False).print(picture)
        texts.append(page.getvalue().rstrip())
    return texts
