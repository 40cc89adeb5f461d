"""A server in the test's own process."""

import threading
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from paipu.server import create_app
from paipu.server.http import listen
from tests.server.serving import eventually


@contextmanager
def embedded(store=None, prefix="", **options):
    """The app inside another, in this process, where a test can change the installed games."""
    inner = create_app(store, **options)
    outer = Starlette(
        routes=[Mount(prefix, inner)], lifespan=lambda _: inner.router.lifespan_context(inner)
    )
    server = uvicorn.Server(uvicorn.Config(outer, **listen.UVICORN))
    with listen.listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}{prefix}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join()
