"""Moves finished games from a store to a log, so that a kill at any point loses or doubles none.

Each batch is reserved for the log, appended to it, synced, and only then removed from the store.
"""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from paipu._errors import LogError
from paipu._words import printable
from paipu.auditor.export.duplicates import KnownGames
from paipu.auditor.game.findings import Finding
from paipu.auditor.stores.table_faults import TableFault, faults_of
from paipu.core.record import Record
from paipu.core.table_contents import contents_of
from paipu.log.file import LogFile
from paipu.log.sources import source_name
from paipu.log.stores.catalog import Catalog, catalog_of
from paipu.log.stores.locations import open_store, reading, refuse_store, store_location
from paipu.log.stores.sql import archiving
from paipu.log.stores.sql.indexes import numbered
from paipu.log.stores.sql.tables import TableRow
from paipu.server.finished.archive_log import ArchiveLog, mend
from paipu.server.finished.filings import file_tables, next_to_file
from paipu.server.table.series import next_game_is_owed
from paipu.system.notices import notify

BATCH = 64

TableGame = tuple[TableRow, Record]


class Archived(Struct):
    games: int = 0
    findings: list[Finding] = []  # one for each table that had to stay


async def archive(
    location: str, before: int, log: Path, progress: Callable[[int], None] = lambda _: None
) -> Archived:
    """Moves the games that ended before a time in milliseconds."""
    name = source_name(location)
    if store_location(location) is None:
        cause = "it is not a server's store" if os.path.lexists(location) else "it does not exist"
        raise LogError(f"cannot archive {name}: {cause}")
    with reading(location):  # which refuses a database with no store, where opening would make one
        refuse_store(log)
    store = open_store(location)
    try:
        catalog = catalog_of(store)
        assert catalog is not None
        return await _Run(catalog, name, log).move(before, progress)
    finally:
        await store.close()


class _Run:
    def __init__(self, catalog: Catalog, name: str, log: Path) -> None:
        self._catalog, self._name, self._log = catalog, name, log
        self._path = os.fsencode(os.path.realpath(log))
        self._done = Archived()

    async def move(self, before: int, progress: Callable[[int], None]) -> Archived:
        await self._file_all()
        for path, numbers in (await self._catalog.read(archiving.reserved)).items():
            for start in range(0, len(numbers), BATCH):
                await self._settle(path, numbers[start : start + BATCH])
        log, after = None, 0
        try:
            while rows := await self._catalog.read(archiving.ended_before, before, after, BATCH):
                after = rows[-1].place or 0
                if games := self._sound(rows, self._done.findings):
                    log = log or ArchiveLog(self._log)  # with no game to move, no log is made
                    await self._move(games, log)
                    progress(self._done.games)
        finally:
            if log is not None:
                log.close()
        return self._done

    async def _file_all(self) -> None:
        last: list[TableRow] = []
        while tables := await next_to_file(self._catalog):
            rows = [row for row, _ in tables]
            if rows == last:  # too damaged to file, or left for a host
                return
            last = rows
            # Only a host can open the next game of a series, which it does as it files.
            tables = [each for each in tables if not next_game_is_owed(each[1])]
            async with _leaving_time():
                await file_tables(self._catalog, tables)

    async def _move(self, games: Sequence[TableGame], log: ArchiveLog) -> None:
        rows = [row for row, _ in games]
        async with _leaving_time():
            ours = await self._catalog.write(archiving.reserve, rows, self._path)
        games = [(row, record) for row, record in games if row.number in ours]
        log.add([record for _, record in games])
        await self._remove(games, str(self._log))

    async def _remove(self, games: Sequence[TableGame], log: str) -> None:
        if games:
            digests = [(row, record._digest) for row, record in games]
            async with _leaving_time():
                await self._catalog.write(archiving.remove, digests, log)
            self._done.games += len(games)

    async def _settle(self, path: bytes, numbers: list[int]) -> None:
        """Finishes with the games that an earlier run reserved: its log has them, or has not."""
        if not path.startswith(b"/") and not PureWindowsPath(os.fsdecode(path)).is_absolute():
            rows = await self._catalog.read(numbered, numbers)  # damage, since no run wrote that
            await self._catalog.write(archiving.release, rows, path)
            return
        name = str(self._log) if path == self._path else os.fsdecode(path)
        try:
            if path != self._path and not os.path.isfile(name):  # noqa: PTH113
                raise LogError("it is not there")
            file = LogFile(name, sync=False)
        except LogError as error:
            if path == self._path:
                raise
            if isinstance(error.__cause__, BlockingIOError):
                notify(f"{self._name}: another run is archiving to {printable(name)}")
            else:
                await self._leave(numbers, name, error)
            return
        with closing(file):
            # Read under the log's lock, since the run that reserved them may have just ended.
            rows = [row for row in await self._catalog.read(numbered, numbers) if not row.archived]
            games = self._sound(rows, [])
            mend(file, [record for _, record in games])
            held = KnownGames(file.path)
            file.flush()
            await self._remove([game for game in games if game[1]._stored in held], name)
            if absent := [row for row, record in games if record._stored not in held]:
                await self._catalog.write(archiving.release, absent, path)

    async def _leave(self, numbers: list[int], log: str, error: LogError) -> None:
        message = printable(
            f"a run that was stopped may have copied it to {log}, which cannot be checked: "
            f"{error}; put that log back, or archive once more with -o {log}"
        )
        for row in await self._catalog.read(numbered, numbers):
            if not row.archived:
                finding = Finding("archive_missing", self._name, row.id, 0, message, 0)
                self._done.findings.append(finding)

    def _sound(self, rows: Sequence[TableRow], findings: list[Finding]) -> list[TableGame]:
        """The others get a finding each."""
        games = []
        for row in rows:
            contents = contents_of(row.id, row.changes)
            faults, record = faults_of(row, contents), contents.finished
            if record is not None and not faults:
                games.append((row, record))
                continue
            faults = faults or [TableFault("it holds no finished game with its id")]
            message = "; ".join([fault.message for fault in faults])
            findings.append(Finding(faults[0].code, self._name, row.id, 0, message, 0))
        return games


@asynccontextmanager
async def _leaving_time() -> AsyncIterator[None]:
    """Waits as long as a write took. SQLite has no queue for its lock: a server only retries."""
    began = time.monotonic()
    yield
    await asyncio.sleep(min(time.monotonic() - began, 0.25))
