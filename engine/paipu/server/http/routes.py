"""The HTTP routes: each reads a request, asks the host, and answers in JSON."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu.server.host.host import Host
from paipu.server.host.runtime import Runtime
from paipu.server.http.catalog import installed_games
from paipu.server.http.guards import Guards, address_of, language, number_in_query, token_of
from paipu.server.messages import Player
from paipu.server.push import updates
from paipu.server.refusals import Refusal, bad_token

Login = Callable[[Request, str | None], Awaitable[Player | None] | Player | None]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**31)]

# A reply is for one seat at one moment, so is never cached. It holds what users wrote, so a
# browser must not guess its type.
REPLY_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_ERROR_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


class _Body(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _Rematch(_Body):
    nonce_hash: str | None = None
    options: dict[str, Any] | None = None


class _Sit(_Rematch):
    name: str | None = None
    bot: str | bool | None = None


class _Reveal(_Body):
    nonce: str


class _Act(_Body):
    action: str
    turn: Count


class _Chat(_Body):
    text: str


def json_response(value: Any, status: int = 200) -> Response:
    headers = REPLY_HEADERS | _ERROR_HEADERS.get(status, {})
    return Response(msgspec.json.encode(value), status, headers, "application/json")


class Api:
    def __init__(self, host: Host, runtime: Runtime, guards: Guards, login: Login | None) -> None:
        self._host = host
        self._runtime = runtime
        self._guards = guards
        self._login = login

    def routes(self) -> list[Route]:
        table = "/api/tables/{table}"
        return [
            self._route("POST", f"{table}/actions", self._act),
            self._route("GET", table, self._view),
            self._route("GET", "/api/games", self._games),
            self._route("GET", "/api/tables", self._tables),
            self._route("POST", "/api/tables", self._create),
            self._route("POST", f"{table}/seats", self._sit),
            self._route("POST", f"{table}/nonce", self._reveal),
            self._route("GET", f"{table}/hint", self._hint),
            self._route("GET", f"{table}/text", self._text),
            self._route("GET", f"{table}/chat", self._read_chat),
            self._route("POST", f"{table}/chat", self._chat),
            self._route("POST", f"{table}/leave", self._leave),
            self._route("POST", f"{table}/rematch", self._rematch),
            self._route("GET", f"{table}/log", self._log),
            self._route("GET", "/healthz", self._health),
        ]

    def refuse(self, request: Request, refusal: Refusal) -> Response:
        return json_response(self._guards.error(refusal, _lang(request)), refusal.status)

    def _route(self, method: str, path: str, answer: Callable[[Request], Awaitable[Any]]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                self._guards.admit(request, token_of(request))
                reply = await answer(request)
            except Refusal as refusal:
                return self.refuse(request, refusal)
            return reply if isinstance(reply, Response) else json_response(reply)

        return Route(path, endpoint, methods=[method], name=answer.__name__.lstrip("_"))

    async def _games(self, request: Request) -> Any:
        return {"games": installed_games()}

    async def _tables(self, request: Request) -> Any:
        return {"tables": await self._host.tables(request.query_params.get("name"))}

    async def _create(self, request: Request) -> Any:
        body = await self._guards.body(request, dict[str, Any])
        if not isinstance(body.get("game"), str):
            raise Refusal("malformed", "a new table needs `game`, the name of a game")
        await self._player(request, None)
        self._guards.tables.spend(address_of(request))
        return await self._host.create(body.pop("game"), body.pop("rules", None), **body)

    async def _view(self, request: Request) -> Any:
        return await self._host.view(_table(request), token_of(request), **_update_options(request))

    async def _sit(self, request: Request) -> Any:
        body, table = await self._guards.body(request, _Sit), _table(request)
        player = await self._player(request, table)
        if body.bot is not False and body.bot is not None:
            bot, token = None if body.bot is True else body.bot, token_of(request)
            return await self._host.add_bot(
                table, bot, name=body.name, options=body.options, token=token
            )
        name = (player and player.name) or body.name
        if name is None:
            raise Refusal("malformed", "taking a seat needs `name`, or `bot`")
        return await self._host.sit(
            table,
            name,
            nonce_hash=body.nonce_hash,
            options=body.options,
            player_id=player.id if player else None,
        )

    async def _reveal(self, request: Request) -> Any:
        body = await self._guards.body(request, _Reveal)
        return await self._host.reveal(*_seat(request), body.nonce, **_update_options(request))

    async def _act(self, request: Request) -> Any:
        body = await self._guards.body(request, _Act)
        return await self._host.act(
            *_seat(request), body.action, body.turn, **_update_options(request)
        )

    async def _hint(self, request: Request) -> Any:
        return await self._host.hint(*_seat(request), lang=_lang(request))

    async def _text(self, request: Request) -> Any:
        width = number_in_query(request, "width", 20, 200) or 80
        color = bool(number_in_query(request, "color", 0, 1))
        stored, seat = await self._runtime.table_and_seat(_table(request), token_of(request))
        return {"text": updates.table_text(stored, seat, _lang(request), width, color)}

    async def _read_chat(self, request: Request) -> Any:
        stored, _ = await self._runtime.table_and_seat(_table(request), token_of(request))
        return {"chat": updates.chat_lines(stored, 0, _lang(request))}

    async def _chat(self, request: Request) -> Any:
        body, (table, token) = await self._guards.body(request, _Chat), _seat(request)
        self._guards.chats.spend(self._guards.client(request, token))
        return await self._host.chat(table, token, body.text)

    async def _leave(self, request: Request) -> Any:
        await self._host.leave(*_seat(request))
        return await self._host.view(_table(request), lang=_lang(request))

    async def _rematch(self, request: Request) -> Any:
        body = await self._guards.body(request, _Rematch)
        await self._player(request, _table(request))
        return await self._host.rematch(
            *_seat(request), nonce_hash=body.nonce_hash, options=body.options
        )

    async def _log(self, request: Request) -> Any:
        log = await self._host.log(_table(request))
        saved_as = {"Content-Disposition": f'attachment; filename="{_table(request)}.paipu"'}
        return Response(
            log, headers=REPLY_HEADERS | saved_as, media_type="application/octet-stream"
        )

    async def _health(self, request: Request) -> Any:
        await self._runtime.check_health()
        return {"ok": True}

    async def _player(self, request: Request, table: str | None) -> Player | None:
        if self._login is None:
            return None
        player = self._login(request, table)
        if inspect.isawaitable(player):
            player = await player
        if not isinstance(player, Player):
            raise Refusal("forbidden", "you must be logged in, and allowed, to do that", "请先登录")
        return player


def _table(request: Request) -> str:
    return str(request.path_params["table"])


def _seat(request: Request) -> tuple[str, str]:
    token = token_of(request)
    if token is None:
        raise bad_token()
    return _table(request), token


def _lang(request: Request) -> str:
    return language(request.query_params.get("lang"))


def _update_options(request: Request) -> dict[str, Any]:
    return {"since": number_in_query(request, "since", 0, 2**31), "lang": _lang(request)}
