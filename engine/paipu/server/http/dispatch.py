"""Makes a Starlette route of an endpoint: it reads the handler's arguments from the request."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu.server.http.endpoints import Endpoint
from paipu.server.http.guards import Guards, language, token_of
from paipu.server.http.responses import json_response
from paipu.server.http.routes import Api
from paipu.server.refusals import Refusal, bad_token


def route_of(endpoint: Endpoint, api: Api, guards: Guards) -> Route:
    wanted = endpoint.parameters
    decoder = None if endpoint.body is None else msgspec.json.Decoder(endpoint.body)

    async def answer(request: Request) -> Response:
        # This order decides which error a request with several faults gets.
        try:
            token = None
            if endpoint.guarded:
                guards.admit(request, token := token_of(request))
            arguments = {name: request.path_params[name] for name in endpoint.path_names}
            if decoder is not None:
                arguments["body"] = await guards.body(request, decoder)
            if "player" in wanted:
                arguments["player"] = await api.player(request, arguments.get("table"))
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
    return json_response(guards.error(refusal, lang), refusal.status)
