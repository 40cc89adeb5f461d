"""Reads a route's declaration from its handler, for the app and the OpenAPI document alike.

A handler asks for what it needs by the names of its parameters:

    request, or a name in the path   as Starlette gives them
    body                             decoded as its annotation
    player                           whom the application's login lets in
    token                            required if annotated `str`, optional if `str | None`
    lang                             "en" or "zh"
    any other                        from the query: text, or a whole number with bounds

Its return annotation is the type of the reply.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypeVar, get_type_hints

import msgspec
from msgspec.inspect import IntType, Metadata, NoneType, StrType, UnionType, type_info
from starlette.requests import Request

from paipu.server.http.guards import number_in_query

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

_NOT_FROM_THE_QUERY = {"self", "request", "body", "player", "token", "lang"}


class Query(msgspec.Struct, frozen=True):
    name: str
    hint: Any
    default: Any
    bounds: tuple[int, int] | None  # text has none

    def read(self, request: Request) -> Any:
        if self.bounds is None:
            return request.query_params.get(self.name, self.default)
        number = number_in_query(request, self.name, *self.bounds)
        return self.default if number is None else number


class Endpoint(msgspec.Struct, frozen=True):
    method: str
    path: str
    summary: str
    handler: Callable[..., Awaitable[Any]]
    parameters: frozenset[str]
    path_names: tuple[str, ...]
    query: tuple[Query, ...]
    token: Literal["required", "optional"] | None
    body: Any
    described_body: Any
    reply: Any
    media_type: str | None
    guarded: bool

    @property
    def name(self) -> str:
        return self.handler.__name__


class Endpoints(list[Endpoint]):
    def add(
        self,
        method: str,
        path: str,
        summary: str,
        *,
        described_body: type | None = None,
        media_type: str | None = None,
        guarded: bool = True,
    ) -> Callable[[Handler], Handler]:
        """Declares the decorated method as a route.

        `described_body` is for a handler that takes a dict and checks it itself, and `media_type`
        for one that makes its own `Response`. Unless `guarded`, origin and rate are not checked.
        """

        def declare(handler: Handler) -> Handler:
            hints = get_type_hints(handler, include_extras=True)
            parameters = inspect.signature(handler).parameters
            path_names = tuple(re.findall(r"{(\w+)}", path))
            query = tuple(
                Query(name, hints[name], parameter.default, _bounds(parameter, hints[name]))
                for name, parameter in parameters.items()
                if name not in _NOT_FROM_THE_QUERY and name not in path_names
            )
            token: Literal["required", "optional"] | None = None
            if "token" in hints:
                token = "required" if hints["token"] is str else "optional"
            self.append(
                Endpoint(
                    method=method,
                    path=path,
                    summary=summary,
                    handler=handler,
                    parameters=frozenset(parameters),
                    path_names=path_names,
                    query=query,
                    token=token,
                    body=hints.get("body"),
                    described_body=described_body or hints.get("body"),
                    reply=hints["return"],
                    media_type=media_type,
                    guarded=guarded,
                )
            )
            return handler

        return declare


def _bounds(parameter: inspect.Parameter, hint: Any) -> tuple[int, int] | None:
    shape = type_info(hint)
    shapes = shape.types if isinstance(shape, UnionType) else (shape,)
    shapes = tuple(each.type if isinstance(each, Metadata) else each for each in shapes)
    if parameter.default is not parameter.empty:
        match [each for each in shapes if not isinstance(each, NoneType)]:
            case [StrType(min_length=None, max_length=None, pattern=None)]:
                return None
            case [IntType(ge=int(low), le=int(high))]:
                return low, high
    raise TypeError(
        f"the query parameter {parameter.name} needs a default, "
        "and must be a plain str or an int with Meta(ge=, le=)"
    )
