"""What a host tells its clients. `docs/server.md` describes each field."""

from typing import Any, Literal

from msgspec import Struct

from paipu.core.record import Record
from paipu.core.storage.table_notes import LineKind, Stage, TableSettings
from paipu.core.storage.table_notes import Listing as Listing


class Player(Struct, frozen=True):
    """Someone whom an application's login has let in. With no `name`, they choose their own.

    A `private` name is shown at the table, but kept out of the log.
    """

    id: str
    name: str | None = None
    private: bool = False


class Created(Struct, frozen=True):
    id: str
    commitment: str | None


class Seated(Struct, frozen=True, omit_defaults=True):
    seat: int
    token: str | None = None  # a bot has none

    def __repr__(self) -> str:
        return f"<Seated at seat {self.seat}>"


class Rematch(Struct, frozen=True):
    id: str
    commitment: str | None
    seat: int


class Hint(Struct, frozen=True):
    action: str
    label: str
    turn: int


class PublicSeat(Struct, frozen=True, gc=False):
    """A seat's occupant, as everyone sees them."""

    name: str
    bot: str | None
    ready: bool
    connected: bool
    left: bool
    nonce_hash: str | None
    total: int
    autoplay: bool
    muted: bool


class Standing(Struct, frozen=True):
    place: int
    seat: int
    name: str
    total: int


class TableInPlay(Struct, frozen=True):
    """An unfinished table, as one of its players sees it."""

    id: str
    game: str
    name: str
    stage: Stage
    players: tuple[str | None, ...]
    created: int
    seat: int
    ready: bool
    to_act: bool


class PastGame(Struct, frozen=True):
    id: str
    game: str
    name: str
    players: tuple[str | None, ...]
    ended: int
    seat: int
    scores: tuple[int, ...] | None
    cursor: str


class Finished(Struct, frozen=True):
    record: Record
    cursor: str


class Update(Struct, frozen=True, gc=False):
    type: Literal["update"]
    id: str
    game: str
    commitment: str | None
    settings: TableSettings
    seat: int | None
    stage: Stage
    over: bool
    players: tuple[PublicSeat | None, ...]
    to_reveal: tuple[int, ...]
    view: Any
    legal: list[str]
    labels: list[str]
    turn: int | None
    deadline: int | None
    start: int
    events: list[dict[str, Any]]
    lines: list[str]
    receipt: dict[str, Any]
    scores: tuple[int, ...] | None
    aborted: dict[str, Any] | None
    round: int
    rematch: str | None
    version: int = 1  # of the game's rules
    standings: tuple[Standing, ...] | None = None
    first: str | None = None
    previous: str | None = None


class Line(Struct, frozen=True, gc=False):
    type: Literal["chat"]
    n: int
    at: int
    kind: LineKind
    seat: int | None
    name: str | None
    text: str


class LobbyUpdate(Struct, frozen=True):
    type: Literal["lobby"]
    tables: list[Listing]
