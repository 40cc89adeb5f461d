"""`paipu replay --web`: serves the browser's replay viewer for one log, to this machine alone."""

import sys
import threading
from contextlib import suppress
from urllib.parse import urlencode

from paipu._extras import needing
from paipu.cli.terminal import console, keyboard
from paipu.core.storage.stored_games import StoredGame


def open_viewer(
    source: str,
    live: bool,
    encoding: str | None,
    number: int,
    game: StoredGame,
    **start: int | str | None,
) -> None:
    """Serves until Ctrl-C. It opens at `game`, with the move, seat and language in `start`."""
    import webbrowser

    with needing("server", "--web"):
        import uvicorn

        from paipu.server.http import listen
        from paipu.server.http.replay_local import viewer_app

    start = {"game": number, **start}
    query = urlencode({key: value for key, value in start.items() if value is not None})
    app = viewer_app(source, live, encoding, number, game)
    config = uvicorn.Config(app, lifespan="off", **listen.UVICORN)
    with listen.listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/#/replay/local?{query}"
        console.line(f"The replay is at {url}")
        console.line("Press Ctrl-C to stop.")
        sys.stdout.flush()
        if keyboard.is_interactive():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
