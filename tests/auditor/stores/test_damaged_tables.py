"""An audit names each damaged table once, and every command reaches the other games."""

import asyncio
import shutil

import msgspec
import pytest
from msgspec.structs import replace

import paipu
from paipu.core.loading.registry import installed
from paipu.games.doudizhu.game import DouDizhu
from paipu.server import SQLiteStore
from tests.auditor.stores.filling import audited, changes_of, game, run_sql, store_games
from tests.cli.running import paipu_command
from tests.support import ROOT

PACKED, LOOSE, LIVE, LAST = range(4)
ZEROS, NEWER = bytes(40), msgspec.msgpack.encode([99, None])
FIRST_FRAME = "UPDATE changes SET frame = ? WHERE number = @%d AND version = 0"
NOTE = "UPDATE changes SET note = ? WHERE number = @%d AND version = 2"
ROW = "DELETE FROM changes WHERE number = @%d AND version = %d"
SUMMARY = "UPDATE tables SET summary = ? WHERE number = @%d"
OTHER_LOG = (
    "UPDATE changes AS c SET frame = (SELECT frame FROM changes o"
    " WHERE o.number = @3 AND o.version = c.version) WHERE number = @%d"
)
# The table that is damaged, how, and what its finding says.
DAMAGE = {
    "zeroed first row": (LOOSE, (FIRST_FRAME % LOOSE, ZEROS), "one game"),
    "zeroed first row in play": (LIVE, (FIRST_FRAME % LIVE, ZEROS), "its log"),
    "no first row": (LOOSE, ROW % (LOOSE, 0), "change 0 is missing"),
    "no middle row": (LOOSE, ROW % (LOOSE, 1), "change 1 is missing"),
    "no middle row in play": (LIVE, ROW % (LIVE, 1), "change 1 is missing"),
    "no last row": (LOOSE, ROW % (LOOSE, 3), "not over|change 3 is missing"),
    "no rows": (LIVE, "DELETE FROM changes WHERE number = @2", "change 0 is missing"),
    "stray row": (
        LIVE,
        "UPDATE changes SET number = 999 WHERE number = @2 AND version = 1",
        "change 1",
    ),
    "bad note": (LOOSE, (NOTE % LOOSE, b"\xc1"), "note of its change 2"),
    "bad note in play": (LIVE, (NOTE % LIVE, b"\x92"), "note of its change 2"),
    "newer note": (LIVE, (NOTE % LIVE, NEWER), "upgrade paipu"),
    "cut summary": (LIVE, (SUMMARY % LIVE, game(2, False)[1][0].summary[:9]), "summary"),
    "summary of a packed table": (PACKED, (SUMMARY % PACKED, b"\x81"), "summary"),
    "another log": (LOOSE, OTHER_LOG % LOOSE, f"that of game {game(3)[0].id}"),
    "another log in play": (LIVE, OTHER_LOG % LIVE, f"that of game {game(3)[0].id}"),
    "packed frames": (PACKED, ("UPDATE packs SET frames = ?", ZEROS), "one game"),
    "packed notes": (PACKED, ("UPDATE packs SET notes = ?", ZEROS), "note of its change 0"),
    "no pack": (PACKED, "DELETE FROM packs", "change 0 is missing"),
    "moved pack": (PACKED, "UPDATE packs SET place = 77", "change 0 is missing"),
    "over but due": (PACKED, "UPDATE tables SET due = 5 WHERE number = @0", "still marked"),
    "ended but not over": (LIVE, "UPDATE tables SET due = NULL WHERE number = @2", "not over"),
    "no place": (LOOSE, "UPDATE tables SET filed = 1 WHERE number = @1", "has no place"),
    "no finished row": (PACKED, "DELETE FROM finished", "has no row"),
    "second place": (LOOSE, "INSERT INTO finished (number, ended) VALUES (@1, 0)", "not its own"),
    "archived in name": (
        PACKED,
        "UPDATE tables SET packed = 2147483647 WHERE number = @0",
        "marked as archived",
    ),
    "changes of no table": (LIVE, "DELETE FROM tables WHERE number = @2", "which is gone"),
    "pack of no table": (PACKED, "DELETE FROM tables WHERE number = @0", "table is gone"),
}


@pytest.fixture
def ids(location):
    records = store_games(location, [game(0)], filed=True)
    records += store_games(location, [game(1), game(2, False), game(3)])
    return [record.id for record in records]


# A new database is slow to make, so PostgreSQL gets one case for each query.
IN_POSTGRES = ("no last row", "cut summary", "no place", "changes of no table", "pack of no table")


@pytest.mark.parametrize(
    ("location", "damage"),
    [("sqlite", each) for each in DAMAGE] + [("postgres", each) for each in IN_POSTGRES],
    indirect=["location"],
)
def test_a_damaged_table_is_named_once(location, ids, damage):
    table, statement, words = DAMAGE[damage]
    run_sql(location, statement)
    code = "unsupported" if damage == "newer note" else "damaged"
    for live in (False, True):
        report = paipu.audit(location, live=live)
        [finding] = [each for each in report.findings if not live or each.code != "unfinished"]
        assert (finding.code, finding.game) == (code, ids[table])
        assert any(each in finding.message for each in words.split("|")), finding


def test_a_game_in_play_that_breaks_the_rules_is_named_without_its_cards(location, ids):
    run_sql(location, ("UPDATE changes SET frame = ? WHERE number = @2 AND version = 1", b""))
    [hidden], [shown] = (paipu.audit(location, live=live).findings for live in (False, True))
    assert (hidden.code, hidden.game, shown.code) == ("damaged", ids[LIVE], "illegal_action")
    assert hidden.message == "its log does not follow the rules; --live shows how, and its cards"


