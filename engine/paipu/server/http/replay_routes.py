"""The replay viewer's routes on a server: for a finished table, and for an uploaded log."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu._errors import PaipuError
from paipu._words import printable, say
from paipu.server.host.host import Host
from paipu.server.http.access import Access
from paipu.server.http.guards import Guards, address_of, number_in_query, received, token_of
from paipu.server.http.replay_replies import (
    answer,
    game_reply,
    in_both_languages,
    language_of,
    refused,
)
from paipu.server.http.replay_uploads import Upload, check_size
from paipu.server.limits import Rate
from paipu.server.refusals import Refusal

_UPLOAD_SECONDS = 60
_REQUESTS_PER_REPLAY = 25  # so 2 a second, unless the operator allows more requests
_AUDIT_SECONDS = 30  # many times what an honest upload takes, and less than a proxy waits
_AUDIT_REST = 1.0  # which leaves the tables half of the time


def replay_routes(host: Host, guards: Guards, access: Access) -> list[Route]:
    rate = Rate(host.limits.requests_per_second / _REQUESTS_PER_REPLAY, "replays")
    # Either is far more work than a move, so the tables never compete with more than one of each.
    one_replay, one_audit = asyncio.Lock(), asyncio.Lock()

    async def respond(request: Request) -> Response:
        guards.admit(request, None)
        rate.spend(address_of(request))
        lang, number = language_of(request), number_in_query(request, "game", 1, 2**31) or 1
        if table := request.path_params.get("table"):
            await access.check("log", request, token_of(request))
            name, log = table, await host.log(table)
        else:
            name = printable(
                request.query_params.get("name", say(lang, "the file", "该文件"))[:100]
            )
            log = await received(request, "the log", _UPLOAD_SECONDS, check_size)
        # The audit shares the upload's path, since that alone has a proxy's leave to be so large.
        if not table and "audit" in request.query_params:
            async with one_audit:
                if await request.is_disconnected():
                    raise Refusal("too_slow", "nobody is waiting for this audit")
                return await answer(request, lambda: _audit(log, name))
        async with one_replay:
            return await answer(request, lambda: _game(log, name, number, lang))

    async def replay(request: Request) -> Response:
        try:
            return await respond(request)
        except PaipuError as error:
            refusal = in_both_languages(error)
            return refused(refusal, guards.error(refusal, request, language_of(request)))

    return [
        Route("/api/tables/{table}/replay", replay, name="replay"),
        Route("/api/replay", replay, methods=["POST"], name="replay_upload"),
    ]


def _game(log: bytes, name: str, number: int, lang: str) -> dict[str, Any]:
    entry, games = Upload(log, name).game(number)
    return game_reply(entry, name, number, games, lang)


def _audit(log: bytes, name: str) -> dict[str, Any]:
    """The page keeps this for as long as it has the file, so it is in both languages."""
    audit = Upload(log, name).audit()
    audit.run(_AUDIT_REST, _AUDIT_SECONDS)
    return {"summary": audit.summary(), "rows": audit.rows()}
