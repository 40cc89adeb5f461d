"""Assembles the document from the endpoints, the messages' types and the games."""

from collections.abc import Sequence
from typing import Any, get_args
from urllib.parse import quote

import msgspec

from paipu import __version__
from paipu.core.model.game import Game
from paipu.server.http.bodies import ClientMessage, NewTable
from paipu.server.http.endpoints import Endpoint, Query
from paipu.server.http.openapi.components import Components, Schema, one_of, with_properties
from paipu.server.http.openapi.errors import error_response, errors_by_status
from paipu.server.http.openapi.game_schemas import new_tables_by_game, updates_by_game
from paipu.server.http.replies import SOCKET_MESSAGES, UPDATE_DICTS, Error
from paipu.server.messages import Update

_DESCRIPTION = """\
Live tables of card and tile games. Times are milliseconds since 1970. Later releases may add \
fields and types of message, so ignore those that you do not know.

There are two WebSockets, which OpenAPI cannot list as paths. `/api/tables/{table}/ws` takes a \
`ClientMessage` and sends a `TableMessage`. `/api/lobby/ws` takes only `ping`, and sends a \
`LobbyMessage`."""
_BEARER = {"type": "http", "scheme": "bearer", "description": "The token that sitting down gives."}
_SECURITY: dict[str | None, list[Schema]] = {
    "required": [{"seatToken": []}],
    "optional": [{"seatToken": []}, {}],
    None: [],
}
_LANG = {
    "name": "lang",
    "in": "query",
    "description": "`zh` gives words and errors in Chinese.",
    "schema": {"type": "string", "default": "en"},
}


def document_of(endpoints: Sequence[Endpoint], games: Sequence[Game]) -> dict[str, Any]:
    components = Components()
    bodies = _bodies(components, endpoints, games)
    replies = _replies(components, endpoints, games)
    errors = {
        status: components.add(f"Error{status}", schema)
        for status, schema in errors_by_status(components["Error"]).items()
    }
    components["Error"] = one_of(list(errors.values()))
    refusals = {str(status): {"$ref": f"#/components/responses/{status}"} for status in errors}
    paths: dict[str, Schema] = {}
    for endpoint in endpoints:
        operation = _operation(endpoint, bodies, replies)
        operation["responses"] |= refusals
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "paipu", "version": __version__, "description": _DESCRIPTION},
        "paths": dict(sorted(paths.items())),
        "components": {
            "schemas": dict(sorted(components.items())),
            "responses": {str(status): error_response(status, errors[status]) for status in errors},
            "securitySchemes": {"seatToken": _BEARER},
        },
    }


def mounted_at(document: dict[str, Any], prefix: str) -> dict[str, Any]:
    """The address is relative, since behind a proxy the app cannot know its own."""
    return document | {"servers": [{"url": quote(prefix) or "/"}]}


def _bodies(
    components: Components, endpoints: Sequence[Endpoint], games: Sequence[Game]
) -> dict[Any, Schema]:
    hints = [each.described_body for each in endpoints if each.described_body is not None]
    schemas = components.accepted([*hints, *get_args(ClientMessage)], "{name}Request")
    components["ClientMessage"] = one_of([schemas[kind] for kind in get_args(ClientMessage)])
    new_table = components.resolve(schemas[NewTable])
    components["NewTableRequest"] = new_tables_by_game(components, new_table, games)
    return schemas


def _replies(
    components: Components, endpoints: Sequence[Endpoint], games: Sequence[Game]
) -> dict[Any, Schema]:
    hints = [each.reply for each in endpoints if each.media_type is None]
    pushed = [kind for kinds in SOCKET_MESSAGES.values() for kind in kinds]
    schemas = components.sent([*hints, *pushed, *UPDATE_DICTS.values(), Error])
    for name, kinds in SOCKET_MESSAGES.items():
        components[name] = one_of([schemas[kind] for kind in kinds])
    dicts = {field: schemas[hint] for field, hint in UPDATE_DICTS.items()}
    update = with_properties(components.resolve(schemas[Update]), **dicts)
    components["Update"] = updates_by_game(components, update, games)
    return schemas


def _operation(endpoint: Endpoint, bodies: dict[Any, Schema], replies: dict[Any, Schema]) -> Schema:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
        for name in endpoint.path_names
    ]
    if endpoint.media_type is None:
        content = {"application/json": {"schema": replies[endpoint.reply]}}
    else:
        content = {endpoint.media_type: {}}
    operation = {
        "operationId": endpoint.name,
        "summary": endpoint.summary,
        "security": _SECURITY[endpoint.token],
        "parameters": [*in_path, *map(_in_query, endpoint.query), _LANG],
        "responses": {"200": {"description": "OK", "content": content}},
    }
    if endpoint.described_body is not None:
        body = {"application/json": {"schema": bodies[endpoint.described_body]}}
        operation["requestBody"] = {"required": True, "content": body}
    return operation


def _in_query(query: Query) -> Schema:
    schema = msgspec.json.schema(query.hint)
    schema = schema.get("anyOf", [schema])[0]  # a query cannot spell `None`, which comes last
    words = {"description": schema.pop("description")} if "description" in schema else {}
    default = {} if query.default is None else {"default": query.default}
    return {"name": query.name, "in": "query", **words, "schema": schema | default}
