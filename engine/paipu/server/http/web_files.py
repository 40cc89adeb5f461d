"""Reads a folder of browser files into memory, ready to be sent."""

import gzip
from hashlib import sha256
from pathlib import Path

# Named here, since the system's own table is wrong about JavaScript on some Windows machines.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
}


class File:
    def __init__(self, content: bytes, suffix: str) -> None:
        self.content = content
        self.zipped = gzip.compress(content, mtime=0)
        self.media_type = _TYPES[suffix.lower()]
        self.tag = f'W/"{sha256(content).hexdigest()[:16]}"'


def read_folder(folder: Path) -> tuple[dict[str, File], dict[str, str]]:
    """The files to serve and the reason for each one left out, both by path within the folder.

    `folder` is a resolved path. Hidden files and folders are in neither.
    """
    files, left_out = {}, {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if "/." in f"/{name}":
            continue
        if not path.resolve().is_relative_to(folder):
            left_out[name] = "it links to a place outside the folder"
        elif path.is_dir():
            continue
        elif not path.is_file() or path.suffix.lower() not in _TYPES:
            left_out[name] = f"it is not a file of a known type ({' '.join(_TYPES)})"
        else:
            files[name] = File(path.read_bytes(), path.suffix)
    return files, left_out
