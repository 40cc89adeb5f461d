"""`paipu serve` starts, or says why it cannot, and stops cleanly."""

import socket

from tests.cli.running import refusal
from tests.server.serving import Server


def test_serve_says_why_it_cannot_start(tmp_path):
    store = ["--store", tmp_path / "games.db"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot listen" in refusal("serve", "--port", taken.getsockname()[1], *store)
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
