"""The replay viewer alone, over a log or store of any size, for a browser on this machine."""

import threading
from collections.abc import Callable
from functools import cache
from pathlib import PurePath
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu._errors import LogError, PaipuError
from paipu._words import printable, say
from paipu.auditor.run.overview import Overview
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.sources import stored_games_in
from paipu.log.sources import source_name
from paipu.server.http.guards import number_in_query
from paipu.server.http.replay_audit import FileAudit
from paipu.server.http.replay_replies import (
    answer,
    game_reply,
    in_both_languages,
    language_of,
    refused,
    unread_rest,
)
from paipu.server.http.replies import Error
from paipu.server.http.responses import json_response
from paipu.server.http.static_files import page_routes

_AUDIT_REST = 0.1  # enough for the page's requests to be answered
_MOST_ROWS = 1_000


class _Viewer:
    def __init__(
        self, source: str, live: bool, encoding: str | None, found: dict[int, StoredGame]
    ) -> None:
        self.name = printable(PurePath(source_name(source)).name or source)
        self._reading, self._found = (source, live, encoding), found
        self._audit = FileAudit(Overview(source, live, encoding))
        self._start_audit = cache(
            threading.Thread(target=self._audit.run, args=[_AUDIT_REST], daemon=True).start
        )

    def game(self, request: Request) -> Callable[[], Any]:
        number = number_in_query(request, "game", 0, 2**31)
        return lambda: self._game(1 if number is None else number, language_of(request))

    def summary(self, request: Request) -> Callable[[], Any]:
        """The page asks once it has shown its first game, which so never waits for the audit."""
        self._start_audit()
        return self._audit.summary

    def rows(self, request: Request) -> Callable[[], Any]:
        start = number_in_query(request, "start", 0, 2**31) or 0
        count = number_in_query(request, "count", 1, _MOST_ROWS) or _MOST_ROWS
        return lambda: self._audit.rows(start, count, faulty="faulty" in request.query_params)

    def _game(self, number: int, lang: str) -> dict[str, Any]:
        """Reads no further than the game, and leaves it to the audit to count them all."""
        if number in self._found:
            return game_reply(self._found[number], self.name, number, None, lang)
        count = 0
        try:
            for count, entry in enumerate(stored_games_in(*self._reading), 1):
                if count == number:
                    return game_reply(entry, self.name, number, None, lang)
        except LogError as error:
            if not count:
                raise
            count += 1
            if count == number:
                return game_reply(unread_rest(error), self.name, number, count, lang)
        return game_reply(None, self.name, number, count, lang)


def viewer_app(
    source: str, live: bool, encoding: str | None, number: int, game: StoredGame
) -> Starlette:
    """`game` is the one to open first. Its `number` is 0 if a store's index found it uncounted."""
    viewer = _Viewer(source, live, encoding, {number: game})

    def route(path: str, prepare: Callable[[Request], Callable[[], Any]]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                return await answer(request, prepare(request))
            except PaipuError as error:
                refusal = in_both_languages(error)
                message = printable(refusal.reason(language_of(request)))
                return refused(refusal, Error(refusal.status, refusal.code, message))

        return Route(path, endpoint)

    async def elsewhere(request: Request) -> Response:
        message = say(
            language_of(request),
            f"This viewer shows only {viewer.name}, and has no tables or uploads",
            f"此复盘页面只显示 {viewer.name}，没有牌桌，也不能上传",
        )
        return json_response(Error(404, "viewer_only", message), 404)

    routes = [
        route("/api/replay", viewer.game),
        route("/api/replay/audit", viewer.summary),
        route("/api/replay/games", viewer.rows),
        Route("/api/{path:path}", elsewhere, methods=["GET", "POST"]),
        *page_routes(),
    ]
    # Without this, a web page could read the log by pointing a name of its own at this machine.
    local = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[local])
