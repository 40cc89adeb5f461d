"""Archiving loses and doubles no game. `PAIPU_KILLS=50` makes the kills a long run."""

import asyncio
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

import paipu
from paipu.log.file import LogFile
from paipu.log.stores.locations import open_store, reading
from paipu.log.stores.sql import archiving as queries
from paipu.log.stores.sql.indexes import finished
from paipu.server.finished import archiving
from tests.auditor.logs import played
from tests.auditor.stores.filling import audited, game, run_sql, store_games
from tests.cli.running import paipu_command, refusal
from tests.support import ROOT

KILLS = int(os.environ.get("PAIPU_KILLS", "2"))
GAMES = [game(n) for n in range(5)]
RECORDS = [record for record, _ in GAMES]
# In batches of two, and with the server's libraries out of reach.
PROGRAM = """
import sys
sys.modules.update(starlette=None, uvicorn=None, websockets=None)
from paipu.cli.app import run
from paipu.server.finished import archiving
archiving.BATCH = 2
sys.exit(run(sys.argv[1:]))
"""


@pytest.fixture(autouse=True)
def in_small_batches(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(archiving, "BATCH", 2)


def archive(store, log="a.paipu", before="2999"):
    return paipu_command("archive", store, "--before", before, "-o", log, "--json")


def in_logs():
    """Every game in the folder's logs, in the order of their times."""
    logs = [log for log in Path().glob("*.paipu") if log.stat().st_size]
    return sorted((r for log in logs for r in paipu.read(log)), key=lambda r: r.started)


class Killed(BaseException):
    pass


def stop_at(monkeypatch, store, step):
    """Runs until a step of the first batch, and stops there with nothing tidied up."""

    def stop(*_):
        raise Killed

    def tear(file, data):
        with file.path.open("ab") as raw:
            raw.write(data[: {"head": 3, "first game": 200, "second game": -9}[step]])
        raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        if step == "removal":
            patch.setattr(queries, "remove", stop)
        else:
            patch.setattr(LogFile, "append", stop if step == "append" else tear)
        archive(store)


def test_games_that_ended_before_the_time_are_moved_and_the_rest_stay(location):
    going = store_games(location, [*GAMES, game(9, False)])[-1]
    paipu.write("a.paipu", [own := played("own"), RECORDS[1]])
    outcome = archive(location, before="2025-03-04")
    assert outcome.json == {"ok": True, "games": 3, "log": "a.paipu", "findings": []}
    assert list(paipu.read("a.paipu")) == [own, RECORDS[1], RECORDS[0], RECORDS[2]]
    assert list(paipu.read(location, live=True)) == [*RECORDS[3:], going]
    again = paipu_command("archive", location, "--before", "2025-03-04", "-o", "b.paipu")
    assert again.out == "Archived 0 games.\n" and not Path("b.paipu").exists()


def test_an_archived_table_takes_no_more_changes(location):
    async def write():
        store = open_store(location)
        won = await store.write([replace(GAMES[0][1][-1], version=4, frame=b"")])
        await store.close()
        return won

    store_games(location, GAMES[:1])
    archive(location)
    assert asyncio.run(write()) == [False]


def test_the_log_is_on_the_disk_before_a_game_leaves_the_store(monkeypatch):
    store_games("games.db", GAMES[:2])
    left, flush = [], LogFile.flush

    def noting(file):
        flush(file)
        left.append((len(list(paipu.read(file.path))), len(list(paipu.read("games.db")))))

    monkeypatch.setattr(LogFile, "flush", noting)
    archive("games.db")
    assert left == [(2, 2)]


@pytest.mark.parametrize("log", ["a.paipu", "b.paipu"])
@pytest.mark.parametrize(
    ("location", "step"),
    [("sqlite", step) for step in ("append", "head", "first game", "second game", "removal")]
    + [("postgres", "second game")],
    indirect=["location"],
)
def test_a_stopped_run_is_finished_by_the_next_whatever_its_log(location, monkeypatch, step, log):
    store_games(location, GAMES)
    stop_at(monkeypatch, location, step)
    assert list(paipu.read(location)) == RECORDS
    with reading(location) as database:
        assert [row.archive for row in finished(database, 0, 9)] == [None] * 5
    assert archive(location, log).json["games"] == 5
    assert (in_logs(), list(paipu.read(location))) == (RECORDS, [])
    assert not list(Path().glob("*.torn"))
    with reading(location) as database:
        for record in RECORDS:
            assert record in paipu.read(queries.archive_of(database, record.id))


def test_games_stay_while_the_log_that_may_hold_them_is_away_or_in_use(monkeypatch):
    store_games("games.db", GAMES)
    stop_at(monkeypatch, "games.db", "removal")
    with closing(LogFile("a.paipu", sync=False)):
        assert "already has a writer" in archive("games.db").err
        outcome = archive("games.db", "b.paipu")
    assert (outcome.status, outcome.json["games"]) == (0, 3) and "another run" in outcome.err
    shutil.move("a.paipu", "away")
    outcome = archive("games.db", "b.paipu")
    assert outcome.status == 1
    assert [f["game"] for f in outcome.json["findings"]] == [r.id for r in RECORDS[:2]]
    shutil.move("away", "a.paipu")
    assert archive("games.db", "b.paipu").status == 0
    assert in_logs() == RECORDS


def test_a_reservation_that_is_no_path_holds_no_game_back():
    store_games("games.db", GAMES, filed=True)
    run_sql("games.db", "UPDATE finished SET archive = 'junk'")
    assert (archive("games.db").status, in_logs()) == (0, RECORDS)


def test_two_runs_at_once_share_the_games(location):
    async def both():
        runs = [archiving.archive(location, 2**50, Path(log)) for log in ("a.paipu", "b.paipu")]
        return await asyncio.gather(*runs)

    records = store_games(location, [game(n) for n in range(20)])
    assert sum(done.games for done in asyncio.run(both())) == 20
    assert in_logs() == records


def test_a_torn_tail_of_some_other_game_is_kept_beside_the_log():
    store_games("games.db", GAMES)
    Path("a.paipu").write_bytes(torn := bytes(played("own"))[:-9])
    assert "a.paipu.torn" in archive("games.db").err
    assert (in_logs(), Path("a.paipu.torn").read_bytes()) == (RECORDS, torn)


def test_a_damaged_table_stays_and_is_named(location):
    store_games(location, GAMES)
    run_sql(location, ("UPDATE changes SET note = ? WHERE number = @1 AND version = 1", b"\xc1"))
    run_sql(location, "DELETE FROM changes WHERE number = @2 AND version = 0")
    outcome = paipu_command("archive", location, "--before", "2999", "-o", "a.paipu")
    assert outcome.status == 1 and "Archived 3 games to a.paipu; left 2 tables" in outcome.out
    assert RECORDS[1].id in outcome.err and RECORDS[2].id in outcome.err
    assert in_logs() == [RECORDS[0], *RECORDS[3:]]
    assert audited(location) == [("damaged", record.id) for record in RECORDS[1:3]]


def test_a_store_of_the_first_schema_is_archived():
    shutil.copy(ROOT / "replays/v1/store.db", "old.db")
    records = [record for record in paipu.read("old.db", live=True) if record.over]
    assert archive("old.db").status == 0
    assert (list(paipu.read("a.paipu")), audited("old.db")) == (records, [])


def test_a_store_is_never_made(location):
    said = refusal("archive", location, "--before", "2025", "-o", "a.paipu")
    assert "does not exist" in said or "holds no paipu store" in said
    assert said == refusal("archive", location, "--before", "2025", "-o", "a.paipu")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("games.db --before soon -o a.paipu", "--before is a date"),
        ("games.db --before 2999 -o games.db", "is a server's store"),
        ("games.db --before 2999 -o a.jsonl", "use paipu export"),
        ("games.db --before 2999 -o a.mjai", "use paipu export"),
        ("games.db --before 2999 -o -", "not to standard output"),
        ("games.db --before 2999 -o notes", "not a paipu log"),
        ("games.db --before 2999 -o open.paipu", "unfinished"),
        ("games.db --before 2999 -o none/a.paipu", "cannot write"),
        ("open.paipu --before 2999 -o a.paipu", "not a server's store"),
    ],
)
def test_a_run_that_is_refused_holds_up_no_later_one(arguments, words):
    store_games("games.db", GAMES[:1])
    Path("notes").write_text("my own notes, which are no log at all")
    paipu.write("open.paipu", [game(9, False)[0]])
    assert words in refusal("archive", *arguments.split())
    assert archive("games.db", "b.paipu").json["games"] == 1


def test_no_kill_loses_or_doubles_a_game(location):
    def size():
        return sum(log.stat().st_size for log in Path().glob("*.paipu"))

    records, chance = store_games(location, [game(n) for n in range(30 * KILLS)]), random.Random(1)
    killed = 0
    for _ in range(KILLS):
        before, log = size(), chance.choice(["a.paipu", "b.paipu"])
        command = [sys.executable, "-c", PROGRAM, "archive", location, "--before", "2999"]
        with subprocess.Popen([*command, "-o", log], stdout=subprocess.DEVNULL) as process:
            while size() <= before and process.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.random() * 0.015)
            process.kill()
        killed += process.returncode != 0
        assert process.returncode != 2
    assert killed and archive(location).status == 0
    assert (in_logs(), list(paipu.read(location))) == (records, [])
