"""The games of one source that a caller names: a log, or records in any known format."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import Any, cast

from paipu._errors import LogError, PaipuError
from paipu.core.storage.stored_games import StoredGame, stored_games_of
from paipu.formats.results import GameInFile, Skipped, Unreadable
from paipu.formats.stores import StoreReader, every_game
from paipu.log.frames import MAGIC
from paipu.log.scanner import Damage
from paipu.log.sources import FilePath, Source, file_chunks, source_name
from paipu.log.stores.locations import count_in_play, store_location
from paipu.log.stores.urls import is_link


def games_of(
    source: Source, live: bool, encoding: str | None = None, read_store: StoreReader = every_game
) -> Iterator[GameInFile]:
    """Each game's file, number and content. `LogError` if the source cannot be read at all."""
    name = source_name(source)
    if (location := store_location(source)) is not None:
        yield from ((name, number, game) for number, game in read_store(location, live))
        return
    if not isinstance(source, (str, os.PathLike)) or _is_read_as_a_log(source):
        for number, stored_game in enumerate(stored_games_of(source, live), 1):
            yield name, number, stored_game
        return
    # Imported here because the readers take longer to load than a log does to audit.
    from paipu.formats.files import games_under

    readable = False
    for file, number, game in games_under(
        source, live=live, encoding=encoding, read_store=read_store
    ):
        if not readable and isinstance(game, Unreadable) and _is_about(game, file, name):
            if os.path.isdir(source):  # noqa: PTH112
                raise LogError(f"cannot read the folder {name}: {game.message}")
            raise LogError(f"{name} is not a paipu log, nor records: {game.message}")
        readable = readable or not isinstance(game, Skipped)
        yield file, number, game


def stored_games_in(
    source: Source, live: bool, encoding: str | None = None
) -> Iterator[StoredGame]:
    """The games of a source in any format. One that cannot be read keeps its place, as damage."""
    return as_stored_games(games_of(source, live, encoding))


def as_stored_games(games: Iterable[GameInFile]) -> Iterator[StoredGame]:
    for _, _, game in games:
        if isinstance(game, StoredGame):
            yield game
        elif isinstance(game, Unreadable):
            message = f"{game.place}: {game.message}" if game.place else game.message
            yield StoredGame(0, b"", 0, Damage(0, cast(Any, game.code), message))


def stores_in(source: Source) -> list[str]:
    """The location of a store, or of each store in a folder."""
    sources: list[Any] = [source]
    if isinstance(source, (str, os.PathLike)) and os.path.isdir(source):  # noqa: PTH112
        from paipu.formats.files import files_under

        sources = files_under(source)
    return [store for store in map(store_location, sources) if store is not None]


def withheld_in(source: Source) -> int:
    """The games still in play in a store, or in the stores of a folder."""
    if not isinstance(source, (str, os.PathLike)) or not os.path.isdir(source):  # noqa: PTH112
        return count_in_play(source)
    from paipu.formats.files import files_under

    count = 0
    for file in files_under(source):
        with suppress(PaipuError):  # reading it has already made this a finding
            count += count_in_play(file)
    return count


def _is_about(unread: Unreadable, file: str, source: str) -> bool:
    whole = os.path.normpath(file) == os.path.normpath(source)
    return whole and unread.code == "unreadable_file"


def _is_read_as_a_log(path: FilePath) -> bool:
    """True also of pipes, which can be read only once, and of bad paths, to get the best error."""
    if is_link(path) or os.path.isdir(path):  # noqa: PTH112  (Path's methods raise where permission is denied)
        return False
    if not os.path.isfile(path):  # noqa: PTH113
        return True
    with closing(file_chunks(path)) as chunks:
        return MAGIC.startswith(next(chunks, b"")[:4].rstrip(b"\0"))
