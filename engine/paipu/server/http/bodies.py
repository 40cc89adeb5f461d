"""What clients send: the bodies of requests, and the messages of sockets."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from paipu.core.storage.table_notes import TableSettings

Count = Annotated[int, Meta(ge=0, le=2**31)]


class NewTable(TableSettings, frozen=True, kw_only=True):
    """A game, its rule options, and the table's settings."""

    game: str
    rules: dict[str, Any] | None = None


class _Body(Struct, forbid_unknown_fields=True):
    pass


class PlayerFile(_Body):
    """A file of a player's own, such as a deck. Its `content` is in base64."""

    name: Annotated[str, Meta(min_length=1, max_length=255)]
    content: bytes


class Choices(_Body):
    """Rule options that are left out are the server's fixed ones, or else the defaults."""

    rules: dict[str, Any] | None = None
    file: PlayerFile | None = None


class SeatChoices(_Body):
    """`options` follows the `Options` schema of the table's game."""

    nonce_hash: str | None = None
    options: dict[str, Any] | None = None


class Sit(SeatChoices):
    """A person gives `name`. `bot` is a bot's name, or true for the table's default bot.

    A guest who makes up their own random `token` can safely send the request again. A bot
    that is given a `seat` takes that one, and only if it is free.
    """

    name: str | None = None
    bot: str | bool | None = None
    token: str | None = None
    seat: Count | None = None


class Rematch(SeatChoices):
    """After the last game of a series, `new_series` asks for another."""

    new_series: bool = False


class Skip(_Body):
    """With `bot`, the seat stays its person's, and a bot plays until they come."""

    seat: Count
    bot: bool = False


class Resume(_Body):
    """Until every seat is taken, `nonce_hash` replaces the one that another device gave."""

    nonce_hash: str | None = None


class Autoplay(_Body):
    on: bool


class Reveal(_Body):
    nonce: str


class Move(_Body):
    """One of an update's `legal` actions, with that update's `turn`."""

    action: str
    turn: Count


class Say(_Body):
    text: str


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True, gc=False):
    pass


class Hello(_Message):
    token: str | None = None
    lang: str | None = None
    since: Count | None = None


class Act(_Message):
    action: str
    turn: Count


class Chat(_Message):
    text: str


class Ping(_Message):
    pass


ClientMessage = Hello | Act | Chat | Ping
