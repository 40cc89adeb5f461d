"""The yardstick for `server_load.py`: a bare Starlette app that relays to a table's sockets."""

import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from paipu.server.http.listen import UVICORN, listen

tables = defaultdict(list)


async def relay(socket):
    table = socket.path_params["table"]
    message = "x" * int(socket.query_params["size"])
    await socket.accept()
    tables[table].append(socket)
    async for _ in socket.iter_text():
        for peer in tables[table]:
            await peer.send_text(message)
    tables.pop(table, None)


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/")
    sys.stdout.flush()
    app = Starlette(routes=[WebSocketRoute("/{table}", relay)])
    uvicorn.Server(uvicorn.Config(app, **UVICORN)).run([listener])
