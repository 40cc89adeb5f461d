"""A store that an earlier paipu wrote still opens, with all that it held."""

import json
import shutil

import pytest

import paipu
from paipu.server import Host
from tests.server.golden_store import play, told
from tests.support import ROOT


@pytest.fixture(params=["v1", "v2"])
def golden(request, tmp_path):
    """A copy of the store, and what its host told of each table."""
    folder = ROOT / "replays" / request.param
    kept = json.loads((folder / "store.json").read_text(encoding="utf-8"))
    return shutil.copyfile(folder / "store.db", tmp_path / "store.db"), kept


def without_later_fields(value, before):
    if isinstance(value, dict) and isinstance(before, dict):
        return {key: without_later_fields(value[key], old) for key, old in before.items()}
    if isinstance(value, list) and isinstance(before, list):
        return [without_later_fields(*pair) for pair in zip(value, before, strict=True)]
    return value


def test_it_opens_whole_and_audits_clean(golden):
    store, kept = golden
    report = paipu.audit(store)
    assert (report.ok, report.games, report.aborted, report.withheld) == (True, 3, 1, 1)
    receipts = [each["receipt"] for each in (*kept["finished"].values(), kept["seats"][0])]
    digests = {record.id: record.digest for record in paipu.read(store, live=True)}
    assert digests == {receipt["id"]: receipt["digest"] for receipt in receipts}


@pytest.mark.anyio
async def test_its_tables_are_as_they_were_left_and_the_live_one_carries_on(golden):
    store, kept = golden
    live, tokens = kept["live"], kept["tokens"]
    async with Host(store) as host:
        for table, before in kept["finished"].items():
            assert without_later_fields(await told(host, table), before) == before
        assert {each.record.id for each in await host.finished()} == set(kept["finished"])
        [listing] = await host.tables()
        assert (listing.id, listing.name, listing.players) == (live, "金桌", ("甲", "乙", "丙"))
        for token, before in zip(tokens, kept["seats"], strict=True):
            after = await told(host, live, token)
            del after["chat"][len(before["chat"]) :]  # that the players went away, and are back
            assert without_later_fields(after, before) == before
        await play(host, live, tokens)
        last = await host.view(live)
    won = [player.total - score for player, score in zip(last.players, last.scores, strict=True)]
    assert won == next(iter(kept["finished"].values()))["scores"]
    report = paipu.audit(store)
    assert (report.ok, report.games, report.withheld) == (True, 4, 0)
