"""A user's store, as one was written for the first release."""

from msgspec.structs import astuple

from paipu.server import Change


class OwnStore:
    def __init__(self, inner):
        self._inner = inner
        self.load, self.live, self.claim = inner.load, inner.live, inner.claim
        self.watch, self.close = inner.watch, inner.close

    async def write(self, changes):
        return await self._inner.write([Change(*astuple(change)) for change in changes])
