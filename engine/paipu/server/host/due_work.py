"""What a host does when a deadline comes: a bot's move, a timeout, a pause's end or an abort."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from paipu.core.model import abort_reasons
from paipu.core.storage.table_notes import now
from paipu.server.host.commits import Planner
from paipu.server.host.group_commit import RETRY_SECONDS, logger
from paipu.server.host.recovery import Recovery
from paipu.server.host.services import Services
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.table import deadlines, moves, series
from paipu.server.table.stored_table import StoredTable


async def do_due_work(
    stored: StoredTable,
    services: Services,
    recovery: Recovery,
    change: Callable[[Planner], Awaitable[object]],
) -> None:
    """Does one piece of it. If anything but the store fails, the table is aborted."""
    limits = services.limits
    try:
        if found := _bot_to_move(stored, limits):
            seat, bot = found
            turn = stored.progress.turns[seat]
            action = await services.bots.choose(stored, seat, bot)
            async with services.bots.turn_to_move(stored):
                await change(partial(moves.bot_move, stored, seat, action, turn))
        elif stored.between_games:
            resumed = max(services.started_at, recovery.failed_at)
            await change(partial(series.start_next_game, stored, limits, resumed))
        else:
            await change(
                lambda: moves.overdue(stored, limits, services.started_at, recovery.failed_at)
            )
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "unavailable":
            await asyncio.sleep(RETRY_SECONDS)
        elif recovery.refusal is None:
            logger.error("aborting table %s, which cannot go on", stored.id, exc_info=error)
            await change(partial(moves.abort, stored, abort_reasons.SERVER_FAILED))


def _bot_to_move(stored: StoredTable, limits: Limits) -> tuple[int, str] | None:
    for seat in stored.progress.acting:
        bot = stored.occupant(seat).played_by
        if bot and deadlines.seat_due(stored.seating, stored.progress, seat, limits) <= now():
            return seat, bot
    return None
