"""Bad requests and floods get clear refusals, while other tables play on."""

import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from paipu.server import Limits
from tests.server.serving import Client, Server, accepted, eventually, on_turn, play_out, refused
from tests.support import ROOT

FRIEND = "https://friend.example"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"tables": 8, "spectators": 2, "sockets_per_seat": 1, "sockets_per_address": 6}
    store = tmp_path_factory.mktemp("strict") / "games.db"
    with Server(store, "--origin", FRIEND, **limits) as running:
        yield running


def farewell(seat):
    """The last error on a socket that the server ends, and the close code."""
    last = None
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            last = seat.receive()
    return last and last.get("error"), closed.value.rcvd.code


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"game": "doudizhu", "seed": 7}, "cannot be chosen"),
        ({"game": "doudizhu", "setup": {"first": 0}}, "cannot be chosen"),
        ({"game": "doudizhu", "rules": {"seed": 7}}, "there is no 'seed'"),
        ({"game": "doudizhu", "rules": []}, "must be a dict"),
        ({"game": "doudizhu", "self": 1}, "there is no 'self'"),
        ({"game": "doudizhu", "turn_seconds": -1}, "turn_seconds"),
        ({"game": "doudizhu", "on_quit": "sulk"}, "one of 'abort', 'bot'"),
        ({"game": "doudizhu", "name": "x" * 33}, "over the limit of 32"),
        ({"game": "chess"}, "not installed"),
    ],
)
def test_a_bad_table_is_refused_with_the_reason(server, body, expected):
    reply = server.http.post("/api/tables", json=body)
    assert refused(reply) == (422, "invalid")
    assert expected in reply.json()["message"]


@pytest.mark.parametrize(
    "body",
    [
        {"name": " "},
        {"name": "x" * 33},
        {"name": "\x1b[2J"},
        {"name": "a\u202eb"},
        {"name": "Ann", "nonce_hash": "abc"},
        {"name": "Ann", "options": {"hero": 1}},
        {"bot": "deep blue"},
    ],
)
def test_a_bad_sitter_takes_no_seat(server, body):
    watcher = Client(server, server.create())
    assert refused(watcher.post("/seats", **body)) == (422, "invalid")
    assert watcher.view()["players"] == [None] * 3


MALFORMED = [
    b"{",
    b"[]",
    b"null",
    b"\xff\xfe",
    b'{"action": "\\ud800", "turn": 0}',
    b'{"action": 1, "turn": 0}',
    b'{"action": "pass"}',
    b'{"action": "pass", "turn": -1}',
    b'{"action": "pass", "turn": true}',
    b'{"action": "pass", "turn": 1e999}',
    b'{"action": "pass", "turn": 0, "seat": 1}',
    b'{"x":' + b"[" * 30_000 + b"]" * 30_000 + b"}",
]


def test_malformed_messages_are_refused_on_every_route_and_change_nothing(server):
    mover, before = on_turn(server.table())
    table = f"/api/tables/{mover.table}"
    paths = ["/api/tables", *(f"{table}/{end}" for end in ("actions", "seats", "nonce", "chat"))]
    for body in MALFORMED:
        for path in paths:
            reply = server.http.post(path, content=body, headers=mover.headers)
            assert refused(reply) == (400, "malformed"), (path, body[:50])
    for query in ({"since": "-1"}, {"since": "9" * 5000}, {"since": "²"}):
        assert refused(mover.get(**query)) == (400, "malformed")
    assert mover.view() == before
    with mover.connect() as seat:
        for body in MALFORMED:
            seat.connection.send(body.replace(b"{", b'{"type": "act", ', 1))
            assert seat.until(type="error")["error"] == "malformed"
        seat.send(type="act", action="pass", turn=0)
        seat.until(turn=1)


def test_wrong_tokens_tables_and_routes_are_refused(server):
    [person], [other] = server.table(people=1), server.table(people=1)
    for token in ("guess", other.token, person.token[:-1]):
        thief = Client(server, person.table, 0, token)
        assert refused(thief.get()) == (401, "bad_token")
        assert refused(thief.post("/actions", action="pass", turn=0)) == (401, "bad_token")
        assert refused(thief.post("/leave")) == (401, "bad_token")
        assert refused(thief.get("/chat")) == (401, "bad_token")
        with thief.connect() as seat:
            assert farewell(seat) == ("bad_token", 4401)
    assert Client(server, person.table).view(token=person.token)["seat"] is None
    for table in ("0" * 16, "%00", "'; DROP TABLE tables; --"):
        assert refused(Client(server, table).get()) == (404, "not_found")
    assert refused(person.get("/nothing")) == (404, "not_found")
    assert refused(server.http.delete("/api/tables")) == (405, "wrong_method")


