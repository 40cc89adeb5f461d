"""What a server's clients see, from one conversation that uses every route and message."""

import json
import re
import typing
from collections import defaultdict
from hashlib import sha256

from websockets.sync.client import connect

from paipu._errors import Refusal as RuleCode
from paipu.server import Refusal, create_app
from paipu.server.refusals import _STATUSES
from tests.cli.running import paipu_command
from tests.server.serving import PATIENCE, Server
from tests.surface.commands import keys
from tests.surface.pins import group

_FOR_THE_BROWSER = {"/", "/web/{path:path}", "/api/replay", "/api/tables/{table}/replay"}
_TABLE = "/api/tables/{table}"


def lines():
    paipu_command("seal", "--new-key", "signing")
    with Server("server.db", "--key", "signing", program="tests.server.with_accounts") as server:
        found = _Conversation(server).held()
        server.stop()
    unused = {route.path for route in create_app().routes} - _FOR_THE_BROWSER
    unused -= {subject.split()[1] for subject in found}
    assert not unused, f"add these routes to the conversation in {__file__}: {unused}"
    yield from (group(subject, parts) for subject, parts in sorted(found.items()))
    codes = [*_STATUSES, *typing.get_args(RuleCode), "invalid"]
    yield group("error codes", [f"{code}={Refusal(code, '').status}" for code in codes])


class _Conversation:
    """Each request gives every field that it may, since the server refuses one that it lacks."""

    def __init__(self, server):
        self.client, self.port, self.table = server.http, server.port, ""
        self.found = defaultdict(set)

    def held(self):
        self.ask("GET /healthz")
        self.ask("GET /api/games")
        self.ask("POST /api/games/{game}/choices", rules={"pool": "classic"}, file=None)
        self.read_document()
        tokens = self.sit_down()
        self.play(tokens)
        self.wind_up(tokens[0])
        self.heard(self.client.get("/api/tables/none").json())
        metrics = re.findall(r"^# TYPE (paipu_\w+)", self.ask("GET /metrics"), re.MULTILINE)
        self.found["GET /metrics gives"] = metrics
        return self.found

    def read_document(self):
        """Programs are generated from it, so they depend on the names in it.

        Not those like `duel.sent.HeroView`, which are private classes' and may change.
        """
        reply = self.client.get("/api/openapi.json")
        document = reply.json()
        self.found["GET /api/openapi.json gives"] = {str(reply.status_code), *document}
        self.found["GET /api/openapi.json names"] = {
            each["operationId"] for path in document["paths"].values() for each in path.values()
        }
        schemas = document["components"]["schemas"]
        self.found["GET /api/openapi.json schemas"] = {n for n in schemas if n.count(".") < 2}

    def sit_down(self):
        settings = {"name": "ours", "listed": True, "turn_seconds": 600, "on_quit": "abort"}
        settings |= {"pause_seconds": 0, "bot_seconds": 0, "series": 1, "bots": "anyone"}
        settings |= {"hints": True, "chat": True, "spectators": True}
        settings |= {"default_bot": "random", "reveal_seconds": 600, "stand_ins": True}
        self.table = self.ask("POST /api/tables", game="doudizhu", rules={}, **settings)["id"]
        self.ask(f"POST {_TABLE}/seats", bot="random", name="Bot", options=None, seat=0)
        self.client.headers["Account"] = "C"
        self.ask(f"POST {_TABLE}/seats", name="C", token="C" * 22)
        self.ask(f"POST {_TABLE}/skip", "C" * 22, seat=2, bot=False)
        self.table = self.ask("POST /api/tables", game="duel")["id"]
        self.ask("GET /api/tables", query={"name": "ours"})
        with self.socket("/api/lobby/ws") as socket:
            self.found["WS /api/lobby/ws gives"] |= self.heard(json.loads(socket.recv(PATIENCE)))
        promise = {"nonce_hash": sha256(b"\0").hexdigest(), "options": {"hero": "hunter"}}
        seated = []
        for name in "AB":
            self.client.headers["Account"] = name
            seated.append(self.ask(f"POST {_TABLE}/seats", name=name, token=name * 22, **promise))
        self.ask(f"POST {_TABLE}/resume", nonce_hash=None)
        self.ask("GET /api/me/tables")
        for each in seated:
            self.ask(f"POST {_TABLE}/nonce", each["token"], nonce="00")
        return [each["token"] for each in seated]

    def play(self, tokens):
        update = self.ask(f"GET {_TABLE}", query={"since": 0, "lang": "zh"})
        first = update["view"]["turn"]
        self.ask(f"GET {_TABLE}/hint", tokens[first])
        self.ask(f"GET {_TABLE}/text", query={"width": 40, "color": 1})
        self.ask(f"POST {_TABLE}/actions", tokens[first], action="end", turn=0)
        exchanges = [
            ({"type": "hello", "token": tokens[1 - first], "lang": "en", "since": 0}, "update"),
            ({"type": "act", "action": "end", "turn": 0}, "update"),
            ({"type": "chat", "text": "hello"}, "chat"),
            ({"type": "ping"}, "pong"),
        ]
        with self.socket(f"{_TABLE}/ws") as socket:
            for message, answer in exchanges:
                socket.send(json.dumps(message))
                self.found[f"WS {_TABLE}/ws takes {message['type']}"] |= message.keys()
                while answer not in self.heard(reply := json.loads(socket.recv(PATIENCE))):
                    assert reply["type"] != "error", reply
        self.ask(f"POST {_TABLE}/chat", tokens[0], text="hello")
        self.ask(f"GET {_TABLE}/chat", query={"earlier": 0})
        self.ask(f"POST {_TABLE}/autoplay", tokens[0], on=False)
        self.ask(f"POST {_TABLE}/leave", tokens[1])
        self.ask("GET /api/me/games", query={"before": 9, "limit": 1})

    def wind_up(self, token):
        self.ask(f"GET {_TABLE}/log")
        self.ask(f"GET {_TABLE}/chain")
        self.ask(f"POST {_TABLE}/rematch", token, nonce_hash=None, options=None, new_series=False)

    def ask(self, route, token=None, /, query=None, **body):
        method, path = route.format(table=self.table, game="duel").split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.client.request(method, path, params=query, json=body or None, headers=headers)
        assert reply.is_success, (route, reply.text)
        if body or query:
            self.found[f"{route} takes"] |= {*body, *(f"?{key}" for key in query or ())}
        self.found[f"{route} gives"].add(str(reply.status_code))
        if reply.headers["content-type"] != "application/json":
            return reply.text
        self.found[f"{route} gives"] |= self.heard(reply.json())
        return reply.json()

    def socket(self, path):
        return connect(f"ws://127.0.0.1:{self.port}{path.format(table=self.table)}", proxy=None)

    def heard(self, reply):
        """The keys of a reply; or its type, if it is a message, whose keys have their own line."""
        if "type" not in reply:
            return set(keys(reply))
        self.found[f"message {reply['type']}"] |= set(keys(reply))
        return {reply["type"]}
