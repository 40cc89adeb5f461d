"""Which games a log holds already, remembered in 32 bytes each."""

import os
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

from paipu.core.storage.stored_games import stored_games_of
from paipu.log.stores.locations import refuse_store


class KnownGames:
    """Use as `stored_bytes in known`. A log that does not exist yet holds no games."""

    def __init__(self, log: Path) -> None:
        refuse_store(log)
        # Hashes end to end, by how they begin: a set of them would take three times the memory.
        self._hashes = defaultdict[bytes, bytearray](bytearray)
        begun = os.path.isfile(log) and log.stat().st_size  # noqa: PTH113
        for game in stored_games_of(log) if begun else ():
            if game.damage is None:
                hashed = sha256(game.stored).digest()
                self._hashes[hashed[:2]] += hashed

    def __contains__(self, stored: bytes) -> bool:
        hashed = sha256(stored).digest()
        return hashed in self._hashes.get(hashed[:2], b"")