def test_oversized_messages_are_refused(server):
    [person], text = server.table(people=1), "x" * Limits().message_bytes
    assert refused(person.post("/chat", text=text)) == (413, "too_large")
    assert refused(person.post("/chat", text=text[:301])) == (422, "invalid")
    chunked = server.http.post("/api/tables", content=iter([text.encode(), b"x"]))
    assert refused(chunked) == (413, "too_large")
    with person.connect() as seat:
        seat.send(type="chat", text=text)
        assert farewell(seat) == ("too_large", 4413)


def test_only_the_servers_own_pages_and_named_origins_may_connect(strict):
    with pytest.raises(InvalidStatus, match="403"):
        strict.socket("/api/lobby/ws", origin="https://stranger.example").receive()
    reply = strict.http.post("/api/tables", json={}, headers={"Origin": "null"})
    assert refused(reply) == (403, "bad_origin")
    for origin in (strict.url, FRIEND):
        with strict.socket("/api/lobby/ws", origin=origin) as lobby:
            assert lobby.receive()["type"] == "lobby"
    reply = strict.http.get("/api/tables", headers={"Origin": FRIEND})
    assert reply.headers["Access-Control-Allow-Origin"] == FRIEND


def test_floods_are_refused_while_others_play_on(strict):
    flooded, calm = strict.table(), strict.table(people=1)
    with flooded[0].connect() as seat, pytest.raises(ConnectionClosed):
        for _ in range(100_000):
            seat.send(type="act", action="pass", turn=99)
            seat.receive()
    assert 'paipu_refusals_total{error="too_many"} 1.0' in strict.http.get("/metrics").text
    chats = [flooded[1].post("/chat", text="spam").status_code for _ in range(30)]
    assert (chats[:9], 429 in chats) == ([200] * 9, True)
    thief = Client(strict, flooded[0].table, 0, "guess")
    assert any(thief.post("/chat").status_code == 429 for _ in range(20_000))
    assert flooded[2].view()["stage"] == "playing"
    assert play_out(calm)["scores"]


def test_sockets_are_limited(strict):
    [person] = strict.table(people=1)
    watcher = Client(strict, person.table)
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(watcher.connect()).receive()
        with watcher.connect() as third:
            assert farewell(third) == ("too_many", 4429)
        old = stack.enter_context(person.connect())
        old.receive()
        stack.enter_context(person.connect())
        assert farewell(old) == ("gone", 4410)
        lobbies = [stack.enter_context(strict.socket("/api/lobby/ws")) for _ in range(4)]
        assert lobbies[-1].receive()["error"] == "too_many"
    eventually(lambda: "paipu_sockets 0.0" in strict.http.get("/metrics").text)


def test_tables_are_limited(strict):
    def listed():
        return len(accepted(strict.http.get("/api/tables"))["tables"])

    def create():
        return strict.http.post("/api/tables", json={"game": "doudizhu"})

    # For up to a second, a table that has ended is still counted.
    eventually(lambda: not create().is_success and listed() >= 8)
    assert (refused(create()), listed()) == ((429, "too_many"), 8)


def test_a_socket_that_is_never_read_is_dropped_and_its_table_plays_on(server):
    def sockets():
        lines = server.http.get("/metrics").text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("paipu_sockets "))

    people = server.table(rules={"landlord": "random"})
    mover, update = on_turn(people)
    mover.act(update["legal"][0], 0)
    eventually(lambda: sockets() == 0)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/tables/{mover.table}/ws HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Bearer {mover.token}\r\n\r\n".encode()
        )
        eventually(lambda: sockets() == 1)
        # Each repeat is answered with an update, which soon fills every buffer on the way.
        repeat = json.dumps({"type": "act", "action": update["legal"][0], "turn": 0}).encode()
        deaf.sendall((bytes([0x81, 0x80 | len(repeat), 0, 0, 0, 0]) + repeat) * 5000)
        eventually(lambda: sockets() == 0)
        assert play_out(people)["scores"]


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
    for name in Limits.__struct_fields__:
        assert f"| `{name}` | {getattr(Limits(), name):,} |" in manual
