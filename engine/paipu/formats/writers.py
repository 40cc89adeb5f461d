"""The formats that games can be exported to."""

from collections.abc import Callable, Iterator

import msgspec

from paipu._errors import PaipuError
from paipu.core.record import Record
from paipu.core.storage.codec import encode_events
from paipu.core.storage.stored_games import StoredGame
from paipu.formats import jsonl
from paipu.formats.results import STORED_DIFFERENTLY, Unreadable
from paipu.formats.text import reading, writing


class Writer(msgspec.Struct, frozen=True):
    suffixes: tuple[str, ...]
    write: Callable[[Record], str]
    read: Callable[[Iterator[str]], Iterator[StoredGame | Unreadable]]

    def encode(self, record: Record) -> bytes:
        """The game in this format, once it is seen to read back as the very same bytes."""
        text = self.write(record)
        match list(self.read(iter(text.split("\n")))):
            case [StoredGame() as game] if game.stored == record._stored:
                return text.encode()
            case _ if _as_we_store(record) != record._stored:
                raise PaipuError(STORED_DIFFERENTLY)
            # The reader blames a wrong digest on editing, and nobody has edited this text.
            case [Unreadable(code, message)] if code != "wrong_digest":
                raise PaipuError(f"it would not read back: {message}")
        raise PaipuError("it would read back as another game")


WRITERS = {
    "text": Writer((".txt", ".text"), writing.write_game, reading.read_games),
    "jsonl": Writer((".jsonl", ".ndjson"), jsonl.write_game, jsonl.read_games),
}


def _as_we_store(record: Record) -> bytes:
    return encode_events(record.events, record._game)
