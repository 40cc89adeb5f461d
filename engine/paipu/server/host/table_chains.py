"""Follows the tables that rematches link: on to the latest, and back for what was said."""

from contextlib import suppress

from paipu.core.storage.table_notes import Seating
from paipu.server.host.rooms import Rooms
from paipu.server.messages import Line
from paipu.server.push.updates import chat_lines
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import RECENT_LINES, StoredTable

_SHORTCUTS = 4096
_EARLIER_TABLES = 12


class TableChains:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        # By a chain's first table, the latest that it is known to have.
        self._shortcuts: dict[str, str] = {}

    async def latest(self, table: str) -> tuple[str, str]:
        """The first and the latest table of the chain that this one is in."""
        seating = await self._seating(table)
        first = seating.first or table
        following = seating.rematch and self._shortcuts.get(first, seating.rematch)
        seen = set[str]()  # damage could make a loop
        while following is not None and following not in seen:
            seen.add(table := following)
            following = (await self._seating(table)).rematch
        if seen:
            self._shortcuts.pop(first, None)
            self._shortcuts[first] = table
            if len(self._shortcuts) > _SHORTCUTS:
                del self._shortcuts[next(iter(self._shortcuts))]
        return first, table

    async def said_before(self, stored: StoredTable) -> list[Line]:
        """The last lines that players wrote at the tables before this one."""
        said: list[Line] = []
        speakers = {
            (seat, each.name)
            for seat, each in enumerate(stored.seating.occupants)
            if each and not each.muted and not each.left
        }
        with suppress(Refusal):  # the chat begins after a table that is archived or damaged
            for _ in range(_EARLIER_TABLES):
                if stored.seating.previous is None or len(said) >= RECENT_LINES:
                    break
                followed = stored.seating.created
                stored = (await self._rooms.get(stored.seating.previous, fresh=True)).stored
                # An old table still takes lines from someone who is muted or gone at this one.
                said[:0] = [
                    line
                    for line in chat_lines(stored, 0, "en")
                    if line.kind == "say"
                    and (line.at <= followed or (line.seat, line.name) in speakers)
                ]
        return said[-RECENT_LINES:]

    async def _seating(self, table: str) -> Seating:
        """From the notes alone, so that a long chain is not replayed."""
        notes = (await self._rooms.contents(table)).notes
        return (await self._rooms.get(table)).stored.seating if notes is None else notes.seating
