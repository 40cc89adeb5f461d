"""Files ended tables in the background, and at once for a reader who needs the latest."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from paipu.core.table_contents import Contents
from paipu.log.stores.catalog import Catalog
from paipu.server.finished.filings import BATCH, file_tables, next_to_file


class Filer:
    def __init__(
        self, catalog: Catalog, before: Callable[[str, Contents], Awaitable[None]]
    ) -> None:
        """`before` is called for each table before it is filed, so a crash cannot lose the call."""
        self.catalog = catalog
        self._before = before
        self._lock = asyncio.Lock()

    async def file_some(self) -> bool:
        """True if more may be waiting."""
        async with self._lock:
            tables = await next_to_file(self.catalog)
            for row, contents in tables:
                await self._before(row.id, contents)
            await file_tables(self.catalog, tables)
        return len(tables) == BATCH

    async def catch_up(self, seconds: float) -> bool:
        """False if tables are still waiting after that long, as they are after a migration."""
        until = time.monotonic() + seconds
        while await self.file_some():
            if time.monotonic() > until:
                return False
        return True
