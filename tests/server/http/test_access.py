"""The application's login and policy, and what the server logs."""

import logging
import time

import pytest
from starlette.websockets import WebSocketDisconnect

from paipu.server import Host, Player, create_app
from tests.server.serving import Server, accepted, refused

pytestmark = pytest.mark.filterwarnings("ignore:Using `httpx`")
LOT = {"game": "doudizhu", "rules": {"landlord": "random"}}


class Site:
    """Its policy notes every ask, and answers with `verdict`."""

    def __init__(self, store):
        self.asks, self.verdict, self.bodies = [], True, []
        self.host = Host(store)
        self.app = create_app(host=self.host, login=self.login, policy=self.policy)

    async def login(self, request, table):
        if request.scope.get("method") == "POST":
            self.bodies.append(await request.body())
        account = request.headers.get("account")
        return account and Player(account, account.title(), private=True)

    async def policy(self, ask):
        self.asks.append(ask)
        return self.verdict


@pytest.fixture
def site(tmp_path):
    from starlette.testclient import TestClient

    site = Site(tmp_path / "games.db")
    with TestClient(site.app, headers={"Account": "ann"}) as site.http:
        yield site


def in_play(site):
    """A table's path, and the header with the token of Ann, whose turn it is."""
    table = site.http.portal.call(lambda: site.host.create(**LOT, meta={"stake": 3}))
    path = f"/api/tables/{table.id}"
    seat = {"Authorization": f"Bearer {accepted(site.http.post(f'{path}/seats'))['token']}"}
    for _ in range(2):
        accepted(site.http.post(f"{path}/seats", json={"bot": True}))
    with site.http.websocket_connect(f"{path}/ws", headers=seat) as socket:
        while not (update := socket.receive_json()).get("legal") and not update.get("over"):
            pass
    return path, seat


def test_the_policy_sees_a_new_tables_whole_rules_and_settings_and_login_sees_the_body(site):
    accepted(site.http.post("/api/tables", json=LOT | {"turn_seconds": 20}))
    [ask] = site.asks
    assert (ask.action, ask.player.id, ask.game, ask.table) == ("open", "ann", "doudizhu", None)
    assert (ask.rules["landlord"], ask.rules["variant"]) == ("random", "standard")
    assert (ask.settings.turn_seconds, ask.settings.hints) == (20, True)
    assert b"turn_seconds" in site.bodies[0]
    assert site.http.portal.call(ask.request.json)["game"] == "doudizhu"


@pytest.mark.parametrize("verdict", [False, None, 1, "", "not today"])
def test_only_true_allows(site, verdict):
    site.verdict = verdict
    assert refused(reply := site.http.post("/api/tables", json=LOT)) == (403, "forbidden")
    assert (reply.json()["message"] == verdict) == (verdict == "not today")
    assert accepted(site.http.get("/api/tables"))["tables"] == []


def test_the_policy_can_refuse_each_kind_of_request(site):
    path, seat = in_play(site)
    assert [(ask.action, ask.name, ask.bot) for ask in site.asks] == [
        ("sit", "Ann", None),
        *[("add_bot", None, "rule")] * 2,
    ]
    site.verdict, http = "no", site.http
    requests = [
        ("sit", lambda: http.post(f"{path}/seats")),
        ("add_bot", lambda: http.post(f"{path}/seats", json={"bot": "search"})),
        ("resume", lambda: http.post(f"{path}/resume")),
        ("rematch", lambda: http.post(f"{path}/rematch", headers=seat)),
        ("autoplay", lambda: http.post(f"{path}/autoplay", json={"on": True}, headers=seat)),
        ("skip", lambda: http.post(f"{path}/skip", json={"seat": 1}, headers=seat)),
        ("chat", lambda: http.post(f"{path}/chat", json={"text": "hi"}, headers=seat)),
        ("hint", lambda: http.get(f"{path}/hint", headers=seat)),
        *[
            ("watch", lambda end=end: http.get(path + end))
            for end in ("", "/text", "/chat", "/chain")
        ],
        *[("log", lambda end=end: http.get(path + end)) for end in ("/log", "/replay")],
    ]
    for action, request in requests:
        site.asks.clear()
        assert refused(request()) == (403, "forbidden")
        [ask] = site.asks
        assert (ask.action, ask.player.id, ask.meta) == (action, "ann", {"stake": 3})
        assert (ask.table in path, ask.player_ids) == (True, ("ann", None, None))
    assert accepted(http.get(path, headers=seat))["seat"] == 0


