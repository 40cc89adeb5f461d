"""The files, folders and stores that a command is given to read."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from paipu._errors import PaipuError
from paipu.auditor.audit import seal_beside
from paipu.cli.options.value_types import PATH
from paipu.formats.files import files_under, games_under, without_repeats
from paipu.formats.results import GameInFile, Skipped
from paipu.formats.stores import StoreReader, every_game
from paipu.log.sources import source_name
from paipu.log.stores.locations import count_in_play, store_location
from paipu.log.stores.urls import is_postgres
from paipu.system.text_files import checked_encoding

files_argument = click.argument(
    "files",
    nargs=-1,
    required=True,
    metavar="FILE...",
    help="Logs or records in any known format, folders, archives, or a server's store.",
)
seal_option = click.option(
    "--seal", "seal_path", type=PATH, metavar="PATH", help="The seal, if it is not FILE.seal."
)


class Sources:
    """Folders are listed at once, so that a file being written into one is never read."""

    def __init__(
        self,
        paths: Sequence[str],
        output: Path | None = None,
        live: bool = False,
        encoding: str | None = None,
    ) -> None:
        self._live, self._encoding = live, checked_encoding(encoding)
        self.skipped: list[str] = []  # of no known format, among the items so far
        own_seals = {f"{path}.seal" for path in paths}  # which `folder/*` names too
        self._whole = {
            path: files_under(path, tell=True) for path in paths if path not in own_seals
        }
        self._listed = _each_once(self._whole)
        for _, files in self._listed:
            for file in files:
                if output is not None and isinstance(file, Path) and _same_file(file, output):
                    raise PaipuError(f"{output} is also an input; write to another file")

    def stores(self) -> list[str]:
        """The location of each store. Unlike a file, a store may be empty and still sound."""
        found = [
            store_location(source)
            for path, files in self._listed
            for source in ([path] if is_postgres(path) else files)
        ]
        return [store for store in found if store is not None]

    def seals(self) -> list[str]:
        """The seals beside the files that were named, and those in the folders."""
        beside = [f"{Path(path)}.seal" for path, _ in self._listed]
        within = [
            str(file) for _, files in self._listed for file in files if isinstance(file, Path)
        ]
        names = dict.fromkeys(beside + within)
        return [name for name in names if name.endswith(".seal") and os.path.lexists(name)]

    def withheld(self) -> int:
        """The games in servers' stores that are left out because they are still in play."""
        count = 0
        for path, files in [] if self._live else self._listed:
            for source in [path] if is_postgres(path) else files:
                with suppress(PaipuError):  # reading it has already made this a finding
                    count += count_in_play(source)
        return count

    def items(
        self, progress: Callable[[int], None], read_store: StoreReader = every_game
    ) -> Iterator[GameInFile]:
        every = (
            item
            for path, files in self._listed
            for item in games_under(
                path, files, self._live, files == self._whole[path], self._encoding, read_store
            )
        )
        for count, item in enumerate(every, 1):
            if not count % 32:
                progress(count)
            if type(item[2]) is Skipped and not item[0].endswith(".seal"):
                self.skipped.append(item[0])
            yield item


def _each_once(listed: dict[str, list[Path | OSError]]) -> list[tuple[str, list[Path | OSError]]]:
    """Lists each file once, so that one that is reached twice is not reported as a duplicate."""
    paths = sorted(listed, key=lambda path: (not os.path.isdir(path), -len(listed[path])))  # noqa: PTH112
    kept = dict(zip(paths, without_repeats([listed[path] for path in paths]), strict=True))
    return [(path, kept[path]) for path in listed if kept[path] or not listed[path]]


def seal_of(file: str, given: Path | None) -> tuple[str, Path]:
    """What findings call a log or store, and where its seal is."""
    name = source_name(file if is_postgres(file) else Path(file))
    return name, given or seal_beside(name, "--seal")


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)
