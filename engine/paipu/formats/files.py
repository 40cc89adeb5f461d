"""Every game in the files, folders and archives that a user names."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from paipu._errors import OverLimit, PaipuError
from paipu._words import printable
from paipu.formats.archives import ArchiveOverLimit, Stream, Unpacker
from paipu.formats.detection import games_in, why_unknown
from paipu.formats.links import games_in_link
from paipu.formats.results import GameInFile, ReadError, Skipped, Unreadable
from paipu.formats.skipping import could_hold_games
from paipu.formats.stores import StoreReader, every_game
from paipu.log.sources import FilePath, source_name
from paipu.log.stores.locations import store_location
from paipu.log.stores.urls import is_link, is_postgres
from paipu.system.notices import notify

_DOUBTFUL = (
    "it is of no known format, and could hold games; "
    "audit it by itself to see why, or move it elsewhere if it holds none"
)


def files_under(path: FilePath, *, tell: bool = False) -> list[Path | OSError]:
    """A file itself, or a folder's files, once each and in order, with what cannot be listed.

    With `tell`, each hidden folder, pipe or device that is passed over is named in a notice.
    """
    if is_link(path):
        return []
    if not os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises where permission is denied)
        return [Path(path)]
    listed: list[Path | OSError] = []
    tops, entered = deque([Path(path)]), set[str]()
    while tops:  # links wait their turn, so that a folder goes by its own name if it can
        for folder, folders, names in os.walk(tops.popleft(), onerror=listed.append):
            if (real := os.path.realpath(folder)) in entered:
                folders.clear()
                continue
            entered.add(real)
            hidden = sorted(name for name in folders if name.startswith("."))
            folders[:] = sorted(set(folders).difference(hidden))
            tops += filter(os.path.islink, (Path(folder, name) for name in folders))
            special = {name for name in names if _is_special(Path(folder, name))}
            listed += [Path(folder, name) for name in sorted(set(names) - special)]
            for name in [*hidden, *sorted(special)] if tell else ():
                what = "a pipe or a device" if name in special else "a hidden folder"
                notify(f"{printable(str(Path(folder, name)))}: passed over {what}")
    return without_repeats([listed])[0]


def without_repeats(listings: Sequence[list[Path | OSError]]) -> list[list[Path | OSError]]:
    """Keeps one name for each file. One with a seal beside it is best, then one that is no link."""
    names = [
        (_rank(file), number, place, os.path.realpath(file))
        for number, files in enumerate(listings)
        for place, file in enumerate(files)
        if isinstance(file, Path)
    ]
    kept = set({real: (number, place) for _, number, place, real in sorted(names)[::-1]}.values())
    return [
        [f for place, f in enumerate(files) if isinstance(f, OSError) or (number, place) in kept]
        for number, files in enumerate(listings)
    ]


def _rank(name: Path) -> tuple[bool, bool]:
    return not os.path.lexists(f"{name}.seal"), os.path.islink(name)  # noqa: PTH114


def _is_special(path: Path) -> bool:
    """A pipe or a device, which could be waited on for ever."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def games_under(
    path: FilePath,
    files: list[Path | OSError] | None = None,
    live: bool = False,
    whole: bool = True,
    encoding: str | None = None,
    read_store: StoreReader = every_game,
) -> Iterator[GameInFile]:
    """What a path holds. Raises nothing.

    Holding no record is one finding, if `files` are the `whole` of what it holds. Otherwise each
    skipped file that could hold games is one.
    """
    name, any_record = source_name(path), False
    if is_postgres(name):
        yield from _games_in_store(os.fspath(path), live, read_store)
        return
    if is_link(path):
        yield from _games_in_link(name, path)
        return
    reason, doubtful = "it holds no games in a known format", []
    if encoding is not None:
        reason += f"; its text was read as {encoding}, so check --encoding or leave it out"
    for file in files_under(path, tell=True) if files is None else files:
        if (store := store_location(file)) is not None:
            any_record = True
            yield from _games_in_store(store, live, read_store)
            continue
        for item in _games_in_file(file, encoding):
            content = item[2]
            if type(content) is not Skipped:
                any_record = True
            elif item[0] == str(Path(name)):
                reason = content.reason
                continue
            elif content.could_hold_games:
                doubtful.append(item[0])
            yield item
    if whole and not any_record:
        yield _unreadable(name, 1, PaipuError(reason))
    else:
        yield from (_unreadable(file, 1, PaipuError(_DOUBTFUL)) for file in doubtful)


def _games_in_store(store: str, live: bool, read_store: StoreReader) -> Iterator[GameInFile]:
    name, number = source_name(store), 0
    try:
        for number, game in read_store(store, live):
            yield name, number, game
    except PaipuError as error:
        yield _unreadable(name, number + 1, error)


def _games_in_link(name: str, link: str) -> Iterator[GameInFile]:
    number = 0
    try:
        for number, game in enumerate(games_in_link(name, link), 1):
            yield name, number, game
    except PaipuError as error:
        yield _unreadable(name, number + 1, error)


def _games_in_file(path: Path | OSError, encoding: str | None) -> Iterator[GameInFile]:
    name = str(path.filename if isinstance(path, OSError) else path)
    try:
        if isinstance(path, OSError):
            raise path
        with path.open("rb") as file:
            for member, content in Unpacker(file).members(name):
                if isinstance(content, ReadError):
                    yield _unreadable(member, 1, content)
                else:
                    yield from _games_in_member(member, content, encoding)
    except OSError as error:
        yield _unreadable(name, 1, PaipuError(f"cannot read it: {error.strerror}"))
    except ArchiveOverLimit as error:
        yield _unreadable(name, 1, error)


def _games_in_member(name: str, stream: Stream, encoding: str | None) -> Iterator[GameInFile]:
    number = 0
    try:
        games = games_in(name, stream, encoding)
        if games is None:
            stream.read()  # damage, rather than another format, may be why there is so little
            if name.endswith(".paipu") and not Path(name).name.startswith("._"):
                problem = "it does not begin with a log's header" if stream.head else "it is empty"
                raise PaipuError(f"it is not a paipu log: {problem}")
            reason = why_unknown(stream.head, encoding)
            yield name, 1, Skipped(reason, could_hold_games(name, stream.head, encoding))
            return
        for number, game in enumerate(games, 1):
            yield name, number, game
    except ArchiveOverLimit:
        raise
    except PaipuError as error:
        yield _unreadable(name, number + 1, error)


def _unreadable(name: str, number: int, error: PaipuError) -> GameInFile:
    code = error.code if isinstance(error, (ReadError, OverLimit)) else "unreadable_file"
    message = printable(str(error)).removeprefix(printable(f"{name}, "))
    return name, number, Unreadable(code, message, is_game=False)
