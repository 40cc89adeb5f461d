"""Lookups, audits and archiving in a large store: `python -m benchmarks.upkeep STORE GAMES`.

STORE is a path or a PostgreSQL URL that has no store yet. It is filled with packed Dou Dizhu games.
"""

import asyncio
import io
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path

import paipu
from paipu.auditor.stores.audited_stores import AuditedStore
from paipu.cli.app import run
from paipu.core.storage.table_notes import (
    Note,
    Occupant,
    Progress,
    Seating,
    TableSettings,
    encode_note,
)
from paipu.log.stores.catalog import catalog_of
from paipu.log.stores.locations import open_store
from paipu.log.stores.packs import pack
from paipu.log.stores.sql.database import Database
from paipu.server import Change

CHANGES = 60  # of a table, about as a server leaves it
ARCHIVED = 20_000
_SEATING = Seating(TableSettings(), tuple(map(Occupant, "ABC")), 0)
_LAST = Note(Progress("over", 0, 0, (0,) * 3, (0,) * 3), _SEATING)
_NOTES = pack([encode_note(Note())] * (CHANGES - 1) + [encode_note(_LAST)])


def insert(database: Database, log: Path) -> str:
    """Game n ends at second n. Gives the last id."""
    has_version = database.WORDS["last_version"] != "NULL"
    columns = "id, summary, filed, packed, place" + ", version" * has_version
    records = enumerate(paipu.read(log), 1)
    while batch := list(islice(records, 150)):
        tables = [(r.id, b"", 1, CHANGES, n, *[CHANGES - 1] * has_version) for n, r in batch]
        packs = [(n, pack([bytes(r)] + [b""] * (CHANGES - 1)), _NOTES) for n, r in batch]
        with database.exclusively():
            database.with_values(f"INSERT INTO {{tables}} ({columns}) VALUES ...", tables)
            database.add_finished([(n, n * 1000) for n, _ in batch])
            database.with_values("INSERT INTO {packs} VALUES ...", packs)
    database.rows("ANALYZE" if has_version else "SELECT 1")
    return str(tables[-1][0])


async def fill(location: str, log: Path) -> str:
    store = open_store(location)
    catalog = catalog_of(store)
    assert catalog is not None
    last = await catalog.write(insert, log)
    await store.close()
    return last


def seconds(work: Callable[[], object], times: int = 1) -> float:
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        with redirect_stdout(io.StringIO()):
            work()
        taken.append(time.perf_counter() - began)
    return statistics.median(taken)


async def writes_during(location: str, command: list[str]) -> str:
    """How long a server's writes take, one every 2 ms, while a command runs."""
    store, taken, table = open_store(location), list[float](), str(time.time())
    with subprocess.Popen([sys.executable, *command]) as process:
        began = time.perf_counter()
        while process.poll() is None:
            asked = time.perf_counter()
            await store.write([Change(table, len(taken), bytes(30), bytes(30), b"", 2**50)])
            taken.append((time.perf_counter() - asked) * 1000)
            await asyncio.sleep(0.002)
        spent = time.perf_counter() - began
    await store.close()
    cuts = statistics.quantiles(taken, n=100)
    return f"{spent:.1f} s; writes: median {cuts[49]:.1f}, 99% {cuts[98]:.1f}, {max(taken):.0f} ms"


def main(location: str, games: int, folder: Path) -> None:
    paipu.simulate("doudizhu", games=games, seed=1, log=folder / "all.paipu")
    last = asyncio.run(fill(location, folder / "all.paipu"))
    for command in ("games", "export", "replay"):
        spent = seconds(lambda: run([command, location, "--game", last]), 15)  # noqa: B023
        print(f"{command} --game: {spent * 1000:.1f} ms")
    whole, tables = seconds(lambda: paipu.audit(location)), seconds(lambda: AuditedStore(location))
    print(f"audit: {whole:.2f} s, of which the check of tables takes {tables:.2f} s")
    print("idle:", asyncio.run(writes_during(location, ["-c", "import time; time.sleep(3)"])))
    before = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(ARCHIVED + 1))
    archive = ["-m", "paipu", "archive", location, "--before", before, "-o", f"{folder}/old.paipu"]
    print("archive:", asyncio.run(writes_during(location, archive)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], int(sys.argv[2]), Path(scratch))
