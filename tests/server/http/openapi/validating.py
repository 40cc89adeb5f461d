"""Checks values against an OpenAPI document, with jsonschema-rs: jsonschema is ten times slower."""

import msgspec
from jsonschema_rs import Draft202012Validator
from starlette.testclient import TestClient

from paipu.server import create_app


def served_document(folder):
    with TestClient(create_app(folder / "document.db")) as http:
        return http.get("/api/openapi.json").json()


def validator(document, name):
    """Stricter than the document, which allows new fields: it refuses any that is not listed."""
    schemas = {
        key: {"additionalProperties": False, **schema} if "properties" in schema else schema
        for key, schema in document["components"]["schemas"].items()
    }
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}}
    return Draft202012Validator(root)


def as_sent(message):
    return msgspec.json.decode(msgspec.json.encode(message))
