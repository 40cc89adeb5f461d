"""Runs live tables: seats, timers, bots and the store. It knows no web framework."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Self

from msgspec.structs import replace

from paipu._arguments import checked_number
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.core.bots import bot_maker
from paipu.core.loading import registry
from paipu.core.model.game import Game
from paipu.core.model.refusals import out_of_turn
from paipu.core.model.settings import checked_settings
from paipu.core.storage.table_notes import Occupant, Seating, TableSettings, now
from paipu.core.table import Table
from paipu.log.stores.locations import open_store
from paipu.log.stores.protocol import Store
from paipu.server.host.bots import default_bot
from paipu.server.host.room import Room
from paipu.server.host.runtime import LARGEST_COUNT, Runtime, checked_since
from paipu.server.host.services import OnEnd, OnUpdate, Services
from paipu.server.limits import Limits
from paipu.server.messages import Created, Hint, Line, Listing, Rematch, Seated, Update
from paipu.server.push import updates
from paipu.server.push.feeds import Feed
from paipu.server.refusals import Refusal, refusal_of, refusing
from paipu.server.table import moves, rematches, seating
from paipu.server.table.stored_table import Plan, StoredTable, hash_token

DEFAULT_STORE = "paipu.db"


class Host:
    """Use it in `async with`, on one event loop. Whatever it will not do raises `Refusal`.

    `on_update(table, events)` is given each commit's events, unredacted, and `on_end(record)` each
    finished game. Either may be async. `signer(receipt)` gives a receipt's `signature`.
    """

    def __init__(
        self,
        store: Store | str | os.PathLike[str] = DEFAULT_STORE,
        *,
        limits: Limits | None = None,
        on_update: OnUpdate | None = None,
        on_end: OnEnd | None = None,
        signer: updates.Signer | None = None,
    ) -> None:
        if isinstance(store, (str, os.PathLike)):
            store = open_store(store)
        self.limits = limits or Limits()
        self._runtime = Runtime(partial(Services, store, self.limits, on_update, on_end, signer))

    async def start(self) -> None:
        """Opens the store, and carries on with its tables. A host's first use does this too."""
        await self._runtime.start()

    async def close(self) -> None:
        """Finishes the commits under way, ends every subscription, and closes the store."""
        await self._runtime.close()

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def create(
        self, /, game: str | Game, rules: Mapping[str, Any] | None = None, **settings: Any
    ) -> Created:
        """Opens a table. The settings are those of `POST /api/tables`.

        A name plays the game's newest version. An instance must be an installed version.
        """
        self._runtime.ensure_running()
        with refusing():
            if "seed" in settings or "setup" in settings:
                raise Refusal("invalid", "a live table's seed and setup cannot be chosen")
            chosen = checked_settings(TableSettings, settings, "settings")
            if (chosen.turn_seconds or 0) > self.limits.idle_seconds:
                most = self.limits.idle_seconds
                raise Refusal("invalid", f"turn_seconds is at most {most:,g} on this server")
            name = chosen.name.strip() and self._name(chosen.name, "a table's name")
            table = Table.open(_installed(game), rules=rules, clock=time.time)
        seated = Seating(replace(chosen, name=name), (None,) * table.seats, now())
        await self._runtime.rooms.open(table, seated)
        return Created(table.id, table.commitment)

    async def tables(self, name: str | None = None) -> list[Listing]:
        self._runtime.ensure_running()
        return await self._runtime.services.lobby.tables(name)

    async def sit(
        self,
        table: str,
        name: str,
        *,
        nonce_hash: str | bytes | None = None,
        options: Mapping[str, Any] | None = None,
        player_id: str | None = None,
    ) -> Seated:
        room, token = await self._runtime.room(table), secrets.token_urlsafe(32)
        with refusing():
            occupant = Occupant(self._name(name), None, hash_token(token), plain(player_id))
            occupant = seating.with_choices(room.stored, occupant, nonce_hash, options)
        return Seated(await self._seat(room, occupant, None), token)

    async def add_bot(
        self,
        table: str,
        bot: str | None = None,
        *,
        name: str | None = None,
        options: Mapping[str, Any] | None = None,
        token: str | None = None,
    ) -> Seated:
        """With the `token` of someone seated, the bot may take a seat that a rematch has kept."""
        room = await self._runtime.room(table)
        with refusing():
            bot = default_bot(room.stored.game) if bot is None else plain(bot)
            bot_maker(room.stored.game, bot)
            occupant = Occupant(bot if name is None else self._name(name), bot)
            occupant = seating.with_choices(room.stored, occupant, None, options)
        return Seated(await self._seat(room, occupant, token, numbered=name is None))

    async def reveal(
        self,
        table: str,
        token: str,
        nonce: str | bytes,
        *,
        since: int | None = None,
        lang: str = "en",
    ) -> Update:
        room, since = await self._runtime.room(table), checked_since(since)
        stored = room.stored
        await room.change(lambda: moves.reveal(stored, stored.seat_of(token), nonce))
        return self._reply(stored, token, since, lang)

    async def act(
        self,
        table: str,
        token: str,
        action: Any,
        turn: int,
        *,
        since: int | None = None,
        lang: str = "en",
    ) -> Update:
        """Returns once the move is stored. Repeating one that was accepted changes nothing."""
        room, since = await self._runtime.room(table), checked_since(since)
        with refusing():
            turn = checked_number(turn, "turn", 0, LARGEST_COUNT)
        await room.change(partial(moves.player_move, room.stored, token, action, turn))
        return self._reply(room.stored, token, since, lang)

    async def view(
        self, table: str, token: str | None = None, *, since: int | None = None, lang: str = "en"
    ) -> Update:
        room = await self._runtime.room(table, fresh=True)
        return self._reply(room.stored, token, checked_since(since), lang)

    async def subscribe(
        self, table: str, token: str | None = None, *, since: int = 0, lang: str = "en"
    ) -> Feed:
        """An update and the recent chat, and then each later update and chat line."""
        return (await self._runtime.subscribe(table, token, since, lang)).feed

    async def chat(self, table: str, token: str, text: str) -> Line:
        room = await self._runtime.room(table)
        stored, number = room.stored, 0
        with refusing():
            text = seating.one_line(text, "a chat line", self.limits.chat_chars)

        def plan() -> Plan:
            nonlocal number
            number = stored.chat_count
            return seating.say(stored, stored.seat_of(token), text, self.limits)

        await room.change(plan)
        return updates.chat_lines(stored, number, "en")[0]

    async def hint(self, table: str, token: str, *, lang: str = "en") -> Hint:
        stored = (await self._runtime.room(table, fresh=True)).stored
        seat, game = stored.seat_of(token), stored.game
        if seat not in stored.progress.acting:
            raise refusal_of(out_of_turn(seat))
        turn = stored.progress.turns[seat]
        action = await self._runtime.services.bots.hint(stored, seat)
        return Hint(*updates.text_and_label(game, action, lang), turn)

    async def leave(self, table: str, token: str) -> None:
        room = await self._runtime.room(table)
        stored, substitute = room.stored, default_bot(room.stored.game)
        await room.change(lambda: seating.leave(stored, stored.seat_of(token), substitute))
        if stored.seating.rematch is not None:
            with suppress(Refusal):
                following = await self._runtime.room(stored.seating.rematch)
                await following.change(partial(rematches.decline, following.stored, token))

    async def rematch(
        self,
        table: str,
        token: str,
        *,
        nonce_hash: str | bytes | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Rematch:
        """Takes the same seat, under the same token, at the table that follows a finished one."""
        room = await self._runtime.room(table, fresh=True)
        seat = room.stored.seat_of(token)
        if room.stored.progress.stage != "over":
            raise Refusal(
                "wrong_stage", "a rematch follows the end of the game", "牌局结束后才能再来一局"
            )
        if room.stored.occupant(seat).left:
            raise Refusal("wrong_stage", "you have left this table", "你已离开牌桌")
        following = await self._runtime.room(await self._next_table(room, seat))
        stored = following.stored
        await following.change(partial(rematches.accept, stored, token, nonce_hash, options))
        return Rematch(stored.id, stored.commitment, seat)

    async def abort(self, table: str, reason: str) -> None:
        """Ends a game without scores. No route offers this: it is for the operator."""
        room = await self._runtime.room(table)
        await room.change(partial(moves.abort, room.stored, reason))

    async def log(self, table: str) -> bytes:
        self._runtime.ensure_running()
        log = await self._runtime.rooms.log(table)
        if log is None:
            message = "the log holds every hand, so it is given out only once the game is over"
            raise Refusal("wrong_stage", message, "牌局结束后才能下载牌谱")
        return log

    def _name(self, name: object, what: str = "a name") -> str:
        return seating.one_line(name, what, self.limits.name_chars)

    def _reply(
        self, stored: StoredTable, token: str | None, since: int | None, lang: str
    ) -> Update:
        seat = None if token is None else stored.seat_of(token)
        return self._runtime.services.update_builder.reply(stored, seat, since, lang)

    async def _seat(
        self, room: Room, occupant: Occupant, token: str | None, numbered: bool = False
    ) -> int:
        stored, seat = room.stored, 0

        def plan() -> Plan:
            nonlocal seat
            seated = token is not None and stored.occupant(stored.seat_of(token)).ready
            seat = seating.free_seat(stored, occupant, seated, self.limits)
            name = f"{occupant.name} {seat + 1}" if numbered else occupant.name
            return seating.sit(stored, seat, replace(occupant, name=name))

        await room.change(plan)
        return seat

    async def _next_table(self, room: Room, seat: int) -> str:
        stored = room.stored
        async with room.rematching:
            if stored.seating.rematch is None:
                with refusing():
                    table, seated = rematches.next_table(stored)
                following = await self._runtime.rooms.open(table, seated)
                if not await room.change(partial(rematches.offer, stored, seat, table.id)):
                    await self.abort(table.id, "the rematch was opened at another table")
                # Someone who left while the table was being opened still has a seat kept there.
                for place, occupant in enumerate(stored.seating.occupants):
                    if occupant is not None and occupant.left:
                        await following.change(partial(rematches.release, following.stored, place))
        assert stored.seating.rematch is not None
        return stored.seating.rematch


def _installed(game: str | Game) -> Game:
    """A stored table names its rules, and any process must find the same ones by that name."""
    if not isinstance(game, Game):
        return registry.game(game)
    if not registry.is_installed(game):
        raise Refusal(
            "invalid",
            f"this {type(game).__name__} is not installed as version {game.version} of "
            f"{quoted(game.name)}, and a host plays only installed rules, since a stored table "
            "finds them by name; give it a name or a version of its own, list the class in your "
            "package's paipu.games entry points, and install the package. An instance of the "
            "installed class must have the attributes that the class gives it unasked",
        )
    return registry.game(game.name, game.version)


def runtime_of(host: Host) -> Runtime:
    """For the ASGI app, which needs a few things that are no part of `Host`'s interface."""
    return host._runtime
