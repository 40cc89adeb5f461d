"""What an application's policy is asked."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from msgspec import Struct

from paipu.core.storage.table_notes import TableSettings
from paipu.server.messages import Player

Action = Literal[
    "open",
    "sit",
    "resume",
    "rematch",
    "add_bot",
    "autoplay",
    "skip",
    "chat",
    "hint",
    "watch",
    "log",
]


class Ask(Struct, frozen=True, kw_only=True):
    """Who asks for what, at which table. To open one, it is the table as it would be."""

    action: Action
    player: Player | None
    request: Any  # Starlette's `Request`, or its `WebSocket`
    game: str
    rules: dict[str, Any]
    settings: TableSettings
    table: str | None = None
    meta: dict[str, Any] = {}
    player_ids: tuple[str | None, ...] = ()  # by seat
    seat: int | None = None  # the asker's, if they gave its token
    name: str | None = None  # that the person or the bot is to sit under
    bot: str | None = None
    text: str | None = None  # of a chat line
    skipped: int | None = None  # the seat to go on without


# `True` allows. Text is the reason for a refusal, and anything else refuses without one.
Policy = Callable[[Ask], Awaitable[bool | str] | bool | str]