def test_a_packed_table_whose_id_is_cut_is_named(location, ids):
    run_sql(location, "UPDATE tables SET id = substr(id, 1, 8) WHERE number = @0")
    assert audited(location) == [("damaged", ids[PACKED][:8])]


def test_a_pack_with_neither_table_nor_finished_row_is_named(location, ids):
    assert paipu.audit(location).ok
    run_sql(location, "DELETE FROM tables WHERE number = @0", "DELETE FROM finished")
    assert audited(location) == [("damaged", ids[PACKED])]


def test_every_command_reaches_the_games_after_a_bad_table(location, ids, tmp_path):
    run_sql(location, (FIRST_FRAME % LOOSE, ZEROS))
    out = tmp_path / "out.paipu"
    for command in (["export", "-o", out], ["import", "-o", tmp_path / "in.paipu"], ["stats"]):
        answer = paipu_command(*command, location, "--json").json
        assert (answer["games"], [f["game"] for f in answer["findings"]]) == (2, [ids[LOOSE]])
    listed = paipu_command("games", location, "--json").json["games"]
    assert [each["id"] for each in listed] == [each.id for each in paipu.read(out)] == ids[::3]
    for which in (3, ids[LAST]):
        assert paipu_command("replay", location, "--game", which, "--json").json["id"] == ids[LAST]
    assert paipu_command("replay", location, "--game", ids[LOOSE]).status == 1
    read = []
    with pytest.raises(paipu.LogError, match=f"table {ids[LOOSE]}"):
        for record in paipu.read(location, live=True):
            read.append(record.id)
    assert read == [ids[PACKED], *ids[LIVE:]]


class HouseRules(DouDizhu):
    name = "house"


def test_each_table_of_missing_rules_is_named_and_can_be_archived(location, tmp_path):
    with installed(HouseRules()):
        tables = [paipu.Table("house", seed=n, clock=lambda: 1) for n in range(3)]
        games = [
            changes_of(table, moves) for table, moves in zip(tables, (None, 4, 4), strict=True)
        ]
        ids = [record.id for record in store_games(location, games, filed=True)]
    for more in ([], ["--live"]):
        assert audited(location, *more) == [("unsupported", each) for each in ids]
    said = paipu_command("audit", location).out
    assert all(each in said for each in ids) and "0 failed, and 1 could not be checked" in said
    log = tmp_path / "old.paipu"
    assert paipu_command("archive", location, "--before", "2025", "-o", log).status == 0
    assert list(paipu.read(log)) == [games[0][0]]


@pytest.mark.parametrize("name", [lambda table: table, lambda table: table[::-1], "t-{}".format])
def test_a_programs_own_notes_and_ids_are_not_damage(tmp_path, name):
    async def write():
        store = SQLiteStore(tmp_path / "own.db")
        for change in [*game(0)[1], *game(1, False)[1]]:
            own = replace(change, table=name(change.table), note=b"mine", summary=b"mine")
            await store.write([own])
        await store.close()

    asyncio.run(write())
    assert audited(tmp_path / "own.db") == []
    assert paipu_command("replay", tmp_path / "own.db", "--game", game(0)[0].id).status == 0


def test_a_store_of_the_first_schema_is_checked_and_left_as_it_is(tmp_path):
    store = shutil.copy(ROOT / "replays/v1/store.db", tmp_path / "old.db")
    assert audited(store) == []
    run_sql(store, "UPDATE tables SET summary = substr(summary, 1, 9) WHERE due IS NOT NULL")
    before = store.read_bytes()
    assert [code for code, _ in audited(store)] == ["damaged"]
    last = paipu_command("games", store, "--json").json["games"][-1]
    assert paipu_command("games", store, "--game", last["id"], "--json").json["games"] == [last]
    assert store.read_bytes() == before


@pytest.mark.parametrize("sealed_before", [False, True])
@pytest.mark.parametrize("damage", ["zeroed first row in play", "no rows", "another log in play"])
def test_damage_to_a_table_in_play_does_not_stop_sealing(tmp_path, key, damage, sealed_before):
    store = tmp_path / "games.db"
    records = store_games(store, [game(0), game(1), game(2, False), game(3)])
    if sealed_before:
        paipu_command("seal", store, "--key", key)
    run_sql(store, DAMAGE[damage][1], "UPDATE tables SET due = NULL")
    store_games(store, [game(4)])
    outcome = paipu_command("seal", store, "--key", key)
    assert outcome.status == 0 and "Sealed 4 games" in outcome.out
    assert f"table {records[LIVE].id} is damaged" in outcome.err
    code = "game_removed" if damage == "no rows" else "damaged"
    assert audited(store, "--key", key) == [(code, records[LIVE].id)]


@pytest.mark.parametrize("damage", ["zeroed first row", "no middle row"])
def test_damage_to_a_sealed_game_stops_sealing_and_is_one_finding(tmp_path, key, damage):
    records = store_games(store := tmp_path / "games.db", [game(0), game(1)])
    paipu_command("seal", store, "--key", key)
    run_sql(store, DAMAGE[damage][1])
    [later] = store_games(store, [game(2)])
    outcome = paipu_command("seal", store, "--key", key)
    assert outcome.status == 2 and "game_changed" in outcome.err
    assert audited(store, "--key", key) == [("damaged", records[1].id), ("unsealed", later.id)]
