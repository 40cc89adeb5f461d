"""A store that fails or stalls when a test tells it to."""

import asyncio

from paipu.server import SQLiteStore


class Unreliable(SQLiteStore):
    """Fails before or after writing when told to, and holds writes back while `gate` is shut."""

    def __init__(self, path):
        super().__init__(path)
        self.fail = None
        self.groups = []
        self.gate = asyncio.Event()
        self.gate.set()

    async def write(self, changes):
        self.groups.append(len(changes))
        await self.gate.wait()
        fail, self.fail = self.fail, None
        won = None if fail == "before" else await super().write(changes)
        if fail:
            raise OSError("the disk is full")
        return won


async def holding(store, move):
    """Starts a move, and returns its task once its write is being held back."""
    store.gate.clear()
    writes, task = len(store.groups), asyncio.ensure_future(move)
    while len(store.groups) == writes:
        await asyncio.sleep(0.001)
    return task
