"""What the routes and sockets say of a game whose rules are not installed."""

import asyncio

import pytest
from websockets.exceptions import ConnectionClosed

import paipu
from paipu.core.loading import registry
from paipu.server import Host
from tests.race import Race
from tests.server.hosting import bots_play, seated
from tests.server.serving import Client, Server, accepted, play_out, refused
from tests.support import play_on

MISSING = "the game 'race' is not installed"


def test_a_game_that_is_not_installed_hides_no_other_in_an_upload(server, tmp_path):
    games = [play_on(paipu.Table(game, seed=1)).record() for game in (Race(), "duel")]
    paipu.write(tmp_path / "log", games)

    def upload(**query):
        return server.http.post(
            "/api/replay", content=(tmp_path / "log").read_bytes(), params=query
        )

    assert refused(first := upload()) == (422, "invalid")
    assert MISSING in first.json()["message"]
    assert first.json()["games"] == upload(game=3).json()["games"] == 2
    second = accepted(upload(game=2))
    assert (second["id"], second["games"], second["findings"]) == (games[1].id, 2, [])


def test_a_server_without_a_tables_rules_says_so_and_serves_the_rest(tmp_path):
    async def fill():
        async with Host(tmp_path / "games.db") as host:
            return await bots_play(host, "race"), *await seated(host, "race")

    with registry.installed(Race()):
        over, live, [token, _] = asyncio.run(fill())
    with Server(tmp_path / "games.db", requests_per_second=1e6) as server:
        finished, ann = Client(server, over), Client(server, live, 0, token)
        assert accepted(server.http.get("/api/tables"))["tables"] == []
        assert next(paipu.read(finished.get("/log").content)).id == over
        assert MISSING in finished.get("/replay").json()["message"]
        for reply in (ann.get(), ann.get("/text"), ann.post("/actions", action="step 1", turn=0)):
            assert refused(reply) == (501, "not_installed")
            assert MISSING in reply.json()["message"]
        assert "没有安装" in ann.get(lang="zh").json()["message"]
        with ann.connect() as socket:
            assert MISSING in socket.receive()["message"]
            with pytest.raises(ConnectionClosed, match="4501"):
                socket.receive()
        assert play_out(server.table("duel", people=1))["scores"]
