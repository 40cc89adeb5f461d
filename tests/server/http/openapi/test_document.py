"""The OpenAPI document is valid, and says what the app does."""

from typing import Annotated

import pytest
from msgspec import Meta, Struct
from openapi_spec_validator import OpenAPIV31SpecValidator
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from paipu.core.loading import registry
from paipu.server import Refusal, create_app, refusals
from paipu.server.http.endpoints import Endpoints
from paipu.server.http.openapi.document import document_of
from paipu.server.http.routes import ENDPOINTS
from tests.race import Race
from tests.server.http.openapi.validating import served_document, validator
from tests.server.serving import Client, refused


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/api/openapi.json").json()


def test_the_document_is_openapi_3_1(tmp_path):
    with registry.installed(Race()):
        document = served_document(tmp_path)
    assert "race.v1.Update" in document["components"]["schemas"]
    OpenAPIV31SpecValidator(document).validate()


def test_the_documents_address_is_where_the_app_is_mounted(tmp_path):
    app = create_app(tmp_path / "games.db")
    site = Starlette(routes=[Mount("/a club", app), Mount("/", app)])
    with TestClient(site) as http:
        for prefix, address in [("/a%20club", "/a%20club"), ("", "/")]:
            document = http.get(f"{prefix}/api/openapi.json").json()
            assert document["servers"] == [{"url": address}]
            assert "/api/games" in document["paths"]


def test_the_routes_that_the_document_says_need_a_token_do(server, document):
    table = server.create()
    bodies = {"act": {"action": "pass", "turn": 0}, "reveal": {"nonce": ""}, "chat": {"text": "a"}}
    bodies |= {"autoplay": {"on": True}, "skip": {"seat": 0}}
    said, found = set(), set()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            name = operation["operationId"]
            if operation["security"] and {} not in operation["security"]:
                said.add(name)
            address = path.format(table=table, game="duel")
            reply = server.http.request(method, address, json=bodies.get(name))
            if reply.status_code == 401:
                found.add(name)
    assert said == found >= {"act", "hint"}


def test_a_new_table_takes_the_settings_and_its_own_games_rules(document):
    allows = validator(document, "NewTableRequest").is_valid
    assert allows({"game": "mahjong", "rules": {"min_fan": 0}, "pause_seconds": 60})
    assert not allows({"game": "doudizhu", "rules": {"min_fan": 0}})
    assert not allows({"game": "mahjong", "pause_seconds": 61})
    assert not allows({"game": "mahjong", "seed": 1})


def test_an_error_has_only_the_status_of_its_code(server, document):
    allows = validator(document, "Error").is_valid
    reply = Client(server, server.create()).get("/log")
    assert refused(reply) == (409, "wrong_stage")
    assert allows(reply.json())
    assert not allows(reply.json() | {"status": 404})


def test_the_sockets_messages_fit_their_schemas(server, document):
    person = server.table(people=1)[0]
    sent = [{"type": "act", "action": "?", "turn": 0}, {"type": "chat", "text": "hello"}]
    with person.connect() as socket:
        for message in sent:
            validator(document, "ClientMessage").validate(message)
            socket.send(**message)
        socket.send(type="ping")
        check, kinds = validator(document, "TableMessage"), set()
        while "pong" not in kinds:
            check.validate(message := socket.receive())
            kinds.add(message["type"])
    assert kinds == {"update", "chat", "error", "pong"}
    with server.socket("/api/lobby/ws") as socket:
        lobby = socket.receive()
    assert lobby["tables"]
    validator(document, "LobbyMessage").validate(lobby)


class Wish(Struct):
    card: str


class Granted(Struct):
    cards: list[str]
    late: bool = False


def test_one_declaration_adds_a_route_and_one_entry_an_error(monkeypatch):
    monkeypatch.setitem(refusals._STATUSES, "locked", 423)
    endpoints = Endpoints(ENDPOINTS)

    @endpoints.add("POST", "/api/tables/{table}/wish", "Make a wish")
    async def wish(
        self, table: str, token: str, body: Wish, times: Annotated[int, Meta(ge=1, le=3)] = 1
    ) -> Granted:
        raise Refusal("locked", "")

    document = document_of(endpoints, ())
    operation = document["paths"]["/api/tables/{table}/wish"]["post"]
    parameters = {each["name"]: each["schema"] for each in operation["parameters"]}
    assert list(parameters) == ["table", "times", "lang"]
    assert parameters["times"] == {"type": "integer", "minimum": 1, "maximum": 3, "default": 1}
    assert operation["security"] == [{"seatToken": []}]
    assert "423" in operation["responses"]
    schemas = document["components"]["schemas"]
    assert schemas["WishRequest"]["required"] == ["card"]
    assert schemas["Granted"]["required"] == ["cards", "late"]
    assert schemas["Error423"]["properties"]["error"]["enum"] == ["locked"]


def test_a_query_parameter_that_would_go_unchecked_cannot_be_declared():
    async def page(self, size: int = 10) -> Granted: ...

    with pytest.raises(TypeError, match="the query parameter size"):
        Endpoints().add("GET", "/api/page", "")(page)
