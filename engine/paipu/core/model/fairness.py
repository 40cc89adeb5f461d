"""Seeds, commitments, ids and receipts: the hashes that make a deal checkable."""

import os
from functools import lru_cache
from typing import Literal

import msgspec

from paipu._errors import PaipuError
from paipu._ext.core.hashes import hash_of
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.core.model.events import Opened

Seed = int | str | bytes


class Receipt(msgspec.Struct, frozen=True):
    """What a player keeps, to show later that a log is the game that they were shown."""

    id: str
    commitment: str | None
    digest: str


def seed_bytes(seed: Seed | None) -> bytes:
    """The 256 bits that a log stores: from the OS, or from what the caller gave."""
    if seed is None:
        return os.urandom(32)
    if type(seed) is not int and type(seed) is not bytes:
        seed = plain(seed)
    if isinstance(seed, int) and not isinstance(seed, bool) and seed.bit_length() <= 4096:
        seed = f"{seed:d}"
    if isinstance(seed, str):
        seed = seed.encode(errors="surrogatepass")
    if not isinstance(seed, bytes):
        raise PaipuError(f"a seed is an int of up to 4,096 bits, text or bytes; not {quoted(seed)}")
    return hash_of(b"paipu/seed/1" + seed)


def bulk_seed(run: bytes, number: int) -> bytes:
    """The seed of game `number`, counted from 0, in a run of many."""
    return hash_of(b"paipu/bulk/1" + run + number.to_bytes(8))


def bot_seed(seed: bytes) -> int:
    """63 bits from which a bot cannot work back to the table's seed. Each seat adds its number."""
    return int.from_bytes(hash_of(b"paipu/bot/1" + seed)[:8]) >> 1


def commitment_of(game: str, rules: str, seed: bytes) -> bytes:
    return hash_of(_committed_terms(game, rules) + seed)


@lru_cache(maxsize=64)
def _committed_terms(game: str, rules: str) -> bytes:
    return b"paipu/commitment/1" + _sized(game.encode()) + _sized(rules.encode())


def chance_key(seed: bytes, nonces: tuple[bytes, ...]) -> bytes:
    """What keys a game's chance; a seat that brought no nonce has an empty one."""
    parts = [b"paipu/chance/1", seed]
    for nonce in nonces:
        parts.append(_sized(nonce) if nonce else b"\0\0\0\0")
    return b"".join(parts)


def _sized(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data


def game_id(opened: Opened, digest: bytes) -> str:
    if opened.forks:
        # A fork shares its parent's commitment, and needs a name of its own.
        return hash_of(msgspec.msgpack.encode(opened))[:8].hex()
    return (opened.commitment or digest)[:8].hex()


def deal_grade(opened: Opened) -> Literal["arranged", "reproducible", "consistent"]:
    """The most that a log alone can show about its deal."""
    if opened.setup is not None or opened.forks or opened.seed is None:
        return "arranged"
    return "reproducible" if opened.origin == "given" else "consistent"
