"""A store that an earlier paipu wrote still opens, with all that it held."""

import json
import shutil

import pytest

import paipu
from paipu.auditor.proofs.keys import PrivateKey
from paipu.core.storage.table_notes import Note, decode_note
from paipu.log.stores.locations import reading
from paipu.log.stores.sql.tables import changes_of
from paipu.server import Host, Refusal
from tests.cli.running import paipu_command
from tests.server import golden_products
from tests.server.golden_products import KEY
from tests.server.golden_store import play, told
from tests.stored_fields import possible, used
from tests.support import ROOT

REPLAYS = ROOT / "replays"
PROOFS, PUBLIC_KEY = KEY.parent, f"{KEY}.pub"


@pytest.fixture
def restore(request, tmp_path):
    """Gives a copy of a folder's store, and what its host told."""

    def restored(name):
        folder = REPLAYS / name
        kept = json.loads((folder / "store.json").read_text(encoding="utf-8"))
        if folder.name != "postgres":
            return str(shutil.copyfile(folder / "store.db", tmp_path / "store.db")), kept
        url = request.getfixturevalue("postgres").database()
        with pytest.importorskip("psycopg").connect(url) as connection:
            connection.execute((folder / "store.sql").read_bytes())
        return url, kept

    return restored


@pytest.fixture(params=["v1", "v2", "v1/postgres"])
def golden(request, restore):
    return restore(request.param)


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


def test_the_first_releases_seals_and_receipts_verify_and_its_key_seals_again(restore, tmp_path):
    log, (store, _) = REPLAYS / "v1" / "doudizhu.paipu", restore("v1")
    report = paipu.audit(log, key=PUBLIC_KEY, seal=PROOFS / "doudizhu.seal")
    assert report.ok and [seal.games for seal in report.seals] == [20]
    seal = shutil.copy(PROOFS / "store.seal", tmp_path)
    report = paipu.audit(store, key=PUBLIC_KEY, seal=seal, receipts=PROOFS / "receipts.json")
    assert report.ok and [seal.games for seal in report.seals] == [3]
    assert [(each.signed, each.whole) for each in report.receipts] == [(True, True)] * 3
    assert paipu_command("seal", store, "--key", KEY, "--seal", seal).status == 0


@pytest.mark.anyio
@pytest.mark.parametrize("name", ["v2/sqlite", "v2/postgres"])
async def test_series_accounts_meta_and_archives_are_as_they_were_left(name, restore):
    (store, kept), folder = restore(name), REPLAYS / name
    proofs = {
        "key": PUBLIC_KEY,
        "seal": folder / "store.seal",
        "receipts": folder / "receipts.json",
    }
    report = paipu.audit(store, archives=[folder / "archive.paipu"], **proofs)
    assert (report.findings, report.games, report.deals["verified"]) == ((), 2, 1)
    [archived] = paipu.read(folder / "archive.paipu")
    assert archived.meta == {"注": 1}

    async with Host(store, signer=PrivateKey(KEY).sign_receipt) as host:
        after = await golden_products.told(host, kept["tokens"], kept["after"])
        assert without_later_fields(after, kept["told"]) == kept["told"]
        with pytest.raises(Refusal) as refused:
            await host.finished()
        assert (refused.value.archive, refused.value.games) == ("archive.paipu", [archived.id])
        live, tokens = kept["live"]
        await play(host, live, tokens)
        standings = (await host.view(live)).standings
        first, second = [each.record for each in await host.finished(kept["after"])]
    assert second.meta["paipu.series"]["previous"] == first.digest
    totals = map(sum, zip(first.scores, second.scores, strict=True))
    assert {each.seat: each.total for each in standings} == dict(enumerate(totals))


def test_every_part_of_a_note_is_in_a_golden_store(restore):
    """If this fails, write one more store that has what is listed."""
    held = set()
    for name in ("v1", "v2", "v2/sqlite"):
        store, _ = restore(name)
        tables = [record.id for record in paipu.read(store, live=True)]
        with reading(store) as database:
            for table in tables:
                held |= used([decode_note(note) for _, note in changes_of(database, table, 0)])
    assert sorted(possible(Note, choices=True) - held) == []
