"""What reading a file turns up: games, and things that should have been games."""

from typing import final

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.record import Record
from paipu.core.storage.stored_games import Entry


@final
class Found(msgspec.Struct, frozen=True, gc=False):
    entry: Entry
    place: str | None = None  # "line 12"; a log's games go by number alone
    exact: bool = True  # a copy of a game that paipu once stored, as against a new transcription


@final
class Unread(msgspec.Struct, frozen=True, gc=False):
    """A game, or else a file or the rest of one, that could not be read. `code` is a finding's."""

    code: str
    message: str
    place: str | None = None
    is_game: bool = True


@final
class Skipped(msgspec.Struct, frozen=True, gc=False):
    """A file in a folder or an archive that is no record, and was not named as one."""

    reason: str


# The name of a file, the number of a game in it, and the game.
Item = tuple[str, int, Found | Unread | Skipped]


class Misread(PaipuError):
    """Stops the reading of one game, or of one file, with the code of the finding."""

    def __init__(self, message: str, code: str = "unreadable_game") -> None:
        super().__init__(message)
        self.code = code


def found(record: Record, place: str, *, exact: bool) -> Found:
    return Found(Entry(0, record._stored, len(record.events)), place, exact)


def unread(error: PaipuError, place: str) -> Unread:
    return Unread(getattr(error, "code", "unreadable_game"), printable(str(error)), place)
