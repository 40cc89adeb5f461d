"""What an audit remembers of every game, for the checks that look across games: 64 bytes each."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from paipu.auditor.corpus.game_headers import GameHeader
from paipu.auditor.game.findings import Finding

# Id, digest, half of the seed, and the game's number in its file above eight bits of flags.
_ROW = struct.Struct("=8s32s16sQ")
ID, DIGEST, SEED = 0, 1, 5  # where each begins in a row, in 64-bit words
_WORDS = _ROW.size // 8
_SELECTED, _OWN_SEED, _DRAWN = 1, 2, 4


class Row(NamedTuple):
    id: bytes
    digest: bytes
    seed: bytes
    number: int
    selected: bool
    own_seed: bool  # a fork has its parent's, and a transcription none
    drawn: bool


def row_of(header: GameHeader, number: int, selected: bool) -> bytes:
    opened = header.opened
    flags = _SELECTED if selected else 0
    if opened.seed is not None and not opened.forks:
        flags |= _OWN_SEED | (_DRAWN if opened.origin == "drawn" else 0)
    # The digest stands in for a missing seed, so that such games do not all look alike.
    seed = opened.seed if flags & _OWN_SEED else header.digest
    return _ROW.pack(bytes.fromhex(header.id), header.digest, seed, number << 8 | flags)


def bare_row(name: bytes, digest: bytes, number: int) -> bytes:
    """For a game of which only the id and digest are at hand."""
    return _ROW.pack(name, digest, digest, number << 8)


class GameIndex:
    def __init__(self) -> None:
        self._rows = bytearray()
        self._files: list[str] = []
        self._starts: list[int] = []

    def add(self, file: str, rows: bytes) -> None:
        if not self._files or self._files[-1] != file:
            self._files.append(file)
            self._starts.append(len(self))
        self._rows += rows

    def __len__(self) -> int:
        return len(self._rows) // _ROW.size

    def __getitem__(self, place: int) -> Row:
        name, digest, seed, last = _ROW.unpack_from(self._rows, place * _ROW.size)
        flags = bool(last & _SELECTED), bool(last & _OWN_SEED), bool(last & _DRAWN)
        return Row(name, digest, seed, last >> 8, *flags)

    def files(self) -> Iterator[tuple[str, range]]:
        ends = [*self._starts[1:], len(self)]
        return zip(self._files, map(range, self._starts, ends), strict=False)

    def file_of(self, place: int) -> str:
        return self._files[bisect_right(self._starts, place) - 1]

    def column(self, word: int) -> memoryview:
        return memoryview(self._rows).cast("Q")[word::_WORDS]

    def sealable(self, place: int) -> bytes:
        """The id and digest, end to end."""
        return bytes(self._rows[place * _ROW.size : place * _ROW.size + 40])

    def finding(self, code: str, place: int, message: str) -> Finding:
        row = self[place]
        return Finding(code, self.file_of(place), row.id.hex(), 0, message, row.number)
