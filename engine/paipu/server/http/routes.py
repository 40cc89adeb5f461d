"""The HTTP routes. `endpoints` says how a handler's signature declares what it takes and gives."""

import asyncio
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response

from paipu.core.model.game import Game
from paipu.server.host.host import Host
from paipu.server.host.runtime import Runtime
from paipu.server.http import bodies, catalog, metrics, replies
from paipu.server.http.access import Access, account_of
from paipu.server.http.choices import choices_for
from paipu.server.http.endpoints import Endpoints
from paipu.server.http.guards import Guards, address_of
from paipu.server.http.openapi.document import document_of, mounted_at
from paipu.server.http.responses import REPLY_HEADERS
from paipu.server.messages import Created, Hint, Line, Player, Rematch, Seated, Update
from paipu.server.push import updates
from paipu.server.refusals import Refusal

Since = Annotated[int, Meta(ge=0, le=2**31, description="How many events you have; get the rest.")]
TableName = Annotated[str, Meta(description="Only the tables with this name.")]
Width = Annotated[int, Meta(ge=20, le=200, description="In columns.")]
Before = Annotated[str, Meta(description="The `cursor` of the last game that you have.")]
Games = Annotated[int, Meta(ge=1, le=100, description="How many games.")]
Color = Annotated[int, Meta(ge=0, le=1, description="1 adds ANSI colours.")]
Earlier = Annotated[int, Meta(ge=0, le=1, description="1 gives what was said at earlier tables.")]

ENDPOINTS = Endpoints()
route = ENDPOINTS.add

_TABLE = "/api/tables/{table}"
_LOG_TYPE = "application/octet-stream"


