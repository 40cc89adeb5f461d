"""SHA-256 of a few hundred bytes, which a game asks for four times."""

from hashlib import sha256


def hash_of(data: bytes) -> bytes:
    return sha256(data).digest()
