"""Serves the client, the pieces and each game's board, under a strict Content-Security-Policy."""

from functools import cache
from pathlib import Path

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from paipu.server.http.boards import board_files, board_index
from paipu.server.http.web_files import File, read_folder

_PACKAGE = Path(__file__).resolve().parents[2]
WEB = _PACKAGE / "server" / "web"
PIECES = _PACKAGE / "pieces" / "web"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
    "require-trusted-types-for 'script'; trusted-types art"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is an invitation to it
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}


def page_routes() -> list[Route]:
    return [Route("/", _serve, name="page"), Route("/web/{path:path}", _serve, name="web")]


@cache
def _own_files(folder: Path) -> dict[str, File]:
    return read_folder(folder)[0]


def _find(path: str) -> File | None:
    """A request's path is only ever a key of a dict, so none can name another file on the disk."""
    match path.split("/"):
        case ["games", "index.json"]:
            return File(msgspec.json.encode(board_index()), ".json")
        case ["games", game, *within] if within:
            return board_files(game).get("/".join(within))
        case ["pieces", *within]:
            return _own_files(PIECES).get("/".join(within))
    return _own_files(WEB).get(path)


async def _serve(request: Request) -> Response:
    file = _find(request.path_params.get("path", "index.html"))
    if file is None:
        raise HTTPException(404)
    headers = _HEADERS | {"ETag": file.tag}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)
