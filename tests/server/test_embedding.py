"""The embedding examples, and the load generator."""

import asyncio
import re
import runpy
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import paipu
from tests.cli.running import paipu_command
from tests.server.hosting import fill
from tests.server.serving import PATIENCE, accepted, refused
from tests.support import ROOT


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
        assert accepted(http.post(f"{table}/seats", json={}))["seat"] == 0
        other_nonce = http.post(f"{table}/seats", json={"nonce_hash": "00" * 32})
        assert refused(other_nonce) == (409, "already_seated")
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


def test_the_load_generator_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main = runpy.run_path(str(ROOT / "benchmarks" / "server_load.py"))["main"]
    main(["latency", "--sizes", "2", "--think", "0"])
    assert re.match(r"2 tables, \d+ moves: p50", capsys.readouterr().out)


def test_the_ledger_settles_games_that_were_archived_before_it_came_to_them(tmp_path):
    store, ledger = str(tmp_path / "games.db"), tmp_path / "ledger.db"
    archived, _ = fill(store, 2, 0)
    assert (
        paipu_command("archive", store, "--before", "2999", "-o", tmp_path / "a.paipu").status == 0
    )
    kept, _ = fill(store, 1, 0)
    for _ in range(2):
        asyncio.run(runpy.run_path(example("ledger"))["main"](store, ledger, False))
    with closing(sqlite3.connect(ledger)) as database:
        settled = database.execute("SELECT game FROM entries").fetchall()
    assert settled == [(game,) for game in archived + kept for _ in range(3)]
