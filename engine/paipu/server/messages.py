"""What a host tells its clients. `docs/server.md` describes each field."""

from typing import Any, Literal

from msgspec import Struct

from paipu.server.stored_notes import LineKind, Stage, TableSettings


class Player(Struct, frozen=True):
    """Someone whom an application's login has let in. With no `name`, they choose their own."""

    id: str
    name: str | None = None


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


class Listing(Struct, frozen=True):
    """Stores keep these too, so a new field needs a default."""

    id: str
    game: str
    name: str
    stage: Stage
    seats: int
    players: tuple[str | None, ...]
    rules: dict[str, Any]
    created: int


class PublicSeat(Struct, frozen=True, gc=False):
    """A seat's occupant, as everyone sees them."""

    name: str
    bot: str | None
    ready: bool
    connected: bool
    left: bool
    nonce_hash: str | None
    total: int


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
