"""Turns whatever names a log (a path, bytes, frames or records) into a stream of bytes."""

import os
import stat
import sys
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import Protocol, SupportsBytes, TypeAlias, TypeGuard

from paipu._errors import LogError
from paipu.log.stores.locations import refuse_store, store_location
from paipu.log.stores.urls import is_link, without_password


class Located(Protocol):
    """One of the built-in stores."""

    location: str


FilePath: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = FilePath | SupportsBytes | Iterable[SupportsBytes] | Located

_CHUNK = 256 * 1024
_BYTES = (bytes, bytearray, memoryview)


def source_name(source: Source) -> str:
    """What findings and errors call this source."""
    if is_link(source) and "#" in source:
        return without_password(source.partition("#")[0]) + "#..."
    if isinstance(source, (str, os.PathLike)):
        return without_password(os.fspath(source))
    if (location := store_location(source)) is not None:
        return without_password(location)
    return "<bytes>" if isinstance(source, _BYTES) else "<frames>"


def chunks_of(source: Source) -> Iterator[bytes]:
    refuse_store(source)
    if isinstance(source, (str, os.PathLike)):
        yield from file_chunks(source)
    elif isinstance(source, _BYTES):
        for start in range(0, len(source), _CHUNK):
            yield bytes(source[start : start + _CHUNK])
    elif isinstance(source, Iterable):
        for number, frame in enumerate(source):
            if not isinstance(frame, _BYTES) and not _is_record(frame):
                is_path = isinstance(frame, (str, os.PathLike))
                advice = "; give one path at a time" if is_path else ""
                raise LogError(
                    f"frame {number} is {type(frame).__name__}; a frame is bytes{advice}"
                )
            yield bytes(frame)
    elif _is_record(source):
        yield bytes(source)
    elif hasattr(source, "claim"):
        raise LogError(f"to read a {type(source).__name__}, give its tables' frames in order")
    else:
        raise LogError(f"a log is a path, bytes or frames, not {type(source).__name__}")


def _is_record(value: object) -> TypeGuard[SupportsBytes]:
    """`bytes` of a record is its log; of a path, only its name."""
    return hasattr(value, "__bytes__") and not isinstance(value, os.PathLike)


def file_chunks(path: FilePath, start: int = 0) -> Generator[bytes, None, None]:
    try:
        with Path(path).open("rb", buffering=0) as file:
            if start:
                file.seek(start)
            # Only what is there now, or copying a log onto its own end would never finish.
            status = os.fstat(file.fileno())
            left = status.st_size - start if stat.S_ISREG(status.st_mode) else sys.maxsize
            while left > 0 and (chunk := file.read(min(left, _CHUNK))):
                left -= len(chunk)
                yield chunk
    except OSError as error:
        raise LogError(f"cannot read {path}: {error.strerror}") from error
    except ValueError:
        raise LogError(f"cannot read {os.fspath(path)!r}: no file can have that name") from None
