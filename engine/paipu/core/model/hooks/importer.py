"""What a game offers in order to read someone else's record format."""

from collections.abc import Iterator
from typing import Any, Literal, Protocol

import msgspec


class Transcript(msgspec.Struct, frozen=True):
    """One game found in a file, as the arguments of `paipu.transcribe`."""

    place: str  # where it stands in the file: "line 12", "hand 3"
    setup: dict[str, Any]
    actions: list[tuple[int, Any]]
    keywords: dict[str, Any] = {}


class Rejected(msgspec.Struct, frozen=True):
    """One game that could not be read."""

    place: str
    reason: str
    # The finding's code. A game played under rules that this one lacks is "unsupported".
    code: Literal["unreadable_game", "unsupported", "over_limit"] = "unreadable_game"


class SourceFault(msgspec.Struct, frozen=True):
    """Something that a record says, and that the rules or its own seed deny."""

    code: Literal["wrong_deal", "wrong_events", "wrong_scores"]
    event: int  # the place of the event that it concerns
    message: str


class SourceCheck(msgspec.Struct, frozen=True):
    fault: SourceFault | None = None  # the first
    seeded: bool = False  # the record has a seed of its source's, which gives every deal


class Importer(Protocol):
    name: str

    def recognises(self, head: str) -> bool:
        """Whether a file that begins with this text (up to 4,096 characters) is of this format."""

    def read(self, lines: Iterator[str]) -> Iterator[Transcript | Rejected]:
        """Each game in turn. The lines are decoded, without a BOM, and without their line ends."""
