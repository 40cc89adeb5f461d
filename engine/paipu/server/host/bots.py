"""Asks bots for their moves: quick ones at once, slow ones in worker processes."""

import asyncio
import multiprocessing
import secrets
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from paipu.core.bots import best_bot, bot_maker, consult, quick_bots
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by
from paipu.server.host.group_commit import logger
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import Position
from paipu.system.process_pool import serve_parent

_Hint = tuple[int, "asyncio.Task[Any]"]  # a seat's turn, and the advice for it


@cache
def default_bot(game: Game) -> str:
    """The one that stands in: the game's first that is quick, or else `random`."""
    return quick_bots(game)[0]


class _Mind:
    """A bot, and how much of the log it has been shown."""

    def __init__(self, game: Game, name: str) -> None:
        self.bot = bot_maker(game, name)(secrets.randbits(63))
        self.passed = 0


class Bots:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._hints: WeakKeyDictionary[Position, dict[int, _Hint]] = WeakKeyDictionary()
        self._hinting: set[asyncio.Task[Any]] = set()
        self._pool: ProcessPoolExecutor | None = None
        self._minds: WeakKeyDictionary[Position, dict[tuple[int, str], _Mind]] = WeakKeyDictionary()

    async def choose(self, position: Position, seat: int, name: str) -> Any:
        """A legal action. If the bot fails or takes too long, it is the game's default."""
        state = position.table.state
        action = await self._legal_choice(position, seat, name)
        return position.game.default_action(state, seat) if action is None else action

    async def hint(self, position: Position, seat: int) -> Any:
        """Worked out once for each decision, however often it is asked for."""
        hints, turn = self._hints.setdefault(position, {}), position.pace.turns[seat]
        if seat not in hints or hints[seat][0] != turn:
            if len(self._hinting) >= self._limits.hints:
                message = f"the server is working on its limit of {self._limits.hints} hints"
                raise Refusal("too_many", message, "请求提示的人太多，请稍后再试")
            task = asyncio.create_task(self._legal_choice(position, seat, best_bot(position.game)))
            self._hinting.add(task)
            task.add_done_callback(self._hinting.discard)
            hints[seat] = turn, task
        action = await asyncio.shield(hints[seat][1])
        if action is None:
            hints.pop(seat, None)
            raise Refusal("unavailable", "no hint could be found just now", "暂时无法给出提示")
        return action

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(wait=False, cancel_futures=True)

    async def _legal_choice(self, position: Position, seat: int, name: str) -> Any:
        """`None` if the bot fails or takes too long."""
        game, legal = position.game, position.table.legal(seat)
        try:
            action = await self._ask(position, seat, name, legal)
            action = game.parse(action) if isinstance(action, str) else action
            if action in legal:
                return action
            logger.error("bot %s chose an illegal action at table %s", name, position.id)
        except Exception as error:  # whose message could name the bot's cards
            logger.error("bot %s failed at table %s: %s", name, position.id, type(error).__name__)
        return None

    async def _ask(self, position: Position, seat: int, name: str, legal: Sequence[Any]) -> Any:
        game, minds = position.game, self._minds.setdefault(position, {})
        if (seat, name) not in minds:
            minds[seat, name] = _Mind(game, name)
        mind, view = minds[seat, name], position.table.view(seat)
        missed = _seen(position, seat, mind.passed) if hasattr(mind.bot, "observe") else []
        if getattr(mind.bot, "slow", False):
            return (
                legal[0]
                if len(legal) == 1
                else await self._in_worker(game, name, missed, view, legal)
            )
        mind.passed = len(position.events)
        return consult(mind.bot, missed, view, legal)

    async def _in_worker(self, game: Game, name: str, *knowledge: Any) -> Any:
        if self._pool is None:
            # A forked worker would inherit the sockets, and the locks of the store's threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(mp_context=context, initializer=serve_parent)
        pool, loop = self._pool, asyncio.get_running_loop()
        try:
            async with asyncio.timeout(self._limits.thinking_seconds):
                return await loop.run_in_executor(
                    pool, _decide_afresh, type(game), name, *knowledge
                )
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            raise


def _seen(position: Position, seat: int, start: int) -> list[Event]:
    return seen_by(position.game, position.events[start:], seat)


def _decide_afresh(kind: type[Game], name: str, *knowledge: Any) -> Any:
    """Any worker can take any decision, since the bot is made anew and shown the whole game."""
    return consult(_Mind(kind(), name).bot, *knowledge)
