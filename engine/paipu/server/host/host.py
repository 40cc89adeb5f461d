"""Runs live tables: seats, timers, bots and the store. It knows no web framework."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from paipu._arguments import checked_number
from paipu.core.bots import bot_maker
from paipu.core.model.refusals import out_of_turn
from paipu.core.model.settings import checked_settings
from paipu.core.table import Table
from paipu.log.stores.locations import open_store
from paipu.log.stores.protocol import Store
from paipu.server.host.bots import default_bot
from paipu.server.host.room import Room
from paipu.server.host.rooms import Rooms
from paipu.server.host.services import OnEnd, OnUpdate, Services
from paipu.server.limits import Limits
from paipu.server.messages import Created, Hint, Line, Listing, Rematch, Seated, Update
from paipu.server.push import updates
from paipu.server.push.feeds import Feed
from paipu.server.push.subscribers import Listener
from paipu.server.refusals import Refusal, refusal_of, refusing, stopping
from paipu.server.stored_notes import Seating, Sitter, TableSettings, now
from paipu.server.table import moves, seating
from paipu.server.table.stored_table import Plan, Position, hash_of

DEFAULT_STORE = "paipu.db"
_LARGEST = 2**31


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
        self._new_services = partial(Services, store, self.limits, on_update, on_end, signer)
        self._reset()

    async def start(self) -> None:
        """Opens the store, and carries on with its tables. A host's first use does this too."""
        if self._closed:
            self._reset()
        await self._services.keeper.store.live()
        self._run()

    async def close(self) -> None:
        """Finishes the commits under way, ends every subscription, and closes the store."""
        if not self._services.stopping:
            await self._dismiss_everyone()
            await self._services.stop()
            self._rooms.clear()
            self._closed = True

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
        self, /, game: str, rules: Mapping[str, Any] | None = None, **settings: Any
    ) -> Created:
        """Opens a table. The settings are those of `POST /api/tables`."""
        self._run()
        with refusing():
            if "seed" in settings or "setup" in settings:
                raise Refusal("invalid", "a live table's seed and setup cannot be chosen")
            chosen = checked_settings(TableSettings, settings, "settings")
            if (chosen.turn_seconds or 0) > self.limits.idle_seconds:
                most = self.limits.idle_seconds
                raise Refusal("invalid", f"turn_seconds is at most {most:,g} on this server")
            name = chosen.name.strip() and self._name(chosen.name, "a table's name")
            table = Table.open(game, rules=rules, clock=time.time)
        seated = Seating(replace(chosen, name=name), (None,) * table.seats, now())
        await self._rooms.open(table, seated)
        return Created(table.id, table.commitment)

    async def tables(self, name: str | None = None) -> list[Listing]:
        self._run()
        return await self._services.directory.tables(name)

    async def sit(
        self,
        table: str,
        name: str,
        *,
        nonce_hash: str | bytes | None = None,
        options: Mapping[str, Any] | None = None,
        player_id: str | None = None,
    ) -> Seated:
        room, token = await self._room(table), secrets.token_urlsafe(32)
        with refusing():
            sitter = Sitter(self._name(name), None, hash_of(token), player_id)
            sitter = seating.with_choices(room.position, sitter, nonce_hash, options)
        return Seated(await self._seat(room, sitter, None), token)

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
        room = await self._room(table)
        with refusing():
            bot = default_bot(room.position.game) if bot is None else bot
            bot_maker(room.position.game, bot)
            sitter = Sitter(bot if name is None else self._name(name), bot)
            sitter = seating.with_choices(room.position, sitter, None, options)
        return Seated(await self._seat(room, sitter, token, numbered=name is None))

    async def reveal(
        self,
        table: str,
        token: str,
        nonce: str | bytes,
        *,
        since: int | None = None,
        lang: str = "en",
    ) -> Update:
        room, since = await self._room(table), _checked_since(since)
        position = room.position
        await room.change(lambda: moves.reveal(position, position.seat_of(token), nonce))
        return self._reply(position, token, since, lang)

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
        room, since = await self._room(table), _checked_since(since)
        with refusing():
            checked_number(turn, "turn", 0, _LARGEST)
        await self._act(room, token, action, turn)
        return self._reply(room.position, token, since, lang)

    async def view(
        self, table: str, token: str | None = None, *, since: int | None = None, lang: str = "en"
    ) -> Update:
        room = await self._room(table, fresh=True)
        return self._reply(room.position, token, _checked_since(since), lang)

    async def subscribe(
        self, table: str, token: str | None = None, *, since: int = 0, lang: str = "en"
    ) -> Feed:
        """An update and the recent chat, and then each later update and chat line."""
        return (await self._listen(table, token, since, lang))[1].feed

    async def chat(self, table: str, token: str, text: str) -> Line:
        room = await self._room(table)
        position, number = room.position, 0
        with refusing():
            text = seating.one_line(text, "a chat line", self.limits.chat_chars)

        def plan() -> Plan:
            nonlocal number
            number = position.remarked
            return seating.say(position, position.seat_of(token), text, self.limits)

        await room.change(plan)
        return updates.chat_lines(position, number, "en")[0]

    async def hint(self, table: str, token: str, *, lang: str = "en") -> Hint:
        position = (await self._room(table, fresh=True)).position
        seat, game = position.seat_of(token), position.game
        if seat not in position.pace.acting:
            raise refusal_of(out_of_turn(seat))
        turn = position.pace.turns[seat]
        action = await self._services.bots.hint(position, seat)
        return Hint(*updates.wording(game, action, lang), turn)

    async def leave(self, table: str, token: str) -> None:
        room = await self._room(table)
        position, stand_in = room.position, default_bot(room.position.game)
        await room.change(lambda: seating.leave(position, position.seat_of(token), stand_in))
        if position.seating.rematch is not None:
            with suppress(Refusal):
                following = await self._room(position.seating.rematch)
                await following.change(partial(seating.decline, following.position, token))

    async def rematch(
        self,
        table: str,
        token: str,
        *,
        nonce_hash: str | bytes | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Rematch:
        """Takes the same seat, under the same token, at the table that follows a finished one."""
        room = await self._room(table, fresh=True)
        seat = room.position.seat_of(token)
        if room.position.pace.stage != "over":
            raise Refusal(
                "wrong_stage", "a rematch follows the end of the game", "牌局结束后才能再来一局"
            )
        if room.position.sitter(seat).left:
            raise Refusal("wrong_stage", "you have left this table", "你已离开牌桌")
        following = await self._room(await self._next_table(room, seat))
        position = following.position
        await following.change(partial(seating.accept, position, token, nonce_hash, options))
        return Rematch(position.id, position.commitment, seat)

    async def abort(self, table: str, reason: str) -> None:
        """Ends a game without scores. No route offers this: it is for the operator."""
        room = await self._room(table)
        await room.change(partial(moves.abort, room.position, reason))

    async def log(self, table: str) -> bytes:
        position = (await self._room(table, fresh=True)).position
        if position.pace.stage != "over":
            message = "the log holds every hand, so it is given out only once the game is over"
            raise Refusal("wrong_stage", message, "牌局结束后才能下载牌谱")
        return bytes(position.table.record())

    def _reset(self) -> None:
        self._services = self._new_services()
        self._rooms = Rooms(self._services)
        self._started = self._closed = False

    def _run(self) -> None:
        if self._services.stopping:
            raise stopping()
        if not self._started:
            self._started = True
            self._rooms.start()
            self._services.spawn(self._services.directory.keep_pushing())

    async def _dismiss_everyone(self) -> None:
        self._services.directory.dismiss(stopping())
        await self._rooms.empty()

    async def _room(self, table: str, *, fresh: bool = False) -> Room:
        self._run()
        return await self._rooms.get(table, fresh=fresh)

    def _name(self, name: object, what: str = "a name") -> str:
        return seating.one_line(name, what, self.limits.name_chars)

    def _reply(self, position: Position, token: str | None, since: int | None, lang: str) -> Update:
        seat = None if token is None else position.seat_of(token)
        return self._services.teller.reply(position, seat, since, lang)

    async def _act(self, room: Room, token: str | None, action: Any, turn: int) -> bool:
        """False for a repeat."""
        position = room.position
        plan = await room.change(
            lambda: moves.answer(position, position.seat_of(token), action, turn)
        )
        return plan is not None

    async def _seat(
        self, room: Room, sitter: Sitter, token: str | None, numbered: bool = False
    ) -> int:
        position, seat = room.position, 0

        def plan() -> Plan:
            nonlocal seat
            seated = token is not None and position.sitter(position.seat_of(token)).ready
            seat = seating.free_seat(position, sitter, seated, self.limits)
            name = f"{sitter.name} {seat + 1}" if numbered else sitter.name
            return seating.sit(position, seat, replace(sitter, name=name))

        await room.change(plan)
        return seat

    async def _listen(
        self, table: str, token: str | None, since: int, lang: str
    ) -> tuple[Room, Listener]:
        room = await self._room(table, fresh=True)
        since = _checked_since(since) or 0
        if token is not None:
            await room.record_links(room.position.seat_of(token))
        seat = None if token is None else room.position.seat_of(token)
        return room, room.audience.admit(seat, since, lang)

    async def _next_table(self, room: Room, seat: int) -> str:
        position = room.position
        async with room.rematching:
            if position.seating.rematch is None:
                before, seated = position.table, seating.next_seating(position)
                with refusing():
                    rules = msgspec.to_builtins(before.rules)
                    if before.scores is not None:
                        rules = position.game.rematch(before.rules, before.state, seated.played)
                    table = Table.open(position.game, rules=rules, clock=time.time)
                following = await self._rooms.open(table, seated)
                if not await room.change(partial(seating.offer_rematch, position, seat, table.id)):
                    await self.abort(table.id, "the rematch was opened at another table")
                # Whoever left while it was being opened knew of no seat there to give up.
                for place, sitter in enumerate(position.seating.sitters):
                    if sitter is not None and sitter.left:
                        await following.change(partial(seating.release, following.position, place))
        assert position.seating.rematch is not None
        return position.seating.rematch


def _checked_since(since: int | None) -> int | None:
    with refusing():
        return None if since is None else checked_number(since, "since", 0, _LARGEST)
