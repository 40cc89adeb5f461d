"""A game's place in a series, which its `meta` holds."""

from typing import Annotated

import msgspec
from msgspec import Meta

from paipu.core.model.events import Opened

SERIES_KEY = "paipu.series"
MOST_GAMES = 1_000

_Count = Annotated[int, Meta(ge=1, le=MOST_GAMES)]


class SeriesLink(msgspec.Struct, frozen=True):
    id: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # of the series
    game: _Count
    of: _Count
    previous: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")] | None  # the last game's digest


class _Meta(msgspec.Struct):
    link: SeriesLink | None = msgspec.field(default=None, name=SERIES_KEY)


def series_link(opened: Opened) -> SeriesLink | None:
    """A fork has its parent's `meta`, but no place in the series. `ValueError` if malformed."""
    if opened.meta is None or opened.forks or SERIES_KEY not in opened.meta:
        return None
    return msgspec.json.decode(opened.meta, type=_Meta).link
