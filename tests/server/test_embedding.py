"""The embedding examples, the terminal client, the command itself and the load generator."""

import json
import re
import runpy
import socket
import subprocess
import sys
from contextlib import nullcontext
from hashlib import sha256
from types import SimpleNamespace

import pytest

import paipu
from paipu.cli.play.remote import RemoteGame
from paipu.core.model.json_data import to_data
from paipu.core.model.registry import game_names
from tests.cli.running import paipu_command, refusal
from tests.server.serving import PATIENCE, Client, Server, accepted, refused
from tests.support import ROOT, play_on

HINTS = "hint\n" + "#1\n" * 400  # looks at one hint, and always takes the first move


def example(name):
    return str(ROOT / "examples" / f"{name}.py")


@pytest.mark.filterwarnings("ignore:Using `httpx`")
def test_mounted_in_fastapi_the_applications_login_decides_who_may_sit(tmp_path):
    from starlette.testclient import TestClient

    site = runpy.run_path(example("fastapi_login"))["build"](tmp_path / "games.db")
    with TestClient(site) as http:
        opening = {"game": "doudizhu", "rules": {"landlord": "random"}}
        assert refused(http.post("/games/api/tables", json=opening)) == (403, "forbidden")
        http.post("/login/ann")
        table = "/games/api/tables/" + accepted(http.post("/games/api/tables", json=opening))["id"]
        token = accepted(http.post(f"{table}/seats", json={"name": "an impostor"}))["token"]
        assert refused(http.post(f"{table}/seats", json={})) == (409, "full")
        for _ in range(2):
            accepted(http.post(f"{table}/seats", json={"bot": True}))
        http.cookies.clear()
        assert refused(http.post(f"{table}/seats", json={"name": "Bo"})) == (403, "forbidden")
        with http.websocket_connect(f"{table}/ws") as seat:
            seat.send_json({"type": "hello", "token": token})
            while not (update := seat.receive_json()).get("over"):
                if update.get("legal"):
                    seat.send_json(
                        {"type": "act", "action": update["legal"][0], "turn": update["turn"]}
                    )
        record = next(paipu.read(http.get(f"{table}/log").content))
        again = http.post(f"{table}/rematch", headers={"Authorization": f"Bearer {token}"})
        assert refused(again) == (403, "forbidden")
    [sat, *_] = [event for event in record.events if type(event).__name__ == "Sat"]
    assert (sat.name, sat.player_id) == ("Ann", "ann")


