"""SHA-256 of a few hundred bytes, which a game asks for four times."""

from hashlib import sha256

_new_hash = sha256().copy  # quicker than setting up a new one


def hash_of(data: bytes) -> bytes:
    running = _new_hash()
    running.update(data)
    return running.digest()
