"""A game's stored bytes as it is played, which cost no more to add to or hash as they grow."""

from hashlib import sha256
from typing import Any

from paipu._ext.core.hashes import hash_of

_BLOCK_SIZE = 2048


class GameBytes:
    """Immutable, so that a table and the steps prepared from it can share their common part.

    Each full block is kept with the hash of all up to its end, from which a digest carries on.
    """

    def __init__(self, blocks: tuple[bytes, ...], hashes: tuple[Any, ...], rest: bytes) -> None:
        self.size = len(blocks) * _BLOCK_SIZE + len(rest)
        self._blocks = blocks
        self._hashes = hashes
        self._rest = rest

    def __reduce__(self) -> tuple[Any, ...]:
        """A running hash cannot be pickled, so it is worked out again."""
        return _holding, (self.since(0),)

    def plus(self, data: bytes) -> "GameBytes":
        rest = self._rest + data
        if len(rest) < _BLOCK_SIZE:
            return GameBytes(self._blocks, self._hashes, rest)
        blocks, hashes, start = list(self._blocks), list(self._hashes), 0
        while start + _BLOCK_SIZE <= len(rest):
            blocks.append(rest[start : start + _BLOCK_SIZE])
            hashes.append(hashes[-1].copy() if hashes else sha256())
            hashes[-1].update(blocks[-1])
            start += _BLOCK_SIZE
        return GameBytes(tuple(blocks), tuple(hashes), rest[start:])

    def since(self, start: int) -> bytes:
        if not self._blocks:
            return self._rest[start:]
        return b"".join([*self._blocks[start // _BLOCK_SIZE :], self._rest])[start % _BLOCK_SIZE :]

    def digest(self, size: int) -> bytes:
        """The SHA-256 of the first `size` bytes."""
        whole = size // _BLOCK_SIZE
        last = self._blocks[whole] if whole < len(self._blocks) else self._rest
        if not whole:
            return hash_of(last[:size])
        running = self._hashes[whole - 1].copy()
        running.update(last[: size % _BLOCK_SIZE])
        digest: bytes = running.digest()
        return digest


NO_BYTES = GameBytes((), (), b"")


def _holding(data: bytes) -> GameBytes:
    return NO_BYTES.plus(data)
