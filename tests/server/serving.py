"""Real servers, databases and clients on loopback, for tests of the server and of its clients."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support import ROOT

PATIENCE = 30  # seconds; reached only when a test is failing
UNRATIONED = {
    "requests_per_second": 1e6,
    "messages_per_second": 1e6,
    "tables_per_minute": 1e6,
    "sockets_per_address": 100_000,
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def with_tests_on_the_path():
    paths = filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def eventually(look):
    """The first true thing that `look` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


class Server:
    """`paipu serve` in a process of its own. It keeps its port over restarts."""

    def __init__(self, store, *arguments, program="paipu", **limits):
        self._program = program
        self.store = str(store)
        self.port = 0
        self.output = ""
        self._arguments = [*arguments, *(f"--limit={key}={n}" for key, n in limits.items())]
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def start(self):
        command = [sys.executable, "-m", self._program, "serve", "--store", self.store]
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self._arguments],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            env=None if self._program == "paipu" else with_tests_on_the_path(),
        )
        # Unbuffered, since `communicate` would miss what a buffer had read ahead.
        self.output += (first := self.process.stdout.buffer.raw.readline().decode())
        if not (found := re.search(r"http://\S+:(\d+)/", first)):
            self.kill()
            raise AssertionError(f"the server did not start: {self.output}")
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self._collect()

    def stop(self):
        """Asks it to stop, and gives its exit status."""
        self.process.terminate()
        return self._collect()

    def _collect(self):
        if not self._errors.closed:
            self.output += self.process.communicate(timeout=PATIENCE)[0]
            with self._errors:
                self._errors.seek(0)
                self.output += self._errors.read()
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.http.close()
        self.kill()
        assert "Traceback" not in self.output, self.output

    def create(self, game="doudizhu", **more):
        return accepted(self.http.post("/api/tables", json={"game": game, **more}))["id"]

    def sit(self, table, name="Ann", nonce=None, **more):
        if nonce is not None:
            more["nonce_hash"] = sha256(nonce).hexdigest()
        reply = self.http.post(f"/api/tables/{table}/seats", json={"name": name, **more})
        return Client(self, table, **accepted(reply))

    def add_bot(self, table, bot="random"):
        return accepted(self.http.post(f"/api/tables/{table}/seats", json={"bot": bot}))["seat"]

    def table(self, game="doudizhu", people=None, **more):
        """A full table: its people, who come first. Bots have the other seats."""
        table = self.create(game, **more)
        seats = len(Client(self, table).view()["players"])
        seated = [self.sit(table, f"P{n}") for n in range(seats if people is None else people)]
        for _ in range(seats - len(seated)):
            self.add_bot(table)
        return seated

    def socket(self, path, **options):
        return Socket(
            connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, max_queue=None, **options)
        )


class Client:
    """A seat, or with no token a spectator."""

    def __init__(self, server, table, seat=None, token=None):
        self.server, self.table, self.seat, self.token = server, table, seat, token
        self.headers = {} if token is None else {"Authorization": f"Bearer {token}"}

    def on(self, server):
        return Client(server, self.table, self.seat, self.token)

    def get(self, path="", **query):
        url = f"/api/tables/{self.table}{path}"
        return self.server.http.get(url, params=query, headers=self.headers)

    def post(self, path, **body):
        url = f"/api/tables/{self.table}{path}"
        return self.server.http.post(url, json=body, headers=self.headers)

    def view(self, **query):
        return accepted(self.get(**query))

    def act(self, action, turn):
        return accepted(self.post("/actions", action=action, turn=turn))

    def connect(self, **hello):
        socket = self.server.socket(f"/api/tables/{self.table}/ws")
        socket.send(type="hello", token=self.token, **hello)
        return socket


class Socket:
    def __init__(self, connecting):
        self._exits = ExitStack()
        self.connection = self._exits.enter_context(connecting)

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE))

    def until(self, **wanted):
        """The next message with these fields."""
        while True:
            message = self.receive()
            if all(message.get(key) == value for key, value in wanted.items()):
                return message

    def drain(self):
        """Everything that the server has queued so far."""
        self.send(type="ping")
        messages = []
        while (message := self.receive())["type"] != "pong":
            messages.append(message)
        return messages

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._exits.close()


def accepted(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refused(reply):
    """The status and code of an error."""
    error = reply.json()
    assert (error["type"], error["status"]) == ("error", reply.status_code)
    assert error["message"]
    return reply.status_code, error["error"]


def on_turn(people):
    """The first of them who may act, and their update."""
    return next((each, update) for each in people if (update := each.view())["legal"])


def play_out(people):
    """Plays the last legal action for everyone until the game is over; gives the last update."""
    while True:
        for person in people:
            update = person.view()
            if update["over"]:
                return update
            if update["legal"]:
                person.act(update["legal"][-1], update["turn"])


class Postgres:
    """A PostgreSQL cluster of the tests' own."""

    def __init__(self):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (installed and installed[-1])
        if not initdb:
            pytest.skip("PostgreSQL is not installed: initdb was not found")
        self._programs = Path(initdb).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="paipu-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if _is_root() else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._databases = 0
        self._run("initdb", "--no-sync", "--auth=trust", "--username=paipu", "--encoding=UTF8")
        self.start()

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        # Only the database is ever crashed, and not the system, which keeps what it was given.
        options += " -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def database(self, encoding="UTF8"):
        """The URL of a new, empty database."""
        import psycopg

        self._databases += 1
        cluster = f"postgresql://paipu:s3cret@127.0.0.1:{self._port}"
        with psycopg.connect(f"{cluster}/postgres", autocommit=True) as connection:
            kind = f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
            if connection.info.server_version >= 150_000:
                kind += " STRATEGY file_copy"  # or recovery from a crash would replay every copy
            connection.execute(f"CREATE DATABASE games{self._databases} {kind}")
        return f"{cluster}/games{self._databases}"

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, "-D", self._folder / "data", *arguments],
            user=self._user,
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )


def _is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0
