"""The errors' part of the document: a response for each status, with the codes that have it."""

from http import HTTPStatus
from typing import get_args

from paipu._errors import Refusal as RuleCode
from paipu.server.http.openapi.components import Schema, with_properties
from paipu.server.http.responses import ERROR_HEADERS
from paipu.server.refusals import _STATUSES, Refusal


def codes_by_status() -> dict[int, list[str]]:
    codes: dict[int, list[str]] = {}
    for code in dict.fromkeys([*_STATUSES, "invalid", *get_args(RuleCode)]):
        codes.setdefault(Refusal(code, "").status, []).append(code)
    return dict(sorted(codes.items()))


def errors_by_status(error: Schema) -> dict[int, Schema]:
    return {
        status: with_properties(
            error, status={"const": status}, error={"type": "string", "enum": codes}
        )
        for status, codes in codes_by_status().items()
    }


def error_response(status: int, schema: Schema) -> Schema:
    header = {"required": True, "schema": {"type": "string"}}
    return {
        "description": HTTPStatus(status).phrase,
        "headers": dict.fromkeys(ERROR_HEADERS.get(status, ()), header),
        "content": {"application/json": {"schema": schema}},
    }
