"""`paipu replay --web`: serves the browser's replay viewer for one log, to this machine alone."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from urllib.parse import urlencode

from paipu._extras import needing
from paipu.cli.terminal import console, keyboard
from paipu.core.storage.stored_games import StoredGame


def open_viewer(
    file: str, games: Callable[[], Iterator[StoredGame]], start: dict[str, int | str | None]
) -> None:
    """Serves until Ctrl-C. `start` holds the game, move, seat and language to open at."""
    import webbrowser

    with needing("server", "--web"):
        import uvicorn

        from paipu.server.http import listen
        from paipu.server.http.replay_routes import viewer_app

    query = urlencode({key: value for key, value in start.items() if value is not None})
    config = uvicorn.Config(viewer_app(file, games), lifespan="off", **listen.UVICORN)
    with listen.listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/#/replay/local?{query}"
        console.line(f"The replay is at {url}")
        console.line("Press Ctrl-C to stop.")
        sys.stdout.flush()
        if keyboard.is_interactive():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
