"""paipu under /games in a FastAPI application, whose own login decides who may sit.

uvicorn --factory fastapi_login:build
"""

import secrets
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response

from paipu.server import Host, Player, create_app


def build(store="paipu.db"):
    sessions = {}  # stands for the application's real accounts
    host = Host(store)

    # A mounted app is not told of startup or shutdown, so the outer one runs the host.
    @asynccontextmanager
    async def lifespan(app):
        async with host:
            yield

    site = FastAPI(lifespan=lifespan)

    @site.post("/login/{user}")
    def log_in(user: str, response: Response):
        session = secrets.token_urlsafe()
        sessions[session] = user
        response.set_cookie("session", session, httponly=True)

    async def player_of(request: Request, table: str | None):
        user = sessions.get(request.cookies.get("session"))
        # Anyone can read both of these in the log of a finished game.
        return None if user is None else Player(id=user, name=user.title())

    site.mount("/games", create_app(host=host, login=player_of))
    return site
