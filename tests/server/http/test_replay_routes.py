"""The replay routes, for a finished table and for an upload."""

import gzip
import re
import shutil
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import paipu
from paipu.auditor.game.findings import CODES, WIDER_CODES
from paipu.auditor.run.overview import Overview
from paipu.core.loading import registry
from paipu.core.model.json_data import to_data
from paipu.core.storage.stored_games import stored_games_of
from paipu.server.http.replay_audit import FileAudit
from paipu.server.http.replay_local import viewer_app
from paipu.server.http.replay_uploads import UPLOAD_BYTES
from paipu.server.http.replay_words import FINDING_WORDS
from tests.cli.running import paipu_command
from tests.forgery import HEADER, altered, forged, framed
from tests.games.riichi.importers.records import XML, edited
from tests.server import faulty_logs as logs
from tests.server.serving import accepted, eventually, play_out, refused
from tests.testing.example_game import dice

pytestmark = pytest.mark.filterwarnings("ignore:Using `httpx`")

ENGLISH = re.compile("[a-z]{3}")


def upload(server, content, **query):
    return server.http.post("/api/replay", content=content, params={"name": "a.txt", **query})


def changed(view, changes):
    top = [view]
    for path, value in changes:
        *way, last = 0, *path
        within = reduce(getitem, way, top)
        if last == len(within):
            within.append(None)
        within[last] = value
    return top[0]


def test_a_table_is_replayed_only_once_it_is_over(server):
    people = server.table("mahjong")
    assert refused(people[0].get("/replay")) == (409, "wrong_stage")
    play_out(people)
    record = next(paipu.read(people[0].get("/log").content))
    view = {}
    for number, move in enumerate(accepted(people[0].get("/replay"))["moves"]):
        view = changed(view, move["changes"][2])
        if number % 20 == 0:
            assert view == to_data(record.view_at(number, 2))
    assert view == to_data(record.view_at(len(record.actions), 2))


def test_an_upload_that_cannot_be_replayed_is_refused_in_words(server):
    log = bytes(paipu.Table("duel", seed=1).record())
    assert [each["code"] for each in accepted(upload(server, log))["findings"]] == ["unfinished"]
    for content, query in (
        (b"", {}),
        (b"hello", {}),
        (b"hello", {"audit": ""}),
        (log, {"game": 2}),
    ):
        assert refused(reply := upload(server, content, **query)) == (422, "invalid")
        assert "a.txt" in reply.json()["message"]
    assert upload(server, log[:40]).json()["message"] == "The file is cut short"
    assert refused(upload(server, bytes(UPLOAD_BYTES + 1))) == (413, "too_large")


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [('"169"', '"185"', "it is a three-player game"), ("</mjloggm>", "", "the XML ends too soon")],
)
def test_a_record_that_is_not_read_is_refused_with_its_readers_reason(
    server, old, new, reason, lang
):
    reply = upload(server, edited(XML, old, new).encode(), lang=lang)
    assert refused(reply) == (422, "invalid")
    assert reason in reply.json()["message"]


def test_a_gzipped_upload_is_held_to_the_limit_once_unpacked(server):
    packed = gzip.compress(bytes(logs.sound()))
    assert accepted(upload(server, packed))["games"] == 1
    assert "cut short" in upload(server, packed[:-12]).json()["message"]
    assert refused(upload(server, gzip.compress(bytes(UPLOAD_BYTES + 1)))) == (413, "too_large")


def uninstalled():
    with registry.installed(dice.LiarsDice()):
        return bytes(paipu.Table("liars_dice", seed=1).record())


def drawn_twice():
    """Two games from one seed, which should have been new each time."""
    table = paipu.Table("doudizhu")
    table.abort("first")
    events = list(table.record().events)
    return logs.joined(forged(events), forged(altered(events, len(events) - 2, reason="second")))


def with_damage():
    log = bytearray(logs.joined(logs.sound(1), logs.sound(2), logs.sound(3)))
    log[len(bytes(logs.sound(1))) + 100] ^= 1
    return bytes(log)


FILES = {
    "sound": (lambda: logs.joined(logs.sound(1), logs.sound(2)), {}),
    "foul": (logs.five_with_a_foul, {3: ["out_of_turn"]}),
    "forged first": (lambda: logs.joined(logs.forged_deal(), logs.sound()), {1: ["wrong_deal"]}),
    "copies": (
        lambda: logs.joined(*[logs.sound()] * 14),
        {number: ["duplicate_game"] for number in range(2, 15)},
    ),
    "reused seed": (drawn_twice, {2: ["seed_reused"]}),
    "damage": (with_damage, {2: ["damaged"]}),
    "torn tail": (lambda: logs.joined(logs.sound(1), logs.sound(2))[:-9], {2: ["torn_tail"]}),
    "unfinished": (lambda: bytes(paipu.Table("duel", seed=1).record()), {1: ["unfinished"]}),
    "uninstalled": (lambda: logs.joined(logs.sound(), uninstalled()), {2: ["unsupported"]}),
    "newer format": (lambda: bytes(logs.sound()) + HEADER[:-1] + b"\x7f", {2: ["unreadable_file"]}),
}


