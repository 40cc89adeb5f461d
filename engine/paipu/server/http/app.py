"""The host as an ASGI app, which works mounted under any prefix."""

import os
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from paipu._errors import PaipuError
from paipu._extras import needing

with needing("server", "the server"):
    import prometheus_client  # noqa: F401
    from starlette.applications import Starlette

from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from paipu.log.stores.protocol import Store
from paipu.server.host.host import DEFAULT_STORE, Host, runtime_of
from paipu.server.http.access import Access, Login
from paipu.server.http.dispatch import refuse, route_of
from paipu.server.http.guards import Guards
from paipu.server.http.replay_routes import replay_routes
from paipu.server.http.routes import ENDPOINTS, Api
from paipu.server.http.sockets import socket_routes
from paipu.server.http.static_files import page_routes
from paipu.server.policy import Policy
from paipu.server.refusals import Refusal


def create_app(
    store: Store | str | os.PathLike[str] | None = None,
    *,
    host: Host | None = None,
    login: Login | None = None,
    origins: Collection[str] = (),
    policy: Policy | None = None,
) -> Starlette:
    """Serves a new host on `store`, or the `host` given. Either is `app.state.host`.

    `login(request, table)` says who may open a table (`table` is `None`) or sit at one: it gives a
    `Player`, or `None` to refuse. `policy(ask)` then decides on each `Ask`: it gives `True`, or
    the reason to refuse. `origins` are the other sites whose pages may connect.
    """
    if host is None:
        host = Host(DEFAULT_STORE if store is None else store)
    elif store is not None:
        raise PaipuError("create_app takes a store or a host, not both")
    origins = [origins] if isinstance(origins, str) else origins
    runtime = runtime_of(host)
    guards = Guards(runtime, host.limits, origins)
    access = Access(runtime, login, policy)
    api = Api(host, runtime, guards, access)
    routes: list[BaseRoute] = [route_of(each, api, guards, access) for each in ENDPOINTS]
    routes += socket_routes(host, runtime, guards, access)
    routes += [*replay_routes(host, guards, access), *page_routes()]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with host:
            yield

    async def not_found(request: Request, error: Exception) -> Response:
        return refuse(request, Refusal("not_found", "there is no such route"), guards)

    async def wrong_method(request: Request, error: Exception) -> Response:
        return refuse(request, Refusal("wrong_method", "that route takes another method"), guards)

    cors = Middleware(
        CORSMiddleware,
        allow_origins=sorted(guards.origins),
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization"],
    )
    app = Starlette(
        routes=routes,
        middleware=[cors] if origins else [],
        exception_handlers={404: not_found, 405: wrong_method},
        lifespan=lifespan,
    )
    app.state.host = host
    return app