class Api:
    def __init__(self, host: Host, runtime: Runtime, guards: Guards, access: Access) -> None:
        self._host = host
        self._runtime = runtime
        self._offer = runtime.services.offer
        self._guards = guards
        self._access = access
        self._metrics = metrics.reporter(runtime, guards)
        self._choosing = asyncio.Lock()  # so that the tables compete with only one such thread

    # Routes are tried in order, so the busiest come first.
    @route("POST", f"{_TABLE}/actions", "Make a move; it is stored before the reply")
    async def act(
        self, table: str, token: str, body: bodies.Move, lang: str, since: Since | None = None
    ) -> Update:
        return await self._host.act(table, token, body.action, body.turn, since=since, lang=lang)

    @route("GET", _TABLE, "See a table, from your seat or as a spectator")
    async def view(
        self, request: Request, table: str, token: str | None, lang: str, since: Since | None = None
    ) -> Update:
        await self._check_watching(request, token)
        return await self._host.view(table, token, since=since, lang=lang)

    @route("GET", "/api/games", "List the games")
    async def games(self) -> replies.GameList:
        games = catalog.described(self._served_games(), self._offer)
        return replies.GameList(games, self._access.has_login)

    @route("POST", "/api/games/{game}/choices", "See what a seat can choose from, or read a file")
    async def choices(self, request: Request, game: str, body: bodies.Choices) -> replies.Choices:
        self._guards.choices.spend(address_of(request))
        async with self._choosing:
            return await asyncio.to_thread(choices_for, self._offer, game, body)

    @route("GET", "/api/tables", "List the lobby's tables, newest first")
    async def tables(self, name: TableName | None = None) -> replies.TableList:
        return replies.TableList(await self._host.tables(name))

    # The host checks the settings, so that a fault in one is `invalid` and not `malformed`.
    @route("POST", "/api/tables", "Open a table", described_body=bodies.NewTable)
    async def create(self, request: Request, body: dict[str, Any]) -> Created:
        if not isinstance(body.get("game"), str):
            raise Refusal("malformed", "a new table needs `game`, the name of a game")
        player = await self._access.player(request, None)
        self._guards.tables.spend(address_of(request))
        if "meta" in body:
            raise Refusal("invalid", "a table's meta is the application's; no client can set it")
        game, rules = body.pop("game"), body.pop("rules", None)
        await self._access.check_opening(request, player, game, rules, body)
        return await self._host.create(game, rules, **body)

    @route("POST", f"{_TABLE}/seats", "Take a seat, or give one to a bot")
    async def sit(
        self,
        request: Request,
        table: str,
        token: str | None,
        body: bodies.Sit,
        player: Player | None,
    ) -> Seated:
        if body.bot is not False and body.bot is not None:
            bot = None if body.bot is True else body.bot
            await self._access.check("add_bot", request, token, player, name=body.name, bot=bot)
            return await self._host.add_bot(
                table, bot, name=body.name, options=body.options, token=token, seat=body.seat
            )
        if body.seat is not None:
            raise Refusal("malformed", "only a bot is given a `seat`; a person takes the lowest")
        name = (player and player.name) or body.name
        if name is None:
            raise Refusal("malformed", "taking a seat needs `name`, or `bot`")
        await self._access.check("sit", request, None, player, name=name)
        return await self._host.sit(
            table,
            name,
            nonce_hash=body.nonce_hash,
            options=body.options,
            player_id=player.id if player else None,
            private=player is not None and player.private,
            token=body.token,
        )

    @route("POST", f"{_TABLE}/resume", "Get another token for your account's seat")
    async def resume(
        self, request: Request, table: str, body: bodies.Resume, player: Player | None
    ) -> Seated:
        account = account_of(player)
        await self._access.check("resume", request, None, player)
        return await self._host.resume(table, account, nonce_hash=body.nonce_hash)

    @route("POST", f"{_TABLE}/autoplay", "Hand your moves to a bot, or take them back")
    async def autoplay(
        self,
        request: Request,
        table: str,
        token: str,
        body: bodies.Autoplay,
        lang: str,
        since: Since | None = None,
    ) -> Update:
        if body.on:
            self._guards.chats.spend(self._guards.client(request, token))
            await self._access.check("autoplay", request, token)
        return await self._host.autoplay(table, token, body.on, since=since, lang=lang)

    @route("GET", "/api/me/tables", "List the unfinished tables at which your account has a seat")
    async def own_tables(self, player: Player | None) -> replies.OwnTables:
        return replies.OwnTables(await self._host.tables_of(account_of(player)))

    @route("GET", "/api/me/games", "List your account's past games, latest first")
    async def own_games(
        self, player: Player | None, before: Before | None = None, limit: Games = 20
    ) -> replies.PastGames:
        return replies.PastGames(await self._host.history(account_of(player), before, limit))

    @route("POST", f"{_TABLE}/nonce", "Reveal the nonce whose hash you gave when you sat down")
    async def reveal(
        self, table: str, token: str, body: bodies.Reveal, lang: str, since: Since | None = None
    ) -> Update:
        return await self._host.reveal(table, token, body.nonce, since=since, lang=lang)

    @route("GET", f"{_TABLE}/hint", "Ask what a bot would do in your seat")
    async def hint(self, request: Request, table: str, token: str, lang: str) -> Hint:
        await self._access.check("hint", request, token)
        async with self._guards.hint_turn(request):
            return await self._host.hint(table, token, lang=lang)

    @route("GET", f"{_TABLE}/text", "See a table as plain text")
    async def text(
        self,
        request: Request,
        table: str,
        token: str | None,
        lang: str,
        width: Width = 80,
        color: Color = 0,
    ) -> replies.TableText:
        await self._check_watching(request, token)
        stored, seat = await self._runtime.table_and_seat(table, token)
        return replies.TableText(updates.table_text(stored, seat, lang, width, bool(color)))

    @route("GET", f"{_TABLE}/chat", "Read the latest chat lines")
    async def read_chat(
        self, request: Request, table: str, token: str | None, lang: str, earlier: Earlier = 0
    ) -> replies.ChatHistory:
        await self._check_watching(request, token)
        stored, _ = await self._runtime.table_and_seat(table, token)
        if not earlier:
            return replies.ChatHistory(updates.chat_lines(stored, 0, lang))
        # Anyone may see a table that waits, but not therefore the games before it.
        allowed = token is not None or stored.seating.settings.spectators
        return replies.ChatHistory(
            await self._runtime.chains.said_before(stored) if allowed else []
        )

    @route("POST", f"{_TABLE}/chat", "Write a chat line")
    async def chat(self, request: Request, table: str, token: str, body: bodies.Say) -> Line:
        self._guards.chats.spend(self._guards.client(request, token))
        await self._access.check("chat", request, token, text=body.text)
        return await self._host.chat(table, token, body.text)

    @route("POST", f"{_TABLE}/leave", "Give up your seat, and get a spectator's update")
    async def leave(self, table: str, token: str, lang: str) -> Update:
        await self._host.leave(table, token)
        return await self._runtime.parting_update(table, lang)

    @route("POST", f"{_TABLE}/rematch", "Take your seat at the table that follows a finished one")
    async def rematch(
        self,
        request: Request,
        table: str,
        token: str,
        body: bodies.Rematch,
        player: Player | None,
    ) -> Rematch:
        await self._access.check("rematch", request, token, player)
        return await self._host.rematch(
            table,
            token,
            nonce_hash=body.nonce_hash,
            options=body.options,
            new_series=body.new_series,
        )

    @route("POST", f"{_TABLE}/skip", "Go on without a seat that the table is waiting for")
    async def skip(
        self, request: Request, table: str, token: str, body: bodies.Skip, lang: str
    ) -> Update:
        await self._access.check("skip", request, token, skipped=body.seat, bot=body.bot or None)
        await self._host.skip(table, token, body.seat, bot=body.bot)
        return await self._host.view(table, token, lang=lang)

    @route("GET", f"{_TABLE}/chain", "Find the first and the latest of a table's rematches")
    async def chain(self, request: Request, table: str, token: str | None) -> replies.Chain:
        await self._check_watching(request, token)
        if token is not None:
            await self._runtime.table_and_seat(table, token)
        self._runtime.ensure_running()
        return replies.Chain(*await self._runtime.chains.latest(table))

    @route("GET", f"{_TABLE}/log", "Fetch the log of a finished game", media_type=_LOG_TYPE)
    async def log(self, request: Request, table: str, token: str | None) -> Response:
        await self._access.check("log", request, token)
        log = await self._host.log(table)
        saved_as = {"Content-Disposition": f'attachment; filename="{table}.paipu"'}
        return Response(log, headers=REPLY_HEADERS | saved_as, media_type=_LOG_TYPE)

    @route("GET", "/api/openapi.json", "Fetch this description of the protocol")
    async def openapi(self, request: Request) -> dict[str, Any]:
        return mounted_at(_document(self._served_games()), request.scope.get("root_path", ""))

    @route("GET", "/healthz", "Check that the server can read and write its store")
    async def health(self) -> replies.Health:
        await self._runtime.check_health()
        return replies.Health(ok=True)

    @route("GET", "/metrics", "Fetch Prometheus metrics", media_type="text/plain", guarded=False)
    async def metrics(self) -> Response:
        return Response(self._metrics(), media_type="text/plain; version=0.0.4")

    async def _check_watching(self, request: Request, token: str | None) -> None:
        if token is None:
            await self._access.check("watch", request, None)

    def _served_games(self) -> tuple[Game, ...]:
        """Both `/api/games` and the OpenAPI document describe these."""
        return catalog.offered_games(self._offer)


@lru_cache(maxsize=8)
def _document(games: tuple[Game, ...]) -> dict[str, Any]:
    return document_of(ENDPOINTS, games)