def test_the_policy_covers_sockets(site):
    path, seat = in_play(site)
    site.verdict = "no"
    with site.http.websocket_connect(f"{path}/ws", headers={"Account": ""}) as socket:
        socket.send_json({"type": "hello"})
        assert socket.receive_json()["error"] == "forbidden"
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    with site.http.websocket_connect(f"{path}/ws", headers=seat) as socket:
        socket.send_json({"type": "chat", "text": "rude"})
        while (message := socket.receive_json())["type"] != "error":
            assert message.get("text") != "rude"
    watch, chat = site.asks[-2:]
    assert (watch.action, watch.player) == ("watch", None)
    assert (chat.action, chat.player.id, chat.seat, chat.text) == ("chat", "ann", 0, "rude")


def test_no_client_can_set_meta(site, server):
    for http in (site.http, server.http):
        assert refused(http.post("/api/tables", json=LOT | {"meta": {}})) == (422, "invalid")


def test_an_account_sees_only_its_own_tables_and_games(site, server):
    path, seat = in_play(site)
    http, other = site.http, {"Account": "bo"}
    assert accepted(http.get("/api/me/tables", headers=other)) == {"tables": []}
    assert refused(http.post(f"{path}/resume", headers=other)) == (404, "not_found")
    assert refused(http.get("/api/me/games", headers={"Account": ""})) == (403, "forbidden")
    token = accepted(http.post(f"{path}/resume"))["token"]
    accepted(http.post(f"{path}/leave", headers={"Authorization": f"Bearer {token}"}))
    [game] = accepted(http.get("/api/me/games"))["games"]
    assert (game["id"] in path, game["players"][0]) == (True, "Ann")
    assert b"Ann" not in http.get(f"{path}/log", headers=seat).content
    assert refused(server.http.get("/api/me/tables")) == (501, "unsupported")


def test_leaving_a_table_with_no_spectators_succeeds(server):
    person, *_ = server.table(spectators=False)
    assert accepted(person.post("/leave"))["over"]


def test_openings_endings_and_refusals_are_logged_with_no_secret(site, caplog):
    caplog.set_level(logging.INFO, "paipu.server")
    path, seat = in_play(site)
    site.http.post(f"{path}/actions?token=hush", json={"action": "33333", "turn": 0}, headers=seat)
    site.http.get("/api/tables/a%0Aforged")
    site.http.post(f"{path}/leave", headers=seat)
    table = path.rpartition("/")[2]
    opened, illegal, missing, ended = [r.message for r in caplog.records if "paipu" in r.name]
    assert opened == f"table {table} opened: doudizhu"
    assert illegal.startswith(f"refused POST {path}/actions from testclient: ")
    assert " " not in illegal.rpartition(": ")[2]
    assert missing.endswith("not_found") and "\n" not in missing
    assert ended == f"table {table} was aborted: a player left"


def test_a_slow_hello_still_gets_a_player_to_a_table_with_no_spectators(tmp_path):
    with Server(tmp_path / "games.db", hello_seconds=0.3) as server:
        person, *_ = server.table(spectators=False)
        assert not accepted(server.http.get("/api/tables"))["tables"][0]["spectators"]
        path = f"/api/tables/{person.table}/ws"
        with server.socket(path) as silent, server.socket(path) as slow:
            time.sleep(0.5)
            slow.send(type="hello", token=person.token)
            assert (slow.receive()["seat"], silent.receive()["error"]) == (0, "forbidden")


def test_a_rematch_is_judged_for_the_seats_account_whoever_is_logged_in(site):
    path, seat = in_play(site)
    site.http.post(f"{path}/rematch", headers=seat | {"Account": "bo"})
    assert (site.asks[-1].action, site.asks[-1].player.id) == ("rematch", "ann")
