"""What the app sends besides the host's own messages."""

from typing import Any

from msgspec import Struct

from paipu.core.model.fairness import Receipt
from paipu.server.messages import Line, Listing, LobbyUpdate, PastGame, TableInPlay, Update


class GameInfo(Struct, frozen=True):
    """`rules` and `options` are the JSON schemas of a table's rule options and a seat's options."""

    name: str
    titles: dict[str, str]
    seats: int
    bots: list[str]
    default_bot: str
    rules: dict[str, Any]
    options: dict[str, Any]
    claims: bool


class GameList(Struct, frozen=True):
    """`accounts` says whether the application has a login."""

    games: list[GameInfo]
    accounts: bool


class Choices(Struct, frozen=True):
    """`choices` is the game's own. `notices` says what was assumed or passed over in a file."""

    choices: dict[str, Any]
    notices: list[str]


class TableList(Struct, frozen=True):
    tables: list[Listing]


class OwnTables(Struct, frozen=True):
    tables: list[TableInPlay]


class PastGames(Struct, frozen=True):
    games: list[PastGame]


class TableText(Struct, frozen=True):
    text: str


class ChatHistory(Struct, frozen=True):
    chat: list[Line]


class Chain(Struct, frozen=True):
    """The tables at each end of a chain of rematches."""

    first: str
    latest: str


class Health(Struct, frozen=True):
    ok: bool


class Pong(Struct, frozen=True, tag="pong"):
    now: int


class Error(Struct, frozen=True, tag="error"):
    status: int
    error: str
    message: str


class SeatReceipt(Receipt, frozen=True, omit_defaults=True):
    """Keep these to check the log with. Only a server that has a key signs them."""

    signature: str = ""


class Abort(Struct, frozen=True):
    reason: str
    seat: int | None


# The shapes of the fields that an update holds as plain dicts.
UPDATE_DICTS = {"receipt": SeatReceipt, "aborted": Abort | None}

# What each socket sends, by the name of its schema.
SOCKET_MESSAGES = {
    "TableMessage": (Update, Line, Pong, Error),
    "LobbyMessage": (LobbyUpdate, Pong, Error),
}