def test_a_host_alone_serves_a_plain_socket(tmp_path):
    command = [sys.executable, example("socket_server"), "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            port, heard = int(process.stdout.readline().split()[-1]), []
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
                connection.sendall(b"nonsense\n")
                for line in connection.makefile(encoding="utf-8"):
                    heard.append(line)
                    if line.startswith("Moves:") and sum("Moves:" in each for each in heard) > 1:
                        connection.sendall(line.split(", ")[-1].removeprefix("Moves: ").encode())
        finally:
            process.kill()
    assert any("nonsense" in line for line in heard)
    assert heard[-1].startswith("Scores: you")


def test_callbacks_get_every_event_and_every_end(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(example("callbacks"), run_name="__main__")
    counted = dict(re.findall(r"game (\w+): (\d+) events", capsys.readouterr().out))
    assert counted == {record.id: str(len(record.events)) for record in paipu.read("paipu.db")}
    assert len(counted) == 3


@pytest.mark.parametrize("game", game_names())
def test_the_terminal_opens_a_table_and_plays_it_out(server, tmp_path, game):
    log, typed = tmp_path / "kept.paipu", "1\n?!\n" + HINTS
    played = paipu_command(
        "play", game, "--server", server.url, "--bots", "random", "--log", log, typed=typed
    )
    assert (played.status, played.err) == (0, "")
    assert "Hint: " in played.out
    assert "Checked: the log matches your receipts" in played.out
    assert next(paipu.read(log)).scores


def test_the_terminal_keeps_receipts_that_verify_its_deal(server, tmp_path):
    log, kept = tmp_path / "kept.paipu", tmp_path / "kept.json"
    command = ["play", "doudizhu", "--server", server.url, "--bots", "random", "--receipt", kept]
    assert paipu_command(*command, "--log", log, typed=HINTS).status == 0
    report = paipu.audit(log, receipts=kept)
    assert report.deals == {"verified": 1} and report.receipts[0].whole
    assert json.loads(kept.read_text())["promise"]["id"] == report.receipts[0].game
    assert "exists" in refusal(*command)
    assert "needs --server" in refusal("play", "doudizhu", "--receipt", kept)


def test_the_terminal_joins_by_link_or_name_and_quitting_leaves(server):
    for way in (["--table", "Terminal"], []):
        table = server.create(name="terminal")
        server.add_bot(table), server.add_bot(table)
        link = server.url if way else f"{server.url}/#/table/{table}"
        played = paipu_command("play", "--server", link, *way, "--players", "乙", typed="quit\n")
        update = Client(server, table).view()
        assert (played.status, update["players"][2]["name"], update["over"]) == (0, "乙", True)


def seated_at(table, asked_after=3, game="doudizhu"):
    """The terminal in seat 0, asked for its nonce once so many have sat, and the table dealt."""
    client = SimpleNamespace(at_table=lambda *_: None, table=table.id)
    remote = RemoteGame(client, game, "en", None)
    for seat in range(3):
        table.sit(f"P{seat}", nonce_hash=None if seat else sha256(remote._nonce).digest())
        update = {"events": [], "lines": [], "legal": [], "over": False}
        owing = [0] if seat + 1 >= asked_after else []
        remote._take(update | {"receipt": to_data(table.receipt(0)), "to_reveal": owing})
    table.reveal(0, remote._nonce)
    return remote


@pytest.mark.parametrize("aborted", [False, True])
@pytest.mark.parametrize(
    ("terms", "asked_after", "grade"),
    [
        ({}, 3, "verified"),
        ({}, 2, "consistent"),
        ({"seed": 1}, 3, "reproducible"),
        ({"setup": {"hands": ["33344455566677788", None, None]}}, 3, "arranged"),
    ],
)
def test_the_terminal_trusts_no_deal_that_the_server_could_choose(
    terms, asked_after, grade, aborted, capsys
):
    table = paipu.Table.open("doudizhu", **terms)
    remote = seated_at(table, asked_after)
    table.abort("closing time") if aborted else play_on(table)
    fair = grade == "verified"
    with nullcontext() if fair else pytest.raises(paipu.PaipuError, match=f"chosen.*is {grade}"):
        assert remote._checked(bytes(table.record())) == table.record()
    assert ("Checked" in capsys.readouterr().out) == fair


def test_the_terminal_takes_only_the_log_of_its_own_game_alone():
    table, other = paipu.Table.open("doudizhu"), bytes(play_on(paipu.Table("doudizhu")).record())
    remote = seated_at(table)
    own = bytes(play_on(table).record())
    for log in (other, other + own, own + other, own[:-9]):
        with pytest.raises(paipu.PaipuError, match="does not match"):
            remote._checked(log)
    table = paipu.Table.open("doudizhu")
    remote = seated_at(table, game="duel")
    with pytest.raises(paipu.PaipuError, match="does not match"):
        remote._checked(bytes(play_on(table).record()))


def test_the_terminal_says_why_it_cannot_join(server):
    assert "no table named" in refusal("play", "--server", server.url, "--table", "nowhere")
    assert "is like http://" in refusal("play", "--server", "ftp://127.0.0.1")
    assert "--seed cannot go" in refusal("play", "duel", "--server", server.url, "--seed", "1")
    assert "not installed" in refusal("play", "chess", "--server", server.url)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "cannot reach" in refusal("play", "--server", f"127.0.0.1:{deaf.getsockname()[1]}")


def test_serve_says_why_it_cannot_start(server, tmp_path):
    store = ["--store", tmp_path / "games.db"]
    assert "cannot listen" in refusal("serve", "--port", server.port, *store)
    assert "the limits are" in refusal("serve", "--limit", "speed=1", *store)
    assert "above 0" in refusal("serve", "--limit", "tables=0", *store)
    assert "postgresql://" in refusal("serve", "--store", "mysql://127.0.0.1/games")
    assert "cannot create" in refusal("serve", "--port", 0, "--store", tmp_path / "no" / "a.db")


def test_a_clean_shutdown_tells_sockets_and_keeps_the_game(tmp_path):
    with Server(tmp_path / "games.db", "--lan", "--host", "127.0.0.1") as server:
        [person, *_] = server.table()
        with person.connect() as seat:
            before = seat.receive()
            assert server.stop() == 0
        assert "▀" in server.output or "\x1b[7m" in server.output  # the QR code
        assert person.token not in server.output
        assert person.token.encode() not in (tmp_path / "games.db").read_bytes()
        assert [path.name for path in tmp_path.iterdir()] == ["games.db"]
        server.start()
        after = person.view()
        assert (after["view"], after["receipt"]) == (before["view"], before["receipt"])
        assert not after["players"][0]["connected"]


def test_the_load_generator_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main = runpy.run_path(str(ROOT / "benchmarks" / "server_load.py"))["main"]
    main(["latency", "--sizes", "2", "--think", "0"])
    assert re.match(r"2 tables, \d+ moves: p50", capsys.readouterr().out)
