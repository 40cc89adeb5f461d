"""One game of a log as the browser's replay viewer takes it: every seat's view after every move."""

import io
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from rich.console import Console

from paipu.auditor.playback import Move, Playback, play_back
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Ended, Event, Marked, Sat
from paipu.core.model.game import Game
from paipu.core.model.json_data import to_data
from paipu.core.model.redaction import seen_by
from paipu.core.storage.stored_games import StoredGame
from paipu.server.http.boards import has_table
from paipu.server.push.updates import terminal_of
from paipu.server.refusals import Refusal

MOST_MOVES = 2_000


def replay_of(entry: StoredGame, file: str, number: int, games: int, lang: str) -> dict[str, Any]:
    playback = play_back(entry, file, number)
    game, moves = playback.game, playback.moves
    if game is None or not moves:
        why = playback.findings[0].message if playback.findings else ""
        raise Refusal(
            "invalid",
            f"game {number} of {file} has nothing to replay: {why or 'no cards were dealt'}",
            f"{file} 的第 {number} 局无法复盘：{why or '尚未发牌'}",
        )
    if len(moves) > MOST_MOVES:
        raise Refusal(
            "invalid",
            f"the browser replays at most {MOST_MOVES:,} moves; use paipu replay FILE",
            f"浏览器最多复盘 {MOST_MOVES:,} 步；请用 paipu replay FILE",
        )
    ends = list(accumulate(len(move.events) for move in moves))[:-1]
    findings = [
        {"code": each.code, "message": each.message, "move": bisect_right(ends, each.event)}
        for each in playback.findings
    ]
    return {
        "id": playback.id,
        "game": game.name,
        "version": game.version,
        "titles": dict(game.titles),
        "players": playback.players,
        "number": number,
        "games": games,
        "scores": next((e.scores for e in moves[-1].events if isinstance(e, Ended)), None),
        "moves": _moves(game, playback, lang),
        "findings": findings,
    }


def _moves(game: Game, playback: Playback, lang: str) -> list[dict[str, Any]]:
    names, told = playback.players, []
    seats = range(len(names))
    before: list[dict[str, Any]] = [{} for _ in seats]
    for move in playback.moves:
        views = [to_data(game.view(move.state, seat)) for seat in seats]
        views = [view if isinstance(view, dict) else {"view": view} for view in views]
        seen = [*(seen_by(game, move.events, seat) for seat in seats), move.events]
        told.append(
            {
                "changes": [_changes(old, new) for old, new in zip(before, views, strict=True)],
                "events": to_data(seen),
                "lines": [_lines(game, events, names, lang) for events in seen],
                "texts": _texts(game, move, names, lang),
            }
        )
        before = views
    return told


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def _lines(game: Game, events: Sequence[Event], names: Sequence[str], lang: str) -> list[str]:
    worth_telling = [
        event
        for event in events
        if not isinstance(event, Sat) and not (isinstance(event, Marked) and event.by != "timeout")
    ]
    return [words for event in worth_telling if (words := describe(game, event, lang, names))]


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
