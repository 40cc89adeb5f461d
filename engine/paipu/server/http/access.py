"""Asks the application who a client is, and whether it may do what it asks."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import to_builtins
from starlette.requests import HTTPConnection, Request

from paipu.core.model.events import Opened
from paipu.core.model.settings import checked_settings, read_document
from paipu.core.storage.table_notes import Seating, TableSettings
from paipu.server.host.bots import added_bot, stand_in
from paipu.server.host.group_commit import logger
from paipu.server.host.runtime import Runtime
from paipu.server.messages import Player
from paipu.server.policy import Action, Ask, Policy
from paipu.server.refusals import Refusal, refusing
from paipu.server.table.stored_table import seat_of

Login = Callable[[Request, str | None], Awaitable[Player | None] | Player | None]


class Access:
    def __init__(self, runtime: Runtime, login: Login | None, policy: Policy | None) -> None:
        self._runtime = runtime
        self._login = login
        self._policy = policy
        self.has_login = login is not None

    async def player(self, request: Request, table: str | None) -> Player | None:
        """`None` only if the application has no login."""
        player = await self._logged_in(request, table)
        if player is None and self._login is not None:
            raise Refusal("forbidden", "you must be logged in, and allowed, to do that", "请先登录")
        return player

    async def check_opening(
        self, request: Request, player: Player | None, game: str, rules: object, settings: object
    ) -> None:
        if self._policy is None:
            return
        offer = self._runtime.services.offer
        with refusing():
            asked = offer.rules(game, {} if rules is None else rules)
            whole = checked_settings(offer.game(game).rules_type, asked, "rules")
            chosen = checked_settings(TableSettings, settings, "settings")
        about: dict[str, Any] = {"game": game, "rules": to_builtins(whole), "settings": chosen}
        await self._decide(Ask(action="open", player=player, request=request, **about))

    async def check(
        self,
        action: Action,
        connection: HTTPConnection,
        token: str | None,
        player: Player | None = None,
        **details: Any,
    ) -> None:
        """For the table in the path. The player is the token's account, or else the login's."""
        if self._policy is None:
            return
        table = connection.path_params["table"]
        opened, rules, seating = await self._about(table, action)
        seat = None if token is None else seat_of(seating, token)
        occupant = None if seat is None else seating.occupants[seat]
        if occupant is not None and occupant.player_id is not None:
            player = Player(occupant.player_id, occupant.name, occupant.private)
        elif player is None and action in ("watch", "log"):
            player = await self._logged_in(connection, table)
        if action == "add_bot" and details["bot"] is None:
            details["bot"] = added_bot((await self._runtime.room(table)).stored)
        if action == "skip" and details["bot"]:
            details["bot"] = stand_in((await self._runtime.room(table)).stored)
        ask = Ask(
            action=action,
            player=player,
            request=connection,
            game=opened.game,
            rules=rules,
            settings=seating.settings,
            table=table,
            meta=read_document(opened.meta or "{}", "meta"),
            player_ids=tuple([each.player_id if each else None for each in seating.occupants]),
            seat=seat,
            **details,
        )
        await self._decide(ask)

    async def _about(self, table: str, action: Action) -> tuple[Opened, dict[str, Any], Seating]:
        opened: Any
        try:
            stored = (await self._runtime.room(table, fresh=True)).stored
        except Refusal as refusal:
            if action != "log" or refusal.code != "not_installed":
                raise
            contents = await self._runtime.rooms.contents(table)
            if contents.record is None or contents.notes is None:
                raise
            opened = contents.record._opened
            return opened, read_document(opened.rules, "rules"), contents.notes.seating
        opened = stored.events[0]
        return opened, to_builtins(stored.table.rules), stored.seating

    async def _logged_in(self, connection: Any, table: str | None) -> Player | None:
        player = None if self._login is None else await _result(self._login(connection, table))
        if player and not isinstance(player, Player):
            logger.error(
                "login refuses, since it gave a %s and not a Player", type(player).__name__
            )
        return player if isinstance(player, Player) else None

    async def _decide(self, ask: Ask) -> None:
        assert self._policy is not None
        verdict = await _result(self._policy(ask))
        if isinstance(verdict, str) and verdict:
            raise Refusal("forbidden", verdict)
        if verdict is not True:
            raise Refusal("forbidden", "you are not allowed to do that", "你无权进行这项操作")


def account_of(player: Player | None) -> str:
    if player is None:
        raise Refusal("unsupported", "this server has no accounts", "本服务器没有账号功能")
    return player.id


async def _result(returned: object) -> object:
    return await returned if inspect.isawaitable(returned) else returned
