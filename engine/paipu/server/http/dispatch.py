"""Makes a Starlette route of an endpoint: it reads the handler's arguments from the request."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Message

from paipu.server.http.access import Access
from paipu.server.http.endpoints import Endpoint
from paipu.server.http.guards import Guards, decoded, language, token_of
from paipu.server.http.responses import json_response
from paipu.server.http.routes import Api
from paipu.server.refusals import Refusal, bad_token


def route_of(endpoint: Endpoint, api: Api, guards: Guards, access: Access) -> Route:
    wanted = endpoint.parameters
    decoder = None if endpoint.body is None else msgspec.json.Decoder(endpoint.body)
    calls_application = "player" in wanted or "request" in wanted

    async def answer(request: Request) -> Response:
        # This order decides which error a request with several faults gets.
        try:
            token = None
            if endpoint.guarded:
                guards.admit(request, token := token_of(request))
            arguments = {name: request.path_params[name] for name in endpoint.path_names}
            if decoder is not None:
                body = await guards.body(request)
                arguments["body"] = decoded(body or b"{}", decoder)
                if calls_application:
                    request = _with_body(request, body)
            if "player" in wanted:
                arguments["player"] = await access.player(request, arguments.get("table"))
            if endpoint.token is not None:
                if token is None and endpoint.token == "required":
                    raise bad_token()
                arguments["token"] = token
            for query in endpoint.query:
                arguments[query.name] = query.read(request)
            if "lang" in wanted:
                arguments["lang"] = language(request.query_params.get("lang"))
            if "request" in wanted:
                arguments["request"] = request
            reply = await endpoint.handler(api, **arguments)
        except Refusal as refusal:
            return refuse(request, refusal, guards)
        return reply if isinstance(reply, Response) else json_response(reply)

    return Route(endpoint.path, answer, methods=[endpoint.method], name=endpoint.name)


def refuse(request: Request, refusal: Refusal, guards: Guards) -> Response:
    lang = language(request.query_params.get("lang"))
    return json_response(guards.error(refusal, request, lang), refusal.status)


def _with_body(request: Request, body: bytes) -> Request:
    """The request, with a body that the application can read once more."""

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return Request(request.scope, receive)
