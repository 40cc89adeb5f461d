"""An installed game goes to version 2 under a service, with real packages and real servers."""

import json
import shutil
from pathlib import Path

import paipu
from tests import race
from tests.server.serving import UNRATIONED, Client, Server, accepted, eventually, play_out, refused
from tests.support import run_python

SECOND_RELEASE = Path(race.__file__).read_text(encoding="utf-8")
FIRST_RELEASE = SECOND_RELEASE.partition("# SECOND_RELEASE")[0].replace("RaceV1", "Race")
PROJECT = """
[project]
name = "paipu-race"
version = "{release}"
entry-points."paipu.games".race = "race:Race"

[tool.setuptools]
py-modules = ["race"]
"""


def install(source, release, site):
    """Builds the game's wheel and unpacks it in place of the last, which is all that pip does."""
    folder = site.parent / f"race-{release}"
    folder.mkdir()
    (folder / "race.py").write_text(source, encoding="utf-8")
    (folder / "pyproject.toml").write_text(PROJECT.format(release=release), encoding="utf-8")
    run_python("-c", "from setuptools.build_meta import build_wheel; build_wheel('.')", cwd=folder)
    shutil.rmtree(site, ignore_errors=True)
    shutil.unpack_archive(next(folder.glob("*.whl")), site, "zip")


def against_the_slow_bot(server):
    ann = server.sit(server.create("race"))
    server.add_bot(ann.table, "search")
    return ann


def move_and_wait_for_the_bot(person):
    person.act("step 1", person.view()["turn"])
    eventually(lambda: person.view()["legal"])


def moves(person):
    return [event for event in person.view(since=0)["events"] if "distance" in event]


def test_a_table_in_play_finishes_under_version_1_and_a_new_one_gets_version_2(
    tmp_path, monkeypatch
):
    site = tmp_path / "site"
    monkeypatch.setenv("PYTHONPATH", str(site))
    install(FIRST_RELEASE, "1.0", site)
    with Server(tmp_path / "games.db", **UNRATIONED, lease_seconds=0.3) as server:
        old = against_the_slow_bot(server)
        install(SECOND_RELEASE, "2.0", site)
        # The bot's worker process starts only now, so it imports the new release.
        move_and_wait_for_the_bot(old)
        assert server.stop() == 0
        server.start()

        new = against_the_slow_bot(server)
        assert {each["id"] for each in accepted(server.http.get("/api/tables"))["tables"]} == {
            old.table,
            new.table,
        }
        assert refused(old.post("/actions", action="step 3", turn=1)) == (422, "illegal_action")
        for person, version, pace in ((old, 1, "walks"), (new, 2, "runs")):
            move_and_wait_for_the_bot(person)
            last = play_out([person])
            assert (last["version"], last["view"]["pace"]) == (version, pace)
            assert sorted(last["scores"]) == [-1, 1]
            replay = accepted(person.get("/replay"))
            assert (replay["version"], replay["findings"]) == (version, [])
            assert f"Ann {pace} " in "".join(replay["moves"][1]["lines"][-1])

        # The same first action gave other events, and each bot played as its version does.
        assert (moves(old)[0]["type"], moves(new)[0]["type"]) == ("moved", "ran")
        assert {move["distance"] - move["size"] for move in moves(old)} <= {0, 1}
        assert {move["distance"] - 4 * move["size"] for move in moves(new)} <= {0, 1}
        assert {move["size"] for move in moves(old) if move["seat"] == 1} == {2}
        assert {move["size"] for move in moves(new) if move["seat"] == 1} == {3}

        rematch = accepted(old.post("/rematch"))["id"]
        assert Client(server, rematch).view()["version"] == 2
        both = tmp_path / "both.paipu"
        paipu.write(both, [next(paipu.read(each.get("/log").content)) for each in (old, new)])
    assert "ERROR" not in server.output

    assert [record.version for record in paipu.read(both)] == [1, 2]
    for source in (both, server.store):
        report = json.loads(run_python("-m", "paipu", "audit", source, "--json"))
        assert (report["ok"], report["games"], report["findings"]) == (True, 2, [])