@pytest.mark.parametrize("kind", FILES)
def test_an_uploads_verdict_is_that_of_the_audit_command(server, tmp_path, kind):
    make, faulty = FILES[kind]
    (file := tmp_path / "games.paipu").write_bytes(log := make())
    report = paipu_command("audit", file, "--json").json
    reply = accepted(upload(server, log, audit=""))
    summary, rows = reply["summary"], reply["rows"]
    assert summary["state"] == "done"
    assert summary["findings"] == len(report["findings"])
    assert (summary["games"], summary["deals"]) == (report["games"], report["deals"])
    assert set(summary["kinds"]) == {finding["code"] for finding in report["findings"]}
    assert {row["number"]: row["codes"] for row in rows if row["codes"]} == faulty
    for number in (1, len(rows)):
        game = upload(server, log, game=number, lang="zh").json()
        assert game["games"] == len(rows)
        assert not ENGLISH.search(game.get("message", "").replace("liars_dice", ""))


def test_an_audit_that_runs_out_of_time_gives_no_verdict():
    audit = FileAudit(Overview(logs.five_with_a_foul()))
    assert audit.summary()["state"] == "running"
    audit.run(rest=0, seconds=-1)
    assert audit.summary()["state"] == "stopped"


@pytest.mark.parametrize(
    ("log", "label", "english", "chinese"),
    [
        (lambda: logs.foul(2, "pass"), "pass", "turn", "还没轮到Cy"),
        (lambda: logs.foul(1, "R"), "R", "lacks", "缺"),
        (lambda: logs.foul(1, "<b>"), None, "not a move", "不是本游戏的行动"),
        (logs.out_of_turn, ..., "turn", "还没轮到"),
        (logs.after_the_end, ..., "the game is over", "已经结束"),
    ],
)
def test_a_refused_move_comes_with_its_player_and_reason(server, log, label, english, chinese):
    log = bytes(log())
    [move], [in_chinese] = (
        [each["refused"] for each in accepted(upload(server, log, lang=lang))["findings"]]
        for lang in ("en", "zh")
    )
    [finding], record = paipu.audit(log).findings, next(paipu.read(log))
    assert move["seat"] == record.events[finding.event].seat
    assert move["label"] if label is ... else move["label"] == label
    assert english in move["reason"]
    assert chinese in in_chinese["reason"]
    assert not ENGLISH.search(in_chinese["reason"])


def test_the_timeout_of_a_refused_move_is_not_told_with_the_move_before(server):
    [deal] = accepted(upload(server, logs.out_of_turn()))["moves"]
    assert "marked" not in [event["type"] for event in deal["events"][-1]]
    assert list(map(len, deal["lines"])) == list(map(len, deal["events"]))


def test_a_finding_that_is_no_move_names_no_player(server):
    events = list(logs.sound().events)
    for log, code in (
        (logs.wrong_scores(), "wrong_scores"),
        (HEADER + framed(altered(events, len(events) - 1, digest=bytes(32))), "wrong_digest"),
        (forged(altered(events, 0, commitment=bytes(32))), "wrong_commitment"),
        (forged(events[:9]), "unfinished"),
    ):
        findings = accepted(upload(server, log))["findings"]
        assert findings == [{"code": code, "message": FINDING_WORDS[code][0], "refused": None}]


def test_every_finding_and_error_has_chinese(server):
    assert FINDING_WORDS.keys() == CODES.keys() | WIDER_CODES.keys()
    assert not [words for _, words in FINDING_WORDS.values() if ENGLISH.search(words)]
    foreign = {"Origin": "http://else.test"}
    for reply in (
        upload(server, b"", lang="zh", game="x"),
        upload(server, HEADER[:-1] + b"\x7f", lang="zh"),
        server.http.post("/api/replay?lang=zh", headers=foreign),
        server.http.get("/api/tables/nonsense/replay?lang=zh"),
    ):
        assert not ENGLISH.search(re.sub(r"a\.txt|paipu", "", reply.json()["message"]))


def test_players_with_no_name_get_letters(server):
    log = bytes(logs.foul(players=["P0", "Bo", "P2"]))
    assert accepted(upload(server, log))["players"] == ["Player A", "Bo", "Player C"]
    [row] = accepted(upload(server, log, audit=""))["rows"]
    assert row["players"][0] == ["Player A", "玩家A"]


def command_viewer(source):
    from starlette.testclient import TestClient

    first = next(stored_games_of(bytes(logs.sound())))
    return TestClient(viewer_app(str(source), False, None, 1, first), "http://127.0.0.1")


def final_verdict(http):
    eventually(lambda: http.get("/api/replay/audit").json()["state"] != "running")
    return accepted(http.get("/api/replay/audit"))


def test_the_commands_viewer_numbers_games_through_a_folder_and_lists_them_by_pages(tmp_path):
    (tmp_path / "a.paipu").write_bytes(logs.joined(logs.sound(1), logs.sound(9)))
    (tmp_path / "b.paipu").write_bytes(logs.five_with_a_foul())
    http = command_viewer(tmp_path)
    assert accepted(http.get("/api/replay?game=5"))["findings"][0]["code"] == "out_of_turn"
    assert accepted(http.get("/api/replay?game=2"))["games"] is None  # it read no further
    assert http.get("/api/replay?game=8").json()["games"] == 7
    assert final_verdict(http)["findings"] == 2
    faulty = accepted(http.get("/api/replay/games?faulty"))
    assert [(row["number"], row["repeats"]) for row in faulty] == [(3, 1), (5, None)]
    assert [row["number"] for row in http.get("/api/replay/games?start=5&count=9").json()] == [6, 7]
    assert refused(http.get("/api/tables/nonsense/replay")) == (404, "viewer_only")


def test_the_commands_viewer_audits_a_store(tmp_path):
    store = shutil.copy(Path(__file__).parents[3] / "replays/v2/store.db", tmp_path)
    report, summary = paipu.audit(store), final_verdict(command_viewer(store))
    assert (summary["games"], summary["withheld"]) == (report.games, report.withheld)
    assert summary["findings"] == len(report.findings)
