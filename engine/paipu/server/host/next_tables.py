"""Opens the table that follows a finished one. Any step may be repeated, by any process."""

import time
from functools import partial

from paipu.core.table import Table
from paipu.server.host.bots import stand_in
from paipu.server.host.group_commit import logger
from paipu.server.host.room import Room
from paipu.server.host.rooms import Rooms
from paipu.server.host.services import Services
from paipu.server.refusals import Refusal, refusing
from paipu.server.table import rematches, series


async def following(rooms: Rooms, services: Services, room: Room, seat: int | None) -> Room:
    """The next table, which `seat` asks for unless it is the next of a series."""
    stored = room.stored
    async with room.rematching:
        if stored.seating.rematch is None:
            if not series.is_continued(stored) and stored.next_opening is None:
                await services.lobby.reserve()
            await room.change(partial(rematches.choose_next, stored, services.offer))
        if stored.seating.rematch is None:
            assert stored.next_opening is not None
            with refusing():
                table = Table.resume(stored.next_opening, clock=time.time)
            await rooms.open(table, rematches.next_seating(stored), stored.next_opening)
            await room.change(partial(rematches.announce, stored, seat, table.id))
            await release_leavers(rooms, room)
    assert stored.seating.rematch is not None
    return await rooms.get(stored.seating.rematch)


async def release_leavers(rooms: Rooms, room: Room) -> None:
    """Gives up the seats that the next table keeps for people who have left this one."""
    seating = room.stored.seating
    for seat, occupant in enumerate(seating.occupants):
        if seating.rematch is not None and occupant is not None and occupant.left:
            after = await rooms.get(seating.rematch, fresh=True)
            substitute = stand_in(after.stored)
            await after.change(partial(rematches.release, after.stored, seat, substitute))


async def continue_series(rooms: Rooms, services: Services, table: str) -> None:
    try:
        await following(rooms, services, await rooms.get(table, fresh=True), None)
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        logger.error("the series cannot go on after table %s: %s", table, refusal)
    except Exception:  # a game's own code may raise anything, and filing must go on
        logger.exception("the series cannot go on after table %s", table)
