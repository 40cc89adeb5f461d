"""Opens gzip, tar and zip files, and archives within them, as streams and within limits."""

import gzip
import io
import os
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from paipu._words import printable
from paipu.formats.results import ReadError
from paipu.system.notices import notify

UNPACKED_BYTES = 4 * 1024**3
# Records pack about twentyfold. What packs far better than that was made to exhaust its reader.
UNPACKED_RATIO = 200
ALWAYS_ALLOWED_BYTES = 32 * 1024**2
MEMBERS = 100_000
DEPTH = 4  # a .tar.gz counts as two

HEAD_BYTES = 64 * 1024
_TAR_HEADER_BYTES = 1024**2
_ZIP_DIRECTORY_BYTES = 32 * 1024**2
_ZIP_ENTRY = b"PK\1\2"
_GZIP = b"\x1f\x8b"
_DAMAGED = "it is damaged or cut short"
_DAMAGE = (OSError, EOFError, zlib.error, tarfile.TarError, zipfile.BadZipFile, ValueError)


class ArchiveOverLimit(ReadError):
    """Stops the reading of the whole archive, not only of the member that passed the limit."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "over_limit")


class Stream(io.RawIOBase):
    """Bytes that can be looked at before they are read. Reading fails only with `ReadError`."""

    def __init__(self, source: Any, count: Callable[[int], None] | None = None) -> None:
        self._source = source
        self._count = count
        self._failure: ReadError | None = None
        self.head = self._fill(HEAD_BYTES)
        self._ahead = io.BytesIO(self.head)

    def read(self, size: int = HEAD_BYTES) -> bytes:
        data = self._ahead.read(size)
        if len(data) < size:
            self._ahead = io.BytesIO(self._fill(max(size, HEAD_BYTES)))
            data += self._ahead.read(size - len(data))
        if not data and self._failure is not None:
            raise self._failure
        return data

    def _fill(self, size: int) -> bytes:
        """A failure is held back until all that came before it has been read."""
        pieces = []
        while size > 0 and self._failure is None:
            try:
                with _reading():
                    piece = getattr(self._source, "read1", self._source.read)(size)
            except ArchiveOverLimit:
                raise
            except ReadError as failure:
                self._failure = failure
                break
            if not piece:
                break
            if self._count is not None:
                self._count(len(piece))
            pieces.append(piece)
            size -= len(piece)
        return b"".join(pieces)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, NotImplementedError, RecursionError) as error:
        from_system = getattr(error, "strerror", None)
        cause = f"cannot read it: {from_system}" if from_system else _DAMAGED
        raise ReadError(cause, "unreadable_file") from None


Member = tuple[str, Stream | ReadError]


class Unpacker:
    """The limits are for one file, and everything within it together."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        packed = os.fstat(file.fileno()).st_size if file.seekable() else UNPACKED_BYTES
        self._limit = min(UNPACKED_BYTES, max(ALWAYS_ALLOWED_BYTES, UNPACKED_RATIO * packed))
        self._unpacked = 0
        self._members = 0

    def members(self, name: str) -> Iterator[Member]:
        """Each plain file, which must be read before the next is asked for."""
        if self._file.seekable():
            self._check_declared_size()
            self._file.seek(0)
        yield from self._unpack(name, Stream(self._file), 0)

    def _check_declared_size(self) -> None:
        """A gzip file ends with its unpacked size. A cut one does not, so that is confirmed."""
        if self._file.read(4)[:2] != _GZIP or self._file.tell() < 4:
            return
        self._file.seek(-4, os.SEEK_END)
        if int.from_bytes(self._file.read(4), "little") > self._limit:
            self._file.seek(0)
            with suppress(*_DAMAGE), gzip.GzipFile(fileobj=self._file, mode="rb") as file:
                self._check(file.seek(self._limit + 1))

    def _unpack(self, name: str, stream: Stream, depth: int) -> Iterator[Member]:
        if stream.head.startswith(_GZIP):
            inner = self._gzip(name, stream)
        elif stream.head.startswith((b"PK\3\4", b"PK\5\6")):
            inner = self._zip(name, stream, depth)
        elif stream.head.startswith((b"ustar\0", b"ustar  \0"), 257):
            inner = self._tar(name, stream)
        else:
            yield name, stream
            return
        if depth == DEPTH:
            raise ArchiveOverLimit(f"archives are nested deeper than the limit of {DEPTH}")
        try:
            for member, content in inner:
                if isinstance(content, Stream):
                    yield from self._unpack(member, content, depth + 1)
                else:
                    yield member, content
        except ArchiveOverLimit:
            raise
        except ReadError as failure:
            yield name, failure

    def _gzip(self, name: str, stream: Stream) -> Iterator[Member]:
        with gzip.GzipFile(fileobj=stream, mode="rb") as file:
            yield name, Stream(file, self._count)

    def _tar(self, name: str, stream: Stream) -> Iterator[Member]:
        # tarfile holds an extended header in memory whole, and takes a bad header for the end.
        meter = _Meter(stream)
        with _reading(), tarfile.open(fileobj=meter, mode="r|", bufsize=512) as archive:  # type: ignore[call-overload]
            for info in iter(archive.next, None):
                archive.members.clear()  # or else it keeps every header that it has read
                self._admit(1, info.size, counted=True)
                meter.allowed = info.size + _TAR_HEADER_BYTES
                if info.isfile():
                    count = self._count if info.issparse() else None
                    yield f"{name}/{info.name}", Stream(archive.extractfile(info), count)
                elif not info.isdir():
                    notify(f"{printable(f'{name}/{info.name}')}: passed over a link or a device")
        if meter.last != bytes(512):
            raise ReadError(_DAMAGED, "unreadable_file")
        while rest := stream.read(HEAD_BYTES):  # which also makes gzip check its checksum
            if rest.strip(b"\0"):
                raise ReadError("more data follows the end of the archive", "unreadable_file")

    def _zip(self, name: str, stream: Stream, depth: int) -> Iterator[Member]:
        with _reading(), self._seekable(stream, depth) as file, _open_zip(file) as archive:
            listed = archive.infolist()
            self._admit(len(listed), sum(info.file_size for info in listed), counted=False)
            for info in listed:
                if not info.filename.endswith("/"):  # is_dir fails on an empty name
                    yield f"{name}/{info.filename}", self._zipped(archive, info)

    def _zipped(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Stream | ReadError:
        # zipfile unpacks the other methods with no bound on memory.
        if info.flag_bits & 1 or info.compress_type > zipfile.ZIP_DEFLATED:
            return ReadError("it is encrypted, or not deflated; unpack it first", "unreadable_file")
        try:
            with _reading():
                return Stream(archive.open(info), self._count)
        except ArchiveOverLimit:
            raise
        except ReadError as failure:
            return failure

    @contextmanager
    def _seekable(self, stream: Stream, depth: int) -> Iterator[IO[bytes]]:
        if depth == 0 and self._file.seekable():
            yield self._file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream, copy, HEAD_BYTES)
            yield copy

    def _admit(self, members: int, size: int, *, counted: bool) -> None:
        """Refuses by what an archive declares. Some of a tar member is `counted` already."""
        self._members += members
        if self._members > MEMBERS:
            raise _too_many()
        self._check(size if counted else self._unpacked + size)

    def _count(self, size: int) -> None:
        self._unpacked += size
        self._check(self._unpacked)

    def _check(self, size: int) -> None:
        if size > self._limit:
            raise ArchiveOverLimit(
                f"it unpacks to more than {self._limit:,} bytes, the limit for an archive of its "
                "size; if you trust it, unpack it first"
            )


def _too_many() -> ArchiveOverLimit:
    return ArchiveOverLimit(f"it holds more than the limit of {MEMBERS:,} files")


def _open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    directory = _Directory(file)
    archive = zipfile.ZipFile(directory)
    directory.listing = False
    return archive


class _Directory:
    """What zipfile reads through, since it lists every entry whatever count the archive gives."""

    def __init__(self, file: IO[bytes]) -> None:
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self._file = file
        self.listing = True

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > _ZIP_DIRECTORY_BYTES:
            limit = f"{_ZIP_DIRECTORY_BYTES:,} bytes"
            raise ArchiveOverLimit(f"its list of files is over the limit of {limit}")
        data = self._file.read(size)
        if self.listing and data.count(_ZIP_ENTRY) > MEMBERS:
            raise _too_many()
        return data


class _Meter:
    """What tarfile reads through: bounds each header, and remembers the last block."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self.allowed = _TAR_HEADER_BYTES
        self.last = b""

    def read(self, size: int) -> bytes:
        self.allowed -= size
        if self.allowed < 0:
            raise ArchiveOverLimit(f"a tar header is over the limit of {_TAR_HEADER_BYTES:,} bytes")
        self.last = self._stream.read(size)
        return self.last
