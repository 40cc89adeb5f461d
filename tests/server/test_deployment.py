"""The shipped nginx configuration and systemd unit, and the TypeScript client through nginx."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import paipu
from paipu.server.http.replay_uploads import UPLOAD_BYTES
from tests.cli.running import paipu_command
from tests.server.proxying import Nginx, program
from tests.server.serving import Client, Server, accepted, refused
from tests.support import ROOT

pytestmark = pytest.mark.processes

# Compiled with the example. Each marked line must fail, which it would not if a type were `any`.
MISTAKES = """
import type { Client, Schemas } from "./client.js";

export function mistakes(client: Client, update: Schemas["Update"], error: Schemas["Error"]) {
  // @ts-expect-error
  update.view.landlord;
  if (update.game === "mahjong") {
    const left: number = update.view.tiles_left;
    // @ts-expect-error
    update.view.landlord;
    // @ts-expect-error
    update.events.some((event) => event.type === "bid_made" && left);
  }
  // @ts-expect-error
  error.status === 404 && error.error === "full";
  // @ts-expect-error
  client.post("/api/tables", { game: "duel", rules: { min_fan: 8 } });
  // @ts-expect-error
  client.post("/api/tables/{table}/actions", { action: "pass" });
  client.post("/api/tables/{table}/seats", { name: "Ann", options: { hero: "hunter" } });
}

"""


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder / "games.db", tables_per_minute=1) as server,
        Nginx(folder, server.port) as up,
    ):
        yield up


def run_trusting(nginx, *command):
    """What a command prints, where Node trusts nginx besides whatever it did before."""
    trusted = nginx.certificate.with_name("trusted.pem")
    before = os.environ.get("NODE_EXTRA_CA_CERTS")
    trusted.write_bytes(
        nginx.certificate.read_bytes() + (Path(before).read_bytes() if before else b"")
    )
    variables = os.environ | {"NODE_EXTRA_CA_CERTS": str(trusted)}
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def compiled_client(proxy, tmp_path_factory):
    program("npx")
    example = tmp_path_factory.mktemp("typescript")
    shutil.copytree(ROOT / "examples" / "typescript", example, dirs_exist_ok=True)
    (example / "mistakes.ts").write_text(MISTAKES, encoding="utf-8")
    run_trusting(proxy, "sh", example / "build.sh", proxy.url)
    return example / "out" / "play.js"


def test_the_typescript_client_plays_a_game_through_nginx(compiled_client, location, tmp_path):
    with Server(location) as server, Nginx(tmp_path, server.port) as nginx:
        node = program("node"), "--experimental-websocket"
        printed = run_trusting(nginx, *node, compiled_client, nginx.url)
        table, scores = re.search(r"table (\w+): landlord \d, scores (.*)", printed).groups()
        assert scores == ",".join(map(str, Client(server, table).view()["scores"]))
    assert re.search(r"^dealt( \S+){17}$", printed, re.MULTILINE)
    report = paipu.audit(location)
    assert (report.games, report.findings) == (1, ())


def test_a_page_on_the_proxys_own_port_is_the_same_origin(proxy):
    with proxy.client() as http:
        accepted(http.get("/api/games", headers={"Origin": proxy.url}))
        elsewhere = http.get("/api/games", headers={"Origin": "https://127.0.0.1"})
    assert refused(elsewhere) == (403, "bad_origin")


def test_rates_follow_the_real_address_and_not_a_forged_one(proxy):
    def open_table(http, claimed):
        headers = {"X-Forwarded-For": f"192.0.2.{claimed}"}
        return http.post("/api/tables", json={"game": "duel"}, headers=headers).status_code

    with proxy.client() as one, proxy.client("127.0.0.2") as other:
        assert [open_table(one, claimed) for claimed in (1, 2, 3)] == [200, 200, 429]
        assert open_table(other, 3) == 200


@pytest.mark.parametrize("path", ["/metrics", "/%6detrics", "/metrics%0A", "/metrics/"])
def test_metrics_are_private(proxy, path):
    with proxy.client() as http:
        assert refused(http.get(path)) == (404, "not_found")


def test_the_largest_upload_reaches_the_server_and_a_larger_one_is_refused_in_json(proxy):
    with proxy.client() as http:
        assert refused(http.post("/api/replay", content=bytes(UPLOAD_BYTES))) == (422, "invalid")
        assert refused(http.post("/api/tables", content=bytes(200_000))) == (413, "too_large")


def test_while_the_server_is_down_clients_are_told_to_retry(tmp_path):
    with Server(tmp_path / "games.db") as server, Nginx(tmp_path, server.port) as nginx:
        server.stop()
        with nginx.client() as http:
            reply = http.get("/api/games")
    assert (*refused(reply), reply.headers["Retry-After"]) == (503, "unavailable", "1")


def test_the_unit_starts_the_server_where_nginx_looks_for_it():
    unit = (ROOT / "deploy" / "paipu.service").read_text(encoding="utf-8")
    arguments = shlex.split(re.search(r"^ExecStart=\S+ (.*)", unit, re.MULTILINE)[1])
    assert paipu_command(*arguments, "--help").status == 0
    host, port = (arguments[arguments.index(option) + 1] for option in ("--host", "--port"))
    assert f"server {host}:{port};" in (ROOT / "deploy" / "nginx.conf").read_text(encoding="utf-8")
