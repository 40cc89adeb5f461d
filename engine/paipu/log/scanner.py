"""Walks a stream of frames, telling a torn tail from damage and finding its way past damage."""

from collections.abc import Iterable, Iterator
from typing import Literal
from zlib import crc32

import msgspec

from paipu import _limits
from paipu._errors import LogError
from paipu._ext.core.frames import read_head, sound_frames, split_array
from paipu.log.frames import FORMAT_VERSION, FRAME_START, HEAD_SIZE, HEADER, MAGIC

# A crash can leave zeros where the last bytes should be. Fewer than this could be a changed byte.
_LOST_SECTOR = 16


class Frame(msgspec.Struct, frozen=True, gc=False):
    offset: int
    payload: bytes
    count: int


class Damage(msgspec.Struct, frozen=True, gc=False):
    offset: int
    code: Literal["damaged", "torn_tail", "over_limit"]
    message: str


class Scanner:
    """The frames in `chunks`, with a `Damage` for each stretch of bytes that is not a frame."""

    def __init__(self, chunks: Iterable[bytes], name: str) -> None:
        self._chunks = iter(chunks)
        self._name = name
        self._data = b""
        self._at = 0
        self._base = 0  # where in the stream `_data` begins
        self._searched = 0  # where the last broken frame that was looked inside claimed to end

    def __iter__(self) -> Iterator[Frame | Damage]:
        self._demand_a_log()
        while True:
            limit = _limits.FRAME_BYTES
            frames, self._at = sound_frames(self._data, self._at, self._base, limit, Frame)
            yield from frames
            if not self._have(1):
                return
            offset = self._base + self._at
            self._have(len(HEADER) + HEAD_SIZE)
            # A header is written with the frame after it, and the two stand or fall together.
            header = len(HEADER) if self._at_header() else 0
            head = read_head(self._data, self._at + header)
            if head is None:
                yield self._bad_head(offset, header)
            elif head[0] > _limits.FRAME_BYTES:
                problem = f"has {head[0]:,} bytes, over the limit of {_limits.FRAME_BYTES:,}"
                yield Damage(offset, "over_limit", f"the frame at byte {offset} {problem}")
                self._at += header + HEAD_SIZE
                self._find_next_frame()
            else:
                yield self._frame(offset, header + HEAD_SIZE, head[0], head[1])

    def _frame(self, offset: int, lead: int, size: int, checksum: int) -> Frame | Damage:
        whole = self._have(lead + size)
        body = self._data[self._at + lead : self._at + lead + size]
        if not whole or crc32(body) != checksum:
            return self._bad_body(offset, lead, size, body)
        self._at += lead + size
        values = split_array(body)
        if values is None or not values[1]:
            return Damage(offset, "damaged", f"the frame at byte {offset} holds no list of events")
        return Frame(offset, values[0], values[1])

    def _bad_body(self, offset: int, lead: int, size: int, body: bytes) -> Damage:
        if self._find_joined_log(lead, size):
            return Damage(offset, "damaged", f"the frame at byte {offset} is cut short by another")
        self._at += lead + len(body)
        if len(body) < size:
            return _torn(offset)
        zeros = size - len(body.rstrip(b"\0"))
        after = self._zeros_to_the_end() if zeros else None
        if after is not None and (after or zeros >= min(size, _LOST_SECTOR)):
            return _torn(offset)
        return Damage(offset, "damaged", f"the frame at byte {offset} fails its checksum")

    def _find_joined_log(self, lead: int, size: int) -> bool:
        """Moves to a log that begins inside this frame, as one joined on after a cut does."""
        if self._base + self._at < self._searched:
            return False  # or frames inside frames could make reading take quadratic time
        self._have(lead + size + len(HEADER) + HEAD_SIZE)
        # The cut may be in the last four bytes of the head, which no checksum covers.
        at, end = self._at + lead - 4, self._at + lead + size
        self._searched = self._base + end
        while (at := self._data.find(HEADER, at, end + len(HEADER) - 1)) >= 0:
            if read_head(self._data, at + len(HEADER)):
                self._at = at
                return True
            at += 1
        return False

    def _bad_head(self, offset: int, header: int) -> Damage:
        # Twice a head, since zeros at the end of one may be the length of a frame that follows.
        self._have(header + 2 * HEAD_SIZE)
        written = self._data[self._at + header : self._at + header + 2 * HEAD_SIZE].rstrip(b"\0")
        cut_short = len(written) < HEAD_SIZE and (
            HEADER.startswith(written) or FRAME_START.startswith(written[:2])
        )
        self._at += header + len(written) if cut_short else 1
        if cut_short and self._zeros_to_the_end() is not None:
            return _torn(offset)
        self._find_next_frame()
        end = self._base + self._at
        return Damage(offset, "damaged", f"bytes {offset} to {end} are not a frame")

    def _demand_a_log(self) -> None:
        if not self._have(1):
            raise LogError(f"{self._name} is empty")
        self._have(len(HEADER) + HEAD_SIZE)
        start = self._data[: len(MAGIC)]
        if MAGIC.startswith(start.rstrip(b"\0")) and start[0]:
            return
        if not read_head(self._data, len(HEADER)):
            raise LogError(
                f"{self._name} is not a paipu log: it does not begin with the header; "
                "`paipu import` makes a log of records in other formats"
            )

    def _at_header(self) -> bool:
        if not self._data.startswith(MAGIC, self._at):
            return False
        version = self._data[self._at + len(MAGIC) : self._at + len(HEADER)]
        if version and version[0] > FORMAT_VERSION:
            found = version[0] if version[0] < 128 else "over 127"
            raise LogError(
                f"{self._name} has log format version {found} at byte {self._base + self._at}, "
                f"and this paipu reads up to version {FORMAT_VERSION}; upgrade paipu"
            )
        return version == HEADER[-1:]

    def _find_next_frame(self) -> None:
        while self._have(HEAD_SIZE):
            found = self._data.find(FRAME_START, self._at)
            if found < 0:
                self._at = len(self._data) - 1
                continue
            self._at = found
            self._have(HEAD_SIZE)
            if read_head(self._data, self._at):
                return
            self._at += 1
        self._at = len(self._data)

    def _zeros_to_the_end(self) -> int | None:
        """Passes over zeros: how many, or `None` if anything else follows them."""
        zeros = 0
        while self._have(1):
            rest = self._data[self._at :].lstrip(b"\0")
            zeros += len(self._data) - self._at - len(rest)
            self._at = len(self._data) - len(rest)
            if rest:
                return None
        return zeros

    def _have(self, size: int) -> bool:
        """Reads on until `size` bytes lie ahead; false if the stream ends first."""
        ahead = len(self._data) - self._at
        if ahead >= size:
            return True
        parts = [self._data[self._at :]]
        for chunk in self._chunks:
            parts.append(chunk)
            ahead += len(chunk)
            if ahead >= size:
                break
        self._base += self._at
        self._data, self._at = b"".join(parts), 0
        return ahead >= size


def _torn(offset: int) -> Damage:
    return Damage(offset, "torn_tail", f"the log ends in a write cut short, from byte {offset}")
