"""The browser client's files, served from memory under a strict Content-Security-Policy."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

WEB = Path(__file__).parent.parent / "web"

# Named here, since the system's own table is wrong about JavaScript on some Windows machines.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
    "require-trusted-types-for 'script'; trusted-types art"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is an invitation to it
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}


class _File:
    def __init__(self, content: bytes, suffix: str) -> None:
        self.content = content
        self.zipped = gzip.compress(content, mtime=0)
        self.media_type = _TYPES[suffix]
        self.tag = f'W/"{sha256(content).hexdigest()[:16]}"'


def page_routes() -> list[Route]:
    return [Route("/", _serve, name="page"), Route("/web/{path:path}", _serve, name="web")]


@cache
def games_with_boards() -> list[str]:
    """The games that have browser files of their own, each in a folder of its name."""
    folders = (table.parent.name for table in WEB.glob("games/*/table.js"))
    return sorted(name for name in folders if name != "generic")


@cache
def _files() -> dict[str, _File]:
    """By path. A request is only ever looked up here, so none can name another file."""
    files = {
        path.relative_to(WEB).as_posix(): _File(path.read_bytes(), path.suffix)
        for path in WEB.rglob("*")
        if path.suffix in _TYPES
    }
    return files | {"games/index.json": _File(msgspec.json.encode(games_with_boards()), ".json")}


async def _serve(request: Request) -> Response:
    file = _files().get(request.path_params.get("path", "index.html"))
    if file is None:
        raise HTTPException(404)
    headers = _HEADERS | {"ETag": file.tag}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)
