"""What reading a file gives: stored games, unreadable games, and files that were skipped."""

from typing import final

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.record import Record
from paipu.core.storage.stored_games import StoredGame

STORED_DIFFERENTLY = (
    "it would not read back, because the installed rules now store it in other bytes; "
    "the likely cause is a new event field that is not marked paipu.Added"
)


@final
class Unreadable(msgspec.Struct, frozen=True, gc=False):
    """A game, or else a file or the rest of one, that could not be read. `code` is a finding's."""

    code: str
    message: str
    place: str | None = None
    is_game: bool = True


@final
class Skipped(msgspec.Struct, frozen=True, gc=False):
    """A file in a folder or an archive that is of no known format."""

    reason: str
    could_hold_games: bool


# A file's name, a game's number in it, and what was read there.
GameInFile = tuple[str, int, StoredGame | Unreadable | Skipped]


class ReadError(PaipuError):
    """Stops the reading of one game, or of one file, with the code of the finding."""

    def __init__(self, message: str, code: str = "unreadable_game") -> None:
        super().__init__(message)
        self.code = code


def as_stored(record: Record, place: str | None, *, exact: bool) -> StoredGame:
    is_proven = record._is_proven and not exact
    return StoredGame(0, record._stored, len(record._events), None, place, exact, None, is_proven)


def as_unreadable(error: PaipuError, place: str) -> Unreadable:
    return Unreadable(getattr(error, "code", "unreadable_game"), printable(str(error)), place)
