"""The replay viewer's routes: for a finished table, an uploaded log, and a log on this machine."""

import asyncio
import gzip
from collections.abc import Callable, Iterator

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu._errors import LogError, PaipuError
from paipu._words import printable
from paipu.core.storage.stored_games import StoredGame, gather
from paipu.log.frames import MAGIC
from paipu.log.scanner import Scanner
from paipu.log.sources import chunks_of
from paipu.server.host.host import Host
from paipu.server.http.access import Access
from paipu.server.http.guards import (
    Guards,
    address_of,
    language,
    number_in_query,
    received,
    token_of,
)
from paipu.server.http.replay_data import replay_of
from paipu.server.http.replies import Error
from paipu.server.http.responses import REPLY_HEADERS, json_response
from paipu.server.http.static_files import page_routes
from paipu.server.limits import Rate
from paipu.server.refusals import Refusal, refusal_of, refusing

UPLOAD_BYTES = 4 * 1024 * 1024
_UPLOAD_SECONDS = 60
_REPLAYS_PER_SECOND = 2


class _GameRefusal(Refusal):
    """One game of a readable log cannot be shown. `games` lets the page offer the others."""

    def __init__(self, cause: Refusal, games: int) -> None:
        super().__init__(cause.code, str(cause), cause.reason("zh"))
        self.games = games


def replay_routes(host: Host, guards: Guards, access: Access) -> list[Route]:
    rate = Rate(_REPLAYS_PER_SECOND, "replays")
    # A replay is far more work than a move, so the tables never compete with more than one.
    one_at_a_time = asyncio.Lock()

    async def replay(request: Request) -> Response:
        try:
            guards.admit(request, None)
            rate.spend(address_of(request))
            if table := request.path_params.get("table"):
                await access.check("log", request, token_of(request))
                name, log = table, await host.log(table)
            else:
                name = printable(request.query_params.get("name", "the file")[:100])
                log = await received(request, "the log", _UPLOAD_SECONDS, _check_upload)
            async with one_at_a_time:
                return await _answer(request, name, lambda: _entries_of(log, name))
        except Refusal as refusal:
            lang = language(request.query_params.get("lang"))
            return _refused(refusal, guards.error(refusal, request, lang))

    return [
        Route("/api/tables/{table}/replay", replay, name="replay"),
        Route("/api/replay", replay, methods=["POST"], name="replay_upload"),
    ]


def viewer_app(name: str, entries: Callable[[], Iterator[StoredGame]]) -> Starlette:
    """The viewer alone, over one log, for a browser on this machine."""

    async def replay(request: Request) -> Response:
        try:
            return await _answer(request, name, entries)
        except Refusal as refusal:
            message = refusal.reason(language(request.query_params.get("lang")))
            return _refused(refusal, Error(refusal.status, refusal.code, message))

    # Without this, a web page could read the log by pointing a name of its own at this machine.
    local = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=[Route("/api/replay", replay), *page_routes()], middleware=[local])


def _refused(refusal: Refusal, error: Error) -> Response:
    games = {"games": refusal.games} if isinstance(refusal, _GameRefusal) else {}
    return json_response(msgspec.to_builtins(error) | games, refusal.status)


def _check_upload(size: int) -> None:
    if size > UPLOAD_BYTES:
        raise Refusal(
            "too_large",
            f"a log to upload has at most {UPLOAD_BYTES >> 20} MB; use paipu replay FILE --web",
            f"上传的牌谱不能超过 {UPLOAD_BYTES >> 20} MB；请用 paipu replay FILE --web",
        )


def _entries_of(log: bytes, name: str) -> Iterator[StoredGame]:
    if not log:
        raise Refusal("invalid", f"{name} is empty", f"{name} 是空文件")
    try:
        yield from gather(Scanner(chunks_of(log), name))
    except LogError:
        if log.startswith(MAGIC):
            raise
        raise Refusal(
            "invalid",
            f"{name} is not a paipu log; for records in another format or a server's store, use "
            "paipu replay FILE --web, or make a log with paipu import FILE -o games.paipu",
            f"{name} 不是 paipu 牌谱；其他格式的记录或服务器的数据库，请用 "
            "paipu replay FILE --web 打开，或先用 paipu import FILE -o games.paipu 转成牌谱",
        ) from None


async def _answer(
    request: Request, name: str, entries: Callable[[], Iterator[StoredGame]]
) -> Response:
    number = number_in_query(request, "game", 1, 2**31) or 1
    lang = language(request.query_params.get("lang"))
    with refusing():
        replay = await run_in_threadpool(lambda: _replay(entries(), name, number, lang))
    headers = dict(REPLY_HEADERS)
    if "gzip" in request.headers.get("accept-encoding", ""):
        replay, headers["Content-Encoding"] = gzip.compress(replay, 1), "gzip"
    return Response(replay, 200, headers, "application/json")


def _replay(entries: Iterator[StoredGame], name: str, number: int, lang: str) -> bytes:
    wanted, games = None, 0
    for games, entry in enumerate(entries, 1):
        if games == number:
            wanted = entry
    try:
        if wanted is None:
            raise Refusal(
                "invalid",
                f"{name} has no game {number}; it holds {games:,}",
                f"{name} 没有第 {number} 局，共 {games:,} 局",
            )
        return msgspec.json.encode(replay_of(wanted, name, number, games, lang))
    except PaipuError as error:
        raise _GameRefusal(refusal_of(error), games) from None
