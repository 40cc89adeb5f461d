"""The backups of `docs/upkeep.md`, and audits, made while tables are played and archived."""

import asyncio
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

import paipu
from paipu.log.stores.urls import is_postgres
from paipu.server import Host
from paipu.server.finished.archiving import archive
from tests.server.golden_store import play
from tests.server.hosting import bots_play, seated
from tests.support import ROOT

PAGE = (ROOT / "docs" / "upkeep.md").read_text(encoding="utf-8")


def documented(heading):
    """The two scripts under a heading: to back up, and to restore."""
    section = PAGE.partition(f"### {heading}\n")[2]
    return re.findall(r"^```sh\n(.*?)^```", section, re.MULTILINE | re.DOTALL)[:2]


async def run(script, **variables):
    command, environment = ["sh", "-ec", script], os.environ | variables
    await asyncio.to_thread(subprocess.run, command, env=environment, check=True, timeout=60)


@pytest.mark.anyio
async def test_a_backup_made_under_load_is_sound_and_plays_on(
    location, request, tmp_path, monkeypatch
):
    async def load():
        while not stopping:
            ended.append(await bots_play(host))
            await archive(location, round(time.time() * 1000), Path("old.paipu"))

    monkeypatch.chdir(tmp_path)
    in_postgres = is_postgres(location)
    restored = request.getfixturevalue("postgres").database() if in_postgres else "restored.db"
    back_up, restore = documented("PostgreSQL" if in_postgres else "SQLite")
    ended, stopping = [], False
    async with Host(location) as host:
        table, tokens = await seated(host)
        await play(host, table, tokens, 3)
        loading = asyncio.create_task(load())
        while len(ended) < 3 and not loading.done():
            assert (await asyncio.to_thread(paipu.audit, location)).findings == ()
            await asyncio.sleep(0.02)
        before = set(ended)
        await run(back_up, STORE=location)
        stopping = True
        await loading
    await run(restore, RESTORED=restored)
    assert paipu.audit(restored).findings == ()
    kept = [*paipu.read(restored, live=True), *paipu.read("old.paipu")]
    assert before <= {record.id for record in kept if record.over}
    async with Host(restored) as host:
        await play(host, table, tokens)
        assert paipu.audit(await host.log(table)).ok
