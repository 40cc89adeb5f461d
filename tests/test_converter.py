"""The example that converts someone else's logs, and the public games that it converts."""

import csv
import runpy
import subprocess
import sys

import pytest

import paipu
from tests.support import ROOT, public_records

EXAMPLE = ROOT / "examples" / "convert.py"
MADE_UP = """\
================ MATCH SUMMARY ================
================ GAME 1 seed=1 ================
initial P0 A hand=... [0,4,8,12,16,20,24,28,32,36,40,44,48,49,50,52,53]
initial P1 B hand=... [1,2,3,5,6,7,9,10,11,13,14,15,17,18,19,21,22]
initial P2 C hand=... [23,25,26,27,29,30,31,33,34,35,37,38,39,41,42,43,45]
public=Ax2 2x1 [46,47,51]
BID P0 A bid=3 ok=True
{turns}
SUMMARY winner=P0 winnerTeam=landlord landlord=P0 finalBid=3 multiplier=8
"""


def made_up(*plays):
    turns = []
    for play in plays:
        turns += [
            f"TURN 1 P0 A need=PASS\n  handBefore [1,2]\n  action=ANY 3x1 [{play}] legal=True"
        ]
        turns += [f"TURN 2 P{seat} B need=ANY [1]\n  action=PASS legal=True" for seat in (1, 2)]
    return MADE_UP.format(turns="\n".join(turns[:-2]))


def test_the_example_converts_a_log_for_audit(tmp_path):
    good = made_up("0,4,8,12,16,20,24,28,32,36,40,44", "48,49,50,51", "53,52", "46,47")
    games = [
        good,
        good.replace("multiplier=8", "multiplier=4"),
        good.replace("public", ""),
        made_up("1"),
    ]
    (tmp_path / "log.txt").write_text("".join(games))
    command = [sys.executable, EXAMPLE, "log.txt", "games.paipu"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "Wrote 3 games.\n"
    assert "log.txt, game 1: left out" in done.stderr
    first = next(paipu.read(tmp_path / "games.paipu"))
    assert (first.players, first.scores) == (("A", "B", "C"), (48, -24, -24))
    findings = paipu.audit(tmp_path / "games.paipu").findings
    assert [(f.number, f.code) for f in findings] == [(2, "wrong_scores"), (3, "not_held")]


def test_the_example_reads_a_log_in_the_encoding_that_is_named(tmp_path):
    (tmp_path / "log.txt").write_bytes(made_up("0").replace(" A ", " 山猫 ").encode("gbk"))
    command = [sys.executable, EXAMPLE, "log.txt", "games.paipu", "--encoding"]
    wrong = subprocess.run([*command, "klingon"], cwd=tmp_path, capture_output=True, text=True)
    assert wrong.returncode == 1 and "klingon" in wrong.stderr and "Traceback" not in wrong.stderr
    done = subprocess.run([*command, "gbk"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "log.txt: read as gbk\n")
    assert next(paipu.read(tmp_path / "games.paipu")).players[0] == "山猫"


def converted(archives, variant):
    paths = [public_records("doudizhu") / f"fege18-{name}.tar.gz" for name in archives]
    records = runpy.run_path(str(EXAMPLE))["records"](paths, variant)
    return {(record.meta["file"], record.meta["game"]): record for record in records}


@pytest.fixture(scope="module")
def expected():
    with (public_records("doudizhu") / "expected.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {(f"{row['set']}/{row['file']}", int(row["game"])): row for row in rows}


def calls_in(record):
    kinds = [type(event).__name__ for event in record.events]
    return sum(kind in ("BidMade", "Passed") for kind in kinds[: kinds.index("LandlordChosen")])


def refused_turns(record):
    return [(f.code, f.action - calls_in(record)) for f in paipu.audit(record).findings]


def test_all_the_public_games_come_to_the_expected_verdict_and_scores(expected):
    records = converted(["verbatim", "trimmed"], "botzone")
    assert records.keys() == expected.keys()
    assert len(records) == 2050
    planes = forfeits = 0
    for key, row in expected.items():
        record = records[key]
        if "INVALID" in row["why"]:
            planes += 1
            assert refused_turns(record) == [("illegal_action", int(row["illegal_turn"]))]
            continue
        assert paipu.audit(record).ok, key
        assert len(record.actions) - calls_in(record) == int(row["turns"])
        if row["finished"] == "yes":
            assert ",".join(map(str, record.scores)) == row["derived_scores"], key
        else:
            forfeits += 1
            assert paipu.audit(record).aborted == 1
            assert row["winner"] == "farmers (forfeit)"
    assert (planes, forfeits) == (2, 2)


def test_the_standard_rules_refuse_the_space_shuttles(expected):
    records = converted(["verbatim"], "standard")
    shuttles = {key: row for key, row in expected.items() if "SSHUTTLE" in row["why"]}
    assert len(shuttles) == 2
    for key, row in shuttles.items():
        assert refused_turns(records[key]) == [("illegal_action", int(row["illegal_turn"]))]
